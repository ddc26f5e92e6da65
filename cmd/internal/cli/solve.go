package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/internal/jsonio"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/model"
)

func (a *app) solveCommand() *cobra.Command {
	var current bool
	cmd := &cobra.Command{
		Use:   "solve [WORLDS or INPUT...]",
		Short: "Print a winning line for each level opening",
		Long: `Print a winning line for each distinct level opening, as JSON Lines.
With --current, print one line for each input, from where its last step left off.

"result" is solved, unwinnable (no line can win) or gave_up, which
makes the exit status 1.`,
		Example: `  parse solve run.jsonl
  parse solve screenshot.png
  parse solve --current unfinished.jsonl`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			a.games = a.games.WithoutRules()
			verifier := verify.New(a.games)
			return a.each(ctx, inputs, plan{}, func(ctx context.Context, t *task) error {
				if current {
					return a.solveCurrent(ctx, t, verifier)
				}
				return a.solveOpenings(ctx, t, verifier)
			})
		}),
	}
	cmd.Flags().BoolVar(&current, "current", false, "solve from the last step, not from the openings")
	return cmd
}

var errBehind = errors.New("the last step has no frame that could be read, so the current state is not known")

func (a *app) solveCurrent(ctx context.Context, t *task, verifier *verify.Verifier) error {
	records := a.games.NewReader(t.steps)
	checker := verifier.NewChecker()
	err := t.drain(ctx, func() error {
		_, _, err := checker.Next(records)
		return err
	})
	if err != nil || t.outcome != whole {
		return err
	}
	if t.steps.IsBehind() {
		return &recording.Error{Source: t.steps.Name(), Err: errBehind}
	}
	t.WaitForTurn() // a search may take 200 MB
	line, err := checker.SolveCurrent(ctx)
	if err != nil {
		return &recording.Error{Source: t.steps.Name(), Err: err}
	}
	return a.printLine(t, line)
}

func (a *app) solveOpenings(ctx context.Context, t *task, verifier *verify.Verifier) error {
	openings := verifier.NewOpenings(a.games.NewReader(t.steps))
	return t.drain(ctx, func() error { return a.solveNext(ctx, t, openings) })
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
	return a.printLine(t, line)
}

func (a *app) printLine(t *task, line *verify.Line) error {
	if line.Result == model.GaveUp {
		a.exit(failed)
	}
	if err := jsonio.WriteLine(t, line); err != nil {
		return err
	}
	return t.Flush() // the next may take a while
}
