package board

// This file has the effects that make a picture appear.

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Birth is a picture that appears, and where its corner is.
type Birth struct {
	Picture term.Name
	At      pixels.Point
}

// Birth returns what an effect makes appear, unless the piece that it goes by is missing.
func (t *Turn) Birth(effect term.Term) (born Birth, ok bool) {
	size := effect.Name.Art().Size()
	born.Picture = effect.Name
	centred := func(piece int, offset pixels.Point) (Birth, bool) {
		if piece < 0 {
			return born, false
		}
		born.At = middleOf(t.Board.Pieces[piece].Box()).Sub(middleOf(size)).Add(offset)
		return born, true
	}
	switch effect.Op {
	case term.AppearAtClick:
		born.At = t.Action.Click.Sub(middleOf(size))
	case term.AppearInCell:
		born.At = t.Action.Click.Sub(within(t.Action.Click.Sub(effect.Point()), size))
	case term.AppearAtClicked:
		return centred(t.clicked, effect.Point())
	case term.AppearAtSelected:
		return centred(t.selected, effect.Point())
	case term.AppearBehind:
		return centred(t.Player, pixels.Point{})
	case term.AppearOnTrail:
		trail := t.Board.trail
		if effect.N < 2 || int(effect.N) > len(trail)+1 {
			return born, false
		}
		born.At = middleOf(trail[len(trail)+1-int(effect.N)]).Sub(middleOf(size))
	case term.AppearAtPlayer:
		return centred(t.Player, effect.Point().Add(t.playerShift))
	default:
		born.At = effect.Point()
	}
	return born, true
}

// within returns where a pixel lies in its cell, on a grid of cells of some size.
func within(at pixels.Point, cell pixels.Box) pixels.Point {
	return pixels.Point{
		Row: (at.Row%cell.Height + cell.Height) % cell.Height,
		Col: (at.Col%cell.Width + cell.Width) % cell.Width,
	}
}

// makersOf returns the effects that make just this birth.
func (t *Turn) makersOf(born Birth) (effects []term.Term) {
	try := func(effect term.Term) {
		effect.Name = born.Picture
		made, ok := t.Birth(effect)
		if ok && made == born && t.allows(effect, -1) {
			effects = append(effects, effect)
		}
	}
	try(term.AppearAt.At(born.At))
	try(term.AppearAtClick.Plain())
	try(term.AppearInCell.At(within(born.At, born.Picture.Art().Size())))
	try(term.AppearBehind.Plain())
	for moves := range len(t.Board.trail) {
		try(term.AppearOnTrail.Number(moves + 2))
	}
	for _, op := range [...]term.Op{term.AppearAtClicked, term.AppearAtSelected, term.AppearAtPlayer} {
		centred, _ := t.Birth(op.Of(born.Picture))
		offset := born.At.Sub(centred.At)
		// What appears far off is more likely to have a place of its own.
		isNear := lengthOf(offset) <= 2*shape.LongSide(born.Picture.Art().Size())
		if isNear && born.Picture.Kind() != Patch || offset == (pixels.Point{}) {
			try(op.At(offset))
		}
	}
	return effects
}

// Patch is the kind of a picture that is painted over whatever is there. No piece's kind has a space in it.
const Patch = "patch of colour"
