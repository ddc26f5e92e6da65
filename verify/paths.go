package verify

// A path is one account of a step: from this candidate, by this action, to that
// state. It fits if the state looks like the recorded world, and has the recorded
// counters.
//
// An engine plays one level, and knows nothing of the next. So a path that clears
// the level, or restarts the game, also fits any world that can be an opening.

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

type path struct {
	from   candidate // with no state, if the step is checked by the rules alone
	action arc.Action
	// to is nil if the engine cannot tell, as on a RESET in a level whose opening it never saw.
	to   state
	fits bool
	// opens lists the states of the level that the step opens, if it leaves this one.
	opens []state
	// repeat says that no action was taken, and the last reply was sent again.
	repeat bool
}

func fits(p path) bool         { return p.fits }
func doesNotFit(p path) bool   { return !p.fits }
func opensLevel(p path) bool   { return p.opens != nil }
func staysInLevel(p path) bool { return p.opens == nil }
func isRepeat(p path) bool     { return p.repeat }
func leadsNowhere(p path) bool { return p.to == nil }

// isSure reports whether the engine knows that a path's state is one that the step can lead to.
func isSure(p path) bool { return !p.from.guessed && p.to != nil }

func (p *path) isReset() bool { return p.action.ID == arc.Reset }

// showing returns s, narrowed by what w reveals, or nil if s is nil or cannot look like w.
func showing(s state, w parse.World) state {
	if s == nil {
		return nil
	}
	return s.Shows(w)
}

// findPaths lists every account of a step, and marks those that fit.
func (f *engineFollower) findPaths(record *parse.Record) {
	f.paths = f.paths[:0]
	taken := record.Taken()
	mayDoNothing := f.mayDoNothing(record)
	for _, from := range f.candidates {
		for _, action := range f.actionsFor(taken) {
			f.addPath(record, path{from: from, action: action, to: from.state.Step(action)})
		}
		if mayDoNothing {
			f.addPath(record, path{from: from, action: taken, to: from.state})
		}
		f.addRepeat(record, from)
	}
}

// mayDoNothing reports whether a step may have left the state just as it was.
func (f *engineFollower) mayDoNothing(record *parse.Record) bool {
	if record.Action == arc.UnknownAction {
		return isFromClip(record) // which may show one picture twice
	}
	// The game may ignore a key that it has no use for.
	isRecorded := func(a arc.Action) bool { return a.ID == record.Action }
	return !slices.ContainsFunc(f.allActions, isRecorded)
}

// isFromClip reports whether a step was read from a video or a GIF.
func isFromClip(record *parse.Record) bool { return record.Time != nil }

// addPath adds a path, and works out whether it fits the record.
func (f *engineFollower) addPath(record *parse.Record, p path) {
	if p.to != nil && f.wrongCounters(record, &p, false) == nil {
		shown := p.to.Shows(record.World)
		if shown != nil {
			p.to = shown
			p.fits = true
		}
	}
	if !p.fits && f.mayLeaveLevel(record, &p) {
		opening, err := f.engine.Open(record.World)
		if err == nil {
			p.opens = opening
			p.fits = true
		}
	}
	f.paths = append(f.paths, p)
}

// addRepeat adds the path on which a record only repeats the last one, if that fits.
func (f *engineFollower) addRepeat(record *parse.Record, from candidate) {
	resetWouldRestartGame := from.state.Fresh() || f.won
	if !resetWouldRestartGame || !f.mayRepeat(record) {
		return
	}
	shown := from.state.Shows(record.World)
	if shown != nil {
		f.paths = append(f.paths, path{from: from, action: record.Taken(), to: shown, fits: true, repeat: true})
	}
}

// mayLeaveLevel reports whether a path may end at an opening that the engine does not know.
func (f *engineFollower) mayLeaveLevel(record *parse.Record, p *path) bool {
	if !p.isReset() {
		// The level may have been cleared a step ago, as a clip shows that before the next level.
		cleared := p.to != nil && p.to.Status() == model.Cleared
		return cleared && !f.won && f.wrongCounters(record, p, true) == nil
	}
	if f.wrongCounters(record, p, true) != nil {
		return false
	}
	if f.mayRestartGame(record, p.from.state) {
		return f.mayBeGameOpening(record.World)
	}
	// A level whose opening was never seen can restart with any on its board.
	sameBoard := f.before == nil || f.engine.SameBoard(f.before, record.World)
	return p.to == nil && sameBoard
}

// mayRestartGame reports whether a RESET in some state may have led from a later level to the first.
func (f *engineFollower) mayRestartGame(record *parse.Record, from state) bool {
	// RESET restarts the game if no action was taken in the level, or after the win.
	restarts := record.FullReset || from.Fresh() || from.Status() == model.Cleared
	// A count that is not known rules nothing out.
	wasInLaterLevel := f.levels != 0
	isInFirstLevel := record.Levels == 0 || record.Levels == arc.UnknownCount
	return restarts && wasInLaterLevel && isInFirstLevel
}

func (f *engineFollower) mayBeGameOpening(w parse.World) bool {
	if f.gameOpening == nil {
		return true
	}
	states, _ := f.engine.Open(f.gameOpening) // which opened before
	return states[0].Shows(w) != nil
}

// wrongCounters holds the recorded state and count of levels against a path, which
// either leaves its level or stays in it.
func (f *engineFollower) wrongCounters(record *parse.Record, p *path, leaves bool) *model.Mismatch {
	wantState, wantLevels := f.countersAfter(record, p, leaves)
	// Some recorders give the state after a RESET as not yet played.
	unplayed := p.isReset() && record.State.IsUnplayed()
	stateIsRight := record.State == wantState || record.State == arc.UnknownState || unplayed
	if !stateIsRight {
		return model.Want("state", wantState, record.State)
	}
	if !f.counted(record) {
		return nil
	}
	return model.Want("levels_completed", wantLevels, record.Levels)
}

// countersAfter returns the game's state and its count of levels at the end of a path.
func (f *engineFollower) countersAfter(record *parse.Record, p *path, leaves bool) (arc.State, arc.Count) {
	if p.isReset() {
		// Where the engine knows this level's opening, any other must be the game's.
		// Where it does not, only the recorded count tells the two apart.
		restartsGame := leaves && (p.to != nil || record.Levels == 0)
		if restartsGame {
			return arc.NotFinished, 0
		}
		return arc.NotFinished, f.levels
	}
	switch p.to.Status() {
	case model.Lost:
		return arc.GameOver, f.levels
	case model.Cleared:
		levels := f.levels
		if p.from.state.Status() == model.Playing { // or else it was counted before
			levels++
		}
		if leaves {
			return arc.NotFinished, levels
		}
		// Only the last level stays on screen once it is cleared.
		return arc.Win, levels
	default:
		return arc.NotFinished, f.levels
	}
}
