package verify

import (
	"arcparse/arc"
	"arcparse/parse"
)

// judgePaths applies the rules along each path, and keeps the rulings of the one
// that they fit best. So a rule is false only if no account of the step saves it.
func (f *engineFollower) judgePaths(record *parse.Record, cleared bool, v *Verdict) {
	var best *path
	var bestBroken []brokenRule
	for i := range f.paths {
		p := &f.paths[i]
		if p.action.ID == arc.UnknownAction { // a clip showed one picture twice
			continue
		}
		rulings, broken := f.judge.apply(f.transitionOf(record, p, cleared), f.rulings[:0])
		f.rulings = rulings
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
	t := &f.judged
	*t = transition{before: f.before, after: record.World, action: p.action}
	t.cleared = cleared
	t.counted = f.counted(record)
	// Rules trust the hidden state, so they get no guess, nor a state that took no step.
	tookStep := p.from.state != p.to
	if tookStep && !p.from.guessed {
		t.was, t.now = p.from.state, p.to
	}
	return t
}
