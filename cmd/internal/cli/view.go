package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/view"
)

func (a *app) viewCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "view [INPUT] -o FILE.html",
		Short: "Write a replay page that opens offline",
		Long: `Write a replay page that opens offline: each frame, what the parser saw in it,
and the rules that explain it. A learned game shows its pieces, and what happened.

If a step fails a check, the page shows it, and the exit status is 1.`,
		Example: `  parse view run.jsonl -o run.html
  parse view run.jsonl --model model.py -o run.html`,
		RunE: a.reading(func(ctx context.Context, inputs []recording.Input) error {
			return a.view(ctx, inputs, output)
		}),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addLearnedFlag(cmd)
	a.addGameFlags(cmd)
	a.addModelFlags(cmd)
	a.addForceFlag(cmd)
	return cmd
}

func (a *app) view(ctx context.Context, inputs []recording.Input, output string) error {
	if len(inputs) > 1 {
		return fmt.Errorf("a page shows one recording, or one folder of pictures, not %d inputs", len(inputs))
	}
	if output == "" && isTerminal(a.Stdout) {
		return errors.New("a terminal cannot show a page; give -o FILE.html")
	}
	if a.isStdout(output) {
		_, err := a.writePage(ctx, a.Stdout, inputs[0], output)
		return err
	}
	file, err := a.create(output, pageKind)
	if err != nil {
		return err
	}
	defer file.Discard()
	steps, err := a.writePage(ctx, file, inputs[0], output)
	if err != nil || steps == 0 {
		return err
	}
	return a.keep(file)
}

// pageBuffer is a pipe's capacity, so that one write seldom waits.
const pageBuffer = 64 << 10

func (a *app) writePage(ctx context.Context, w io.Writer, input recording.Input, output string) (steps int, err error) {
	verifier, done, err := a.newVerifier(ctx)
	if err != nil {
		return 0, err
	}
	defer done()
	buffered := bufio.NewWriterSize(w, pageBuffer)
	replay := view.New(buffered, input.Path, a.games, a.colors)
	replay.CheckWith(verifier)
	p := plan{options: recording.Options{Animation: true, Reasoning: true}, output: output}
	err = a.each(ctx, []recording.Input{input}, p, func(ctx context.Context, t *task) error {
		records := t.recordsToCheck()
		return t.drain(ctx, func() error {
			err := addToPage(replay, records)
			t.noteGame(records.Step())
			return err
		})
	})
	if err != nil || replay.Steps() == 0 {
		return 0, err
	}
	if replay.Failed() > 0 {
		failures := plain.Count(replay.Failed(), "step")
		a.console.say(fmt.Sprintf("%s: a check fails on %s; on the page, F jumps there", input.Path, failures))
		a.exit(failed)
	}
	if err := replay.Close(); err != nil {
		return 0, err
	}
	return replay.Steps(), buffered.Flush()
}

func addToPage(replay *view.Replay, records *parse.Reader) error {
	err := replay.AddNext(records)
	_, isBadInput := errors.AsType[*recording.Error](err)
	if isBadInput || errors.Is(err, io.EOF) {
		return err
	}
	return asOutputError(err)
}
