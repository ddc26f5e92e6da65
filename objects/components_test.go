package objects_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

var (
	sides   = []pixels.Point{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}}
	corners = []pixels.Point{{Row: 1, Col: 1}, {Row: 1, Col: -1}, {Row: -1, Col: 1}, {Row: -1, Col: -1}}
)

// flood returns the pixels that can be reached from one.
func flood(from pixels.Point, ways []pixels.Point, open func(pixels.Point) bool) map[pixels.Point]bool {
	reached := map[pixels.Point]bool{from: true}
	for todo := []pixels.Point{from}; len(todo) > 0; todo = todo[1:] {
		for _, d := range ways {
			p := todo[0].Add(d)
			if !reached[p] && open(p) {
				reached[p] = true
				todo = append(todo, p)
			}
		}
	}
	return reached
}

func blots(r *rand.Rand) *pixels.Grid {
	g := new(pixels.Grid)
	for size := 30; size > 0; size-- {
		for range 60 / size {
			box := pixels.Box{Top: r.IntN(50) - 5, Left: r.IntN(70) - 5}
			box.Height = 1 + r.IntN(size)
			box.Width = 1 + r.IntN(size)
			g.Fill(box, pixels.Color(r.IntN(3)))
		}
	}
	return g
}

func TestComponentsEqualFloodFilling(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	for range 12 {
		g := blots(r)
		all := objects.Components(g)
		owner := func(p pixels.Point) int {
			return 1 + slices.IndexFunc(all, func(o objects.Object) bool { return o.Has(p) })
		}
		parents, enclosed := map[int]int{}, map[int]int{}
		for _, o := range all {
			first := o.Box.Corner()
			for !o.Has(first) {
				first.Col++
			}
			own := flood(first, sides, func(p pixels.Point) bool { return g.At(p) == g.At(first) })
			var box pixels.Box
			var neighbors []int
			for p := range own {
				box = box.Union(p.Around(0))
				for _, d := range sides {
					q := p.Add(d)
					if !own[q] && q.In(pixels.Screen) {
						neighbors = append(neighbors, owner(q))
					}
				}
			}
			holes := -1 // the first part found is the outside
			round := box.Grow(1)
			seen := map[pixels.Point]bool{}
			for i := range round.Area() {
				start := round.Corner().Add(pixels.Point{Row: i / round.Width, Col: i % round.Width})
				if own[start] || seen[start] {
					continue
				}
				holes++
				open := func(p pixels.Point) bool { return p.In(round) && !own[p] }
				hole := flood(start, slices.Concat(sides, corners), open)
				for p := range hole {
					seen[p] = true
					if holes == 0 {
						continue
					}
					// Of the holes that an object lies in, the smallest is its parent's.
					inner := owner(p)
					if parents[inner] == 0 || len(hole) < enclosed[inner] {
						parents[inner] = o.ID
						enclosed[inner] = len(hole)
					}
				}
			}
			slices.Sort(neighbors)
			neighbors = slices.Compact(neighbors)
			if o.Box != box || o.Area != len(own) || o.Holes != holes || !slices.Equal(o.Neighbors, neighbors) {
				t.Fatalf("got %+v; want box %v, area %d, %d holes", o, box, len(own), holes)
			}
		}
		for _, o := range all {
			if o.Parent != parents[o.ID] {
				t.Fatalf("object %d at %v has the parent %d, want %d", o.ID, o.Box, o.Parent, parents[o.ID])
			}
		}
	}
}

func sprite(text string) (s pixels.Sprite) {
	_ = s.UnmarshalText([]byte(text))
	return s
}

func TestShapeIgnoresPlaceAndFormAlsoTurningAndMirroring(t *testing.T) {
	var g pixels.Grid
	ell := sprite("#. #. ##")
	for i, s := range []pixels.Sprite{ell, ell, ell.Turned(), sprite(".# .# ##"), sprite("#. ## #.")} {
		g.Stamp(pixels.Point{Row: 1 + 5*i, Col: 9 * i}, s, pixels.Color(1+i))
	}
	o := objects.Components(&g)[1:]
	for i, other := range o {
		if (other.Shape == o[0].Shape) != (i < 2) || (other.Form == o[0].Form) != (i < 4) {
			t.Errorf("object %d: %x and %x, against %x and %x", i, other.Shape, other.Form, o[0].Shape, o[0].Form)
		}
	}
}

func TestAppendJSONKeepsToTheTags(t *testing.T) {
	var tracker objects.Tracker
	r := rand.New(rand.NewPCG(12, 12))
	steps := testkit.Steps(t, testkit.Path("fixtures/anygame/wa30.jsonl.zst"))
	steps = append(steps, arc.Step{Grid: blots(r)}, arc.Step{})
	for _, step := range steps {
		record := tracker.Step(&step)
		want, err := json.Marshal(record)
		testkit.Must(t, err)
		for _, list := range []string{
			"bars", "counters", "moves", "appeared", "vanished", "turned", "recolored",
			"reshaped", "hidden", "uncovered", "repainted", "pieces", "objects", "parts",
		} {
			want = bytes.ReplaceAll(want, []byte(list+`":null`), []byte(list+`":[]`))
		}
		if got := record.AppendJSON(nil); !bytes.Equal(got, want) {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	}
}
