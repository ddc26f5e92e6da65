package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"arcparse/internal/batch"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/recording"
)

// stdinName is both how users name standard input and how records do.
const stdinName = "-"

// A task is the work on one input.
type task struct {
	*batch.Output
	app   *app
	input recording.Input
	steps *recording.Reader
	// keepGoing turns a bad step into an error record, and reads on.
	keepGoing bool
	broken    bool   // whether some of the input was not read
	told      string // the last reason for which a step had no world
}

// A plan says how to go through the inputs.
type plan struct {
	options   recording.Options
	keepGoing bool
	output    string     // -o
	kind      outputKind // of the records, for a command that can write a file per input
	inOrder   bool       // one input after another, for work that shares state
}

// find turns arguments into inputs. What cannot be found is reported, and the rest goes on.
func (a *app) find(args []string) (inputs []recording.Input, err error) {
	if len(args) == 0 {
		if isTerminal(a.stdin) {
			return nil, errors.New("name an INPUT, or pipe one in")
		}
		args = []string{stdinName}
	}
	for i, arg := range args {
		if arg == stdinName {
			if slices.Index(args, stdinName) < i {
				return nil, errors.New("standard input can be read only once")
			}
			inputs = append(inputs, recording.Input{Path: stdinName})
			continue
		}
		found, err := recording.Find(arg)
		if inputs = append(inputs, found...); err != nil {
			a.console.say(err.Error())
			a.exit(unusable)
		}
	}
	return inputs, nil
}

// hintAtFolder serves the commands for which a step means little without the one before.
func (a *app) hintAtFolder(inputs []recording.Input) {
	if len(inputs) > 1 && !slices.ContainsFunc(inputs, func(in recording.Input) bool { return !recording.IsPictureName(in.Path) }) {
		a.console.say("each picture that is named is a run of one step; to read them as one run, name their folder")
	}
}

// reading is [app.running] for a command whose arguments are inputs.
func (a *app) reading(run func([]recording.Input) error) func(*cobra.Command, []string) error {
	return a.running(func(args []string) error {
		inputs, err := a.find(args)
		if err != nil || len(inputs) == 0 {
			return err
		}
		a.noteInputs(inputs)
		return run(inputs)
	})
}

// each does work on every input, and prints the results in the inputs' order.
func (a *app) each(inputs []recording.Input, p plan, work func(*task) error) error {
	out, err := a.newOutputs(inputs, p)
	if err != nil {
		return err
	}
	defer out.discard()
	var total int64
	for _, input := range inputs {
		total += input.Size
	}
	if total > 0 && isTerminal(a.console.w) && (p.output != "" || !isTerminal(a.stdout)) {
		p.options.Progress = a.console.advance
		defer a.console.showProgress(total)()
	}
	outcomes := make([]outcome, len(inputs))
	err = batch.Run(len(inputs), !p.inOrder, out.shared, a.console.say, func(i int, output *batch.Output) {
		t := &task{Output: output, app: a, input: inputs[i], keepGoing: p.keepGoing || p.options.PerLine}
		outcomes[i] = out.produce(i, t, func() outcome { return t.run(p.options, work) })
	})
	if err != nil {
		return err
	}
	if slices.Max(outcomes) == skipped {
		return errors.New("no file there holds frames")
	}
	if out.file == nil {
		return nil
	}
	return a.keep(out.file)
}

// An outcome is how the work on an input ended.
type outcome uint8

const (
	skipped outcome = iota // a file in a folder that is no recording
	whole
	partial
)

func (t *task) run(options recording.Options, work func(*task) error) outcome {
	options = t.app.forPictures(options)
	options.Note = t.Say
	options.Echo = func(line []byte) { t.Data = append(append(t.Data, line...), '\n') }
	options.Large = sync.OnceFunc(t.makeRoom)
	options.Waiting = func() { _ = t.Flush() } // the next record's write reports a failure
	var err error
	if t.input.Path == stdinName {
		t.steps = recording.NewReader(t.app.stdin, stdinName, options)
	} else {
		t.steps, err = t.input.Open(options)
	}
	if err == nil {
		defer t.steps.Close()
		err = work(t)
	}
	if t.input.Found && errors.Is(err, recording.ErrNoFrames) && t.input.MayHoldFrames() {
		t.fail(fmt.Errorf("%w; it may be a recording in a form that is not read, so convert it, or move it out of the folder", err))
		return partial
	}
	switch _, aboutInput := errors.AsType[*recording.Error](err); {
	case t.input.Found && (errors.Is(err, recording.ErrNoFrames) || errors.Is(err, recording.ErrRecords)):
		t.Say(err.Error() + "; skipped")
		return skipped
	case aboutInput || err != nil && t.Flush() == nil: // a failure to write is reported once, by its owner
		t.fail(err)
	}
	if t.broken {
		return partial
	}
	return whole
}

// makeRoom comes before a task takes much memory. It waits for the earlier tasks, and frees what they left.
func (t *task) makeRoom() {
	t.WaitForTurn()
	runtime.GC()
}

func (t *task) fail(err error) {
	t.Say(err.Error())
	t.broken = true
	t.app.exit(unusable)
}

// drain calls use for each item that next gives, and decides which errors end the input.
func drain[T any](t *task, next func() (T, error), use func(T) error) error {
	for {
		item, err := next()
		if err == nil {
			if err = use(item); err == nil {
				err = t.Wrote()
			}
		}
		if err == nil {
			continue
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		bad, ok := errors.AsType[*recording.Error](err)
		switch {
		case !ok || !bad.Resumable || errors.Is(err, recording.ErrRecords):
			return err
		case t.keepGoing:
			t.Data = append(jsonio.String(append(t.Data, `{"error":`...), bad.Err.Error()), `,"line":`...)
			t.Data = append(jsonio.Int(t.Data, bad.Line), "}\n"...)
			t.fail(err)
		case bad.Source != t.steps.Name(): // one picture of a folder
			t.fail(err)
		case !errors.Is(err, parse.ErrNoWorld):
			return err
		case t.told != bad.Err.Error(): // another game may follow in the same stream
			t.told = bad.Err.Error()
			t.fail(err)
		}
	}
}
