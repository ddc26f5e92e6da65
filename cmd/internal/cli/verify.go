package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/recording"
	"arcparse/verify"
)

// A verifyRun is parse verify at work.
type verifyRun struct {
	*app
	json, steps, published bool
	verifier               *verify.Verifier
}

func (a *app) verifyCommand() *cobra.Command {
	v := &verifyRun{app: a}
	cmd := &cobra.Command{
		Use:   "verify [WORLDS or INPUT...]",
		Short: "Hold every step against the game's rules and engine",
		Example: `  parse verify run.jsonl
  parse world run.jsonl | parse verify --json
  parse verify --game game.yaml other.jsonl
  parse verify --model model.py run.jsonl`,
		RunE: a.reading(v.run),
	}
	flags := cmd.Flags()
	flags.BoolVar(&v.json, "json", false, "print one line of JSON per input, after any from --steps")
	flags.BoolVar(&v.steps, "steps", false, "also print each step's verdict")
	flags.BoolVar(&v.published, "published", false,
		"lift the exclusions, and show where real play breaks the published rules")
	flags.StringVar(&a.game.path, "game", "",
		"hold the steps against the rules in a game `file`, or with --model take only its kinds")
	a.addLearnedFlag(cmd)
	a.addModelFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("game", "published")
	cmd.MarkFlagsMutuallyExclusive("model", "published")
	return cmd
}

func (v *verifyRun) run(ctx context.Context, inputs []recording.Input) error {
	v.hintAtFolder(inputs)
	hasModel := v.model.path != ""
	if !hasModel && v.game.file != nil && len(v.game.rules()) == 0 {
		return fmt.Errorf("%s has no rules; to add some, run parse learn RUN --game %[1]s -o %[1]s", v.game.path)
	}
	v.games = v.games.WithoutRules() // the verifier has its own, and learns none
	verifier, done, err := v.newVerifier(ctx)
	if err != nil {
		return err
	}
	defer done()
	v.verifier = verifier
	v.verifier.Learned = v.game.rules()
	v.verifier.Published = v.published
	return v.each(ctx, inputs, plan{inOrder: hasModel}, v.check)
}

func (v *verifyRun) check(ctx context.Context, t *task) error {
	records := t.recordsToCheck()
	checker := v.verifier.NewChecker()
	failures := 0
	err := t.drain(ctx, func() error {
		_, verdict, err := checker.Next(records)
		if err != nil {
			return err
		}
		t.noteGame(records.Step())
		if v.json {
			return v.printVerdictJSON(t, verdict)
		}
		v.printVerdict(t, verdict, failures)
		failures += len(verdict.Failures)
		return nil
	})
	// An input that broke off still gets the report on what was read.
	report := checker.Report()
	if isModelError(err) && ctx.Err() == nil {
		// It would fail on the other inputs too, so the command ends.
		return asOutputError(errors.Join(err, v.printReport(t, report)))
	}
	if report.Steps == 0 || isOutputError(err) || ctx.Err() != nil {
		return err
	}
	v.exit(statusOf(report.Outcome()))
	for _, source := range report.NothingChecked() {
		t.Say(cmp.Or(source, t.steps.Name()) + ": nothing could be checked; " + report.WhyNothingChecked())
	}
	return errors.Join(err, v.printReport(t, report))
}

func isModelError(err error) bool {
	_, ok := errors.AsType[*verify.ModelError](err)
	return ok
}

func statusOf(outcome verify.Outcome) int32 {
	switch outcome {
	case verify.OK:
		return fine
	case verify.Failed:
		return failed
	default:
		return unusable
	}
}

// printVerdict prints a step's failures as they come, for those who watch a live pipe.
// Some came before them.
func (v *verifyRun) printVerdict(t *task, verdict *verify.Verdict, failuresBefore int) {
	if v.steps {
		fmt.Fprintln(t, verdict)
	}
	for i, f := range verdict.Failures {
		if failuresBefore+i < verify.MostFailures {
			text := cmp.Or(f.Source, t.steps.Name()) + ": " + f.String()
			fmt.Fprintf(t, "%s\n\n", plain.Lines(text))
		}
	}
}

func (v *verifyRun) printVerdictJSON(t *task, verdict *verify.Verdict) error {
	if !v.steps {
		return nil
	}
	if verdict.Rules == nil { // which would be null
		verdict.Rules = []verify.Ruling{}
	}
	return jsonio.WriteLine(t, verdict)
}

func (v *verifyRun) printReport(t *task, report *verify.Report) error {
	text := fmt.Sprintf("%s: %s. %s", plain.Line(t.steps.Name()), report.Headline(), report)
	if !v.json {
		_, err := fmt.Fprintln(t, text)
		return err
	}
	if len(report.Failures) > 0 {
		text = plain.Lines(report.Failures[0].String()) + "\n\n" + text
	}
	return jsonio.WriteLine(t, struct {
		Source string         `json:"source"`
		Result verify.Outcome `json:"result"`
		*verify.Report
		Whole bool   `json:"whole"`
		Text  string `json:"text"`
	}{t.steps.Name(), report.Outcome(), report, report.Whole(), text})
}
