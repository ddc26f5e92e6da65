package recording

import (
	"bytes"
	"errors"

	"arcparse/arc"
	"arcparse/recording/internal/jsonscan"
	"arcparse/recording/internal/window"
)

// jsonFormat reads JSON values one after another: objects, grids, and arrays of
// either. The scanner reads their grids, and readFields the rest of an object.
type jsonFormat struct {
	scanner *jsonscan.Scanner
	cache   fieldsCache
	skipped *Skipped
	missed  missedSteps
}

func (r *Reader) newJSONFormat(in *window.Window) *jsonFormat {
	keep := jsonscan.Options{Animation: r.opts.Animation, LongStrings: r.opts.Reasoning}
	return &jsonFormat{scanner: jsonscan.New(in, keep), skipped: &r.skipped, missed: missedSteps{}}
}

func (f *jsonFormat) next(item *Item) error {
	for {
		value, err := f.scanner.Next()
		if err != nil {
			return scanError(err)
		}
		isBareFrame := len(value.Fields) == 0
		if isBareFrame {
			takeGrids(&item.Step, value)
			return nil
		}
		object, err := f.cache.read(value)
		// A bad frame does no harm in an object that is passed over anyway, such as an analysis.
		if value.BadFrame != nil && (err != nil || object.kind != otherObject) {
			return badStep(value.BadFrame.Line, value.BadFrame.Err)
		}
		if err != nil {
			return badStep(value.Line, err)
		}
		switch object.kind {
		case gameReply:
			return f.fill(item, value, object)
		case worldRecord:
			item.Record = object.record
			item.Step.Line = value.Line
			return nil
		default:
			f.skip(object)
		}
	}
}

// scanError turns an error of the scanner into one of this package.
func scanError(err error) error {
	// The caller's own reader may have failed with one, which then has its place already.
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if bad, ok := errors.AsType[*jsonscan.Error](err); ok {
		return &Error{Line: bad.Line, Err: bad.Err}
	}
	return err
}

func takeGrids(step *arc.Step, value *jsonscan.Value) {
	step.Grid = value.Grid
	step.Animation = value.Animation
	step.Line = value.Line
}

// fill makes an item of a game's reply.
func (f *jsonFormat) fill(item *Item, value *jsonscan.Value, object *fields) error {
	step := &item.Step
	*step = object.step
	takeGrids(step, value)
	if len(f.missed) > 0 {
		item.missedByAny = f.missed.take("")
		step.Missed = f.missed.take(step.GUID)
	}
	if object.npy == nil {
		return nil
	}
	grid, err := lastNpyGrid(bytes.NewReader(object.npy))
	if err != nil {
		return badStep(value.Line, err)
	}
	step.Grid = grid
	return nil
}

// skip counts an object that makes no item.
func (f *jsonFormat) skip(object *fields) {
	switch object.kind {
	case errorReply:
		f.skipped.errorReplies++
	case framelessStep:
		f.skipped.frameless++
		f.missed.add(object.step.GUID)
	case objectsRecord:
		f.skipped.others++
		f.skipped.sawObjectsRecord = true
	default:
		f.skipped.others++
	}
}

// missedSteps counts, by guid, the steps without frames since the last with one.
// Those under "" may be of any run.
type missedSteps map[string]int

func (m missedSteps) add(guid string) {
	// The map must not grow with the input.
	if len(m) >= arc.MaxRuns && m[guid] == 0 {
		guid = ""
	}
	m[guid]++
}

func (m missedSteps) take(guid string) int {
	missed := m[guid]
	delete(m, guid)
	return missed
}
