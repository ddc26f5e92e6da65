package recording

import "arcparse/pixels"

// maxHeld bounds the grids that are held back while a run shows only RESET.
const maxHeld = 1024

// A resetWatch notices a run whose recorder saved every action as RESET, and
// makes those actions unknown. The proof is a step that no reset could produce.
//
// From a file, steps are held back until a real action shows or the run ends,
// so that those before the proof are unknown too. From a pipe nothing is held.
type resetWatch struct {
	mayHold bool

	run      int
	verdict  verdict
	proof    int // the step that no reset could produce, or 0
	previous *Step
	told     bool

	held      []*Step
	heldGrids int
	ready     []*Step
	err       error // to return after ready
}

type verdict uint8

const (
	undecided verdict = iota
	genuine
	lost
)

func (w *resetWatch) next(r *Reader) (*Step, error) {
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
		if step.Run != w.run {
			w.release(r)
			w.run, w.verdict, w.proof, w.previous = step.Run, undecided, 0, nil
		}
		w.observe(step)
		if len(w.held)+len(w.ready) == 0 && (w.verdict != undecided || !w.mayHold || step.Action == UnknownAction) {
			w.decide(r, step)
			return step, nil
		}
		w.held = append(w.held, step.Clone())
		if w.heldGrids += 1 + len(step.Animation); w.verdict != undecided || w.heldGrids >= maxHeld {
			w.release(r)
		}
	}
	step := w.ready[0]
	w.ready = w.ready[1:]
	return step, nil
}

func (w *resetWatch) observe(step *Step) {
	switch {
	case step.Action == UnknownAction:
		w.previous = nil
	case step.Action != Reset:
		w.verdict, w.proof = genuine, 0
	case w.verdict == undecided && w.proof == 0:
		if w.previous != nil && !resetCouldFollow(w.previous, step) {
			w.proof = step.Step
		}
		w.previous = &Step{Header: step.Header}
		if step.Grid != nil {
			w.previous.Grid = new(pixels.Grid)
			*w.previous.Grid = *step.Grid
		}
	}
}

// resetCouldFollow reports whether a second reset in a row could give step. It
// shows the same opening again, or restarts the game.
func resetCouldFollow(previous, step *Step) bool {
	switch {
	case step.State == Win || step.State == GameOver:
		return false
	case previous.Grid == nil || step.Grid == nil:
		return true
	}
	return *step.Grid == *previous.Grid || step.Levels == 0 && previous.Levels > 0
}

func (w *resetWatch) release(r *Reader) {
	for _, step := range w.held {
		w.decide(r, step)
	}
	w.ready, w.held, w.heldGrids = append(w.ready, w.held...), nil, 0
}

func (w *resetWatch) decide(r *Reader, step *Step) {
	if w.proof == 0 {
		return
	}
	w.verdict, step.Action = lost, UnknownAction
	if !w.told {
		w.told = true
		r.note("every action was saved as RESET, but no reset could have produced step %d, so the actions are given as null", w.proof)
	}
}
