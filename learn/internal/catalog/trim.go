package catalog

import "slices"

// These bound the memory of a catalog.
const (
	mostLooks  = 2048 // beyond the given ones
	mostGuises = 4 * mostLooks
	mostArea   = 1 << 19 // of the guises, in pixels
)

// Trim keeps the catalog within its bounds. Past them it forgets the looks that it has not seen for
// longest, until it has half of what it may have.
func (c *Catalog) Trim() {
	given := len(c.given)
	if len(c.looks)-given <= mostLooks && len(c.guises)-given <= mostGuises && c.area <= mostArea {
		return
	}
	latest := slices.Clone(c.looks[given:])
	slices.SortFunc(latest, func(a, b *Look) int { return b.seen - a.seen })
	oldest := c.clock + 1 // that is kept
	c.area = 0
	for _, look := range latest[:min(len(latest), mostLooks/2)] {
		if c.area > mostArea/2 {
			break
		}
		c.area += look.small.Size().Area()
		oldest = look.seen
	}

	all := c.looks
	c.looks = nil
	clear(c.kinds)
	clear(c.byForm)
	clear(c.shapeless)
	clear(c.guises) // which the looks give again
	for _, look := range all {
		if look.Given || look.seen >= oldest {
			c.list(look)
		}
	}
}
