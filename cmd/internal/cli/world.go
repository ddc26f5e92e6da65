package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/recording"
	"arcparse/verify"
)

func (a *app) worldCommand() *cobra.Command {
	p := plan{kind: worldKind}
	cmd := &cobra.Command{
		Use:   "world [INPUT...]",
		Short: "Print one typed world record per step, as JSON Lines",
		Long: `Print one typed world record per step, as JSON Lines.

g50t and tr87 have readers of their own. The world of any other game is learned
from its frames: terrain, pieces and bars. Such a record leaves out the pictures
that earlier ones of its run have sent, so keep a run's records together.

Each world is drawn back and compared with its frame. If pixels differ, the
record says how many and where, and the exit status is 1.

With --per-line, the line {"predict": "ACTION1"} asks what an action would do,
and a list of actions what they would do one after another. In g50t and tr87,
{"solve": true} asks for a winning line from there.`,
		Example: `  parse world run.jsonl
  parse world recordings/ -o worlds/
  tail -f live.jsonl | parse world`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			return a.each(ctx, inputs, p, a.printWorlds)
		}),
	}
	cmd.Flags().BoolVar(&p.options.Animation, "all-frames", false, "also read the animation grids")
	p.addFlags(cmd)
	a.addLearnedFlag(cmd)
	a.addGameFlags(cmd)
	a.addNoRulesFlag(cmd)
	a.addForceFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("all-frames", "per-line")
	return cmd
}

// addFlags adds the flags of the commands that print a record per step.
func (p *plan) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&p.output, "output", "o", "",
		"write one file per input into `DIR`, or everything to FILE.jsonl")
	cmd.Flags().BoolVar(&p.keepGoing, "keep-going", false, `print {"error": ...} in place of a bad step, and read on`)
	cmd.Flags().BoolVar(&p.options.PerLine, "per-line", false,
		"answer each line of JSON with one line, a record or an error, for a program that waits")
}

// addLearnedFlag adds the flag of the commands that read frames into worlds.
func (a *app) addLearnedFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.learned, "learned", false, "use the learner on g50t and tr87 too, as --game does")
}

// addNoRulesFlag adds the flag of the commands whose records tell of surprises.
func (a *app) addNoRulesFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.noRules, "no-rules", false, "learn no rules, which is faster: no surprises or predictions")
}

// mostMessages bounds what is said about single steps of one input.
const mostMessages = 20

func (a *app) printWorlds(ctx context.Context, t *task) error {
	records := a.games.NewReader(t.steps)
	records.AllFrames = t.plan.options.Animation
	adviser := adviser{records: records, checker: verify.New(a.games).NewChecker()}
	t.predict = adviser.predict
	t.solve = func() (*verify.Line, error) { return adviser.solve(ctx) }
	inexact := 0
	err := t.drain(ctx, func() error {
		record, err := records.Next()
		if err != nil {
			return err
		}
		if records.Stored() {
			return recording.Fault(records.Step(), recording.ErrRecords)
		}
		t.noteGame(records.Step())
		t.Data = append(t.encoder.Append(t.Data, record), '\n')
		if t.plan.options.PerLine {
			adviser.follow(record)
		}
		if !record.Fails() {
			return nil
		}
		a.exit(failed)
		inexact++
		if inexact <= mostMessages {
			flaw := fmt.Errorf("step %d: %s", record.Step, record.Flaw())
			t.Say(recording.Fault(records.Step(), flaw).Error())
		}
		return nil
	})
	if inexact > mostMessages {
		untold := plain.Count(inexact-mostMessages, "step")
		t.Say(fmt.Sprintf("%s: %s more with unexplained pixels", t.steps.Name(), untold))
	}
	return err
}
