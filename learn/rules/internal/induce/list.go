// Package induce finds rules in examples. It knows nothing of games: an example is a set of
// facts, the topics on which something changed, and the effects that would have been right.
//
// Nothing is searched while the rules are right. When they get an example wrong, the rule at fault
// is grown anew, and so is a rule for a change that none explains (revise.go). A rule stays for as
// long as what it explains is worth more than it costs, so the simplest rules that fit win.
package induce

import (
	"slices"

	"arcparse/learn/rules/internal/term"
)

// A List holds rules, and the examples that they are learned from. The zero value is ready for use.
type List struct {
	// Rules has the given ones first, and then the others from the most general down.
	// Where several on one topic fit, the last has its way.
	Rules []*Rule
	// Banned keeps terms with these traits out of the rules that are learned.
	Banned term.Traits

	table     table
	search    search
	turnsUsed int // of those that can be saved up
}

// An Example is what happened to one piece in one step, or to a step as a whole.
type Example struct {
	Facts
	// Outcome holds the topics on which something changed, and all the effects that say what happened.
	Outcome []term.Term
	// Telling says that the example is worth keeping for long, even if nothing changed.
	Telling bool
}

// A Fault is a topic of an example that the rules got wrong.
type Fault struct {
	example int
	topic   term.Term
}

// Add adds an example, and counts it for the rules that fit it, which must all be among some of the list's.
// It appends to faults what they get wrong.
func (l *List) Add(e Example, among []*Rule, faults []Fault) []Fault {
	var topics []term.Term
	for _, x := range e.Outcome {
		if x.IsTopic() {
			topics = append(topics, x)
		}
	}
	var fitting []*Rule
	for _, r := range among {
		if r.Fits(e.Facts, 0) {
			fitting = append(fitting, r)
		}
	}
	// An example that a rule speaks of may be the only one to show where that rule ends.
	example := l.table.add(e.Telling || topics != nil || fitting != nil, e.Shared, e.Own, e.Outcome)
	if example < 0 {
		return faults
	}
	for _, r := range l.Rules {
		r.covered.remove(example)
	}
	for _, r := range fitting {
		r.covered.add(example)
		if slices.Contains(e.Outcome, r.Effect) {
			r.Held++
			r.used = l.table.clock
		} else {
			r.Failed++
		}
		if !slices.Contains(topics, r.Effect.Topic()) {
			topics = append(topics, r.Effect.Topic())
		}
	}
	for _, topic := range topics {
		fault := Fault{example, topic}
		if l.isWrong(fault) {
			faults = append(faults, fault)
		}
	}
	return faults
}

func (l *List) isWrong(f Fault) bool {
	r := l.ruling(f)
	if r == nil {
		return l.table.with(f.topic).has(f.example)
	}
	return !l.table.with(r.Effect).has(f.example)
}

// ruling returns the rule that has its way on a topic of an example, or nil.
func (l *List) ruling(f Fault) *Rule {
	for _, r := range slices.Backward(l.Rules) {
		if r.covered.has(f.example) && r.Effect.Topic() == f.topic {
			return r
		}
	}
	return nil
}

// Possible returns the rules whose conditions on the step are met, leaving out those with some traits.
func (l *List) Possible(shared []term.Term, ignored term.Traits) []*Rule {
	rules := make([]*Rule, 0, len(l.Rules))
	for _, r := range l.Rules {
		if r.Fits(Facts{Shared: shared}, ignored|term.Own) {
			rules = append(rules, r)
		}
	}
	return rules
}

// Has reports whether some rule has a name.
func (l *List) Has(name string) bool {
	return slices.ContainsFunc(l.Rules, func(r *Rule) bool { return r.Name == name })
}

// HasMet reports whether a fact was true in any example in which a rule's effect came about.
func (l *List) HasMet(r *Rule, fact term.Term) bool {
	return l.table.with(r.Effect).shared(l.table.with(fact)) > 0
}

// EndLevel drops the rules that can never fit again.
func (l *List) EndLevel() {
	isPassing := func(fact term.Term) bool { return fact.Is(term.Passing) }
	l.Rules = slices.DeleteFunc(l.Rules, func(r *Rule) bool { return slices.ContainsFunc(r.If, isPassing) })
}
