package shape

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
var orientations = []orientation{
	{false, 0}, {false, 1}, {false, 3}, {false, 2},
	{true, 0}, {true, 2}, {true, 1}, {true, 3},
}

// oriented returns the art as [world.Pose] would turn and mirror it.
func (a Art) oriented(o orientation) Art {
	// The new art is the old one, read from some start, with some steps for going down and right.
	start, down, right := 0, a.Width, 1
	height, width := a.Height, a.Width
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
	return Art{height, width, string(colors)}
}

// Turned returns the art after some quarter turns, which are clockwise if above 0.
func (a Art) Turned(turns int) Art { return a.oriented(orientation{false, turns & 3}) }

// Mirrored returns the art with left for right.
func (a Art) Mirrored() Art { return a.oriented(orientation{true, 0}) }

// IsSymmetric reports whether the art is its own image in an upright or a level mirror.
func (a Art) IsSymmetric() bool {
	return a == a.oriented(orientation{true, 0}) || a == a.oriented(orientation{true, 2})
}

// Reduced returns the art at its smallest scale, and by how much that must be scaled up.
func (a Art) Reduced() (small Art, scale int) {
	// Every change of colour must fall on a multiple of the scale.
	scale = gcd(a.Height, a.Width)
	for i := 0; i < len(a.colors) && scale > 1; i++ {
		row, col := i/a.Width, i%a.Width
		if col > 0 && a.colors[i] != a.colors[i-1] {
			scale = gcd(scale, col)
		}
		if row > 0 && a.colors[i] != a.colors[i-a.Width] {
			scale = gcd(scale, row)
		}
	}
	if scale == 1 {
		return a, 1
	}
	size := pixels.Box{Height: a.Height / scale, Width: a.Width / scale}
	return NewArt(size, func(p pixels.Point) pixels.Color { return a.Pixel(p.Times(scale)) }), scale
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Numbered returns the art with its colours replaced by 0, 1, 2 and so on, in the order in which they come.
func (a Art) Numbered() Art {
	var numbers world.Recoloring
	var seen Palette
	for _, c := range []byte(a.colors) {
		if c != pixels.Transparent && !seen.Has(c) {
			numbers[c] = pixels.Color(seen.Count())
			seen |= Only(c)
		}
	}
	return a.Recolored(numbers)
}

// Form returns the art that stands for the sprite's form.
func (s *Sprite) Form() Art { return s.form.get(s, formOf) }

func formOf(s *Sprite) Art {
	small, _ := s.Reduced()
	all := make([]Art, len(orientations))
	for i, o := range orientations {
		all[i] = small.oriented(o).Numbered()
	}
	return slices.MinFunc(all, func(a, b Art) int {
		return cmp.Or(a.Height-b.Height, strings.Compare(a.colors, b.colors))
	})
}

// Turnings returns the sprite, and the others that turning and mirroring make of it.
func (s *Sprite) Turnings() []*Sprite { return s.turnings.get(s, turningsOf) }

func turningsOf(s *Sprite) []*Sprite {
	turnings := []*Sprite{s}
	for _, o := range orientations[1:] {
		turned := s.oriented(o)
		if !slices.ContainsFunc(turnings, func(other *Sprite) bool { return other.Art == turned }) {
			turnings = append(turnings, NewSprite(turned))
		}
	}
	return turnings
}

// mostScaled is the longest side of a sprite that is searched for at another scale.
const mostScaled = pixels.Size / 4

// Scalings returns a small sprite of several colours at the next scales down and up, and at twice its own.
func (s *Sprite) Scalings() []*Sprite { return s.scalings.get(s, scalingsOf) }

func scalingsOf(s *Sprite) (scalings []*Sprite) {
	if len(s.Inks) == 1 || LongSide(s.Size()) > mostScaled {
		return nil
	}
	small, own := s.Reduced()
	for _, scale := range slices.Compact([]int{own - 1, own + 1, 2 * own}) {
		if scale > 0 {
			scalings = append(scalings, NewSprite(small.scaled(scale)))
		}
	}
	return scalings
}

func (a Art) scaled(scale int) Art {
	size := pixels.Box{Height: a.Height * scale, Width: a.Width * scale}
	return NewArt(size, func(p pixels.Point) pixels.Color {
		return a.Pixel(pixels.Point{Row: p.Row / scale, Col: p.Col / scale})
	})
}

// PoseBetween returns the simplest pose that makes one art of another, which has the same form and
// is at its smallest scale. It also returns how many colours that changes.
func PoseBetween(from, to Art) (best world.Pose, fewest int) {
	small, scale := to.Reduced()
	wanted := small.Numbered()
	fewest = pixels.Colors + 1
	for _, o := range orientations {
		turned := from.oriented(o)
		if turned.Numbered() != wanted {
			continue
		}
		pose := world.Pose{Mirrored: o.mirrored, Turns: o.turns, Scale: scale, Colors: world.OwnColors}
		var changed Palette
		for i, c := range []byte(turned.colors) {
			if c != small.colors[i] {
				pose.Colors[c] = small.colors[i]
				changed |= Only(c)
			}
		}
		if changed.Count() < fewest {
			best, fewest = pose, changed.Count()
		}
		if fewest == 0 {
			break
		}
	}
	return best, fewest
}
