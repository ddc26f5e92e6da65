package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/model"
)

// A line is what parse solve prints for one opening.
type line struct {
	Level  arc.Count `json:"level"`
	Game   string    `json:"game"`
	Source string    `json:"source"`
	Step   int       `json:"step"`
	// Assumed says that the frame only looks like an opening.
	Assumed bool `json:"assumed_opening,omitempty"`
	model.Solution
}

func (a *app) solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [WORLDS or INPUT...]",
		Short: "Print a winning line for each level opening",
		Long: `Print a winning line for each distinct level opening, as JSON Lines.

"result" is solved, unwinnable (no line can win) or gave_up, which
makes the exit status 1.`,
		Example: `  parse solve run.jsonl
  parse solve screenshot.png`,
		RunE: a.reading(func(inputs []recording.Input) error {
			verifier := verify.New(a.games)
			return a.each(inputs, plan{}, func(t *task) error { return a.solve(t, verifier) })
		}),
	}
}

func (a *app) solve(t *task, verifier *verify.Verifier) error {
	solved := map[string]bool{}
	err := a.verdicts(t, verifier.NewChecker(), func(record *parse.Record, verdict *verify.Verdict) error {
		opens := verdict.Opening || verdict.MayOpen
		if record.World == nil && len(verdict.Failures) > 0 || opens && record.Unexplained > 0 {
			t.Say(t.steps.Name() + ": " + verdict.Failures[0].String())
			a.exit(failed)
			return nil
		}
		if !opens {
			return nil
		}
		key := string(parse.AppendWorld(fmt.Append(nil, record.Levels), record.World))
		if solved[key] {
			return nil
		}
		solved[key] = true
		t.WaitForTurn() // a search may take 200 MB
		solution, err := verifier.Solve(context.TODO(), record)
		if err != nil {
			return &recording.Error{Source: t.steps.Name(), Err: fmt.Errorf("step %d: %w", record.Step, err)}
		}
		if !verdict.Opening {
			t.Say(fmt.Sprintf("%s: step %d is taken for a level's opening, which a frame just after one can look like; the line holds only if it is one",
				t.steps.Name(), record.Step))
		}
		if solution.Result == model.GaveUp {
			a.exit(failed)
		}
		level := record.Levels
		if level != arc.UnknownCount {
			level++
		}
		if err := jsonio.WriteLine(t, line{level, record.Game, record.Source, record.Step, !verdict.Opening, solution}); err != nil {
			return err
		}
		return t.Flush() // the next may take a while
	})
	if err == nil && len(solved) == 0 && !t.broken {
		err = &recording.Error{Source: t.steps.Name(), Err: errors.New("it holds no level's opening to solve from")}
	}
	return err
}
