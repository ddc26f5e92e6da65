package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"arcparse/internal/batch"
	"arcparse/recording"
)

// stdinName is both how users name standard input and how records do.
const stdinName = "-"

// A plan says how to go through the inputs.
type plan struct {
	options   recording.Options
	keepGoing bool
	output    string     // -o
	kind      outputKind // of the records, for a command whose -o is opened here
	inOrder   bool       // one input after another, for work that shares state
	head      string     // that comes before the data of all inputs
	// skip, if set, is told why a file of a folder is skipped, in place of the user.
	skip func(error)
}

// reading is [app.running] for a command whose arguments are inputs.
func (a *app) reading(run func(context.Context, []recording.Input) error) func(*cobra.Command, []string) error {
	return a.running(func(ctx context.Context, args []string) error {
		inputs, err := a.find(args)
		if err != nil || len(inputs) == 0 {
			return err
		}
		a.noteInputs(inputs)
		return run(ctx, inputs)
	})
}

// find turns arguments into inputs. What cannot be found is reported, and the rest goes on.
func (a *app) find(args []string) ([]recording.Input, error) {
	if len(args) == 0 {
		if isTerminal(a.Stdin) {
			return nil, errors.New("name an INPUT, or pipe one in")
		}
		args = []string{stdinName}
	}
	var inputs []recording.Input
	for i, arg := range args {
		if arg == stdinName {
			if slices.Contains(args[:i], stdinName) {
				return nil, errors.New("standard input can be read only once")
			}
			inputs = append(inputs, recording.Input{Path: stdinName})
			continue
		}
		found, err := recording.Find(arg)
		inputs = append(inputs, found...) // a folder may have some to give even so
		if err != nil {
			a.console.say(err.Error())
			a.exit(unusable)
		}
	}
	return inputs, nil
}

// hintAtFolder serves the commands for which a step means little without the one before.
func (a *app) hintAtFolder(inputs []recording.Input) {
	isNoPicture := func(input recording.Input) bool { return !recording.IsPictureName(input.Path) }
	if len(inputs) > 1 && !slices.ContainsFunc(inputs, isNoPicture) {
		a.console.say("each picture that is named is a run of one step; to read them as one run, name their folder")
	}
}

// each does work on every input, and prints the results in the inputs' order. A bad
// input is reported, and the others go on. Output that fails ends them all.
func (a *app) each(ctx context.Context, inputs []recording.Input, p plan, work workFunc) error {
	out, err := a.newOutputs(inputs, p)
	if err != nil {
		return err
	}
	defer out.discard()
	if err := out.begin(p.head); err != nil {
		return err
	}
	total := totalSize(inputs)
	if total > 0 && a.canShowProgress(p) {
		a.console.showProgress(total)
		defer a.console.hideProgress()
		p.options.Progress = a.console.advance
	}

	outcomes := make([]outcome, len(inputs))
	jobs := batch.Batch{Data: out.shared, Message: a.console.say, Parallel: !p.inOrder}
	err = jobs.Run(ctx, len(inputs), func(ctx context.Context, i int, output *batch.Output) error {
		t := &task{Output: output, app: a, input: inputs[i], plan: &p}
		err := out.produce(ctx, i, t, work)
		outcomes[i] = t.outcome
		return err
	})
	if err != nil {
		return err
	}
	if !slices.Contains(outcomes, whole) && !slices.Contains(outcomes, partial) {
		return errors.New("no file there holds frames")
	}
	if out.file == nil {
		return nil
	}
	return a.keep(out.file)
}

func totalSize(inputs []recording.Input) int64 {
	var total int64
	for _, input := range inputs {
		total += input.Size
	}
	return total
}

// canShowProgress reports whether a bar would be seen, and not be mixed up with the data.
func (a *app) canShowProgress(p plan) bool {
	dataOnTerminal := p.output == "" && isTerminal(a.Stdout)
	return isTerminal(a.Stderr) && !dataOnTerminal
}
