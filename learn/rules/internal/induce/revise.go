package induce

import (
	"slices"

	"arcparse/learn/rules/internal/term"
)

// mostRules bounds the rules that a list learns. Past it, the one that was not right for longest is dropped.
const mostRules = 64

// mostSaved is how many steps' turns to mend a fault can be saved up. Searching takes most of
// the time, and gains least where most goes wrong, so on the whole there is one search a step.
const mostSaved = 8

// Revise mends the rules where they got the examples of one step wrong.
func (l *List) Revise(faults []Fault) {
	l.turnsUsed = max(l.turnsUsed-1, 0)
	for _, f := range faults {
		// Mending one fault often mends others.
		if l.turnsUsed >= mostSaved || !l.isWrong(f) {
			continue
		}
		l.turnsUsed++
		r := l.ruling(f)
		if r != nil && !r.Given {
			l.narrow(r)
		}
		if l.table.with(f.topic).has(f.example) {
			l.explain(f)
		}
		l.tidy(f.topic)
	}
}

// explains returns the examples of a change that a rule gets right.
func (l *List) explains(r *Rule) rowSet {
	rows := r.covered
	rows.keep(l.table.with(r.Effect))
	rows.keep(l.table.with(r.Effect.Topic()))
	return rows
}

// explained returns the changes on a topic that the rules get right, leaving one rule out.
func (l *List) explained(topic term.Term, but *Rule) (rows rowSet) {
	for _, r := range l.Rules {
		if r != but && r.Effect.Topic() == topic {
			rows.include(new(l.explains(r)))
		}
	}
	return rows
}

// effectsOf returns the effects that a new rule may have to explain an example's change on a topic.
func (l *List) effectsOf(example int, topic term.Term) (effects []term.Term) {
	for _, c := range l.table.rows[example].columns {
		if c.term.IsEffect() && c.term.Topic() == topic && !c.term.Is(l.Banned) {
			effects = append(effects, c.term)
		}
	}
	// What is tried first sets the mark, which spares most of the search for the rest.
	slices.SortStableFunc(effects, func(a, b term.Term) int { return a.Cost() - b.Cost() })
	return effects
}

// An offer is the best change to the list that was found so far.
type offer struct {
	rule, replaces *Rule
	gain           int
}

// consider grows a rule from start, which may be nil, in place of one that is worth so much.
func (o *offer) consider(s *search, start, replaces *Rule, worthReplaced int) {
	r, worth := s.grow(start, worthReplaced+o.gain)
	if r != nil {
		*o = offer{rule: r, replaces: replaces, gain: worth - worthReplaced}
	}
}

// narrow replaces a rule that was wrong with the best one for the last change that only it explained.
func (l *List) narrow(old *Rule) {
	topic := old.Effect.Topic()
	others := l.explained(topic, old)
	own := l.explains(old)
	own.leaveOut(&others)
	seed := l.table.latest(&own)
	best := offer{replaces: old}
	if seed >= 0 {
		l.search.begin(l, old.Effect, seed, &others)
		best.consider(&l.search, old, old, 0)
		for _, effect := range l.effectsOf(seed, topic) {
			l.search.begin(l, effect, seed, &others)
			best.consider(&l.search, nil, old, 0)
		}
	}
	l.accept(best)
}

// explain adds a rule for the change in an example, or widens one, if that is worth it.
func (l *List) explain(f Fault) {
	explained := l.explained(f.topic, nil)
	if explained.has(f.example) {
		return
	}
	var best offer
	s := &l.search
	for _, effect := range l.effectsOf(f.example, f.topic) {
		s.begin(l, effect, f.example, &explained)
		best.consider(s, nil, nil, 0)
		for _, old := range l.Rules {
			if old.Effect != effect || old.Given {
				continue
			}
			s.begin(l, effect, f.example, new(l.explained(f.topic, old)))
			worth := s.balance(&old.covered) - old.cost()
			best.consider(s, old, old, worth)
			best.consider(s, nil, old, worth)
		}
	}
	l.accept(best)
}

func (l *List) accept(o offer) {
	l.drop(o.replaces)
	r := o.rule
	if r == nil {
		return
	}
	r.covered = l.table.covers(r)
	r.Held = r.covered.shared(l.table.with(r.Effect))
	r.Failed = r.covered.count() - r.Held
	r.used = l.table.clock
	l.Rules = append(l.Rules, r)
}

func (l *List) drop(rule *Rule) {
	l.Rules = slices.DeleteFunc(l.Rules, func(r *Rule) bool { return r == rule })
}

// tidy drops the rules on a topic that others have made needless, and puts the rest in order.
func (l *List) tidy(topic term.Term) {
	// twice holds the changes that at least two rules explain.
	var once, twice rowSet
	for _, r := range l.Rules {
		if r.Effect.Topic() != topic {
			continue
		}
		rows := l.explains(r)
		r.reach = rows.count()
		for i := range rows {
			twice[i] |= once[i] & rows[i]
			once[i] |= rows[i]
		}
	}
	firstLearned := slices.IndexFunc(l.Rules, func(r *Rule) bool { return !r.Given })
	if firstLearned < 0 {
		return
	}
	learned := l.Rules[firstLearned:]
	slices.SortStableFunc(learned, func(a, b *Rule) int { return b.reach - a.reach })
	for _, r := range slices.Backward(learned) {
		// A rule whose examples are all forgotten may still be right.
		if r.Effect.Topic() == topic && r.reach > 0 && twice.shared(new(l.explains(r))) == r.reach {
			l.drop(r)
			l.tidy(topic)
			return
		}
	}
	if len(learned) > mostRules {
		l.drop(slices.MinFunc(learned, func(a, b *Rule) int { return a.used - b.used }))
	}
}
