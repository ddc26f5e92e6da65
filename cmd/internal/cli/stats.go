package cli

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/recording"
	"arcparse/stats"
)

// A statsRun is parse stats at work.
type statsRun struct {
	*app

	// These sum up what the inputs held beside steps.
	mu           sync.Mutex
	skipped      recording.Skipped
	withSkipped  int
	withoutSteps []string
}

func (a *app) statsCommand() *cobra.Command {
	s := &statsRun{app: a}
	p := plan{kind: statsKind, head: stats.Header}
	p.options.Skipped = s.noteSkipped
	p.skip = s.noteOtherFile
	cmd := &cobra.Command{
		Use:   "stats [INPUT...]",
		Short: "Print CSV with a row for each run and level",
		Long: `Print CSV with a row for each run and level, in any game: its actions, resets
and losses, whether it was cleared, the actions that changed nothing, and the
returns to a board seen before.`,
		Example: `  parse stats recordings/ -o stats.csv`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			defer s.sumUp()
			// The table of an earlier run may lie in a folder of inputs.
			inputs = slices.DeleteFunc(inputs, isTable)
			a.noteInputs(inputs)
			return a.each(ctx, inputs, p, s.count)
		}),
	}
	cmd.Flags().StringVarP(&p.output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addForceFlag(cmd)
	return cmd
}

func isTable(input recording.Input) bool {
	return input.Found && endingOf(input.Path) == ".csv" && isOwn(input.Path, statsKind)
}

func (s *statsRun) count(ctx context.Context, t *task) error {
	frames := s.games.NewFrames(t.steps)
	frames.SettledOnly = true
	counter := stats.NewCounter(s.games, func(row stats.Row) { t.Data = row.AppendCSV(t.Data) })
	defer counter.Flush() // also what was read of an input that broke off
	return t.drain(ctx, func() error {
		step, err := frames.Next()
		if err != nil {
			return err
		}
		counter.Add(step)
		return nil
	})
}

func (s *statsRun) noteSkipped(skipped recording.Skipped) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.skipped.Add(skipped)
	s.withSkipped++
}

func (s *statsRun) noteOtherFile(cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.withoutSteps = append(s.withoutSteps, cause.Error())
}

func (s *statsRun) sumUp() {
	if s.withSkipped > 0 {
		s.console.say(fmt.Sprintf("skipped what is not a step, in %s: %s", plain.Count(s.withSkipped, "file"), s.skipped))
	}
	if len(s.withoutSteps) > 0 {
		s.console.say(fmt.Sprintf("skipped %s with no steps, such as %s",
			plain.Count(len(s.withoutSteps), "file"), slices.Min(s.withoutSteps)))
	}
}
