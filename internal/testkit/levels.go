package testkit

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/pixels"
)

// Level returns the opening of a random level of some game.
func Level(game string, r *rand.Rand) parse.World {
	if game == g50t.Name {
		return g50tLevel(r)
	}
	return tr87Level(r)
}

// g50tLevel lays straight wires along every other row of a random floor.
func g50tLevel(r *rand.Rand) *g50t.World {
	w := &g50t.World{Ghosts: []g50t.Cell{}, Carts: []g50t.Cart{}, Walker: g50t.Nowhere, HUD: g50t.HUD{N: 2 + r.IntN(2)}, BarGap: r.IntN(2)}
	w.Rails, w.Wires, w.GoalOpens = []g50t.Rail{}, []g50t.Wire{}, g50t.Dirs[r.IntN(4)]
	rows := [][]byte{bytes.Repeat([]byte{g50t.Wall}, g50t.Side)} // the slots lie over the first
	for row := 1; row < g50t.Side; row++ {
		letters := bytes.Repeat([]byte{g50t.Wall}, g50t.Side)
		for col := 1; col < g50t.Side-1; col++ {
			letters[col] = "...#"[r.IntN(4)]
		}
		if rows = append(rows, letters); row%2 == 0 && r.IntN(5) > 0 {
			addWire(w, r, row, letters)
		}
	}
	free := func(letter byte) g50t.Cell {
		for {
			if c := (g50t.Cell{Row: 1 + 2*r.IntN(4), Col: 1 + r.IntN(8)}); rows[c.Row][c.Col] != g50t.Goal && c != w.Me {
				rows[c.Row][c.Col] = letter
				return c
			}
		}
	}
	rows[g50t.Side-1][1+r.IntN(8)] = g50t.Goal
	if w.Me = free(g50t.Floor); r.IntN(2) == 0 {
		w.Walker = free(g50t.Floor)
	}
	for _, letters := range rows {
		w.Terrain = append(w.Terrain, string(letters))
	}
	return w
}

func addWire(w *g50t.World, r *rand.Rand, row int, letters []byte) {
	cell := func(col int, letter byte) g50t.Cell {
		letters[col] = letter
		return g50t.Cell{Row: row, Col: col}
	}
	line := func(from, to int) []pixels.Box {
		return []pixels.Box{{Top: 4 + 6*row, Left: min(from, to), Height: 1, Width: max(from-to, to-from) + 1}}
	}
	at, side := 4+r.IntN(2), 1-2*r.IntN(2)
	end := at + side*(2+r.IntN(2))
	wire := g50t.Wire{Buttons: []g50t.Cell{cell(at, g50t.Button)}, Portals: []g50t.Cell{}, Carts: []g50t.Cell{}}
	if r.IntN(3) == 0 {
		wire.Portals = []g50t.Cell{cell(end, g50t.Portal), cell(at-2*side, g50t.Portal)}
		slices.SortFunc(wire.Portals, g50t.Cell.Compare)
		wire.Color, wire.Path = 15, line(7+6*wire.Portals[0].Col, 1+6*wire.Portals[1].Col)
	} else {
		rail := g50t.Rail{Home: cell(end, g50t.Floor), Fwd: cell(end-side, g50t.Wall), Button: wire.Buttons[0], Kind: g50t.Spring}
		if wire.Color = 8; r.IntN(2) == 0 {
			wire.Color, rail.Kind = 11, g50t.Latch
		}
		wire.Carts, wire.Path = []g50t.Cell{rail.Home}, line(4+6*at, 4+6*end-3*side)
		w.Rails, w.Carts = append(w.Rails, rail), append(w.Carts, g50t.Cart{Cell: rail.Home, Kind: rail.Kind})
	}
	w.Wires = append(w.Wires, wire)
}

func tr87Level(r *rand.Rand) *tr87.World {
	game, _ := parse.Default().Named(tr87.Name)
	run := func(family, row, col, n int) tr87.Run {
		run := tr87.Run{Color: [...]int{10, 7, 11}[family], At: pixels.Point{Row: row, Col: col}}
		for range n {
			shape := family*tr87.Ring + r.IntN(2) // so that keys often match
			run.Shapes, run.Turns = append(run.Shapes, shape), append(run.Turns, r.IntN(game.Sight.(*tr87.Game).Period(shape)))
		}
		return run
	}
	families := r.Perm(tr87.Families)
	w := &tr87.World{Backdrop: 35 + r.IntN(3), Focus: tr87.Focus{Kind: []tr87.Kind{tr87.OnAnswer, tr87.OnLegend}[r.IntN(2)]}}
	w.Prompt, w.Answer = run(families[0], 40, r.IntN(30), 1+r.IntN(3)), run(families[1], 51, r.IntN(20), 1+r.IntN(5))
	for i := range 2 + r.IntN(2) {
		key := run(families[0], 3+11*i, 1+r.IntN(9), 1+r.IntN(5)/4)
		w.Legend = append(w.Legend, tr87.Rule{Key: key, Val: run(families[1], key.At.Row, 26+r.IntN(9), 1+r.IntN(2))})
	}
	return w
}
