package objects

// How a piece changed is read off its two sprites rather than its poses. So it is told the
// same way whether the learner took the new sprite for a pose of the old look or for another
// look, and a turn that leaves a symmetric piece as it was is not told at all.

import (
	"iter"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// A How says in what way a piece turned or changed its shape, or what a flash was.
type How string

// The ways to turn. A piece that either way would give is said to have turned, not to be mirrored.
const (
	Clockwise     How = "clockwise"
	Anticlockwise How = "anticlockwise"
	QuarterTurn   How = "quarter turn" // which looks the same either way
	HalfTurn      How = "half turn"
	Mirrored      How = "mirrored"
)

// The ways to change shape.
const (
	Grew    How = "grew"
	Shrank  How = "shrank"
	Redrawn How = "redrawn" // with as many pixels as before
)

// A difference is how a piece differs from what it was.
type difference struct {
	by            pixels.Point
	turn, reshape How          // or empty
	from, to      pixels.Color // the same unless it was recoloured
}

func (d difference) recolored() bool { return d.from != d.to }

func differenceOf(was, now *world.Piece, cells *Lattice) difference {
	if was.Sprite == now.Sprite || was.Sprite.Equal(now.Sprite) {
		return difference{by: now.At.Sub(was.At)}
	}
	if by, ok := slideAtEdge(was, now); ok {
		return difference{by: by}
	}
	d := compareSprites(was.Sprite, now.Sprite)
	d.by = displacement(was, now, cells)
	return d
}

// compareSprites gives the simplest account of two sprites that differ.
func compareSprites(was, now *pixels.ColorSprite) difference {
	var dyed difference
	for turn, turned := range orientations(was, now) {
		if turned.Equal(now) {
			return difference{turn: turn}
		}
		from, to, ok := recoloring(turned, now)
		// A turn that needs no new colours may still come, and is the simpler account.
		if ok && !dyed.recolored() {
			dyed = difference{turn: turn, from: from, to: to}
		}
	}
	if dyed.recolored() {
		return dyed
	}
	return reshaping(was, now)
}

// orientations yields was as it is, then turned, then mirrored, wherever that gives it the size of now.
func orientations(was, now *pixels.ColorSprite) iter.Seq2[How, *pixels.ColorSprite] {
	return func(yield func(How, *pixels.ColorSprite) bool) {
		a := was.Bounds()
		b := now.Bounds()
		sameSize := a == b
		sidesSwapped := a.Height == b.Width && a.Width == b.Height
		if sameSize && !yield("", was) {
			return
		}
		for _, way := range ways {
			fits := sameSize
			if way.turns%2 == 1 {
				fits = sidesSwapped
			}
			if !fits {
				continue
			}
			pose := world.AsDrawn
			pose.Mirrored = way.how == Mirrored
			pose.Turns = way.turns
			turned := pose.Apply(was)
			how := way.how
			if how == Clockwise && turned.Equal(turned.Turned().Turned()) {
				how = QuarterTurn
			}
			if !yield(how, turned) {
				return
			}
		}
	}
}

// ways are the orientations in the order in which they are tried, so that a turn wins over a mirroring.
var ways = [...]struct {
	how   How
	turns int
}{{HalfTurn, 2}, {Clockwise, 1}, {Anticlockwise, 3}, {Mirrored, 0}, {Mirrored, 1}, {Mirrored, 2}, {Mirrored, 3}}

// recoloring reports whether now is was with some colours replaced throughout, and
// returns the replacement that changes most pixels. The two have the same size.
func recoloring(was, now *pixels.ColorSprite) (from, to pixels.Color, ok bool) {
	var becomes [pixels.Colors + 1]pixels.Color
	var counts [pixels.Colors + 1]int
	most := 0
	for p, old := range pixelsOf(was) {
		c := now.Pixel(p)
		sameOutline := (old == pixels.Transparent) == (c == pixels.Transparent)
		if !sameOutline || counts[old] > 0 && becomes[old] != c {
			return 0, 0, false
		}
		becomes[old] = c
		counts[old]++
		if c != old && counts[old] > most {
			from = old
			to = c
			most = counts[old]
		}
	}
	return from, to, true
}

// reshaping describes two sprites of which neither is a pose of the other.
func reshaping(was, now *pixels.ColorSprite) difference {
	old := censusOf(was)
	fresh := censusOf(now)
	d := difference{reshape: Redrawn}
	switch {
	case fresh.area > old.area:
		d.reshape = Grew
	case fresh.area < old.area:
		d.reshape = Shrank
	}
	// Gaining or losing a part may change the main colour too, so that alone is no recolouring.
	if fresh.counts[old.main] == 0 && old.counts[fresh.main] == 0 {
		d.from, d.to = old.main, fresh.main
	}
	return d
}

// A census counts the opaque pixels of a sprite.
type census struct {
	area   int
	counts [pixels.Colors]int
	main   pixels.Color // the commonest
}

func censusOf(s *pixels.ColorSprite) (c census) {
	for _, color := range pixelsOf(s) {
		if color == pixels.Transparent {
			continue
		}
		c.area++
		c.counts[color]++
		if c.counts[color] > c.counts[c.main] {
			c.main = color
		}
	}
	return c
}

// pixelsOf yields each pixel of a sprite, the transparent ones too.
func pixelsOf(s *pixels.ColorSprite) iter.Seq2[pixels.Point, pixels.Color] {
	return func(yield func(pixels.Point, pixels.Color) bool) {
		size := s.Bounds()
		for row := range size.Height {
			for col := range size.Width {
				p := pixels.Point{Row: row, Col: col}
				if !yield(p, s.Pixel(p)) {
					return
				}
			}
		}
	}
}
