package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/internal/jsonio"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/model"
)

func (a *app) solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [WORLDS or INPUT...]",
		Short: "Print a winning line for each level opening",
		Long: `Print a winning line for each distinct level opening, as JSON Lines.

"result" is solved, unwinnable (no line can win) or gave_up, which
makes the exit status 1.`,
		Example: `  parse solve run.jsonl
  parse solve screenshot.png`,
		RunE: a.reading(a.solve),
	}
}

func (a *app) solve(ctx context.Context, inputs []recording.Input) error {
	verifier := verify.New(a.games)
	return a.each(ctx, inputs, plan{}, func(ctx context.Context, t *task) error {
		openings := verifier.NewOpenings(a.games.NewReader(t.steps))
		return t.drain(ctx, func() error { return a.solveNext(ctx, t, openings) })
	})
}

func (a *app) solveNext(ctx context.Context, t *task, openings *verify.Openings) error {
	opening, err := openings.Next(ctx)
	if err != nil {
		return err
	}
	if opening.Failure != nil {
		t.Say(t.steps.Name() + ": " + opening.Failure.String())
		a.exit(failed)
		return nil
	}
	t.WaitForTurn() // a search may take 200 MB
	line, err := openings.Solve(ctx, opening)
	if err != nil {
		return err
	}
	if line.Assumed {
		t.Say(fmt.Sprintf("%s: step %d is taken for a level's opening, which a frame just after one can look like; "+
			"the line holds only if it is one", t.steps.Name(), line.Step))
	}
	if line.Result == model.GaveUp {
		a.exit(failed)
	}
	if err := jsonio.WriteLine(t, line); err != nil {
		return err
	}
	return t.Flush() // the next may take a while
}
