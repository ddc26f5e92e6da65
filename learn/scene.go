package learn

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// A piece is a sprite at a place. Once it is in a scene it never changes: a changed piece is a copy.
type piece struct {
	id     int // or 0 if it has none yet
	sprite *sprite
	at     pixels.Point
	cover  patch // its opaque pixels on screen
	// margin is how far its corner has moved, up and to the left, as more of it was seen.
	margin pixels.Point
	// guise names the sprite. In a piece that has just changed it is the one from before, or nil.
	guise *guise
	// rigid says that it, or one of its look, has moved as one.
	rigid bool
	// born is the frame in which it came, and moved is the last in which it moved, or 0.
	born, moved int
	heading     pixels.Point // of that move
	history     history
}

// A history holds the last frames in which a piece moved, the latest first.
type history [2]int

func (h history) with(frame int) history { return history{frame, h[0]} }

func newPiece(s *sprite, at pixels.Point) *piece { return new(piece).as(s, at) }

// as returns the same piece with another sprite or place.
func (p *piece) as(s *sprite, at pixels.Point) *piece {
	changed := *p
	changed.sprite = s
	changed.at = at
	changed.cover = s.opaque.moved(at)
	return &changed
}

// box returns the box of the whole piece, which may reach off screen.
func (p *piece) box() pixels.Box { return p.sprite.at(p.at) }

// origin returns a place that moves with the piece, but not when more of it is seen.
func (p *piece) origin() pixels.Point { return p.at.Add(p.margin) }

// look returns the look that the piece last had, or nil.
func (p *piece) look() *look {
	if p.guise == nil {
		return nil
	}
	return p.guise.look
}

// pixel returns the piece's colour at a place on the screen.
func (p *piece) pixel(at pixels.Point) pixels.Color { return p.sprite.pixel(at.Sub(p.at)) }

// agreement returns the pixels of the piece that a picture shows as they are in it.
func (p *piece) agreement(pic *picture) patch { return p.sprite.agreement(p.at, p.cover, pic) }

// disagreement returns the pixels of the piece at which a picture shows another colour.
func (p *piece) disagreement(pic *picture) patch {
	return p.cover.without(p.agreement(pic)).outside(&pic.blind)
}

// painted returns the piece with some pixels of a picture added to it, or nil if it would outgrow the screen.
func (p *piece) painted(some patch, pic *picture) *piece {
	box := p.box().Union(some.box())
	if max(box.Height, box.Width) > pixels.Size {
		return nil
	}
	a := newArt(box.Height, box.Width, func(offset pixels.Point) pixels.Color {
		at := box.Corner().Add(offset)
		if some.has(at) {
			return pic.grid.At(at)
		}
		return p.pixel(at)
	})
	return p.redrawn(a, box.Corner())
}

// trimmed returns the piece without some pixels of the screen, or nil if that leaves nothing.
func (p *piece) trimmed(some patch) *piece {
	box := p.sprite.opaque.without(some.moved(p.at.Times(-1))).box().Move(p.at)
	if box.Empty() {
		return nil
	}
	a := newArt(box.Height, box.Width, func(offset pixels.Point) pixels.Color {
		at := box.Corner().Add(offset)
		if some.has(at) {
			return pixels.Transparent
		}
		return p.pixel(at)
	})
	return p.redrawn(a, box.Corner())
}

// redrawn returns the piece with another art, whose corner may differ though the piece has not moved.
func (p *piece) redrawn(a art, corner pixels.Point) *piece {
	changed := p.as(newSprite(a), corner)
	changed.margin = p.margin.Add(p.at.Sub(corner))
	return changed
}

// A scene is all that a learner believes about one frame. It never changes.
type scene struct {
	picture *picture
	terrain *world.Terrain
	// ground holds the colours that the terrain has had.
	ground palette
	// formerGround is that of the level before, in a scene that is still blank.
	formerGround palette
	// pieces go from the bottom layer up, and include those that are hidden or off screen.
	pieces []*piece
	shown  []patch // for each piece, where it shows
	// gone holds the pieces that vanished lately, as they may come back.
	gone []*piece

	// unrest is how much upheaval the last frames had. Where that is usual, it speaks for no new level.
	unrest float64

	opened int // the frame with which the level began
	level  int
	view   pixels.Point
	// passed holds the terrains of earlier views of the level, the latest last.
	passed []passedView
}

// blankScene is the scene before a level's first frame, of which nothing was seen.
func blankScene() *scene {
	return &scene{picture: nothingSeen, terrain: new(world.Terrain)}
}

var nothingSeen = &picture{blind: everywhere}

// withPieces returns the scene with other pieces, which must be in the order of their layers.
func (s *scene) withPieces(pieces []*piece) *scene {
	changed := *s
	changed.pieces = pieces
	changed.shown = make([]patch, len(pieces))
	covered := s.picture.blind
	for i, p := range slices.Backward(pieces) {
		changed.shown[i] = p.cover
		if p.cover.meets(&covered) {
			changed.shown[i] = p.cover.outside(&covered)
		}
		p.cover.addTo(&covered)
	}
	return &changed
}

// covered returns the pixels that some pieces cover.
func covered(pieces []*piece) (m pixels.Mask) {
	for _, p := range pieces {
		p.cover.addTo(&m)
	}
	return m
}

// indexOf returns the index of the piece with some id, or -1.
func (s *scene) indexOf(id int) int {
	return slices.IndexFunc(s.pieces, func(p *piece) bool { return p.id == id })
}

// countTwins returns how many pieces have the art of one.
func (s *scene) countTwins(p *piece) (n int) {
	for _, other := range s.pieces {
		if other.sprite.art == p.sprite.art {
			n++
		}
	}
	return n
}

// isExact reports whether every piece shows only where it agrees with the picture, and the terrain likewise.
func (s *scene) isExact() bool {
	wrong := s.picture.grid.Diff(&s.terrain.Grid)
	wrong.Add(new(s.terrain.Seen.Inverted()))
	wrong.Remove(&s.picture.blind)
	for i, p := range s.pieces {
		if p.disagreement(s.picture).shared(s.shown[i]) > 0 {
			return false
		}
		p.cover.removeFrom(&wrong)
	}
	return wrong.Empty()
}
