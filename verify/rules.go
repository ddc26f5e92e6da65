package verify

// This file keeps a game's rules, and applies them to one step. Like typed.go, it
// hides the game's own types from the checker.

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// mostEarlier is the length of [model.Transition.Earlier].
const mostEarlier = 32

// A ruleBook holds the rules of one game.
type ruleBook interface {
	// add adds a [model.Rule], and reports whether it has the right types for that.
	add(rule any) bool
	// blankReports returns each rule's name and statement.
	blankReports() []RuleReport
	// newJudge returns a judge for one run. published is [Verifier.Published].
	newJudge(published bool) judge
}

// A judge applies the rules to the steps of one run.
type judge interface {
	// apply appends each rule's ruling on a step to rulings, and returns the rules that are false.
	apply(t *transition, rulings []Ruling) ([]Ruling, []brokenRule)
	// remember adds to the level's earlier steps, and forget drops them all.
	remember(w parse.World, next arc.Action)
	forget()
}

// A transition is a [model.Transition] of any types, without the earlier steps.
type transition struct {
	before, after    parse.World
	action           arc.Action
	cleared, counted bool
	was, now         state
}

type brokenRule struct {
	name, statement string
	mismatch        *model.Mismatch
}

type typedRules[W, S any] struct{ rules []model.Rule[W, S] }

func newRuleBook[W, S any](rules []model.Rule[W, S]) ruleBook {
	// Games may share an engine, but a rule that is added is only one game's.
	return &typedRules[W, S]{slices.Clone(rules)}
}

func (b *typedRules[W, S]) add(rule any) bool {
	switch rule := rule.(type) {
	case model.Rule[W, S]:
		b.rules = append(b.rules, rule)
	case model.Rule[W, model.NoState]:
		b.rules = append(b.rules, withState[W, S](rule))
	default:
		return false
	}
	return true
}

// withState lets a rule that needs no engine stand among those of one.
func withState[W, S any](rule model.Rule[W, model.NoState]) model.Rule[W, S] {
	fitted := model.Rule[W, S]{
		Name:      rule.Name,
		Statement: rule.Statement,
		Scope:     hideState[W, S](rule.Scope),
		Check:     hideState[W, S](rule.Check),
	}
	for _, exclusion := range rule.Except {
		when := hideState[W, S](exclusion.When)
		fitted.Except = append(fitted.Except, model.Exclusion[W, S]{Reason: exclusion.Reason, When: when})
	}
	return fitted
}

func hideState[W, S, T any](ask func(*model.Transition[W, model.NoState]) T) func(*model.Transition[W, S]) T {
	if ask == nil {
		return nil
	}
	return func(t *model.Transition[W, S]) T {
		return ask(&model.Transition[W, model.NoState]{
			Before: t.Before, After: t.After, Action: t.Action,
			Cleared: t.Cleared, Counted: t.Counted, Earlier: t.Earlier,
		})
	}
}

func (b *typedRules[W, S]) blankReports() []RuleReport {
	var reports []RuleReport
	for _, rule := range b.rules {
		reports = append(reports, RuleReport{Name: rule.Name, Statement: rule.Statement})
	}
	return reports
}

func (b *typedRules[W, S]) newJudge(published bool) judge {
	return &typedJudge[W, S]{rules: b.rules, published: published}
}

type typedJudge[W, S any] struct {
	rules     []model.Rule[W, S]
	published bool
	earlier   []model.Moment[W]
	current   model.Transition[W, S] // kept here so that no step allocates one
}

func (j *typedJudge[W, S]) remember(w parse.World, next arc.Action) {
	if len(j.earlier) == mostEarlier {
		j.earlier = j.earlier[1:]
	}
	j.earlier = append(j.earlier, model.Moment[W]{World: ownWorld[W](w), Action: next})
}

func (j *typedJudge[W, S]) forget() { j.earlier = j.earlier[:0] }

func (j *typedJudge[W, S]) apply(t *transition, rulings []Ruling) ([]Ruling, []brokenRule) {
	j.current = model.Transition[W, S]{
		Before: ownWorld[W](t.before), After: ownWorld[W](t.after), Action: t.action,
		Cleared: t.cleared, Counted: t.counted,
		Was: ownState[S](t.was), Now: ownState[S](t.now),
		Earlier: j.earlier,
	}
	var broken []brokenRule
	for i := range j.rules {
		rule := &j.rules[i]
		ruling, mismatch := j.applyOne(rule)
		rulings = append(rulings, ruling)
		if mismatch != nil {
			broken = append(broken, brokenRule{name: rule.Name, statement: rule.Statement, mismatch: mismatch})
		}
	}
	return rulings, broken
}

func (j *typedJudge[W, S]) applyOne(rule *model.Rule[W, S]) (Ruling, *model.Mismatch) {
	if rule.Scope != nil {
		reason := rule.Scope(&j.current)
		if reason != "" {
			return Ruling{Rule: rule.Name, Result: NotApplicable, Reason: reason}, nil
		}
	}
	for _, exclusion := range rule.Except {
		if !j.published && exclusion.When(&j.current) {
			return Ruling{Rule: rule.Name, Result: NotApplicable, Reason: exclusion.Reason, Excluded: true}, nil
		}
	}
	mismatch := rule.Check(&j.current)
	if mismatch != nil {
		return Ruling{Rule: rule.Name, Result: False}, mismatch
	}
	return Ruling{Rule: rule.Name, Result: True}, nil
}
