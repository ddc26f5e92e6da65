package scene

import (
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// A Piece is a sprite at a place. Once its scene is adopted it never changes: a changed piece is a copy.
type Piece struct {
	Sprite *shape.Sprite
	At     pixels.Point
	Cover  shape.Patch // its opaque pixels on screen
	Identity
	// margin is how far its corner has moved, up and to the left, as more of it was seen.
	margin pixels.Point
}

// An Identity is what stays with a piece, whatever it looks like and wherever it is.
type Identity struct {
	ID int // or 0 if it has none yet, or below 0 if it is only on trial
	// Guise names the sprite. In a piece that has just changed it is the one from before, or nil.
	Guise *catalog.Guise
	// Rigid says that it, or one of its look, has moved as one.
	Rigid bool
	// Born is the frame in which it came, and Started that of its first move, or 0.
	Born, Started int
	// Moves holds the last two frames in which it moved, the latest first, or 0.
	Moves   [2]int
	Heading pixels.Point // of its last move
}

// NewPiece returns a piece that has no identity yet.
func NewPiece(s *shape.Sprite, at pixels.Point) *Piece { return new(Piece).As(s, at) }

// As returns the same piece with another sprite or place.
func (p *Piece) As(s *shape.Sprite, at pixels.Point) *Piece {
	changed := *p
	changed.Sprite = s
	changed.At = at
	changed.Cover = s.Opaque.Moved(at)
	return &changed
}

// Box returns the box of the whole piece, which may reach off screen.
func (p *Piece) Box() pixels.Box { return p.Sprite.At(p.At) }

// Origin returns a place that moves with the piece, but not when more of it is seen.
func (p *Piece) Origin() pixels.Point { return p.At.Add(p.margin) }

// HasMoved reports whether this very piece was seen to move.
func (p *Piece) HasMoved() bool { return p.Moves[0] > 0 }

// Look returns the look that the piece last had, or nil.
func (p *Piece) Look() *catalog.Look {
	if p.Guise == nil {
		return nil
	}
	return p.Guise.Look
}

// IsNamed reports whether the piece's guise is that of its sprite.
func (p *Piece) IsNamed() bool { return p.Guise != nil && p.Guise.Sprite.Art == p.Sprite.Art }

// LiesAs reports whether two pieces have the same art and place.
func (p *Piece) LiesAs(other *Piece) bool {
	return p.At == other.At && p.Sprite.Art == other.Sprite.Art
}

// IsTwinOf reports whether two pieces look the same, but for being turned.
func (p *Piece) IsTwinOf(other *Piece) bool {
	a, b := p.Sprite, other.Sprite
	if a == b {
		return true
	}
	return a.Palette == b.Palette && a.Size().Area() == b.Size().Area() &&
		a.MainColor() == b.MainColor() && a.Form() == b.Form()
}

// Agreement returns the pixels of the piece that a picture shows as they are in it.
func (p *Piece) Agreement(pic *shape.Picture) shape.Patch { return p.Sprite.Agreement(p.At, pic) }

// Disagreement returns the pixels of the piece at which a picture shows another colour.
func (p *Piece) Disagreement(pic *shape.Picture) shape.Patch { return p.Sprite.Disagreement(p.At, pic) }

// RunsOn reports whether a picture shows a colour of the piece running on into some pixels.
func (p *Piece) RunsOn(some shape.Patch, pic *shape.Picture) bool {
	if !p.Cover.Touches(some) {
		return false
	}
	agrees := p.Agreement(pic)
	for c := range p.Sprite.Palette.All() {
		if some.Within(pic.Color(c)).Touches(agrees.Within(pic.Color(c))) {
			return true
		}
	}
	return false
}

// pixel returns the piece's colour at a place on the screen.
func (p *Piece) pixel(at pixels.Point) pixels.Color { return p.Sprite.Pixel(at.Sub(p.At)) }

// Painted returns the piece with some pixels of a picture added to it, or nil if it would outgrow the screen.
func (p *Piece) Painted(some shape.Patch, pic *shape.Picture) *Piece {
	return p.redrawn(p.Box().Union(some.Box()), func(at pixels.Point) pixels.Color {
		if some.Has(at) {
			return pic.Grid.At(at)
		}
		return p.pixel(at)
	})
}

// Trimmed returns the piece without some pixels of the screen, or nil if that leaves nothing.
func (p *Piece) Trimmed(some shape.Patch) *Piece {
	rest := p.Sprite.Opaque.Without(some.Moved(p.At.Times(-1)))
	return p.redrawn(rest.Box().Move(p.At), func(at pixels.Point) pixels.Color {
		if some.Has(at) {
			return pixels.Transparent
		}
		return p.pixel(at)
	})
}

// Flattened returns one piece that looks like some, from the bottom up, or nil if it would outgrow the screen.
func Flattened(pieces []*Piece) *Piece {
	var box pixels.Box
	for _, p := range pieces {
		box = box.Union(p.Box())
	}
	blank := &Piece{At: box.Corner()}
	return blank.redrawn(box, func(at pixels.Point) pixels.Color {
		for _, p := range slices.Backward(pieces) {
			c := p.pixel(at)
			if c != pixels.Transparent {
				return c
			}
		}
		return pixels.Transparent
	})
}

// redrawn returns the piece with another art, though it has not moved, or nil if the box cannot be a sprite's.
func (p *Piece) redrawn(box pixels.Box, colorAt func(pixels.Point) pixels.Color) *Piece {
	if box.Empty() || shape.LongSide(box) > pixels.Size {
		return nil
	}
	changed := p.As(shape.NewSprite(shape.NewArt(box, colorAt)), box.Corner())
	changed.margin = p.Origin().Sub(changed.At)
	return changed
}

// Covered returns the pixels that some pieces cover.
func Covered(pieces []*Piece) (m pixels.Mask) {
	for _, p := range pieces {
		p.Cover.AddTo(&m)
	}
	return m
}
