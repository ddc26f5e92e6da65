package world_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"arcparse/learn/lattice"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// cellWorld returns a world with a blank terrain that has all been seen.
func cellWorld(pitch, top, left int) *world.World {
	w := &world.World{Terrain: new(world.Terrain)}
	w.Lattice = &lattice.Lattice{Pitch: pitch, Offset: pixels.Point{Row: top, Col: left}}
	w.Terrain.Seen.Set(pixels.Screen)
	return w
}

func ExampleWorld_Cells() {
	w := cellWorld(16, 0, 0)
	w.Terrain.Grid.Fill(pixels.Box{Top: 16, Height: 16, Width: 48}, 3)
	// One cell of the wall is half unseen, and the last cell wholly.
	w.Terrain.Seen.Clear(pixels.Box{Top: 16, Height: 16, Width: 8})
	w.Terrain.Seen.Clear(pixels.Box{Top: 48, Left: 48, Height: 16, Width: 16})
	text, err := json.Marshal(w.Cells(nil))
	fmt.Println(strings.Replace(string(text), `"legend"`, "\n\"legend\"", 1), err)
	// Output:
	// {"origin":[0,0],"pitch":16,"rows":["....","###.","....","...?"],
	// "legend":[{"symbol":".","color":0},{"symbol":"#","color":3}]} <nil>
}

func TestCellsAtTheEdgeCountFromHalf(t *testing.T) {
	m := cellWorld(10, 7, 2).Cells(nil)
	if m.Origin != (pixels.Point{Row: -3, Col: 2}) || len(m.Rows) != 7 || m.Rows[0] != "......" || len(m.Legend) != 1 {
		t.Errorf("got %+v", m)
	}
	m = new(world.World).Cells(nil)
	if m != nil {
		t.Errorf("a world without a lattice has the cells %+v", m)
	}
}

func TestCellsLeaveOutSeamsButNotThinWalls(t *testing.T) {
	w := cellWorld(8, 0, 0)
	w.Terrain.Grid.Fill(pixels.Box{Top: 7, Left: 7, Height: 41, Width: 41}, 5)
	w.Terrain.Grid.Fill(pixels.Box{Top: 16, Left: 16, Height: 23, Width: 23}, 0)
	m := w.Cells(nil)
	if len(m.Legend) != 2 || m.Rows[1] != ".#####.." || m.Rows[2] != ".#...#.." {
		t.Errorf("a ring that is wider than its cells gives %+v", m)
	}
	w.Terrain.Grid.Fill(pixels.Box{Top: 8, Left: 23, Height: 7, Width: 1}, 0)
	m = w.Cells(nil)
	if m.Rows[1][2] == m.Rows[1][3] {
		t.Errorf("a thin wall across the ring is lost: %q", m.Rows)
	}
}

func TestATileKeepsItsSymbol(t *testing.T) {
	first := cellWorld(16, 0, 0)
	first.Terrain.Grid.Fill(pixels.Box{Height: 16, Width: 64}, 3)
	first.Terrain.Grid.Fill(pixels.Box{Top: 52, Left: 52, Height: 4, Width: 4}, 8)
	// The wall becomes the commonest tile, and a new tile is commoner than the floor.
	second := first.Clone()
	second.Terrain.Grid.Fill(pixels.Box{Height: 32, Width: 64}, 3)
	second.Terrain.Grid.Fill(pixels.Box{Top: 32, Height: 16, Width: 64}, 9)
	rows := strings.Join(second.Cells(first.Cells(nil)).Rows, " ")
	if rows != "#### #### bbbb ...a" {
		t.Errorf("got %s", rows)
	}

	// A stream keeps them too, also past a world with no lattice.
	between := first.Clone()
	between.Lattice = nil
	last := encoded(first, between, second)[2]
	if !strings.Contains(last, `"rows":["####","####","bbbb","...a"]`) {
		t.Errorf("got %s", last)
	}
}

func TestCellsAgreeWithEverySeenPixel(t *testing.T) {
	var m *world.CellMap
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 0))
		pitch := 2 + r.IntN(15)
		w := cellWorld(pitch, r.IntN(pitch), r.IntN(pitch))
		for range r.IntN(60) {
			b := pixels.Box{Top: r.IntN(64), Left: r.IntN(64), Height: r.IntN(20), Width: r.IntN(20)}
			w.Terrain.Grid.Fill(b, pixels.Color(r.IntN(3)))
			w.Terrain.Seen.Clear(b.Move(pixels.Point{Row: 9}).Grow(-4))
		}
		m = w.Cells(m)
		tiles := map[byte]world.Tile{}
		for _, tile := range m.Legend {
			tiles[tile.Symbol[0]] = tile
		}
		if len(tiles) != len(m.Legend) {
			t.Fatalf("seed %d: two tiles share a symbol in %+v", seed, m.Legend)
		}
		// The first rows and columns of a cell are never seam.
		for row, text := range m.Rows {
			for col := range len(text) {
				offset := pixels.Point{Row: r.IntN(pitch - pitch/3), Col: r.IntN(pitch - pitch/3)}
				at := m.Origin.Add(pixels.Point{Row: row, Col: col}.Times(pitch)).Add(offset)
				if !w.Terrain.Seen.Has(at) || text[col] == world.OtherCell {
					continue
				}
				tile, ok := tiles[text[col]]
				got := pixels.Color(tile.Color)
				if tile.Art != nil {
					got = tile.Art.Pixel(offset)
				}
				if !ok || got != w.Terrain.Grid.At(at) {
					t.Fatalf("seed %d: the cell %q has the colour %d at %v", seed, text[col], got, at)
				}
			}
		}
	}
}
