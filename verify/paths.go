package verify

// A path is one explanation of a step: from this candidate, by this action, to that
// state. It fits if the state looks like the recorded world, and has the recorded
// counters, which are the game's state and its count of levels.
//
// An engine plays one level, and knows nothing of the next. So a path may also leave
// its level, and then fits any world that can be an opening. A key does that by
// clearing the level. A RESET goes one of three ways.
//
//	It restarts   The engine knows     The world must be               The count
//	              the level's opening
//	the level     yes                  that opening                    stays
//	the level     no                   any opening on the same board   stays
//	the game      either way           the first level's, if seen      is 0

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
	// idle says that the game took no notice of the step.
	idle bool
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

// knowsOpening reports, of a RESET, whether the engine knows the opening of the level that it was taken in.
func (p *path) knowsOpening() bool { return p.to != nil }

// An ending is where a path ends.
type ending uint8

const (
	inSameLevel    ending = iota
	atOtherOpening        // one that the engine does not know
)

// showing returns s, narrowed by what w reveals, or nil if s is nil or cannot look like w.
func showing(s state, w parse.World) state {
	if s == nil {
		return nil
	}
	return s.Shows(w)
}

// findPaths lists every explanation of a step, and marks those that fit. The list is valid until the next step.
func (f *engineFollower) findPaths(record *parse.Record) []path {
	paths := f.scratch.paths[:0]
	taken := record.Taken()
	mayDoNothing := f.mayDoNothing(record)
	for _, from := range f.candidates {
		for _, action := range f.actionsFor(taken) {
			paths = append(paths, f.tryPath(record, path{from: from, action: action, to: from.state.Step(action)}))
		}
		if mayDoNothing {
			paths = append(paths, f.tryPath(record, path{from: from, action: taken, to: from.state, idle: true}))
		}
		if repeat, ok := f.repeatPath(record, from); ok {
			paths = append(paths, repeat)
		}
	}
	f.scratch.paths = paths
	return paths
}

// mayDoNothing reports whether a step may have left the state just as it was.
func (f *engineFollower) mayDoNothing(record *parse.Record) bool {
	if record.Action == arc.UnknownAction {
		return isFromVideo(record) // which may show one picture twice
	}
	// The game may ignore a key that it has no use for.
	isRecorded := func(a arc.Action) bool { return a.ID == record.Action }
	return !slices.ContainsFunc(f.allActions, isRecorded)
}

// isFromVideo reports whether a step was read from a video or a GIF.
func isFromVideo(record *parse.Record) bool { return record.Time != nil }

// tryPath works out whether a path fits the record, and where it then ends.
func (f *engineFollower) tryPath(record *parse.Record, p path) path {
	if p.to != nil && f.countersFit(record, &p, inSameLevel) {
		shown := p.to.Shows(record.World)
		if shown != nil {
			p.to = shown
			p.fits = true
			return p
		}
	}
	if !f.mayLeaveLevel(record, &p) {
		return p
	}
	opening, err := f.engine.Open(record.World)
	if err != nil {
		return p
	}
	p.opens = opening
	p.fits = true
	// After a level-up the rules want the cleared state, but after a RESET the opening that it led to.
	if p.isReset() {
		p.to = opening[0]
	}
	return p
}

// repeatPath returns the path on which a record only repeats the last one, if that fits.
func (f *engineFollower) repeatPath(record *parse.Record, from candidate) (p path, ok bool) {
	resetWouldRestartGame := from.state.Fresh() || f.won
	if !resetWouldRestartGame || !mayRepeat(&f.header, record) {
		return path{}, false
	}
	shown := from.state.Shows(record.World)
	return path{from: from, action: record.Taken(), to: shown, fits: true, repeat: true}, shown != nil
}

// mayLeaveLevel reports whether a path may end at an opening that the engine does not know.
func (f *engineFollower) mayLeaveLevel(record *parse.Record, p *path) bool {
	if !p.isReset() {
		// The level may have been cleared a step ago, as a video shows that before the next level.
		cleared := p.to != nil && p.to.Status() == model.Cleared
		return cleared && !f.won && f.countersFit(record, p, atOtherOpening)
	}
	if !f.countersFit(record, p, atOtherOpening) {
		return false
	}
	if f.mayRestartGame(record, p.from.state) {
		return f.mayBeGameOpening(record.World)
	}
	sameBoard := f.before == nil || f.engine.SameBoard(f.before, record.World)
	return !p.knowsOpening() && sameBoard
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

func (f *engineFollower) countersFit(record *parse.Record, p *path, end ending) bool {
	return f.wrongCounters(record, p, end) == nil
}

// wrongCounters holds the recorded counters against those at the end of a path.
func (f *engineFollower) wrongCounters(record *parse.Record, p *path, end ending) *model.Mismatch {
	wantState, wantLevels := f.countersAfter(record, p, end)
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
func (f *engineFollower) countersAfter(record *parse.Record, p *path, end ending) (arc.State, arc.Count) {
	if p.isReset() {
		// Where the engine knows this level's opening, any other must be the game's.
		// Where it does not, only the recorded count tells the two apart.
		restartsGame := end == atOtherOpening && (p.knowsOpening() || record.Levels == 0)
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
		if end == atOtherOpening {
			return arc.NotFinished, levels
		}
		// Only the last level stays on screen once it is cleared.
		return arc.Win, levels
	default:
		return arc.NotFinished, f.levels
	}
}
