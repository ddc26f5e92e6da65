package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"arcparse/lean"
	"arcparse/recording"
	"arcparse/verify"
)

func (a *app) leanCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "lean [INPUT...] -o FILE.lean",
		Short: "Write a certificate that Lean 4 can check",
		Long: `Write a certificate that Lean 4 can check, of a recording that has its actions
and at least one level's opening. Steps that it cannot cover are named.`,
		Example: `  parse lean run.jsonl -o Game.lean && lean Game.lean`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			return a.certify(ctx, inputs, output)
		}),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addForceFlag(cmd)
	return cmd
}

func (a *app) certify(ctx context.Context, inputs []recording.Input, output string) error {
	verifier := verify.New(a.games)
	certificate := lean.New(verifier)
	err := a.each(ctx, inputs, plan{inOrder: true}, func(ctx context.Context, t *task) error {
		return a.addToCertificate(ctx, t, verifier.NewChecker(), certificate)
	})
	// A certificate of only some of the inputs would pass for one of them all.
	if err != nil || a.status.Load() != fine {
		return err
	}
	for _, line := range certificate.LeftOut() {
		a.console.say(line)
	}
	text, err := certificate.Bytes()
	if err != nil {
		return err
	}
	return a.save(output, leanKind, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func (a *app) addToCertificate(ctx context.Context, t *task, checker *verify.Checker, c *lean.Certificate) error {
	records := a.games.NewReader(t.steps)
	err := t.drain(ctx, func() error {
		record, verdict, err := checker.Next(records)
		if err != nil {
			return err
		}
		return c.Add(record, verdict)
	})
	// A step that fails is a failed check, not a bad input.
	if errors.Is(err, lean.ErrFailed) {
		t.Say(t.steps.Name() + ": " + err.Error())
		a.exit(failed)
		return nil
	}
	return err
}
