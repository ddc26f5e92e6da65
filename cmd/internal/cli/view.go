package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/view"
)

func (a *app) viewCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "view [INPUT] -o FILE.html",
		Short: "Write a replay page that opens offline",
		Long: `Write a replay page that opens offline: each frame, what the parser saw in it,
and the rules that explain it. A game with no typed world shows its objects.

If a step fails a check, the page shows it, and the exit status is 1.`,
		Example: `  parse view run.jsonl -o run.html`,
		RunE:    a.reading(func(inputs []recording.Input) error { return a.view(inputs, output) }),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addForceFlag(cmd)
	return cmd
}

func (a *app) view(inputs []recording.Input, output string) error {
	if len(inputs) > 1 {
		return fmt.Errorf("a page shows one recording, or one folder of pictures, not %d inputs", len(inputs))
	}
	if output == "" && isTerminal(a.stdout) {
		return errors.New("a terminal cannot show a page; give -o FILE.html")
	}
	if a.isStdout(output) {
		_, err := a.writePage(a.stdout, inputs, output)
		return err
	}
	file, err := a.create(output, pageKind)
	if err != nil {
		return err
	}
	defer file.Discard()
	if steps, err := a.writePage(file, inputs, output); err != nil || steps == 0 {
		return err
	}
	return a.keep(file)
}

func (a *app) writePage(w io.Writer, inputs []recording.Input, output string) (steps int, err error) {
	buffered, checker := bufio.NewWriterSize(w, 64<<10), verify.New(a.games).NewChecker()
	replay := view.New(buffered, inputs[0].Path, a.games, a.colors)
	var pageErr error
	err = a.each(inputs, plan{options: recording.Options{Animation: true, Reasoning: true}, output: output}, func(t *task) error {
		records := a.games.NewReader(t.steps)
		return drain(t, func() (_ any, err error) {
			record, verdict, err := checker.Next(records)
			switch {
			case err == nil && parse.Incomplete(record.World):
				err = recording.Fault(records.Step(), parse.ErrIncomplete)
			case err == nil:
				pageErr = replay.AddWorld(records.Step(), record, verdict)
			case errors.Is(err, parse.ErrNoWorld) && !records.Stored():
				pageErr, err = replay.AddObjects(records.Step()), nil
			}
			if pageErr != nil {
				return nil, io.EOF
			}
			return nil, err
		}, func(any) error { return nil })
	})
	if err = errors.Join(err, pageErr); err != nil || replay.Steps() == 0 {
		return 0, err
	}
	if n := checker.Report().Failed; n > 0 {
		a.console.say(fmt.Sprintf("%s: a check fails on %s; on the page, F jumps there", inputs[0].Path, plain.Count(n, "step")))
		a.exit(failed)
	}
	return replay.Steps(), errors.Join(replay.Close(checker.Report()), buffered.Flush())
}
