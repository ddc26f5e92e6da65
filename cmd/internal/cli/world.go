package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/parse"
	"arcparse/recording"
)

func (a *app) worldCommand() *cobra.Command {
	p := plan{kind: worldKind}
	cmd := &cobra.Command{
		Use:   "world [INPUT...]",
		Short: "Print one typed world record per step, as JSON Lines",
		Long: `Print one typed world record per step, as JSON Lines.

Each world is drawn back and compared with its frame. If pixels differ, the
record says how many and where, and the exit status is 1.`,
		Example: `  parse world run.jsonl
  parse world recordings/ -o worlds/
  tail -f live.jsonl | parse world`,
		RunE: a.reading(func(inputs []recording.Input) error {
			return a.each(inputs, p, func(t *task) error { return a.printWorlds(t, p.options.Animation) })
		}),
	}
	cmd.Flags().BoolVar(&p.options.Animation, "all-frames", false, "also read the animation grids")
	p.addFlags(cmd)
	a.addForceFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("all-frames", "per-line")
	return cmd
}

// addFlags adds the flags of the commands that print a record per step.
func (p *plan) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&p.output, "output", "o", "", "write one file per input into `DIR`, or everything to FILE.jsonl")
	cmd.Flags().BoolVar(&p.keepGoing, "keep-going", false, `print {"error": ...} in place of a bad step, and read on`)
	cmd.Flags().BoolVar(&p.options.PerLine, "per-line", false, "answer each line of JSON with one line, a record or an error, for a program that waits")
}

// mostMessages bounds what is said about single steps of one input.
const mostMessages = 20

func (a *app) printWorlds(t *task, allFrames bool) error {
	records, inexact := a.games.NewReader(t.steps), 0
	records.AllFrames = allFrames
	err := drain(t, records.Next, func(record *parse.Record) error {
		step := records.Step()
		if records.Stored() {
			return recording.Fault(step, recording.ErrRecords)
		}
		t.Data = append(record.AppendJSON(t.Data), '\n')
		if record.Unexplained > 0 && record.Settled() {
			if inexact++; inexact <= mostMessages {
				t.Say(recording.Fault(step, fmt.Errorf("step %d: %s", record.Step, record.Flaw())).Error())
			}
			a.exit(failed)
		}
		return nil
	})
	if inexact > mostMessages {
		t.Say(fmt.Sprintf("%s: %s more with unexplained pixels", t.steps.Name(), plain.Count(inexact-mostMessages, "step")))
	}
	return err
}
