package verify

// This file and its neighbours follow one run with the game's engine.
//
// The screen does not show all of a game's state, so the follower holds a set of
// candidates: every state that agrees with all frames so far. Each step goes one of
// two ways.
//
//   - With candidates, it is replayed (replay.go). Each candidate takes the action,
//     and the results that look like the recorded world (paths.go) are the next
//     candidates. If none does, the step fails, and the follower guesses how the run
//     may go on (disagree.go), so that one fault is reported once.
//   - Without any, as at a run's first frame, only the rules can check the step, and
//     the follower looks for a place to start the engine (seek.go).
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
	// whyUnchecked is the reason to give for a step if there are no candidates.
	whyUnchecked string
	// onlyGap says that the candidates are guesses only for the gap just before this step.
	onlyGap bool
	// faults counts the steps in a row, up to the last, with which the engine disagreed.
	faults int

	// These speak of the last step that had a world.
	header  arc.Header
	before  parse.World // or nil if nothing should be compared with it
	inDoubt bool        // whether the parser was unsure of before
	levels  arc.Count   // completed
	won     bool        // the game, not just a level

	gameOpening parse.World // of the first level, if that was seen
	openedAt    int         // the step of this level's opening, or noStep

	// These are the current step's, kept so that no step allocates them.
	paths     []path
	oneAction [1]arc.Action
	rulings   []Ruling
	judged    transition
}

func newEngineFollower(m *gameModel, published bool) *engineFollower {
	f := &engineFollower{game: m.game, engine: m.engine, judge: m.rules.newJudge(published)}
	f.allActions = append(slices.Clone(m.engine.Actions()), arc.Press(arc.Reset))
	f.startAfresh()
	return f
}

// startAfresh forgets all steps so far.
func (f *engineFollower) startAfresh() {
	f.candidates = nil
	f.whyUnchecked = firstFrame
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
	if f.engine.Takes(record.World) {
		f.checkWorld(record, v)
		f.remember(record, v)
	} else {
		f.checkEmptyReply(record, v)
	}
	f.onlyGap = false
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
	f.header = record.Header
	if v.Repeat { // no step was taken
		return
	}
	if v.Opening {
		f.openedAt = record.Step
	}
	// Rules may look back at an unbroken stretch of this level, and no further.
	if f.before == nil || v.Opening || record.Action == arc.Reset {
		f.judge.forget()
	} else {
		f.judge.remember(f.before, record.Taken())
	}
	f.before = record.World
	f.inDoubt = record.InDoubt()
	f.levels = record.Levels
	// The world may be what was wrong, and then the next step would fail against it too.
	if len(v.Failures) > 0 && v.Engine.Result != True {
		f.forgetLastStep()
	}
}

// startLevel makes the states of a level's opening the candidates.
func (f *engineFollower) startLevel(record *parse.Record, opening []state, v *Verdict) {
	v.Opening = true
	f.candidates = f.candidates[:0]
	f.candidates.addAll(opening, false)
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

// mayRepeat reports whether a record may be the last reply, sent again. In
// competition mode the toolkit does that in place of a RESET that would restart
// the game: at a level's opening, or after the win. The reply then has its old action.
func (f *engineFollower) mayRepeat(record *parse.Record) bool {
	last := &f.header
	sameCounters := record.State == last.State && record.Levels == last.Levels
	return record.Action.IsPlay() && record.Action == last.Action && sameCounters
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
	f.oneAction[0] = recorded
	return f.oneAction[:]
}
