package cli

import (
	"context"

	"github.com/spf13/cobra"

	"arcparse/recording"
)

func (a *app) stepsCommand() *cobra.Command {
	p := plan{options: recording.Options{Reasoning: true}}
	cmd := &cobra.Command{
		Use:   "steps [INPUT...]",
		Short: "Print the steps of any input in one plain form, as JSON Lines",
		Long: `Print the steps of any input in one plain form, as JSON Lines: the keys that a
world record begins with, any "reasoning", and "grid", as 64 rows of hex digits.`,
		Example: `  parse steps run.jsonl --all-frames`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			return a.each(ctx, inputs, p, a.printSteps)
		}),
	}
	cmd.Flags().BoolVar(&p.options.Animation, "all-frames", false, `also print the grids of the "animation"`)
	return cmd
}

func (a *app) printSteps(ctx context.Context, t *task) error {
	frames := a.games.NewFrames(t.steps)
	frames.SettledOnly = true
	return t.drain(ctx, func() error {
		step, err := frames.Next()
		if err != nil {
			return err
		}
		t.Data = append(step.AppendJSON(t.Data), '\n')
		return nil
	})
}
