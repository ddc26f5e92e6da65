package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"arcparse/parse"
	"arcparse/verify"
	"arcparse/verify/usermodel"
)

// modelFlags is --model and its options. They are the only way to name code to run: no setting or file can.
type modelFlags struct {
	path, python string
	timeout      time.Duration
}

func (a *app) addModelFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.model.path, "model", "",
		"run the rules in a Python `file`, or a program, in place of the game's own")
	flags.DurationVar(&a.model.timeout, "model-timeout", usermodel.DefaultTimeout,
		"how long the model may take over one step")
	flags.StringVar(&a.model.python, "python", "",
		"the `program` that runs the model (default: the python beside parse, or else python3)")
}

func (m *modelFlags) checkUsage(cmd *cobra.Command) error {
	flags := cmd.Flags()
	switch {
	case m.path != "" && m.timeout <= 0:
		return fmt.Errorf("--model-timeout is above 0, not %v", m.timeout)
	case m.path != "":
		return nil
	case flags.Changed("model"):
		return errors.New("--model needs the name of a file")
	case flags.Changed("model-timeout") || flags.Changed("python"):
		return errors.New("--model-timeout and --python need --model")
	default:
		return nil
	}
}

// newVerifier returns a verifier with the model of --model, if there is one. Call done after its work.
func (a *app) newVerifier(ctx context.Context) (v *verify.Verifier, done func(), err error) {
	v = verify.New(a.games)
	if a.model.path == "" {
		return v, func() {}, nil
	}
	command, err := usermodel.Command(a.model.path, a.model.python)
	if err != nil {
		return nil, nil, err
	}
	v.Model, err = usermodel.Start(ctx, usermodel.Options{
		Name: a.model.path, Command: command, Games: a.games, Timeout: a.model.timeout, Say: a.console.say,
	})
	if err != nil {
		return nil, nil, err
	}
	return v, v.Model.Close, nil
}

// recordsToCheck returns the records of a task. A model gets the same worlds from stored ones as from their frames.
func (t *task) recordsToCheck() *parse.Reader {
	records := t.app.games.NewReader(t.steps)
	records.Reread = t.app.model.path != "" && t.app.games.Learning().Always
	return records
}
