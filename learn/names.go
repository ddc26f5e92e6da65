package learn

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/pixels"
)

// namedColors is how many colours a name tells.
const namedColors = 2

// describe names a sprite by its main colours and its size, such as "blue_orange_5x5".
func describe(s *sprite) string {
	inks := slices.Clone(s.inks)
	slices.SortStableFunc(inks, func(a, b ink) int { return patch{rows: b.rows}.area() - patch{rows: a.rows}.area() })
	var name strings.Builder
	for _, ink := range inks[:min(len(inks), namedColors)] {
		name.WriteString(strings.ReplaceAll(pixels.ColorNames[ink.color], " ", "_"))
		name.WriteByte('_')
	}
	fmt.Fprintf(&name, "%dx%d", s.height, s.width)
	return name.String()
}

// freeName returns a name, with a number after it if a kind has it already.
func (c *catalog) freeName(name string) string {
	free := name
	for n := 2; c.hasKind(free); n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	return free
}

func (c *catalog) hasKind(name string) bool {
	return c.kinds[name] != nil || c.base != nil && c.base.hasKind(name)
}
