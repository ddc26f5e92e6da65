// Package term holds the words that rules are made of: facts, which a rule asks about, and
// effects, which it predicts. facts.go and effects.go list them all.
package term

import (
	"hash/maphash"
	"unique"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// A Term is one fact or one effect. Terms can be compared with ==.
type Term struct {
	Op Op
	// What these mean depends on Op. Its phrase says which are in use.
	A, B int8
	N    int32
	Name Name
}

// An Op is a sort of term.
type Op uint16

// A Name stands for a kind, or for one picture of a kind. Names are quick to compare.
type Name struct{ handle unique.Handle[named] }

type named struct {
	kind string
	art  shape.Art
}

// KindName returns the name of a kind.
func KindName(kind string) Name { return PictureName(kind, shape.Art{}) }

// PictureName returns the name of one picture of a kind.
func PictureName(kind string, art shape.Art) Name { return Name{unique.Make(named{kind, art})} }

// Kind returns the kind that n names, or is a picture of.
func (n Name) Kind() string { return n.handle.Value().kind }

// Art returns the picture that n names.
func (n Name) Art() shape.Art { return n.handle.Value().art }

// Plain returns the term of an op that needs nothing more.
func (op Op) Plain() Term { return Term{Op: op} }

// Of returns the term of an op about a kind or a picture.
func (op Op) Of(name Name) Term { return Term{Op: op, Name: name} }

// Number returns the term of an op about a number, an action or a choice.
func (op Op) Number(n int) Term { return Term{Op: op, N: int32(n)} }

// Color returns the term of an op about a colour.
func (op Op) Color(c pixels.Color) Term { return Term{Op: op, A: int8(c)} }

// At returns the term of an op about a place, a shift or a size.
func (op Op) At(p pixels.Point) Term { return Term{Op: op, A: int8(p.Row), B: int8(p.Col)} }

// Hash returns a hash of what the term says. That of the term itself would be of an address.
func (t Term) Hash(seed maphash.Seed) (sum uint64) {
	if t.Name != (Name{}) {
		sum = maphash.Comparable(seed, t.Name.handle.Value())
	}
	t.Name = Name{}
	return maphash.Comparable(seed, struct {
		Term
		name uint64
	}{t, sum})
}

// Point returns the place, shift or size of a term.
func (t Term) Point() pixels.Point { return pixels.Point{Row: int(t.A), Col: int(t.B)} }

// A spec says what the terms of one op have in common.
type spec struct {
	// phrase words the term. phrase.go has the slots that may stand in it.
	phrase string
	// cost is what it takes to have the term in a rule, where 60 is the worth of explaining one change.
	// The less likely a game is to go by it, the more it costs. A fact that costs nothing cannot be a condition.
	cost   int
	traits Traits

	// unless is the cost of a fact as an exception, or 0 if it cannot be one.
	unless int

	// topic is what an effect speaks of, and needs a fact without which it means nothing.
	topic Op
	// verb stands for an effect in the name of a rule.
	verb  string
	needs Term
}

// Traits is a set of things that may be true of an op.
type Traits uint16

// The traits.
const (
	// Shared is a fact of a whole step, not of one piece.
	Shared Traits = 1 << iota
	// Own is any other fact.
	Own
	// Ahead is a fact about where a piece is about to move. As an exception, it says that the piece is blocked.
	Ahead
	// Onward is a fact about where a piece would come to if it repeated its last move.
	Onward
	// Late is a fact that is known only once it is settled how the player moves.
	Late
	// Layout is a term that tells of one level's layout, which a game file does not hold.
	Layout
	// Passing is a fact that is never true again once its level is over.
	Passing
	// Incidental is a fact that more often goes with a cause than is one, so no rule for people is given it.
	Incidental
	// Encounter is a fact about what the action brings together, which is where games hold their surprises.
	Encounter
	// Guides is an effect that says which way is ahead.
	Guides
	// Pictured is a term whose name is a picture.
	Pictured
)

var specs = joinSpecs(factSpecs, effectSpecs)

// traitsOf repeats those of specs, as they are asked for most, and so lie close together.
var traitsOf = func() (all [opCount]Traits) {
	for op := range all {
		all[op] = specs[op].traits
	}
	return all
}()

func joinSpecs(tables ...map[Op]spec) (all [opCount]spec) {
	for _, table := range tables {
		for op, s := range table {
			if s.topic == 0 && s.traits&Shared == 0 {
				s.traits |= Own
			}
			all[op] = s
		}
	}
	return all
}

// Is reports whether a term has any of some traits.
func (t Term) Is(traits Traits) bool { return traitsOf[t.Op]&traits != 0 }

// FactTraits returns the traits of a fact, which has at least one, or 0 for any other term.
func (t Term) FactTraits() Traits {
	if !t.IsFact() {
		return 0
	}
	return specs[t.Op].traits
}

// Cost returns what it takes to have an effect in a rule, or a fact as its condition.
func (t Term) Cost() int { return specs[t.Op].cost }

// UnlessCost returns what it takes to have a fact as an exception, or 0 if it cannot be one.
func (t Term) UnlessCost() int { return specs[t.Op].unless }

// IsFact reports whether a rule can ask about the term.
func (t Term) IsFact() bool { return t.Op > 0 && t.Op < Place }

// IsEffect reports whether a rule can predict the term.
func (t Term) IsEffect() bool { return specs[t.Op].topic != 0 }

// IsTopic reports whether the term is what some effects speak of.
func (t Term) IsTopic() bool { return t.Op >= Place && t.Op <= Ending }

// Topic returns what an effect speaks of. Of the rules on one topic, only one can have its way.
func (t Term) Topic() Term {
	topic := specs[t.Op].topic
	if topic == Birth {
		return Birth.Of(t.Name)
	}
	return topic.Plain()
}

// OfPiece reports whether an effect happens to a piece, not to a whole step.
func (t Term) OfPiece() bool { return specs[t.Op].topic == Place || specs[t.Op].topic == Look }

// Needs returns the fact without which an effect means nothing, if there is one.
func (t Term) Needs() (fact Term, ok bool) {
	fact = specs[t.Op].needs
	if fact.Op == HasColor || fact.Op == ClickColor {
		fact.A = t.A
	}
	return fact, fact.Op != 0
}

// Bans returns the traits of the facts that a rule with an effect is not to be given.
func (t Term) Bans() Traits {
	switch t.Op {
	case Steer, SteerScaled:
		return Onward | Late // as the late facts follow from it
	case Move, MoveScaled, Forward, Chase, SlideBy, Along, Slide, SentOn, NextPlace, NextOldPlace, Face:
		return Onward
	case GoOn, Veer, TakeBack, Turn, Flip:
		return Ahead
	default:
		return Ahead | Onward
	}
}

// Steers reports whether an effect moves a piece by whichever arrow key is pressed.
func (t Term) Steers() bool { return t.Op == Steer || t.Op == SteerScaled }

// Verb returns a word for an effect.
func (t Term) Verb() string { return specs[t.Op].verb }

// AsAction returns the fact about the action's id that a fact is, or implies, if there is one.
func (t Term) AsAction() (fact Term, ok bool) {
	switch t.Op {
	case Action, Arrow, Axis:
		return t, true
	case Clicked, ClickKind, ClickColor, ClickSize, ClickGround, ClickAt, NearClick, InLineWithClick, KnowsCell:
		return click, true
	default:
		return fact, false
	}
}

// Moot returns the fact in which an effect is so already, if there is one.
func (t Term) Moot() (fact Term, ok bool) { return HasPicture.Of(t.Name), t.Op == Become }
