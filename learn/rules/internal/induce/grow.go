package induce

// A rule is grown from one example, its seed. It begins with the conditions that most rules have,
// such as the kind of piece. More are added one at a time, each time the one that does most, for its
// cost, to tell the examples in which the effect happened from the others. That is Quinlan's FOIL.
// Then the conditions that are not worth their cost are taken out again.

import (
	"math"
	"slices"
	"sync"

	"arcparse/learn/rules/internal/term"
)

// The worth of a rule, in the units of [term.Term.Cost].
const (
	// forChange is earned for each change that no other rule explains.
	forChange = 60
	// forAgreeing is earned for each that another rule explains too, so that the more general rule wins.
	forAgreeing = 2
	// forHarm is lost for each example that would be right without the rule, and is wrong with it.
	forHarm = 100
	// forMiss is lost for each that is wrong either way.
	forMiss = 15
)

const (
	// mostConditions bounds the conditions and exceptions of a rule.
	mostConditions = 12
	// mostSampled is the number of wrong examples whose facts are tried as exceptions.
	mostSampled = 6
)

// A search grows rules for one effect.
type search struct {
	table  *table
	effect term.Term
	seed   int
	banned term.Traits
	// distils says that the rule is for people to read (distil.go).
	distils bool
	// open holds the examples in which the effect would mean something.
	open rowSet
	// These sort them by what it would do: wrong is those that are harmed or missed.
	wanted, agreeing, missed, wrong rowSet
}

// A literal is a fact as a condition, or as an exception.
type literal struct {
	*column
	unless bool
}

func (l literal) cost() int {
	if l.unless {
		return l.term.UnlessCost()
	}
	return l.term.Cost()
}

func (l literal) narrow(rows *rowSet) {
	if l.unless {
		rows.leaveOut(&l.rows)
	} else {
		rows.keep(&l.rows)
	}
}

// begin sets up a search beside other rules, which explain some examples.
func (s *search) begin(l *List, effect term.Term, seed int, explained *rowSet) {
	t := &l.table
	s.table = t
	s.effect = effect
	s.seed = seed
	s.banned = l.Banned | effect.Bans()
	if s.distils {
		s.banned |= term.Incidental
	}
	s.open = t.covers(&Rule{Effect: effect})
	right, changed := t.with(effect), t.with(effect.Topic())
	for i := range right {
		unexplained := changed[i] &^ explained[i]
		s.wanted[i] = right[i] & unexplained
		s.agreeing[i] = right[i] & changed[i] &^ unexplained
		s.missed[i] = unexplained &^ right[i]
		s.wrong[i] = t.used[i] &^ right[i]
	}
}

func (s *search) covers(literals []literal) rowSet {
	rows := s.open
	for _, l := range literals {
		l.narrow(&rows)
	}
	return rows
}

func (s *search) earnings(rows *rowSet) int {
	earned := forChange * rows.shared(&s.wanted)
	if !s.distils {
		earned += forAgreeing * rows.shared(&s.agreeing)
	}
	return earned
}

// balance returns what covering some examples is worth, before any cost.
func (s *search) balance(rows *rowSet) int {
	if s.distils {
		return s.earnings(rows) - forFailure*rows.shared(&s.wrong)
	}
	missed := rows.shared(&s.missed)
	return s.earnings(rows) - forMiss*missed - forHarm*(rows.shared(&s.wrong)-missed)
}

func (s *search) cost(literals []literal) int {
	cost := s.effect.Cost()
	if s.distils {
		cost += forChange // a rule for people must do more than explain one change
	}
	for _, l := range literals {
		cost += s.priced(l.cost())
	}
	return cost
}

func (s *search) priced(cost int) int {
	if s.distils {
		return plainCost * cost
	}
	return cost
}

// grow returns the best rule that it finds, if that is worth more than toBeat. It begins
// with those conditions of old that the seed meets, or afresh if old is nil.
func (s *search) grow(old *Rule, toBeat int) (r *Rule, worth int) {
	// No rule can earn more than one with no condition.
	most := s.earnings(&s.open)
	if most-s.cost(nil) <= toBeat {
		return nil, 0
	}
	literals := s.firstLiterals(old)
	budget := most - toBeat
	// With one change to explain, nothing can show that a presumed condition is not needed.
	if old == nil && s.open.shared(&s.wanted) == 1 {
		budget -= s.cost(literals) - s.cost(nil)
	}
	if s.cost(nil) >= budget {
		return nil, 0
	}
	literals, worth = s.prune(s.extend(literals, budget))
	// With a condition gone, the rule covers new examples, which may call for others.
	for s.distils {
		again, more := s.prune(s.extend(slices.Clone(literals), budget))
		if more <= worth {
			break
		}
		literals, worth = again, more
	}
	if worth <= toBeat {
		return nil, 0
	}
	r = &Rule{Effect: s.effect}
	for _, l := range literals {
		if l.unless {
			r.Unless = append(r.Unless, l.term)
		} else {
			r.If = append(r.If, l.term)
		}
	}
	return r, worth
}

// extend adds literals until no wrong example is left, or they have cost more than there is to gain.
func (s *search) extend(literals []literal, budget int) []literal {
	first := len(literals)
	rows := s.covers(literals)
	for len(literals) < mostConditions && s.cost(literals[first:]) < budget {
		next, ok := s.nextLiteral(&rows, s.isFull(literals))
		if !ok {
			break
		}
		literals = append(literals, next)
		next.narrow(&rows)
	}
	return literals
}

func (s *search) firstLiterals(old *Rule) (literals []literal) {
	for _, c := range s.table.rows[s.seed].columns {
		if old == nil && s.isPresumed(c.term) || old != nil && slices.Contains(old.If, c.term) {
			literals = append(literals, literal{column: c})
		}
	}
	if old == nil {
		return literals
	}
	for _, fact := range old.Unless {
		c := s.table.columns[fact]
		if c != nil && !c.rows.has(s.seed) {
			literals = append(literals, literal{column: c, unless: true})
		}
	}
	return literals
}

// isPresumed reports whether a rule has a fact of its seed as a condition until examples show that it
// holds without. So one example teaches no more than what that sort of action does to that sort of piece.
func (s *search) isPresumed(fact term.Term) bool {
	need, _ := s.effect.Needs()
	isGiven := fact == need || need.Op == term.PlayerMoves
	switch fact.Op {
	case term.Clicked:
		return true
	case term.IsKind:
		return !s.table.with(term.Clicked.Plain()).has(s.seed)
	case term.Arrow:
		return !isGiven
	case term.Action:
		return !isGiven && !s.table.with(term.Arrow.Plain()).has(s.seed)
	default:
		return false
	}
}

// nextLiteral returns the literal that gains most for its cost, if any leaves out a wrong example.
func (s *search) nextLiteral(rows *rowSet, onlyObstacles bool) (best literal, ok bool) {
	var goodRoom, badRoom [len(rowSet{})]word
	good := appendFew(goodRoom[:0], rows, &s.wanted)
	bad := appendFew(badRoom[:0], rows, &s.wrong)
	goods, bads := good.shared(rows), bad.shared(rows)
	if bads == 0 || goods == 0 {
		return best, false
	}
	before := purity(goods, bads)
	bestGain := math.Inf(-1)
	for _, c := range s.candidates(bad, bads) {
		l := literal{column: c, unless: !c.rows.has(s.seed)}
		if l.cost() == 0 || onlyObstacles && !l.isObstacle() {
			continue
		}
		p := good.shared(&c.rows)
		if l.unless {
			p = goods - p
		}
		// It cannot gain more than by leaving out all the wrong examples.
		scale := float64(p) / float64(l.cost())
		if p == 0 || -scale*before <= bestGain {
			continue
		}
		n := bad.shared(&c.rows)
		if l.unless {
			n = bads - n
		}
		if n == bads || s.isMisleading(l, rows, bads-n) {
			continue
		}
		gain := scale * (purity(p, n) - before)
		if gain > bestGain {
			best, bestGain, ok = l, gain, true
		}
	}
	return best, ok
}

// purity returns the logarithm of the share of examples that are good.
func purity(good, bad int) float64 { return logarithms()[good] - logarithms()[good+bad] }

var logarithms = sync.OnceValue(func() (table *[mostLively + mostQuiet + 1]float64) {
	table = new([len(table)]float64)
	for n := range table {
		table[n] = math.Log(float64(n))
	}
	return table
})

// candidates returns the facts of the seed, and those of a few wrong examples, until its next call.
func (s *search) candidates(bad fewRows, bads int) []*column {
	t := s.table
	t.marks++
	t.candidates = t.candidates[:0]
	take := func(row int) {
		for _, c := range t.rows[row].columns {
			if c.mark != t.marks && c.facts != 0 && c.facts&s.banned == 0 {
				t.candidates = append(t.candidates, c)
			}
			c.mark = t.marks
		}
	}
	take(s.seed)
	every := bads/mostSampled + 1
	wait := 0
	for row := range bad.all() {
		if wait == 0 {
			take(row)
			wait = every
		}
		wait--
	}
	return t.candidates
}

// prune takes literals out for as long as that adds to the rule's worth. A presumed one goes only if
// the rule then explains more.
func (s *search) prune(literals []literal) (kept []literal, worth int) {
	balance := s.balance(new(s.covers(literals)))
	for {
		best, bestGain, bestBalance := -1, 0, 0
		// after[n] is what the last n literals cover, and before what those so far do. Together they leave one out.
		after := s.table.spare[:0]
		after = append(after, s.open)
		for _, l := range slices.Backward(literals) {
			after = append(after, after[len(after)-1])
			l.narrow(&after[len(after)-1])
		}
		s.table.spare = after
		before := s.open
		for i, l := range literals {
			rows := before
			rows.keep(&after[len(literals)-1-i])
			l.narrow(&before)
			without := s.balance(&rows)
			gain := without - balance
			if l.unless || !s.isPresumed(l.term) {
				gain += s.priced(l.cost())
			}
			if gain > bestGain {
				best, bestGain, bestBalance = i, gain, without
			}
		}
		if best < 0 {
			return literals, balance - s.cost(literals)
		}
		literals = slices.Delete(literals, best, best+1)
		balance = bestBalance
	}
}
