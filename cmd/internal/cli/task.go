package cli

// A task reads one input. What can go wrong in it is of three kinds.
//
//   - One step is bad. Where the steps after it can still be trusted, or the user
//     asked for that, it is reported and reading goes on (drain).
//   - The input is bad. It is reported, and the other inputs go on (run).
//   - The output cannot be made, which is a *batch.OutputError. It is passed up.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"arcparse/internal/batch"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
)

// A task is the work on one input.
type task struct {
	*batch.Output
	app   *app
	plan  *plan
	input recording.Input

	steps   *recording.Reader
	encoder parse.Encoder                // of its world records
	predict predictFunc                  // of a command that answers lines
	solve   func() (*verify.Line, error) // of one that can also solve, or nil
	outcome outcome
	told    string // the last reason for which a step had no world or no engine
	// otherGame says that a step was of another game than the file of --game.
	otherGame bool
}

// A workFunc is a command's part of a task, once the input is open.
type workFunc func(context.Context, *task) error

// An outcome is how the work on an input ended.
type outcome uint8

const (
	whole   outcome = iota
	partial         // some of the input was not read
	skipped         // a file in a folder that is no recording
)

// run does the task. It reports any error of the input itself, and returns any other.
func (t *task) run(ctx context.Context, work workFunc) error {
	err := t.open()
	if err == nil {
		defer t.steps.Close()
		err = work(ctx, t)
	}
	if isOutputError(err) {
		return err
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		t.reportInput(err)
	}
	return nil
}

func isOutputError(err error) bool {
	_, ok := errors.AsType[*batch.OutputError](err)
	return ok
}

// asOutputError marks an error, or nil, as one of the output.
func asOutputError(err error) error {
	if err == nil {
		return nil
	}
	return &batch.OutputError{Err: err}
}

func (t *task) open() error {
	options := t.app.forPictures(t.plan.options)
	options.Note = t.Say
	options.Echo = t.echo
	options.Predict = t.answer
	options.Request = t.serve
	options.Large = sync.OnceFunc(t.makeRoom)
	options.Waiting = func() { _ = t.Flush() } // the next record's write reports a failure
	if t.input.Path == stdinName {
		t.steps = recording.NewReader(t.app.Stdin, stdinName, options)
		return nil
	}
	var err error
	t.steps, err = t.input.Open(options)
	return err
}

// echo sends a line back. Whoever sent it may pass over the answers before it, so no later one builds on those.
func (t *task) echo(line []byte) {
	t.encoder = parse.Encoder{}
	t.Data = append(t.Data, line...)
	t.Data = append(t.Data, '\n')
}

// makeRoom comes before a task takes much memory. It waits for the earlier tasks, and frees what they left.
func (t *task) makeRoom() {
	t.WaitForTurn()
	runtime.GC()
}

// reportInput says why an input ended early.
func (t *task) reportInput(err error) {
	// A folder may hold other files beside its recordings, but a file that the user named is meant.
	hasNoFrames := errors.Is(err, recording.ErrNoFrames)
	isOtherFile := t.input.Found && (hasNoFrames || errors.Is(err, recording.ErrRecords))
	switch {
	case !isOtherFile:
		t.fail(err)
	case hasNoFrames && t.input.MayHoldFrames():
		const advice = "it may be a recording in a form that is not read, so convert it, or move it out of the folder"
		t.fail(fmt.Errorf("%w; %s", err, advice))
	case t.plan.skip != nil:
		t.plan.skip(err)
		t.outcome = skipped
	default:
		t.Say(err.Error() + "; skipped")
		t.outcome = skipped
	}
}

func (t *task) fail(err error) {
	t.Say(err.Error())
	t.outcome = partial
	t.app.exit(unusable)
}

// drain calls next, which handles one step, until the input ends or an error ends it.
func (t *task) drain(ctx context.Context, next func() error) error {
	for ctx.Err() == nil {
		err := next()
		switch {
		case err == nil:
		case isOutputError(err): // which may wrap any error, io.EOF too
			return err
		case errors.Is(err, io.EOF):
			return nil
		case !t.passOver(err):
			return err
		}
		if err := t.Wrote(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// passOver reports an error if it costs only its own step, and says whether it does.
func (t *task) passOver(err error) bool {
	bad, ok := errors.AsType[*recording.Error](err)
	if !ok || !bad.Resumable || errors.Is(err, recording.ErrRecords) {
		return false
	}
	switch {
	case t.plan.keepGoing || t.plan.options.PerLine:
		t.addErrorRecord(bad)
		t.fail(err)
	case bad.Source != t.steps.Name(): // one picture of a folder
		t.fail(err)
	case errors.Is(err, parse.ErrNoWorld), errors.Is(err, verify.ErrNoEngine):
		// Another game may follow in the same stream. Until then every step has this error, so it is said once.
		if t.told != bad.Err.Error() {
			t.told = bad.Err.Error()
			t.fail(err)
		}
	default:
		return false
	}
	return true
}

func (t *task) addErrorRecord(bad *recording.Error) {
	t.Data = jsonio.String(append(t.Data, `{"error":`...), bad.Err.Error())
	t.Data = jsonio.Int(append(t.Data, `,"line":`...), bad.Line)
	t.Data = append(t.Data, "}\n"...)
}
