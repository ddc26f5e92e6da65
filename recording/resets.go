package recording

// One widely used recorder saves every action as RESET. The proof of that is a
// step that no reset could produce, and the run's actions are then made unknown.
//
// From a file, steps are held back until a real action shows, so that those
// before the proof are unknown too. From a pipe nothing is held.

import (
	"slices"

	"arcparse/arc"
)

// maxHeld bounds the bytes of the steps that are held back: 1,024 grids.
const maxHeld = 1024 * gridCells

// resetEvidence is what the steps of one run say about its recorder.
type resetEvidence struct {
	genuine  bool  // whether an action other than RESET has shown
	lost     bool  // whether actions were given as unknown already
	proof    int   // the step that no reset could produce, or 0
	previous *Item // the step before, if it was a RESET
}

// waiting reports whether later steps may still change what becomes of this run's actions.
func (e *resetEvidence) waiting() bool { return !e.genuine && !e.lost }

func (e *resetEvidence) observe(step *Item) {
	switch {
	case step.Action == arc.UnknownAction:
		e.previous = nil
	case step.Action != arc.Reset:
		*e = resetEvidence{genuine: true}
	case e.waiting() && e.proof == 0:
		if e.previous != nil && !resetCouldFollow(e.previous, step) {
			e.proof = step.Header.Step
		}
		e.previous = &Item{Step: arc.Step{Header: step.Header}}
		if step.Grid != nil {
			e.previous.Grid = new(*step.Grid)
		}
	}
}

// resetCouldFollow reports whether a second reset in a row could give step. It
// shows the same opening again, or restarts the game.
func resetCouldFollow(previous, step *Item) bool {
	switch {
	case step.State == arc.Win || step.State == arc.GameOver:
		return false
	case previous.Grid == nil || step.Grid == nil:
		return true
	}
	return *step.Grid == *previous.Grid || step.Levels == 0 && previous.Levels > 0
}

// A resetWatch passes steps on in their order, once their actions are decided.
type resetWatch struct {
	mayHold bool
	told    bool

	held      []heldStep
	heldBytes int
	awaited   []*resetEvidence // of the runs that keep the steps held
	ready     []heldStep
	err       error // to return after ready
}

type heldStep struct {
	*Item
	evidence *resetEvidence
}

func (w *resetWatch) next(r *Reader) (*Item, error) {
	for len(w.ready) == 0 {
		if err := w.err; err != nil {
			w.err = nil
			return nil, err
		}
		step, err := r.read()
		if err != nil {
			w.release(r)
			w.err = err
			continue
		}
		evidence := &r.runs.current.resets
		evidence.observe(step)
		undecided := w.mayHold && step.Action == arc.Reset && evidence.waiting()
		if !undecided && len(w.held) == 0 {
			w.decide(r, step, evidence)
			return step, nil
		}
		if undecided && !slices.Contains(w.awaited, evidence) {
			w.awaited = append(w.awaited, evidence)
		}
		w.hold(step, evidence)
		if len(w.awaited) == 0 || w.heldBytes >= maxHeld {
			w.release(r)
		}
	}
	step := w.ready[0].Item
	w.ready[0] = heldStep{}
	w.ready = w.ready[1:]
	return step, nil
}

func (w *resetWatch) hold(step *Item, evidence *resetEvidence) {
	w.held = append(w.held, heldStep{step.clone(), evidence})
	w.heldBytes += (1+len(step.Animation))*gridCells + len(step.Reasoning) + len(step.Record)
	w.awaited = slices.DeleteFunc(w.awaited, func(e *resetEvidence) bool { return !e.waiting() })
}

func (w *resetWatch) release(r *Reader) {
	for _, held := range w.held {
		w.decide(r, held.Item, held.evidence)
	}
	w.ready = w.held
	w.held, w.awaited, w.heldBytes = nil, nil, 0
}

func (w *resetWatch) decide(r *Reader, step *Item, evidence *resetEvidence) {
	if evidence.proof == 0 {
		return
	}
	evidence.lost = true
	step.Action = arc.UnknownAction
	if !w.told {
		w.told = true
		r.note("every action was saved as RESET, but no reset could have produced step %d, so the actions are given as null", evidence.proof)
	}
}
