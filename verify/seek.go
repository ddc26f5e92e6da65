package verify

// Without candidates the engine cannot replay a step. What can still be checked is
// that the board stays the same within a level, that a new level begins with an
// opening, and the rules that need no hidden state. The engine then starts at this
// step if it is an opening, or if the engine can list all states behind its world.

import (
	"errors"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// A levelChange is what a step's counters and board say of its level, without the engine's states.
type levelChange struct {
	otherBoard bool // whether the fixed board surely differs from the step before
	cleared    bool // whether the step ended a level
	opens      bool // whether its world must be an opening
}

// seek checks what it can of a step that the engine cannot replay, and starts
// the engine if the step allows.
func (f *engineFollower) seek(record *parse.Record, v *Verdict) {
	v.Engine = f.setback.ruling()
	if f.repeatsWin(record) {
		v.Repeat, v.MayRepeat = true, true
		return
	}
	isFirst := f.setback.kind == atFirstFrame
	if isFirst {
		f.setback = setback{kind: openingUnseen}
	}
	f.won = record.State == arc.Win

	change := f.levelChangeOf(record)
	opening, openErr := f.engine.Open(record.World)
	f.checkBoard(record, change, openErr, v)
	if f.before != nil {
		f.judgeUnreplayed(record, change.cleared, v)
	}

	looksLikeOpening := openErr == nil
	if change.opens && looksLikeOpening {
		f.startLevel(record, opening, v)
		return
	}
	// A recorded key may have cleared the level before, unless this is the first.
	nothingRulesItOut := record.Action == arc.UnknownAction || record.Levels != 0
	v.MayOpen = looksLikeOpening && nothingRulesItOut && (isFirst || change.otherBoard)
	f.resume(record, change)
}

// repeatsWin reports whether a record is the winning reply, sent again.
func (f *engineFollower) repeatsWin(record *parse.Record) bool {
	if !f.won || f.before == nil {
		return false
	}
	return mayRepeat(&f.header, record) && len(differences(f.before, record.World)) == 0
}

func (f *engineFollower) levelChangeOf(record *parse.Record) levelChange {
	var change levelChange
	// A board of which the parser is unsure may differ only by a correction.
	canCompare := f.before != nil && !f.inDoubt && !record.InDoubt()
	change.otherBoard = canCompare && !f.engine.SameBoard(f.before, record.World)
	if f.counted(record) {
		change.cleared = record.Levels > f.levels
		change.opens = change.cleared && record.State != arc.Win
	} else {
		change.cleared = change.otherBoard
		change.opens = change.otherBoard
	}
	if record.Action == arc.Reset {
		change.opens = true
	}
	return change
}

// checkBoard fails a step whose board cannot follow the one before. openErr is why
// its world is no opening, or nil if it can be one.
func (f *engineFollower) checkBoard(record *parse.Record, change levelChange, openErr error, v *Verdict) {
	if !change.opens {
		// An action that was not recorded may have been a RESET of the whole game.
		mayBeRestart := record.Action == arc.UnknownAction && openErr == nil
		if change.otherBoard && !mayBeRestart {
			v.fail(f.changedBoard(record.World))
		}
		return
	}
	mismatch, isMismatch := errors.AsType[*model.Mismatch](openErr)
	switch {
	case isMismatch && f.before != nil:
		v.fail(Failure{
			Check:      engineCheck,
			Message:    "this should be a level's opening",
			Mismatches: []model.Mismatch{*mismatch},
		})
	case !isMismatch && openErr != nil:
		// The level is one that the engine cannot play, which is no fault of the run.
		f.setback = setback{kind: unplayableLevel, err: openErr}
	}
}

func (f *engineFollower) changedBoard(w parse.World) Failure {
	return Failure{
		Check:      engineCheck,
		Message:    "the fixed board changed within a level",
		Mismatches: firstFew(differences(f.before, w)),
		Picture:    compare(f.game, "before", f.before, w, ""),
	}
}

// judgeUnreplayed applies the rules with no state, for each action that the step may have had.
func (f *engineFollower) judgeUnreplayed(record *parse.Record, cleared bool, v *Verdict) {
	paths := f.scratch.paths[:0]
	for _, action := range f.actionsFor(record.Taken()) {
		paths = append(paths, path{action: action})
	}
	f.scratch.paths = paths
	f.judgePaths(record, paths, cleared, v)
}

// resume starts the engine in the middle of a level, if it can list the states behind the world.
func (f *engineFollower) resume(record *parse.Record, change levelChange) {
	wasLost := f.setback.kind == afterFault
	// That is tried once for a stretch of steps, as a later one leaves only more open.
	triedBefore := f.before != nil && !change.otherBoard && !wasLost
	if triedBefore {
		return
	}
	after := record.Taken()
	if after.ID == arc.Reset {
		after = arc.Action{} // a real one would have led to an opening
	}
	f.candidates.addAll(f.engine.Resume(record.World, after), wasLost)
}
