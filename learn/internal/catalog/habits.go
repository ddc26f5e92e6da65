package catalog

// What pieces were seen to do, they are likely to do again. A fork uses the habits of its base, and forms none.

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// mostMovers is how many sprites are searched for, beyond the given ones. They are those that moved last.
const mostMovers = 48

type habits struct {
	movers []*shape.Sprite
	given  []*shape.Sprite
	// becomes holds, for each colour, those that a piece was seen to change it to, or from.
	becomes [pixels.Colors]shape.Palette
}

// A Stride is the length of a move, whichever way it goes.
type Stride struct{ Long, Short int }

// StrideOf returns the length of a move.
func StrideOf(by pixels.Point) Stride {
	down, across := max(by.Row, -by.Row), max(by.Col, -by.Col)
	return Stride{max(down, across), min(down, across)}
}

// Movers returns a sprite for each look and scale that has moved as one lately. Such a thing is a
// piece for certain, so it is worth searching for.
func (c *Catalog) Movers() []*shape.Sprite { return c.movers }

// Given returns the sprites of the given looks.
func (c *Catalog) Given() []*shape.Sprite { return c.given }

// AddMover records that a guise has moved as one, by some shift.
func (c *Catalog) AddMover(g *Guise, by pixels.Point) {
	if c.base != nil {
		return
	}
	g.Look.Moves = true
	g.Look.Stride = StrideOf(by)
	s := g.Sprite
	c.movers = slices.DeleteFunc(c.movers, func(other *shape.Sprite) bool {
		return other == s || other.Size().Area() == s.Size().Area() && other.Form() == s.Form()
	})
	c.movers = append(c.movers, s)
	if len(c.movers) > mostMovers+len(c.given) {
		c.movers = slices.Delete(c.movers, 0, 1)
	}
}

// AddLoneMove records that a piece of some look has moved, and nothing that it touched went along.
func (c *Catalog) AddLoneMove(look *Look) {
	if c.base == nil {
		look.kind.movesAlone = true
	}
}

// HasMovedAlone reports whether any piece of the look's kind has made such a move.
func (look *Look) HasMovedAlone() bool { return look.kind.movesAlone }

// DropMover records that a look has come apart.
func (c *Catalog) DropMover(look *Look) {
	if c.base != nil || look.Given || !look.Moves {
		return
	}
	look.Moves = false
	c.movers = slices.DeleteFunc(c.movers, func(s *shape.Sprite) bool { return s.Form() == look.small.Form() })
}

// AddRecoloring records the colours between which a piece changed, if that is all that it did.
func (c *Catalog) AddRecoloring(from, to *shape.Sprite) {
	if c.base != nil || !from.IsRecoloringOf(to) {
		return
	}
	for i, ink := range from.Inks {
		now := to.Inks[i].Color
		c.becomes[ink.Color] |= shape.Only(now)
		c.becomes[now] |= shape.Only(ink.Color)
	}
}

// IsUsualRecoloring reports whether pieces were seen to change between the colours of two sprites of one shape.
func (c *Catalog) IsUsualRecoloring(from, to *shape.Sprite) bool {
	return slices.EqualFunc(from.Inks, to.Inks, func(was, now shape.Ink) bool {
		return was.Color == now.Color || c.becomes[was.Color].Has(now.Color)
	})
}

// HasOwnColors reports whether the guise has been on screen, or has the colours of its look.
func (g *Guise) HasOwnColors() bool {
	return g.Drawn != nil || g.Sprite.Palette == g.Look.small.Palette
}
