package cli

import (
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
		RunE:    a.reading(func(inputs []recording.Input) error { return a.certify(inputs, output) }),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addForceFlag(cmd)
	return cmd
}

func (a *app) certify(inputs []recording.Input, output string) error {
	verifier := verify.New(a.games)
	certificate := lean.New(verifier)
	err := a.each(inputs, plan{inOrder: true}, func(t *task) error {
		err := a.verdicts(t, verifier.NewChecker(), certificate.Add)
		if errors.Is(err, lean.ErrFailed) {
			t.Say(t.steps.Name() + ": " + err.Error())
			a.exit(failed)
			return nil
		}
		return err
	})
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
