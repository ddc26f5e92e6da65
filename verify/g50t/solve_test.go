package g50t_test

import (
	"context"
	"testing"
	"time"

	"arcparse/fixtures/testkit"
	screen "arcparse/parse/g50t"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
)

// hardLevel has a row of carts before the goal, and their buttons in an open room.
// Its search runs into the limit on positions.
func hardLevel(t *testing.T) *g50t.State {
	t.Helper()
	w := &screen.World{Me: screen.Cell{Row: 3, Col: 4}, Walker: screen.Nowhere, HUD: screen.HUD{N: 6}}
	w.Terrain = screen.Terrain{
		"#BBBBBBBB#",
		"..........",
		"..........",
		"..........",
		"..........",
		"..........",
		"..........",
		".#########",
		".........G",
		"##########",
	}
	for col := 1; col < screen.Side-1; col++ {
		home := screen.Cell{Row: 8, Col: col}
		button := screen.Cell{Row: 0, Col: col}
		rail := screen.Rail{Home: home, Fwd: home.Next(screen.Down), Button: button, Kind: screen.Spring}
		w.Rails = append(w.Rails, rail)
		w.Carts = append(w.Carts, screen.Cart{Cell: home, Kind: screen.Spring})
		w.Wires = append(w.Wires, screen.Wire{Buttons: []screen.Cell{button}, Carts: []screen.Cell{home}})
	}
	opening, err := g50t.Start(w)
	testkit.Must(t, err)
	return opening
}

func TestSolveGivesUpWhenTheContextIsDone(t *testing.T) {
	opening := hardLevel(t)
	// The first is over before the search begins, and the second during it.
	for _, timeout := range []time.Duration{0, 10 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		got := g50t.Engine{}.Solve(ctx, opening)
		cancel()
		if got.Result != model.GaveUp || got.Reason != context.DeadlineExceeded.Error() || got.Actions != nil {
			t.Errorf("with a timeout of %v: got %+v", timeout, got)
		}
	}
}
