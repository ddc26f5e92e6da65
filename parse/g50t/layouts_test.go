package g50t_test

import (
	"reflect"
	"slices"
	"testing"

	"arcparse/configs"
	"arcparse/parse/g50t"
	"arcparse/pixels"
)

func at(row, col int) g50t.Cell { return g50t.Cell{Row: row, Col: col} }

var wireColors = map[g50t.Kind]int{g50t.Spring: 8, g50t.Latch: 11}

// field returns an open board in mid-level, on which each cart has a straight
// wire to its button. Carts with one button share a network.
func field(rails ...g50t.Rail) *g50t.World {
	w := &g50t.World{Me: at(8, 1), Walker: g50t.Nowhere, Ghosts: []g50t.Cell{}, Spent: 9}
	w.HUD = g50t.HUD{N: 2, Cursor: 1}
	w.Terrain = slices.Repeat([]string{"#........#"}, g50t.Side)
	w.Terrain[0] = "##########"
	w.Terrain[8] = "#.......G#"
	w.Terrain[9] = "##########"
	w.Rails, w.GoalOpens = rails, g50t.Left
	put := func(c g50t.Cell, letter string) {
		w.Terrain[c.Row] = w.Terrain[c.Row][:c.Col] + letter + w.Terrain[c.Row][c.Col+1:]
	}
	middle := func(c g50t.Cell) pixels.Box { return pixels.Point{Row: 4 + 6*c.Row, Col: 4 + 6*c.Col}.Around(0) }
	for i, rail := range rails {
		put(rail.Button, "B")
		put(rail.Fwd, "#")
		put(rail.Home.Next(rail.Dir().Back()), "#") // so that the cart's home is plain to see
		if i == 0 || rail.Button != rails[i-1].Button {
			w.Wires = append(w.Wires, g50t.Wire{Color: wireColors[rail.Kind]})
		}
		wire := &w.Wires[len(w.Wires)-1]
		wire.Buttons = []g50t.Cell{rail.Button}
		wire.Path = append(wire.Path, middle(rail.Button).Union(middle(rail.Home)))
		w.Carts = append(w.Carts, g50t.Cart{Cell: rail.Home, Kind: rail.Kind})
	}
	return w
}

func TestALoneFrameIsReadRightOrSaysWhatItCannotKnow(t *testing.T) {
	game, _ := g50t.New(configs.Default())
	west := g50t.Rail{Home: at(4, 2), Fwd: at(4, 3), Button: at(4, 5), Kind: g50t.Latch}
	east := g50t.Rail{Home: at(4, 8), Fwd: at(4, 7), Button: at(4, 5), Kind: g50t.Latch}
	south := func(kind g50t.Kind) g50t.Rail {
		return g50t.Rail{Home: at(7, 4), Fwd: at(6, 4), Button: at(2, 4), Kind: kind}
	}
	with := func(w *g50t.World, me, ghost g50t.Cell) *g50t.World {
		w.Me, w.Ghosts = me, []g50t.Cell{ghost}
		return w
	}
	for name, c := range map[string]struct {
		world    *g50t.World
		doubtful bool
	}{
		"the pawn on the wire, a stand-in on the button": {with(field(west), at(4, 4), west.Button), false},
		"the pawn on the button, a stand-in on the cart": {with(field(west), west.Button, west.Home), false},
		"a stand-in on one of two carts":                 {with(field(west, east), at(8, 1), east.Home), false},
		"wires of two colours cross":                     {field(west, south(g50t.Spring)), false},
		"wires of one colour cross":                      {field(west, south(g50t.Latch)), true},
	} {
		var frame, drawn pixels.Grid
		game.Draw(c.world, &frame)
		got := game.Read(nil, &frame)
		game.Draw(got, &drawn)
		unsettled, assumed := got.Doubts()
		right := reflect.DeepEqual(got.Rails, c.world.Rails) && slices.Equal(got.Terrain, c.world.Terrain)
		saysSo := len(unsettled)+len(assumed) > 0
		if drawn != frame || right == c.doubtful || saysSo != c.doubtful {
			t.Errorf("%s: got %s, with %v unsettled and %v assumed", name, got.AppendJSON(nil), unsettled, assumed)
		}
	}
}
