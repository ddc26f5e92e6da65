package recording

import "arcparse/arc"

// An Item is the next thing in an input that may hold either frames or the JSON
// of world records. This package finds where a record ends, and leaves its
// meaning to the caller.
type Item struct {
	// Step is blank if the item is a record, but for its place in the input.
	Step arc.Step
	// Record is the JSON of a world record, or "" if the item is a step.
	Record string

	missedByAny int // steps just before it that had neither frames nor a guid
}

// clone returns a copy that outlives the reader's next call.
func (item *Item) clone() *Item {
	clone := *item
	clone.Step = *item.Step.Clone()
	return &clone
}

// size returns about how many bytes a clone takes.
func (item *Item) size() int {
	return gridCount(&item.Step)*gridCells + len(item.Step.Reasoning) + len(item.Record)
}

// gridCount returns the number of grids in a step, taking an empty reply for one.
func gridCount(step *arc.Step) int { return 1 + len(step.Animation) }

// blankStep returns a step of which nothing is known.
func blankStep() arc.Step { return arc.Step{Levels: arc.UnknownCount} }
