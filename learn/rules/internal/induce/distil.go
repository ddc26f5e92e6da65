package induce

// Rules that are mended step by step bear the marks of the order in which things happened. For
// people to read, they are therefore found again from all the examples at once: the rule that is worth
// most, then the best for what is left, and so on. Conditions cost more here, so the rules are few and plain.

import (
	"cmp"
	"slices"

	"arcparse/learn/rules/internal/term"
)

const (
	// plainCost is how many times more a condition costs in a distilled rule.
	plainCost = 3
	// forFailure is lost for each example that it gets wrong, as it will be held to account for every step.
	forFailure = 3 * forChange
	// mostPlainConditions bounds the conditions of a distilled rule, besides its kind, its action and what blocks it.
	mostPlainConditions = 3
	// mostPerTopic bounds the distilled rules on one topic.
	mostPerTopic = 9
	// seedsPerEffect is the number of examples from which a rule is grown for each effect.
	seedsPerEffect = 6
)

// Gather makes the list keep examples of all ages, for [List.Distil].
func (l *List) Gather() { l.table.lasting = true }

// Distil replaces the rules that were learned with the plainest that explain most of the examples.
func (l *List) Distil() {
	l.Rules = slices.DeleteFunc(l.Rules, func(r *Rule) bool { return !r.Given })
	l.search.distils = true
	defer func() { l.search.distils = false }()
	for _, effects := range l.effectsByTopic() {
		for range mostPerTopic {
			if !l.addBest(effects) {
				break
			}
		}
	}
}

// isObstacle reports whether a literal says what blocks a piece.
func (l literal) isObstacle() bool { return l.unless && l.facts&(term.Ahead|term.Onward) != 0 }

// isFull reports whether a rule can take no more literals but obstacles.
func (s *search) isFull(literals []literal) bool {
	isFree := func(l literal) bool { return l.isObstacle() || !l.unless && s.isPresumed(l.term) }
	return s.distils && len(slices.DeleteFunc(slices.Clone(literals), isFree)) >= mostPlainConditions
}

// isMisleading reports whether an exception, which leaves some wrong examples out of some rows, leaves out more
// right ones. As other rules explain those it costs nothing, but a reader would take it for a cause.
func (s *search) isMisleading(l literal, rows *rowSet, wrong int) bool {
	if !s.distils || !l.unless {
		return false
	}
	right := s.agreeing
	right.keep(rows)
	return right.shared(&l.rows) > wrong
}

// effectsByTopic returns the effects that have come about more than once, in the order in which the examples have them.
func (l *List) effectsByTopic() (groups [][]term.Term) {
	l.table.marks++
	places := map[term.Term]int{}
	for _, r := range l.table.rows {
		for _, c := range r.columns {
			if c.mark == l.table.marks || !c.term.IsEffect() || c.term.Is(l.Banned) || c.count < 2 {
				continue
			}
			c.mark = l.table.marks
			place, ok := places[c.term.Topic()]
			if !ok {
				place = len(groups)
				places[c.term.Topic()] = place
				groups = append(groups, nil)
			}
			groups[place] = append(groups[place], c.term)
		}
	}
	slices.SortStableFunc(groups, func(a, b []term.Term) int { return cmp.Compare(a[0].Topic().Op, b[0].Topic().Op) })
	return groups
}

// addBest adds the rule that is worth most of those with some effects on one topic, if any is worth its cost.
func (l *List) addBest(effects []term.Term) bool {
	explained := l.explained(effects[0].Topic(), nil)
	var best offer
	s := &l.search
	for _, effect := range effects {
		s.begin(l, effect, 0, &explained)
		seeds := slices.Collect(appendFew(nil, &s.wanted, &s.open).all())
		for i := 0; i < len(seeds); i += len(seeds)/seedsPerEffect + 1 {
			s.seed = seeds[i]
			best.consider(s, nil, nil, 0)
		}
	}
	l.accept(best)
	return best.rule != nil
}
