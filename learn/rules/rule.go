package rules

import (
	"arcparse/arc"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Rule says that something happens if all of some facts are so, unless one of some others is.
type Rule struct {
	Name       string
	Does       Phrase
	If, Unless []Phrase
	// Held and Failed count the times that it was right and wrong.
	Held, Failed int
}

// CanAct reports whether any action meets all that the rule asks of the action.
func (r *Rule) CanAct() bool {
	given := r.given()
	for id := arc.Action1; id <= arc.Action7; id++ {
		if _, ok := judgeAction(given, board.FactsOfAction(id)); ok {
			return true
		}
	}
	return false
}

// A Phrase is one fact or effect, such as "it is `player`" or "moves up 5". docs/game-files.md lists them.
type Phrase struct{ term term.Term }

// ParseFact reads a phrase for a rule's If or Unless.
func ParseFact(text string) (Phrase, error) {
	t, err := term.Parse(text, term.Term.IsFact)
	return Phrase{t}, err
}

// ParseEffect reads a phrase for a rule's Does. If that [Phrase.NeedsPicture], it is yet to be given one.
func ParseEffect(text string) (Phrase, error) {
	t, err := term.Parse(text, term.Term.IsEffect)
	return Phrase{t}, err
}

// Facts returns an example of each phrase that [ParseFact] reads.
func Facts() []string { return term.Examples(term.Term.IsFact) }

// Effects returns an example of each phrase that [ParseEffect] reads.
func Effects() []string { return term.Examples(term.Term.IsEffect) }

func (p Phrase) String() string { return p.term.String() }

// OfPiece reports whether the phrase speaks of one piece, not of a whole step.
func (p Phrase) OfPiece() bool {
	return p.term.OfPiece() || p.term.IsFact() && !p.term.Is(term.Shared)
}

// Kind returns the kind that the phrase names, or "".
func (p Phrase) Kind() string {
	if p.term.Name == (term.Name{}) || p.term.Name.Kind() == board.Patch {
		return ""
	}
	return p.term.Name.Kind()
}

// WithKind returns a phrase that names a kind, with another in its place.
func (p Phrase) WithKind(kind string) Phrase {
	p.term.Name = term.PictureName(kind, p.term.Name.Art())
	return p
}

// NeedsPicture reports whether the phrase goes with a picture, as that of something that appears does.
func (p Phrase) NeedsPicture() bool { return p.term.Is(term.Pictured) }

// Picture returns the picture of a phrase that needs one.
func (p Phrase) Picture() *pixels.ColorSprite { return p.term.Name.Art().Picture() }

// WithPicture returns a phrase that needs a picture, with that picture.
func (p Phrase) WithPicture(picture *pixels.ColorSprite) Phrase {
	p.term.Name = term.PictureName(p.term.Name.Kind(), shape.ArtOf(picture))
	return p
}

func ruleOf(r *induce.Rule) Rule {
	rule := Rule{Name: r.Name, Does: Phrase{r.Effect}, Held: r.Held, Failed: r.Failed}
	for _, fact := range r.If {
		if !isImplied(fact, r) {
			rule.If = append(rule.If, Phrase{fact})
		}
	}
	for _, fact := range r.Unless {
		rule.Unless = append(rule.Unless, Phrase{fact})
	}
	return rule
}

// isImplied reports whether a condition of a rule follows from another.
func isImplied(fact term.Term, r *induce.Rule) bool {
	for _, other := range r.If {
		if fact.Op == term.Arrow && (other.Op == term.Action || other.Op == term.Axis) {
			return true
		}
	}
	return false
}

func (r *Rule) given() *induce.Rule {
	return &induce.Rule{
		Name: r.Name, Effect: r.Does.term, If: termsOf(r.If), Unless: termsOf(r.Unless),
		Held: r.Held, Failed: r.Failed, Given: true,
	}
}

func termsOf(phrases []Phrase) (terms []term.Term) {
	for _, p := range phrases {
		terms = append(terms, p.term)
	}
	return terms
}
