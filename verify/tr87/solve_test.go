package tr87_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
	"arcparse/verify/tr87"
)

// The first shape of each family.
const (
	blue = iota * screen.Ring
	pink
	yellow
)

// run returns unrotated glyphs, in a colour that stands for their family.
func run(shapes ...int) screen.Run {
	return screen.Run{Color: shapes[0] / screen.Ring, Shapes: shapes, Turns: make([]int, len(shapes))}
}

// hardLevel has many rules that can be turned to fit any glyph of the prompt but
// the last, which none fits. Its search runs into the limit on steps.
func hardLevel() *screen.World {
	w := &screen.World{
		Prompt: run(blue, blue+1, blue+2, blue+3, blue+4, blue+5, blue+6, yellow),
		Answer: run(slices.Repeat([]int{yellow}, 8)...),
		Focus:  screen.Focus{Kind: screen.OnLegend},
	}
	for range screen.Ring {
		w.Legend = append(w.Legend,
			screen.Rule{Key: run(blue), Val: run(pink)},
			screen.Rule{Key: run(pink), Val: run(yellow)})
	}
	return w
}

func TestSolveGivesUpWhenTheContextIsDone(t *testing.T) {
	game, err := screen.New(configs.Default())
	testkit.Must(t, err)
	engine := tr87.NewEngine(game)
	opening, err := engine.Start(hardLevel(), tr87.Budgets[0])
	testkit.Must(t, err)
	// The first is over before the search begins, and the second during it.
	for _, timeout := range []time.Duration{0, 10 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		got := engine.Solve(ctx, opening)
		cancel()
		if got.Result != model.GaveUp || got.Reason != context.DeadlineExceeded.Error() || got.Actions != nil {
			t.Errorf("with a timeout of %v: got %+v", timeout, got)
		}
	}
}
