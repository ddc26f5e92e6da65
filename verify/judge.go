package verify

import (
	"arcparse/arc"
	"arcparse/verify/model"
)

// judge applies the rules along each path, and keeps the rulings of the one
// that they fit best. So a rule is false only if no account of the step saves it.
func (r *run[W, S, P]) judge(w *W, cleared, counted bool, v *Verdict) {
	t := &r.transition
	var kept *path[S]
	var broken []*model.Mismatch
	for i := range r.paths {
		p := &r.paths[i]
		if p.action.ID == arc.UnknownAction {
			continue
		}
		*t = model.Transition[W, S]{Before: r.before, After: w, Action: p.action, Cleared: cleared, Counted: counted, Earlier: r.earlier}
		if !p.shaky && p.state != p.next {
			t.Was, t.Now = p.state, p.next
		}
		var mismatches []*model.Mismatch
		r.rulings = r.rulings[:0]
		for j := range r.rules {
			ruling, m := r.apply(&r.rules[j], t)
			if r.rulings = append(r.rulings, ruling); m != nil {
				mismatches = append(mismatches, m)
			}
		}
		if kept == nil || len(mismatches) < len(broken) {
			kept, broken, v.Rules, r.rulings = p, mismatches, r.rulings, v.Rules
		}
		// Without the engine, the rules alone say which actions are possible.
		if infers := p.state == nil && v.Action == arc.UnknownAction; infers && mismatches == nil {
			v.Inferred = append(v.Inferred, p.action.ID)
		} else if mismatches == nil {
			break
		}
	}
	for i := 0; len(broken) > 0; i++ {
		if v.Rules[i].Result != False {
			continue
		}
		m := broken[0]
		broken = broken[1:]
		v.fail(Failure{
			Action: kept.action.ID, Check: r.rules[i].Name, Message: r.rules[i].Statement,
			Mismatches: []model.Mismatch{*m}, Picture: r.picture("before", r.before, w, m.Field),
		})
	}
}

func (r *run[W, S, P]) apply(rule *model.Rule[W, S], t *model.Transition[W, S]) (Ruling, *model.Mismatch) {
	if rule.Scope != nil {
		if reason := rule.Scope(t); reason != "" {
			return Ruling{Rule: rule.Name, Result: NotApplicable, Reason: reason}, nil
		}
	}
	for i := 0; i < len(rule.Except) && !r.published; i++ {
		if rule.Except[i].When(t) {
			return Ruling{Rule: rule.Name, Result: NotApplicable, Reason: rule.Except[i].Reason, Excluded: true}, nil
		}
	}
	if m := rule.Check(t); m != nil {
		return Ruling{Rule: rule.Name, Result: False}, m
	}
	return Ruling{Rule: rule.Name, Result: True}, nil
}
