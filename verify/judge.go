package verify

import (
	"arcparse/arc"
	"arcparse/parse"
)

// judgePaths applies the rules along each path, and keeps the rulings of the one
// that they fit best. So a rule is false only if no explanation of the step saves it.
func (f *engineFollower) judgePaths(record *parse.Record, paths []path, cleared bool, v *Verdict) {
	var best *path
	var bestBroken []brokenRule
	for i := range paths {
		p := &paths[i]
		if p.action.ID == arc.UnknownAction { // a video showed one picture twice
			continue
		}
		rulings, broken := f.judge.apply(f.transitionOf(record, p, cleared), f.scratch.rulings[:0])
		f.scratch.rulings = rulings
		if best == nil || len(broken) < len(bestBroken) {
			best, bestBroken = p, broken
			v.Rules = append(v.Rules[:0], rulings...)
		}
		if len(broken) > 0 {
			continue
		}
		// Without the engine, the rules alone say which actions are possible, so all are tried.
		infers := p.from.state == nil && record.Action == arc.UnknownAction
		if !infers {
			break
		}
		v.infer(p.action.ID)
	}
	if len(bestBroken) > 0 {
		failRules(f.game, f.transitionOf(record, best, cleared), bestBroken, v)
	}
}

// transitionOf returns a step as the rules see it along a path, until the next call.
func (f *engineFollower) transitionOf(record *parse.Record, p *path, cleared bool) *transition {
	t := &f.scratch.transition
	*t = transition{before: f.before, after: record.World, action: p.action}
	t.cleared = cleared
	t.counted = f.counted(record)
	// Rules trust the hidden state, so they get no guess, nor a state that took no step.
	if !p.idle && !p.from.guessed {
		t.was, t.now = p.from.state, p.to
	}
	return t
}
