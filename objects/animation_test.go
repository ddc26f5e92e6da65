package objects_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

// stage draws a pawn, a lamp and, unless its colour is 0, a spark.
func stage(row, col int, lamp, spark pixels.Color) pixels.Grid {
	var g pixels.Grid
	g.Fill(pixels.Box{Top: row, Left: col, Height: 4, Width: 4}, 9)
	g.Stamp(pixels.Point{Row: 40, Col: 40}, sprite("### #.# ###"), lamp)
	g.Stamp(pixels.Point{Row: 50, Col: 10}, sprite(".#. ### .#."), spark)
	return g
}

// animate returns the record of a step with some grids, the last of them settled. It starts from the pawn at (8,8).
func animate(header arc.Header, grids ...pixels.Grid) *objects.Record {
	tracker := new(objects.Tracker)
	tracker.Step(&arc.Step{Grid: new(stage(8, 4, 8, 0))})
	tracker.Step(&arc.Step{Grid: new(stage(8, 8, 8, 0))})
	last := len(grids) - 1
	return tracker.Step(&arc.Step{Header: header, Grid: &grids[last], Animation: grids[:last]})
}

func wantAnimation(t *testing.T, r *objects.Record, want ...string) {
	t.Helper()
	got, err := json.Marshal(r.Animation)
	testkit.Must(t, err)
	for _, part := range want {
		if !strings.Contains(string(got), part) {
			t.Errorf("%s lacks %s", got, part)
		}
	}
}

func TestAStraightMoveShowsNothingMore(t *testing.T) {
	wantAnimation(t, animate(arc.Header{}, stage(8, 10, 8, 0), stage(8, 12, 8, 0), stage(8, 14, 8, 0)), "null")
}

func TestAPathIsItsTurningPoints(t *testing.T) {
	r := animate(arc.Header{}, stage(8, 12, 8, 0), stage(8, 16, 8, 0), stage(12, 16, 8, 0), stage(16, 16, 8, 0))
	wantAnimation(t, r, `"through":[[8,8],[8,16],[16,16]]}],"flashes":[]`)
	if r.Animation.Paths[0].Thing != r.Moves[0].Thing {
		t.Errorf("the path is of %+v, and the move of %+v", r.Animation.Paths[0], r.Moves[0])
	}
}

func TestABumpIsAPathThoughNothingChanged(t *testing.T) {
	r := animate(arc.Header{}, stage(8, 9, 8, 0), stage(8, 8, 8, 0))
	wantAnimation(t, r, `"through":[[8,8],[8,9],[8,8]]`)
	if r.Changed != objects.Nothing {
		t.Error(r.Changed)
	}
}

func TestFlashesComeInOrder(t *testing.T) {
	var flood pixels.Grid
	flood.Fill(pixels.Screen, 11)
	r := animate(arc.Header{}, stage(8, 8, 14, 0), stage(8, 8, 8, 12), flood, stage(8, 8, 8, 0))
	wantAnimation(t, r, `[{"how":"recolored"`, `"color":14,"box":[40,40,3,3],"grid":0},{"how":"came"`,
		`"color":12,"box":[50,10,3,3],"grid":1},{"how":"repainted","color":11,"box":[0,0,64,64],"grid":2}]`)
}

func TestALevelUpShowsHowTheLastLevelEnded(t *testing.T) {
	next := stage(30, 30, 3, 3)
	next.Fill(pixels.Box{Height: 20, Width: 64}, 2)
	r := animate(arc.Header{Levels: 1}, stage(8, 10, 8, 0), stage(8, 12, 8, 0), next, next)
	wantAnimation(t, r, `"through":[[8,8],[8,12]]}],"flashes":[]`)
}

func TestALongAnimationIsBounded(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var grids []pixels.Grid
	for range 1000 {
		g := stage(4+random.IntN(20), 4+random.IntN(20), 8, 0)
		g.Set(pixels.Point{Row: 30 + random.IntN(25), Col: 4 + random.IntN(55)}, pixels.Color(random.IntN(pixels.Colors)))
		grids = append(grids, g)
	}
	r := animate(arc.Header{}, grids...)
	text, err := json.Marshal(r.Animation)
	testkit.Must(t, err)
	if !r.Animation.Cut || len(text) > 20_000 {
		t.Errorf("got %d bytes, and cut is %t", len(text), r.Animation.Cut)
	}
}
