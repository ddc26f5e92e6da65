package induce

import (
	"slices"

	"arcparse/learn/rules/internal/term"
)

// A Rule says that an effect happens if all of some facts are so, unless one of some others is.
type Rule struct {
	Effect     term.Term
	If, Unless []term.Term

	// Held and Failed count the times that it had its way, and was right or wrong. For a rule
	// that was learned, they begin with the examples that it was learned from.
	Held, Failed int
	// Name is "" in a new rule, for the list's owner to fill in.
	Name string
	// Given says that it came from a game file, so that it is never changed or dropped.
	Given bool

	covered rowSet // the examples that it fits
	reach   int    // the number of changes that it explains, as last counted
	used    int    // when it was last right, by its list's clock
}

// Facts holds what is true of one piece in one step, or of the step alone.
type Facts struct{ Shared, Own []term.Term }

// Has reports whether a fact is true.
func (f Facts) Has(fact term.Term) bool {
	if fact.Is(term.Shared) {
		return slices.Contains(f.Shared, fact)
	}
	return slices.Contains(f.Own, fact)
}

// Fits reports whether the rule's conditions are met, leaving out those with some traits.
func (r *Rule) Fits(facts Facts, ignored term.Traits) bool {
	for _, fact := range r.If {
		if !fact.Is(ignored) && !facts.Has(fact) {
			return false
		}
	}
	if need, ok := r.Effect.Needs(); ok && !need.Is(ignored) && !facts.Has(need) {
		return false
	}
	if moot, ok := r.Effect.Moot(); ok && facts.Has(moot) {
		return false
	}
	for _, fact := range r.Unless {
		if !fact.Is(ignored) && facts.Has(fact) {
			return false
		}
	}
	return true
}

// IsProven reports whether the rule is more than one lucky hit.
func (r *Rule) IsProven() bool { return r.Given || r.Held-r.Failed > 1 }

// Mentions reports whether the rule has a term with some traits.
func (r *Rule) Mentions(traits term.Traits) bool {
	has := func(t term.Term) bool { return t.Is(traits) }
	return has(r.Effect) || slices.ContainsFunc(r.If, has) || slices.ContainsFunc(r.Unless, has)
}

func (r *Rule) cost() int {
	cost := r.Effect.Cost()
	for _, fact := range r.If {
		cost += fact.Cost()
	}
	for _, fact := range r.Unless {
		cost += fact.UnlessCost()
	}
	return cost
}

// covers returns the examples in which a rule's conditions are met.
func (t *table) covers(r *Rule) rowSet {
	rows := t.used
	if need, ok := r.Effect.Needs(); ok {
		rows.keep(t.with(need))
	}
	if moot, ok := r.Effect.Moot(); ok {
		rows.leaveOut(t.with(moot))
	}
	for _, fact := range r.If {
		rows.keep(t.with(fact))
	}
	for _, fact := range r.Unless {
		rows.leaveOut(t.with(fact))
	}
	return rows
}
