package hud_test

import (
	"fmt"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn/hud"
	"arcparse/pixels"
)

const (
	marginColor pixels.Color = 4
	floorColor  pixels.Color = 5
	playerColor pixels.Color = 9
	goalColor   pixels.Color = 14
)

// A camera is the number of cells to a side of a board that is scaled up and centred.
type camera int

func (c camera) cell(row, col int) pixels.Box {
	scale := pixels.Size / int(c)
	margin := (pixels.Size - scale*int(c)) / 2
	return box(margin+scale*row, margin+scale*col, scale, scale)
}

func (c camera) empty() *pixels.Grid {
	g := with(new(pixels.Grid), pixels.Screen, marginColor)
	return with(g, c.cell(0, 0).Union(c.cell(int(c)-1, int(c)-1)), floorColor)
}

// board has a goal in its middle, and a player some steps along the row above.
func (c camera) board(steps int) *pixels.Grid {
	half := int(c) / 2
	g := with(c.empty(), c.cell(half, half), goalColor)
	return with(g, c.cell(half-1, half-2+steps), playerColor)
}

func TestDisplaysAreNoPartOfBoardsOfAnySize(t *testing.T) {
	colors := []pixels.Color{goalColor, 8, playerColor}
	for name, paint := range map[string]func(g *pixels.Grid, state int){
		"a marker on a track": func(g *pixels.Grid, state int) {
			g.Fill(box(60, 2, 1, 4), 3)
			g.Fill(box(60, 2+state%4, 1, 1), goalColor)
		},
		"a short bar":    func(g *pixels.Grid, state int) { g.Fill(box(62, 1, 1, 9-state), goalColor) },
		"a status block": func(g *pixels.Grid, state int) { g.Fill(box(61, 60, 3, 3), colors[state%3]) },
		"a block that comes and goes": func(g *pixels.Grid, state int) {
			g.Fill(box(60, 0, 3, 3*(state%2)), goalColor)
		},
		"level pips": func(g *pixels.Grid, state int) {
			for i := range 7 {
				g.Fill(box(1, 1+2*i, 1, 1), colors[min(i/(state+1), 1)])
			}
		},
	} {
		for _, c := range []camera{8, 10, 12, 16, 20, 21, 24, 32} {
			s := story{want: "aabbab"}
			if name == "a block that comes and goes" && c.cell(int(c)-1, 0) == box(60, 0, 3, 3) {
				s.want = "abcdad" // as nothing tells just one cell from a piece
			}
			for state, steps := range []int{0, 0, 1, 1, 0, 1} {
				s.frames = append(s.frames, c.board(steps))
				paint(s.frames[state], state)
			}
			t.Run(fmt.Sprintf("%s on %d cells", name, c), s.check)
		}
	}
}

func TestZoomedBoards(t *testing.T) {
	const c camera = 16
	marked := func(steps, col int) *pixels.Grid { return with(c.board(steps), box(62, col, 1, 1), 8) }
	small := func(steps, col int) *pixels.Grid { return with(c.board(steps), box(5, col, 2, 2), 8) }
	pip := func(g *pixels.Grid, color pixels.Color) *pixels.Grid { return with(g, box(0, 1, 1, 1), color) }
	// walled fits cells of twice the size.
	walled := func(c camera) *pixels.Grid { return with(c.empty(), c.cell(4, 4).Union(c.cell(5, 5)), 3) }
	for name, s := range map[string]story{
		"a lone marker, once cells have moved": {frames{marked(0, 9), marked(1, 9), marked(1, 11)}, "abb", 0},
		"a lone pixel that moves first":        {frames{marked(0, 9), marked(0, 11), marked(0, 9)}, "abc", 1},
		"a small piece that jumps along the rim": {
			frames{small(0, 9), small(1, 9), small(1, 21), small(1, 33), small(1, 45), small(1, 33)}, "abcded", 1,
		},
		"two displays that trade a pixel": {
			frames{marked(0, 9), marked(1, 9), pip(c.board(1), 8), marked(1, 9)}, "abbb", 0,
		},
		"an empty board that comes back": {
			frames{pip(c.empty(), 8), pip(c.board(0), 8), pip(c.empty(), 8), pip(c.empty(), 11)}, "abaa", 0,
		},
		"a cell in the rim of a board that seemed coarser": {
			frames{walled(c), with(walled(c), c.cell(15, 3), playerColor), walled(c)}, "aba", 0,
		},
		"a cell in the corner of a board that seemed coarser": {
			frames{walled(12), with(walled(12), camera(12).cell(0, 0), playerColor)}, "ab", 0,
		},
		"a large status block": {
			frames{with(walled(c), c.cell(15, 15), 8), with(walled(c), c.cell(15, 15), goalColor)}, "aa", 0,
		},
	} {
		t.Run(name, s.check)
	}
}

func TestAKeyThatTurnsNearTheSideIsBoard(t *testing.T) {
	var key pixels.Sprite
	testkit.Must(t, key.UnmarshalText([]byte("#.... #.... #.... #.... #####")))
	at := pixels.Point{Row: 2, Col: 41}
	// A counter runs down all along, so that no step is a move and nothing else.
	frame := func(state, steps int, key pixels.Sprite, color pixels.Color) *pixels.Grid {
		g := with(camera(8).board(steps), box(62, 1, 1, 9-state), 11)
		g.Stamp(at, key, color)
		return g
	}
	turned := key.Turned()
	t.Run("first", story{frames{frame(0, 0, key, 8), frame(1, 0, turned, 8), frame(2, 0, turned, 6)}, "abc", 1}.check)
	t.Run("as the player moves", story{
		frames{frame(0, 0, key, 8), frame(1, 1, turned, 8), frame(2, 1, turned, 6), frame(3, 1, turned, 6)}, "abcc", 1,
	}.check)
	later := story{
		frames{
			frame(0, 0, key, 8), frame(1, 1, key, 8), frame(2, 1, turned, 8), frame(3, 1, turned, 8),
			frame(4, 1, turned.Turned(), 8), frame(5, 1, turned, 8), frame(6, 1, turned, 6),
		},
		"abccdce", 1,
	}
	t.Run("later", later.check)

	w := hud.NewWatch(hud.Layout{})
	boards(w, later.frames)
	d := w.Glance(later.frames[0])
	if d.Mask.CountIn(key.At(at)) > 0 || len(d.Counters) != 1 {
		t.Errorf("the counters are %v", d.Counters)
	}
}
