package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
)

// A verifyRun is parse verify at work.
type verifyRun struct {
	*app
	json, steps, published bool
}

func (a *app) verifyCommand() *cobra.Command {
	v := &verifyRun{app: a}
	cmd := &cobra.Command{
		Use:   "verify [WORLDS or INPUT...]",
		Short: "Hold every step against the game's rules and engine",
		Example: `  parse verify run.jsonl
  parse world run.jsonl | parse verify --json`,
		RunE: a.reading(func(inputs []recording.Input) error {
			a.hintAtFolder(inputs)
			verifier := verify.New(a.games)
			verifier.Published = v.published
			return a.each(inputs, plan{}, func(t *task) error { return v.check(t, verifier.NewChecker()) })
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&v.json, "json", false, "print one line of JSON per input, after any from --steps")
	flags.BoolVar(&v.steps, "steps", false, "also print each step's verdict")
	flags.BoolVar(&v.published, "published", false, "lift the exclusions, and show where real play breaks the published rules")
	return cmd
}

// verdicts checks each record of an input, and calls use with it.
func (a *app) verdicts(t *task, checker *verify.Checker, use func(*parse.Record, *verify.Verdict) error) error {
	records := a.games.NewReader(t.steps)
	var verdict *verify.Verdict
	return drain(t, func() (record *parse.Record, err error) {
		record, verdict, err = checker.Next(records)
		return record, err
	}, func(record *parse.Record) error { return use(record, verdict) })
}

func (v *verifyRun) check(t *task, checker *verify.Checker) error {
	shown := 0
	err := v.verdicts(t, checker, func(_ *parse.Record, verdict *verify.Verdict) error {
		switch {
		case v.json && v.steps:
			if verdict.Rules == nil {
				verdict.Rules = []verify.Ruling{}
			}
			return jsonio.WriteLine(t, verdict)
		case v.json:
			return nil
		case v.steps:
			fmt.Fprintln(t, verdict)
		}
		// Failures are printed as they come, for those who watch a live pipe.
		for _, f := range verdict.Failures {
			if shown++; shown <= verify.MostFailures {
				fmt.Fprintf(t, "%s\n\n", plain.Lines(cmp.Or(f.Source, t.steps.Name())+": "+f.String()))
			}
		}
		return nil
	})
	report := checker.Report()
	if report.Steps == 0 {
		return err
	}
	for _, source := range report.NothingChecked() {
		t.Say(cmp.Or(source, t.steps.Name()) + ": nothing could be checked; that takes two steps of one run in a row")
	}
	outcome := report.Outcome()
	if err != nil || t.broken {
		outcome = verify.Incomplete
	}
	v.exit(map[verify.Outcome]int32{verify.OK: fine, verify.Failed: failed, verify.Incomplete: unusable}[outcome])
	return errors.Join(err, v.print(t, report, outcome))
}

func (v *verifyRun) print(t *task, report *verify.Report, outcome verify.Outcome) error {
	if !v.json {
		headline := strings.ToUpper(string(outcome))
		if outcome == verify.OK && !report.Whole() {
			headline = "ONLY PARTLY CHECKED, with no fault found"
		}
		_, err := fmt.Fprintf(t, "%s: %s. %s\n", plain.Line(t.steps.Name()), headline, report)
		return err
	}
	if report.Failures == nil {
		report.Failures = []verify.Failure{}
	}
	if report.Unchecked == nil {
		report.Unchecked = map[string]int{}
	}
	return jsonio.WriteLine(t, struct {
		Source string         `json:"source"`
		Result verify.Outcome `json:"result"`
		*verify.Report
		Whole bool `json:"whole"`
	}{t.steps.Name(), outcome, report, report.Whole()})
}
