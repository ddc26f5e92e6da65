package board

// This file turns an outcome into terms: each effect that might have brought it about is tried,
// and those are kept that do.

import (
	"slices"

	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// allows reports whether an effect means anything for a piece, or for the step if i is -1.
func (t *Turn) allows(effect term.Term, i int) bool {
	need, ok := effect.Needs()
	return !ok || slices.Contains(t.SharedWith(i), need) || i >= 0 && slices.Contains(t.Own[i], need)
}

// IsTelling reports whether it says much if nothing happens to a piece: it is the player,
// or is clicked, or another of its kind has changed its look.
func (t *Turn) IsTelling(i int, o *Outcome) bool {
	return i == t.Player || i == t.clicked || slices.Contains(o.transformed, t.Board.Pieces[i].Kind)
}

// Tell returns the topics on which a piece changed, and all the effects that say what happened to it.
func (t *Turn) Tell(i int, fate Fate) (terms []term.Term) {
	if fate.Shift == (pixels.Point{}) {
		terms = append(terms, term.Stay.Plain())
		if i == t.Player || t.Player < 0 && t.IsArrow() && t.Board.Pieces[i].Rigid {
			terms = append(terms, t.stoppedSlides(i)...)
		}
	} else {
		terms = append(terms, term.Place.Plain())
		for _, effect := range t.movesBy(i, fate.Shift) {
			if t.allows(effect, i) && t.Shift(i, effect) == fate.Shift {
				terms = append(terms, effect)
			}
		}
	}
	if fate.Picture == t.Board.Pieces[i].Picture {
		return append(terms, t.keepers(i)...)
	}
	terms = append(terms, term.Look.Plain())
	for _, effect := range t.changesTo(i, fate.Picture) {
		if t.allows(effect, i) && t.Art(i, effect) == fate.Art() {
			terms = append(terms, effect)
		}
	}
	return terms
}

// TellStep is [Turn.Tell] for the step as a whole. It leaves out the topics that depend on the rules.
func (t *Turn) TellStep(o *Outcome) (terms []term.Term) {
	add := func(more ...term.Term) {
		for _, x := range more {
			if !slices.Contains(terms, x) {
				terms = append(terms, x)
			}
		}
	}
	for _, born := range o.Births {
		add(term.Birth.Of(born.Picture))
		add(t.makersOf(born)...)
	}
	// A rule that makes a picture appear is also right if a piece brought it there.
	arrivals := 0
	for i, fate := range o.Fates {
		isNew := fate.Shift != pixels.Point{} || fate.Picture != t.Board.Pieces[i].Picture
		if isNew && fate.now >= 0 && i != t.Player && arrivals < 2*mostBirths {
			arrivals++
			add(t.makersOf(Birth{fate.Picture, o.after.Pieces[fate.now].At})...)
		}
	}
	if o.spread != (term.Term{}) {
		add(term.Growth.Plain(), o.spread)
	}
	if !o.Changed {
		add(term.Calm.Plain(), term.Nothing.Plain())
	}
	add(t.painters(o.after.Scene.Picture)...)
	return terms
}
