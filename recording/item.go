package recording

import (
	"errors"
	"path/filepath"

	"arcparse/arc"
)

// An Item is the next thing in an input that may hold either frames or the JSON
// of world records. This package finds where a record ends, and leaves its
// meaning to the caller.
type Item struct {
	// Step is blank if the item is a record, but for its place in the input.
	arc.Step
	// Record is the JSON of a world record, or "" if the item is a step.
	Record string

	missedByAny int // steps just before it that had neither frames nor a guid
}

// ErrRecords is the cause when frames are asked for, and the input holds world records.
var ErrRecords = errors.New("this holds world records, not frames; give the recording that they came from")

// blankItem returns an item of which nothing is known.
func blankItem() Item {
	return Item{Step: arc.Step{Header: arc.Header{Levels: arc.UnknownCount}}}
}

// clone returns a copy that outlives the reader's next call.
func (item *Item) clone() *Item {
	clone := *item
	clone.Step = *item.Clone()
	return &clone
}

// Fault returns an error that places err at a step, after which reading can go on.
func Fault(step *arc.Step, err error) *Error {
	return &Error{Source: filepath.Join(step.Source, step.File), Line: step.Line, Err: err, Resumable: true}
}
