package shape

import (
	"iter"
	"math/bits"

	"arcparse/pixels"
)

// A Palette is a set of colours, with a bit for each.
type Palette uint16

// Only returns the palette of one colour.
func Only(c pixels.Color) Palette { return 1 << c }

// Has reports whether a colour is in the palette.
func (p Palette) Has(c pixels.Color) bool { return p&Only(c) != 0 }

// IsPartOf reports whether all the colours are in other.
func (p Palette) IsPartOf(other Palette) bool { return p&^other == 0 }

// Count returns the number of colours.
func (p Palette) Count() int { return bits.OnesCount16(uint16(p)) }

// All yields the colours in order.
func (p Palette) All() iter.Seq[pixels.Color] {
	return func(yield func(pixels.Color) bool) {
		for rest := p; rest != 0; rest &= rest - 1 {
			if !yield(pixels.Color(bits.TrailingZeros16(uint16(rest)))) {
				return
			}
		}
	}
}
