package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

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
	out, shown := json.NewEncoder(t), 0
	err := v.verdicts(t, checker, func(_ *parse.Record, verdict *verify.Verdict) error {
		switch {
		case v.json && v.steps:
			if verdict.Rules == nil {
				verdict.Rules = []verify.Ruling{}
			}
			return out.Encode(verdict)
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
	status := int32(min(report.Failed, failed))
	for _, source := range report.NothingChecked() {
		status = unusable
		t.Say(cmp.Or(source, t.steps.Name()) + ": nothing could be checked; that takes two steps of one run in a row")
	}
	if err != nil || t.broken {
		status = unusable
	}
	v.exit(status)
	return errors.Join(err, v.print(t, report, [...]string{fine: "ok", failed: "failed", unusable: "incomplete"}[status]))
}

func (v *verifyRun) print(t *task, report *verify.Report, result string) error {
	if !v.json {
		_, err := fmt.Fprintf(t, "%s: %s. %s\n", plain.Line(t.steps.Name()), strings.ToUpper(result), report)
		return err
	}
	if report.Failures == nil {
		report.Failures = []verify.Failure{}
	}
	if report.Unchecked == nil {
		report.Unchecked = map[string]int{}
	}
	return json.NewEncoder(t).Encode(struct {
		Source string `json:"source"`
		Result string `json:"result"`
		*verify.Report
	}{t.steps.Name(), result, report})
}
