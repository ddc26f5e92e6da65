package catalog

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// namedColors is how many colours a name tells.
const namedColors = 2

// describe names a sprite by its main colours and its size, such as "blue_orange_5x5".
func describe(s *shape.Sprite) string {
	inks := slices.Clone(s.Inks)
	slices.SortStableFunc(inks, func(a, b shape.Ink) int { return b.Pixels.Area() - a.Pixels.Area() })
	var words []string
	for _, ink := range inks[:min(len(inks), namedColors)] {
		words = append(words, strings.Fields(pixels.ColorNames[ink.Color])...)
	}
	words = append(words, fmt.Sprintf("%dx%d", s.Height, s.Width))
	return strings.Join(words, "_")
}

// freeName returns a name, with a number after it if a kind has it already.
func (c *Catalog) freeName(name string) string {
	free := name
	for n := 2; c.hasKind(free); n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	return free
}

func (c *Catalog) hasKind(name string) bool {
	return c.kinds[name] != nil || slices.Contains(c.Reserved, name) || c.base != nil && c.base.hasKind(name)
}
