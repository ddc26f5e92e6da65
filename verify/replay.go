package verify

// A step is replayed by listing its paths (paths.go), one for each candidate and each
// action that it may have had. There are four outcomes.
//
//   - Some path fits. The engine agrees, and the ends of those paths are the next candidates.
//   - None fits, but the step is a full reset. The run starts afresh.
//   - None fits, and the engine is sure of where it stood. The step fails (disagree.go).
//   - None fits, but the engine had only guesses, or has not got over an earlier fault.
//     The step is not to blame: the follower drops its candidates, and looks for a new
//     start (seek.go).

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
	if isFromVideo(record) && f.before != nil {
		f.allowIdlePresses()
	}
	paths := f.findPaths(record)
	switch {
	case slices.ContainsFunc(paths, fits):
		f.agree(record, paths, v)
	case f.isFullReset(record):
		// A full reset may begin any level, so it owes nothing to the steps before it.
		f.startAfresh()
		f.seek(record, v)
	case slices.ContainsFunc(paths, isSure) && !f.hasLostRun(record.World):
		f.disagree(record, paths, v)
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
		f.setback = setback{kind: openingUnseen}
	case f.setback.kind == afterFault || f.setback.kind == afterGap:
		// That is what made the candidates guesses, so it stays the reason.
	default:
		f.setback = setback{kind: tooManyCandidates}
	}
}

// agree goes on along the paths that fit.
func (f *engineFollower) agree(record *parse.Record, paths []path, v *Verdict) {
	v.Engine.Result = True
	fitting := simplestFitting(paths)
	if record.Action == arc.UnknownAction {
		inferActions(fitting, v)
	}
	f.moveAlong(fitting)
	if !f.candidates.any(isGuessed) {
		f.setback = setback{kind: noSetback}
	}

	v.MayRepeat = slices.ContainsFunc(fitting, isRepeat)
	taken := slices.DeleteFunc(fitting, isRepeat) // the paths on which an action was really taken
	// After the win a key gets an empty reply, so one with a frame can only be a repeat.
	repeatsWin := v.MayRepeat && f.won
	v.Repeat = len(taken) == 0 || repeatsWin
	if v.Repeat {
		return
	}

	// The paths all stay in the level or all leave it, so one stands for them.
	first := &taken[0]
	v.Status = first.to.Status()
	f.judgeReplayed(record, taken, v)
	f.won = record.State == arc.Win
	if opensLevel(*first) {
		f.startLevel(record, first.opens, v)
	}
	if record.Action == arc.Reset {
		v.Opening = true
	}
}

// simplestFitting filters paths down to those that fit. If some stay in the level
// and others leave it, staying is the simpler explanation.
func simplestFitting(paths []path) []path {
	fitting := slices.DeleteFunc(paths, doesNotFit)
	if slices.ContainsFunc(fitting, staysInLevel) {
		return slices.DeleteFunc(fitting, opensLevel)
	}
	return fitting
}

// inferActions lists the actions of some paths in a verdict.
func inferActions(paths []path, v *Verdict) {
	for _, p := range paths {
		if p.action.ID != arc.UnknownAction {
			v.infer(p.action.ID)
		}
	}
	slices.Sort(v.Inferred)
}

// moveAlong makes the ends of those paths that stay in the level the candidates.
func (f *engineFollower) moveAlong(paths []path) {
	f.candidates = f.candidates[:0]
	for _, p := range paths {
		// A RESET leads to the opening from anywhere, and a step that fits shows
		// that the gap before it hid no restart. Either confirms a guess.
		confirmed := p.isReset() || f.guessedOnlyForGap
		if staysInLevel(p) {
			f.candidates.add(p.to, p.from.guessed && !confirmed)
		}
	}
}

// judgeReplayed applies the rules along some paths of the engine, unless the step is one that no rule is about.
func (f *engineFollower) judgeReplayed(record *parse.Record, paths []path, v *Verdict) {
	first := &paths[0]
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
	f.judgePaths(record, paths, cleared, v)
}
