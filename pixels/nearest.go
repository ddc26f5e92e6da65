package pixels

// AnyDistance is the tolerance of a [Nearest] that takes any sprite.
const AnyDistance = SpriteSize * SpriteSize

// A Nearest picks, among several readings of some pixels, the one that gets the
// fewest of them wrong. Of equally good readings it keeps the first. A T says
// what a reading means, such as a direction or a place.
type Nearest[T any] struct {
	Best  T    // the zero T until Found
	Found bool // whether any reading was within the tolerance

	toBeat int
}

// NewNearest returns a Nearest that refuses readings with more than tolerance wrong pixels.
func NewNearest[T any](tolerance int) Nearest[T] { return Nearest[T]{toBeat: tolerance + 1} }

// Try weighs a reading by which the pixels seen should be those of want.
func (n *Nearest[T]) Try(reading T, seen, want Sprite) {
	wrong := seen.Distance(want)
	if wrong < n.toBeat {
		n.Best = reading
		n.Found = true
		n.toBeat = wrong
	}
}

// Exact reports whether the best reading has no wrong pixel, so that none can beat it.
func (n *Nearest[T]) Exact() bool { return n.Found && n.toBeat == 0 }
