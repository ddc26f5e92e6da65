package verify

// Some steps show no world: those that the input lacks, those whose stored world is
// invalid, and empty replies. A video also leaves out each press that changed nothing.
// The candidates are carried through them blind, so that the engine keeps the run.

import (
	"arcparse/arc"
	"arcparse/parse"
)

const (
	// mostMissing is the longest gap in a run that is bridged by trying every action.
	mostMissing = 2
	// mostIdle bounds the presses in a row that change nothing on screen.
	mostIdle = 6
)

// advance takes every candidate through a step whose world is not seen.
func (f *engineFollower) advance(recorded arc.Action, isGuess bool) {
	var next candidates
	for _, from := range f.candidates {
		for _, action := range f.actionsFor(recorded) {
			next.add(from.state.Step(action), isGuess || from.guessed)
		}
	}
	// What comes after a level's end is not known without the next one's opening.
	if next.any(isCleared) {
		next = nil
	}
	f.candidates = next
	f.before = nil
}

// advanceOrStay is advance for a step that may not have been taken at all.
func (f *engineFollower) advanceOrStay(recorded arc.Action, isGuess bool) {
	unmoved := f.candidates
	f.advance(recorded, isGuess)
	if len(f.candidates) == 0 {
		return
	}
	for _, c := range unmoved {
		f.candidates.add(c.state, isGuess || c.guessed)
	}
}

// bridgeGap tries every action for the steps that are missing, and none, as they
// may have been another run's. They may also have restarted the game, so the
// candidates are guesses until the next step agrees with one.
func (f *engineFollower) bridgeGap(missing int) {
	f.setback = setback{kind: afterGap}
	f.forgetLastStep()
	if missing > mostMissing {
		f.candidates = nil
		return
	}
	f.guessedOnlyForGap = !f.candidates.any(isGuessed)
	for range missing {
		f.advanceOrStay(arc.Action{}, guessed)
		if f.candidates.full() {
			f.guessedOnlyForGap = false
		}
	}
}

func (f *engineFollower) skip(h *arc.Header) {
	f.advance(h.Taken(), sure)
	f.setback = setback{kind: afterFault}
	f.levels = h.Levels
}

// checkEmptyReply checks that the game was over, as only then does it send no frame.
func (f *engineFollower) checkEmptyReply(record *parse.Record, v *Verdict) {
	if len(f.candidates) == 0 {
		v.Engine = f.setback.ruling()
		return
	}
	if record.Action != arc.Reset && f.candidates.any(isOver) {
		v.Engine.Result = True
		return
	}
	v.Engine.Result = False
	v.fail(Failure{Check: engineCheck, Message: "the reply is empty, which it is only for a key after the game's end"})
	f.levels = arc.UnknownCount
	// Either the frame was lost, or the game never got the action.
	f.advanceOrStay(record.Taken(), sure)
	f.setback = setback{kind: afterFault}
}

// allowIdlePresses adds the states that presses with no effect on screen lead to.
func (f *engineFollower) allowIdlePresses() {
	done := 0
	for range mostIdle {
		// Only the states that the round before added have presses left to try.
		newest := f.candidates[done:]
		done = len(f.candidates)
		for _, from := range newest {
			for _, action := range f.allActions {
				f.candidates.add(showing(from.state.Step(action), f.before), from.guessed)
			}
		}
	}
}
