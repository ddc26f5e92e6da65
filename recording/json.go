package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"arcparse/arc"
	"arcparse/pixels"
)

// jsonForm reads JSON values one after another: objects, grids, and arrays of either.
type jsonForm struct {
	objectScanner
	memo    fieldMemo
	skipped *Skipped
	inArray bool
	parted  bool           // whether the array's next item may come
	missed  map[string]int // the steps without frames since the last with one, by guid
}

func newJSONForm(w *window, opts *Options, skipped *Skipped) *jsonForm {
	f := &jsonForm{skipped: skipped}
	f.window, f.keepAnimation, f.keepStrings = w, opts.Animation, opts.Reasoning
	return f
}

func (f *jsonForm) next(step *Item) error {
	for {
		f.startItem()
		c, err := f.nextItem()
		line := f.lineNo
		found := false
		switch {
		case err != nil:
		case c == '[':
			found, err = true, f.readGrids(step)
		default:
			found, err = f.readObject(step)
		}
		switch {
		case err == nil && found:
			step.Line = line
			return nil
		case errors.Is(err, io.EOF):
			return err
		case err != nil:
			return f.placed(line, err)
		}
	}
}

// placed gives an error the line at which its item began, or else the one at fault.
func (f *jsonForm) placed(first int, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if errors.Is(err, errCutOff) || errors.Is(err, errTooLong) {
		return &Error{Line: first, Err: err}
	}
	return &Error{Line: f.lineNo, Err: err}
}

// nextItem skips to the next object or grid, into and out of arrays of them.
func (f *jsonForm) nextItem() (byte, error) {
	for {
		c, ok := f.peek()
		switch {
		case !ok && errors.Is(f.err, io.EOF) && !f.inArray:
			return 0, io.EOF
		case !ok && f.inArray && errors.Is(f.err, io.EOF):
			return 0, errors.New("the array of steps is cut off")
		case !ok:
			return 0, f.ended()
		case c == utf8BOM[0] && f.startsWith(utf8BOM): // also between files that were joined
			f.skip(len(utf8BOM))
			continue
		case f.inArray && c == ']':
			f.inArray = false
		case f.inArray && !f.parted && c == ',':
			f.parted = true
		case f.inArray && !f.parted:
			return 0, fmt.Errorf("want ',' or ']' after a step, got %q", c)
		case c == '[' && !f.inArray && !f.atGrid():
			f.inArray, f.parted = true, true
		case c == '[' || c == '{':
			f.parted = false
			return c, nil
		default:
			return 0, fmt.Errorf("not JSON: want '{' or '[', got %q", c)
		}
		f.skip(1)
	}
}

func (f *jsonForm) atGrid() bool {
	depth, _ := f.depth(3)
	return depth == 2
}

// readGrids reads a bare grid, or inside an array the list of one step's grids.
func (f *jsonForm) readGrids(step *Item) (err error) {
	var earlier *[]pixels.Grid
	if f.keepAnimation {
		earlier = &step.Animation
	}
	step.Grid, err = f.scanFrame(earlier, false)
	return err
}

func (f *jsonForm) readObject(step *Item) (found bool, err error) {
	line := f.lineNo
	if err := f.scanObject(); err != nil {
		if f.bad != nil {
			return false, f.bad
		}
		return false, err
	}
	got, err := f.memo.read(&f.objectScanner)
	if bad, ok := errors.AsType[*Error](f.bad); ok && (got.kind != other || err != nil) {
		return false, badStep(bad.Line, bad.Err)
	}
	if err != nil {
		return false, badStep(line, err)
	}
	switch got.kind {
	case other, scene:
		f.skipped.Others++
		f.skipped.scenes = f.skipped.scenes || got.kind == scene
		return false, nil
	case failure:
		f.skipped.Errors++
		return false, nil
	case frameless:
		f.skipped.Frameless++
		f.miss(got.GUID)
		return false, nil
	}
	*step = got.Item
	step.Grid, step.Animation = f.settled, f.animation
	if len(f.missed) > 0 {
		step.missedByAny = f.takeMissed("")
		step.Missed = f.takeMissed(step.GUID)
	}
	if got.npy != nil {
		step.Grid = new(pixels.Grid)
		if err := readOneArray(bytes.NewReader(got.npy), step.Grid); err != nil {
			return false, badStep(line, err)
		}
	}
	return true, nil
}

func (f *jsonForm) miss(guid string) {
	if f.missed == nil {
		f.missed = map[string]int{}
	}
	if len(f.missed) >= arc.MaxRuns && f.missed[guid] == 0 {
		guid = ""
	}
	f.missed[guid]++
}

func (f *jsonForm) takeMissed(guid string) int {
	missed := f.missed[guid]
	delete(f.missed, guid)
	return missed
}
