package tr87

// A glyph has a shape and a rotation. A press shifts the shape round its ring, and
// the rotation stays with the glyph's place on the screen.

import (
	"math/bits"

	screen "arcparse/parse/tr87"
)

// stepRound returns i+by on a circle of n places. by is at least -n.
func stepRound(i, by, n int) int { return (i + by + n) % n }

// shifted returns a shape some places further on in its ring.
func shifted(shape, by int) int {
	place := shape % screen.Ring
	return shape - place + stepRound(place, by, screen.Ring)
}

// placesBetween returns the shift from one shape to another, if they share a ring.
func placesBetween(from, to int) int {
	return stepRound(to%screen.Ring, -(from % screen.Ring), screen.Ring)
}

// A rotationSet has bit i set if a glyph may be rotated by i quarter turns.
type rotationSet uint8

// looksUnrotated holds, for each period that a shape can have, the multiples of it.
var looksUnrotated = [...]rotationSet{1: 0b1111, 2: 0b0101, 4: 0b0001}

// rotations returns those in which a shape shows as having some turns: each r
// with r%period == turns. A symmetric shape has more than one.
func rotations(game *screen.Game, shape, turns int) rotationSet {
	period := game.Period(shape)
	if turns >= period {
		return 0
	}
	return looksUnrotated[period] << turns
}

// least returns the fewest quarter turns in a set.
func (r rotationSet) least() int { return bits.TrailingZeros8(uint8(r)) }
