package verify

// This file and its neighbours follow one run with the game's engine.
//
// The screen does not show all of a game's state, so the follower holds a set of
// candidates (candidates.go). A candidate is sure if it follows from a level's opening
// and agrees with every frame since. It is guessed if it was made up to get past a
// failure or a gap. Only a sure one can make a replayed step fail. Each step goes one
// of two ways.
//
//   - With candidates, it is replayed (replay.go). Each candidate takes the action,
//     and the results that look like the recorded world (paths.go) are the next
//     candidates. If none does, the step fails, and the follower guesses how the run
//     may go on (disagree.go), so that one fault is reported once.
//   - Without any, as at a run's first frame, only the board and the rules can be checked,
//     and the follower looks for a place to start the engine (seek.go).
//
// Steps whose world is not seen, such as those in a gap, are in unseen.go.

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
)

// noStep stands for a step that is not known.
const noStep = -1

// An engineFollower checks one run of a game that has an engine.
type engineFollower struct {
	game       *parse.Game
	engine     engine
	judge      judge
	allActions []arc.Action // the engine's, and RESET

	candidates candidates
	setback    setback // why there are no candidates or only guessed ones
	// guessedOnlyForGap says that the candidates were sure until a gap just before this step.
	guessedOnlyForGap bool
	// faults counts the steps in a row, up to the last, with which the engine disagreed.
	faults int

	// These are what the next step is compared with.
	header  arc.Header  // of the last step that had a world
	before  parse.World // its world, or nil if that is not to be trusted
	inDoubt bool        // whether the parser was unsure of before
	levels  arc.Count   // completed, if that is known
	won     bool        // the game, not just a level

	gameOpening parse.World // of the first level, if that was seen
	openedAt    int         // the step of this level's opening, or noStep

	// scratch is memory that each step uses again.
	scratch struct {
		paths      []path
		action     [1]arc.Action
		rulings    []Ruling
		transition transition
	}
}

func newEngineFollower(m *gameModel, published bool) *engineFollower {
	f := &engineFollower{game: m.game, engine: m.engine, judge: m.rules.newJudge(published)}
	f.allActions = append(slices.Clone(m.engine.Actions()), arc.Press(arc.Reset))
	f.startAfresh()
	return f
}

// startAfresh makes the next step count as the first of a run.
func (f *engineFollower) startAfresh() {
	f.candidates = nil
	f.setback = setback{kind: atFirstFrame}
	f.header = arc.Header{}
	f.forgetLastStep()
	f.won = false
	f.gameOpening = nil
	f.openedAt = noStep
}

// forgetLastStep keeps the next step from being compared with the last.
func (f *engineFollower) forgetLastStep() {
	f.before = nil
	f.levels = arc.UnknownCount
}

func (f *engineFollower) follow(record *parse.Record, missing int, v *Verdict) {
	if missing > 0 {
		f.bridgeGap(missing)
	}
	isEmptyReply := !f.engine.IsWorld(record.World)
	if isEmptyReply {
		f.checkEmptyReply(record, v)
	} else {
		f.checkWorld(record, v)
		f.remember(record, v)
	}
	f.guessedOnlyForGap = false
	if v.Engine.Result == False {
		f.faults++
	} else {
		f.faults = 0
	}
}

func (f *engineFollower) checkWorld(record *parse.Record, v *Verdict) {
	if len(f.candidates) > 0 {
		f.replay(record, v)
		return
	}
	if f.isFullReset(record) {
		f.startAfresh()
	}
	f.seek(record, v)
}

// remember makes a step that was just checked the last one.
func (f *engineFollower) remember(record *parse.Record, v *Verdict) {
	f.header = record.CloneHeader()
	if v.Repeat { // no step was taken
		return
	}
	if v.Opening {
		f.openedAt = record.Step
	}
	f.extendHistory(record, v)

	// If the engine agrees with a step, its world is right, whatever a rule says of it.
	// Otherwise the world may be what failed, and the next step would fail against it too.
	worldIsSuspect := len(v.Failures) > 0 && v.Engine.Result != True
	if worldIsSuspect {
		f.forgetLastStep()
		return
	}
	f.before = record.World
	f.inDoubt = record.InDoubt()
	f.levels = record.Levels
}

// extendHistory adds a step to those that rules may look back at. They go back to
// the level's opening, a recorded RESET, or a world that is not known.
func (f *engineFollower) extendHistory(record *parse.Record, v *Verdict) {
	if f.before == nil || v.Opening || record.Action == arc.Reset {
		f.judge.forget()
		return
	}
	f.judge.remember(f.before, record.Taken())
}

// startLevel makes the states of a level's opening the candidates.
func (f *engineFollower) startLevel(record *parse.Record, opening []state, v *Verdict) {
	v.Opening = true
	f.setback = setback{kind: noSetback}
	f.candidates = f.candidates[:0]
	f.candidates.addAll(opening, sure)
	if record.Levels == 0 {
		f.gameOpening = record.World
	}
}

// isFullReset reports whether a record says that it is a full reset, and looks like one.
func (f *engineFollower) isFullReset(record *parse.Record) bool {
	if !record.FullReset || record.Action.IsPlay() {
		return false
	}
	_, err := f.engine.Open(record.World)
	return err == nil
}

// mayRepeat reports whether a record has the same action and counters as the last of its run.
//
// Such a record may be no step at all. In a competition, the toolkit that runs the games
// does not let a RESET restart the whole game. It answers one with its last reply,
// unchanged, and the recorder saves that again.
func mayRepeat(last *arc.Header, record *parse.Record) bool {
	sameCounters := record.State == last.State && record.Levels == last.Levels
	return record.Action.IsPlay() && record.Taken() == last.Taken() && sameCounters
}

// counted reports whether the levels completed are known both before a step and after it.
func (f *engineFollower) counted(record *parse.Record) bool {
	return bothKnown(f.levels, record.Levels)
}

// actionsFor returns the actions that a step may have had: the recorded one, or else all.
func (f *engineFollower) actionsFor(recorded arc.Action) []arc.Action {
	if recorded.ID == arc.UnknownAction {
		return f.allActions
	}
	f.scratch.action[0] = recorded
	return f.scratch.action[:]
}
