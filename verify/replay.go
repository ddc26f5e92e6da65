package verify

// A step is replayed by listing its paths, one for each candidate and each action
// that it may have had. There are three outcomes.
//
//   - Some path fits. The engine agrees, and the ends of those paths are the next candidates.
//   - None fits, and the engine is sure of where it stood. The step fails (disagree.go).
//   - None fits, but the engine had only guesses. The step is not to blame: the
//     follower drops its candidates, and looks for a new start (seek.go).

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// mostFaults bounds the steps in a row that fail before the engine starts again.
const mostFaults = 3

// replay holds a step against every state that the run may be in.
func (f *engineFollower) replay(record *parse.Record, v *Verdict) {
	if isFromClip(record) && f.before != nil {
		f.allowIdlePresses()
	}
	f.findPaths(record)
	switch {
	case slices.ContainsFunc(f.paths, fits):
		f.agree(record, v)
	case f.isFullReset(record):
		// A full reset may begin any level, so it owes nothing to the steps before it.
		f.startAfresh()
		f.seek(record, v)
	case slices.ContainsFunc(f.paths, isSure) && !f.hasLostRun(record.World):
		f.disagree(record, v)
	default:
		f.dropCandidates(record)
		f.seek(record, v)
	}
}

// hasLostRun reports whether the engine has not got over an earlier fault, so that
// it is more likely to be wrong than the step is.
func (f *engineFollower) hasLostRun(w parse.World) bool {
	if f.faults == 0 {
		return false
	}
	isOnThisBoard := func(c candidate) bool { return !c.guessed && f.engine.SameBoard(c.state.World(nil), w) }
	return f.faults >= mostFaults || !f.candidates.any(isOnThisBoard)
}

// dropCandidates gives up following the run, and notes why.
func (f *engineFollower) dropCandidates(record *parse.Record) {
	f.candidates = nil
	switch {
	case record.Action == arc.Reset:
		f.whyUnchecked = noOpening
	case f.whyUnchecked == lostTrack || f.whyUnchecked == stepsMissed:
		// That is what made the candidates guesses, so it stays the reason.
	default:
		f.whyUnchecked = tooManyStates
	}
}

// agree goes on along the paths that fit.
func (f *engineFollower) agree(record *parse.Record, v *Verdict) {
	v.Engine.Result = True
	f.paths = slices.DeleteFunc(f.paths, doesNotFit)
	// Staying in the level is the simpler account, where there are two.
	if slices.ContainsFunc(f.paths, staysInLevel) {
		f.paths = slices.DeleteFunc(f.paths, opensLevel)
	}
	if record.Action == arc.UnknownAction {
		f.inferActions(v)
	}
	f.takePaths()

	// The rules speak of actions that were taken, so they see no repeated reply.
	v.MayRepeat = slices.ContainsFunc(f.paths, isRepeat)
	f.paths = slices.DeleteFunc(f.paths, isRepeat)
	// After the win a key gets an empty reply, so one with a frame can only be a repeat.
	v.Repeat = len(f.paths) == 0 || v.MayRepeat && f.won
	if v.Repeat {
		return
	}

	// The paths that are left all stay in the level or all leave it, so one speaks for them.
	first := f.paths[0]
	v.Status = first.to.Status()
	f.judgeReplayed(record, v)
	f.won = record.State == arc.Win
	if opensLevel(first) {
		f.startLevel(record, first.opens, v)
	}
	if record.Action == arc.Reset {
		v.Opening = true
	}
}

// inferActions lists the actions of the paths in a verdict.
func (f *engineFollower) inferActions(v *Verdict) {
	for _, p := range f.paths {
		if p.action.ID != arc.UnknownAction {
			v.infer(p.action.ID)
		}
	}
	slices.Sort(v.Inferred)
}

// takePaths makes the ends of the paths that stay in the level the candidates.
func (f *engineFollower) takePaths() {
	f.candidates = f.candidates[:0]
	for i := range f.paths {
		p := &f.paths[i]
		switch {
		case staysInLevel(*p):
			// A RESET leads to the opening from anywhere, and a step that fits shows
			// that the gap before it hid no restart. Either confirms a guess.
			confirmed := p.isReset() || f.onlyGap
			f.candidates.add(p.to, p.from.guessed && !confirmed)
		case p.isReset():
			// The rules are to see the opening that the RESET really led to.
			p.to = p.opens[0]
		}
	}
}

// judgeReplayed applies the rules to a step that the engine has paths for, if they speak of it.
func (f *engineFollower) judgeReplayed(record *parse.Record, v *Verdict) {
	first := &f.paths[0]
	if f.before == nil || first.action.ID == arc.UnknownAction {
		return
	}
	levelWasOver := first.from.state.Status() != model.Playing
	if levelWasOver && !first.isReset() {
		return
	}
	// If the parser has corrected the board, the two worlds do not compare.
	if f.inDoubt && staysInLevel(*first) && !f.engine.SameBoard(f.before, record.World) {
		return
	}
	cleared := first.to.Status() == model.Cleared
	if f.counted(record) {
		cleared = record.Levels > f.levels
	}
	f.judgePaths(record, cleared, v)
}
