package recording

// One widely used recorder saves every action as RESET. The proof of that is a
// step that no reset could produce, and the run's actions are then made unknown.
//
// From a file, steps are held back until a real action shows, so that those
// before the proof are unknown too. From a pipe nothing is held. While any step is
// held, all items after it are too, so that their order stays.

import (
	"slices"

	"arcparse/arc"
)

// maxHeld bounds the bytes of the items that are held back: 1,024 grids.
const maxHeld = 1024 * gridCells

// resetEvidence is what the steps of one run say about its recorder.
type resetEvidence struct {
	sawRealAction bool      // one other than RESET
	actionsErased bool      // whether any were given as unknown already
	proofStep     int       // the step that no reset could produce, or 0
	previous      *arc.Step // the step before, if it was a RESET
}

// undecided reports whether later steps may still change what becomes of this run's actions.
func (e *resetEvidence) undecided() bool { return !e.sawRealAction && !e.actionsErased }

func (e *resetEvidence) observe(step *arc.Step) {
	switch {
	case step.Action == arc.UnknownAction:
		e.previous = nil
	case step.Action != arc.Reset:
		// This recorder does save actions, whatever seemed to prove otherwise.
		*e = resetEvidence{sawRealAction: true}
	case e.undecided() && e.proofStep == 0:
		if e.previous != nil && !resetCouldFollow(e.previous, step) {
			e.proofStep = step.Step
		}
		// Clone would copy the animation too.
		e.previous = &arc.Step{Header: step.Header}
		if step.Grid != nil {
			e.previous.Grid = new(*step.Grid)
		}
	}
}

// resetCouldFollow reports whether a second reset in a row could give step.
func resetCouldFollow(previous, step *arc.Step) bool {
	switch {
	case step.State.IsOver():
		return false
	case previous.Grid == nil || step.Grid == nil:
		return true
	}
	sameOpening := *step.Grid == *previous.Grid
	restartsGame := step.Levels == 0 && previous.Levels > 0
	return sameOpening || restartsGame
}

// A resetFilter passes items on in their order, once their actions are decided.
type resetFilter struct {
	read    func() (*Item, *run, error)
	note    func(message string, args ...any)
	mayHold bool
	noted   bool // whether the user has been told

	held      []heldItem
	heldBytes int
	awaited   []*resetEvidence // of the runs that keep the items held

	released []heldItem
	err      error // to return after those
}

type heldItem struct {
	item     *Item
	evidence *resetEvidence // of its run
}

func (f *resetFilter) next() (*Item, error) {
	for len(f.released) == 0 {
		if err := f.err; err != nil {
			f.err = nil
			return nil, err
		}
		item, run, err := f.read()
		if err != nil {
			// The items before an error, or the end, must come out before it.
			f.release()
			f.err = err
			continue
		}
		if run == nil {
			// A world record has no action to decide, and only has to keep its place.
			if len(f.held) == 0 {
				return item, nil
			}
			f.hold(item, new(resetEvidence))
			continue
		}
		step := &item.Step
		evidence := &run.resets
		evidence.observe(step)
		mustWait := f.mayHold && step.Action == arc.Reset && evidence.undecided()
		if !mustWait && len(f.held) == 0 {
			f.decide(step, evidence)
			return item, nil
		}
		if mustWait && !slices.Contains(f.awaited, evidence) {
			f.awaited = append(f.awaited, evidence)
		}
		f.hold(item, evidence)
	}
	item := f.released[0].item
	f.released[0] = heldItem{} // so that its grids can be freed
	f.released = f.released[1:]
	return item, nil
}

// hold adds an item to those held, and releases them all if there is no more reason or room to wait.
func (f *resetFilter) hold(item *Item, evidence *resetEvidence) {
	f.held = append(f.held, heldItem{item: item.clone(), evidence: evidence})
	f.heldBytes += item.size()
	f.awaited = slices.DeleteFunc(f.awaited, func(e *resetEvidence) bool { return !e.undecided() })
	if len(f.awaited) == 0 || f.heldBytes >= maxHeld {
		f.release()
	}
}

func (f *resetFilter) release() {
	for _, held := range f.held {
		f.decide(&held.item.Step, held.evidence)
	}
	f.released = f.held
	f.held = nil
	f.heldBytes = 0
	f.awaited = nil
}

// decide makes a step's action unknown if there is proof against its recorder.
func (f *resetFilter) decide(step *arc.Step, evidence *resetEvidence) {
	if evidence.proofStep == 0 {
		return
	}
	evidence.actionsErased = true
	step.Action = arc.UnknownAction
	if !f.noted {
		f.noted = true
		f.note("every action was saved as RESET, but no reset could have produced step %d, "+
			"so the actions are given as null", evidence.proofStep)
	}
}
