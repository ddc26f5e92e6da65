package learn

// Two arts have the same form if one is the other turned, mirrored, scaled or
// recoloured. To look a form up, it is reduced to one art that stands for all of those:
// at the smallest scale, with its colours numbered as they come, and in the
// orientation in which that sorts first.

import (
	"cmp"
	"slices"
	"strings"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// An orientation is one of the eight ways to turn and mirror an art.
type orientation struct {
	mirrored bool
	turns    int
}

// orientations has them all, the simplest first.
var orientations = []orientation{{false, 0}, {false, 1}, {false, 3}, {false, 2}, {true, 0}, {true, 2}, {true, 1}, {true, 3}}

// oriented returns the art as [world.Pose] would turn and mirror it.
func (a art) oriented(o orientation) art {
	// Reading the old art by some steps, from some start, gives the new one.
	start, down, right := 0, a.width, 1
	height, width := a.height, a.width
	if o.mirrored {
		start, right = width-1, -1
	}
	for range o.turns {
		start += (height - 1) * down
		down, right = right, -down
		height, width = width, height
	}
	colors := make([]byte, 0, len(a.colors))
	for row := range height {
		for col := range width {
			colors = append(colors, a.colors[start+row*down+col*right])
		}
	}
	return art{height, width, string(colors)}
}

// reduced returns the art at its smallest scale, and by how much that must be scaled up.
func (a art) reduced() (small art, scale int) {
	// Every change of colour must fall on a multiple of the scale.
	scale = gcd(a.height, a.width)
	for i := 0; i < len(a.colors) && scale > 1; i++ {
		row, col := i/a.width, i%a.width
		if col > 0 && a.colors[i] != a.colors[i-1] {
			scale = gcd(scale, col)
		}
		if row > 0 && a.colors[i] != a.colors[i-a.width] {
			scale = gcd(scale, row)
		}
	}
	if scale == 1 {
		return a, 1
	}
	small = newArt(a.height/scale, a.width/scale, func(p pixels.Point) pixels.Color { return a.pixel(p.Times(scale)) })
	return small, scale
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// numbered returns the art with its colours replaced by 0, 1, 2 and so on, in the order in which they come.
func (a art) numbered() art {
	var numbers [pixels.Colors]pixels.Color
	var seen palette
	colors := []byte(a.colors)
	for i, c := range colors {
		if c == pixels.Transparent {
			continue
		}
		if !seen.has(c) {
			numbers[c] = pixels.Color(seen.count())
			seen |= 1 << c
		}
		colors[i] = numbers[c]
	}
	return art{a.height, a.width, string(colors)}
}

// form returns the art that stands for the sprite's form.
func (s *sprite) form() art {
	if s.shape == nil {
		small, _ := s.reduced()
		var all []art
		for _, o := range orientations {
			all = append(all, small.oriented(o).numbered())
		}
		s.shape = new(slices.MinFunc(all, func(a, b art) int {
			return cmp.Or(a.height-b.height, strings.Compare(a.colors, b.colors))
		}))
	}
	return *s.shape
}

// turnings returns the other sprites that turning and mirroring make of this one.
func (s *sprite) turnings() []*sprite {
	if s.turned == nil {
		s.turned = []*sprite{}
		for _, o := range orientations {
			a := s.oriented(o)
			if a != s.art && !slices.ContainsFunc(s.turned, func(t *sprite) bool { return t.art == a }) {
				s.turned = append(s.turned, newSprite(a))
			}
		}
	}
	return s.turned
}

// poseBetween returns the simplest pose that makes one art of another, which has the same form and
// is at its smallest scale. It also returns how many colours that changes.
func poseBetween(from, to art) (best world.Pose, fewest int) {
	small, scale := to.reduced()
	wanted := small.numbered()
	fewest = pixels.Colors + 1
	for _, o := range orientations {
		turned := from.oriented(o)
		if turned.numbered() != wanted {
			continue
		}
		pose := world.Pose{Mirrored: o.mirrored, Turns: o.turns, Scale: scale, Colors: world.OwnColors}
		var changed palette
		for i, c := range []byte(turned.colors) {
			if c != small.colors[i] {
				pose.Colors[c] = small.colors[i]
				changed |= 1 << c
			}
		}
		if changed.count() < fewest {
			best, fewest = pose, changed.count()
		}
	}
	return best, fewest
}
