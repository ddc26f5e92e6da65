package shape

import (
	"slices"
	"sync/atomic"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A Sprite is an art that is ready to be searched for in pictures. It never changes, and may be shared.
type Sprite struct {
	Art
	Opaque  Patch // with the sprite in the corner of the screen
	Palette Palette
	Inks    []Ink // in the order of their first pixels

	// These are worked out when they are first needed.
	corners  lazy[[]Corner]
	turnings lazy[[]*Sprite]
	scalings lazy[[]*Sprite]
	patterns lazy[[]*Pattern]
	form     lazy[Art]
}

// A lazy holds what is worked out from a sprite at its first use. Two goroutines may both do that work.
type lazy[T any] struct{ value atomic.Pointer[T] }

func (l *lazy[T]) get(s *Sprite, workOut func(*Sprite) T) T {
	if l.value.Load() == nil {
		l.value.Store(new(workOut(s)))
	}
	return *l.value.Load()
}

// An Ink is the pixels of a sprite that have one colour.
type Ink struct {
	Color  pixels.Color
	Pixels Patch
}

// NewSprite returns the sprite of an art that is no larger than the screen.
func NewSprite(a Art) *Sprite {
	s := &Sprite{Art: a, Opaque: Patch{rows: make([]uint64, a.Height)}}
	var rows [pixels.Colors][]uint64
	for row := range a.Height {
		for col, c := range []byte(a.colors[row*a.Width:][:a.Width]) {
			if c == pixels.Transparent {
				continue
			}
			if rows[c] == nil {
				rows[c] = make([]uint64, a.Height)
				s.Inks = append(s.Inks, Ink{c, Patch{rows: rows[c]}})
				s.Palette |= Only(c)
			}
			rows[c][row] |= 1 << col
			s.Opaque.rows[row] |= 1 << col
		}
	}
	return s
}

// Plain reports whether the sprite is a block of one colour.
func (s *Sprite) Plain() bool { return len(s.Inks) == 1 && s.Opaque.Area() == s.Height*s.Width }

// MainColor returns the colour that most of the sprite has.
func (s *Sprite) MainColor() pixels.Color {
	return slices.MaxFunc(s.Inks, func(a, b Ink) int { return a.Pixels.Area() - b.Pixels.Area() }).Color
}

// Agreement returns the pixels that a picture shows as they are in the sprite, with its corner on some pixel.
func (s *Sprite) Agreement(at pixels.Point, p *Picture) Patch {
	top := max(at.Row, 0)
	bottom := min(at.Row+s.Height, pixels.Size)
	if bottom <= top {
		return Patch{}
	}
	rows := make([]uint64, bottom-top)
	for i := range rows {
		rows[i] = s.agreesInRow(top+i, at, p)
	}
	return Patch{top, rows}
}

// Disagreement returns the pixels in which a picture shows another colour than the sprite has.
func (s *Sprite) Disagreement(at pixels.Point, p *Picture) Patch {
	top := max(at.Row, 0)
	bottom := min(at.Row+s.Height, pixels.Size)
	var differ Patch
	for row := top; row < bottom; row++ {
		covers := bitrow.Shift(s.Opaque.rows[row-at.Row], at.Col)
		wrong := covers &^ p.Blind[row] &^ s.agreesInRow(row, at, p)
		if wrong == 0 {
			continue
		}
		// Most sprites agree everywhere, and then nothing is allocated.
		if differ.rows == nil {
			differ = Patch{row, make([]uint64, bottom-row)}
		}
		differ.rows[row-differ.top] = wrong
	}
	return differ
}

func (s *Sprite) agreesInRow(row int, at pixels.Point, p *Picture) (agrees uint64) {
	for i := range s.Inks {
		ink := &s.Inks[i]
		agrees |= bitrow.Shift(ink.Pixels.rows[row-at.Row], at.Col) & p.colors[ink.Color][row]
	}
	return agrees
}

// IsRecoloringOf reports whether two sprites differ in nothing but their colours.
func (s *Sprite) IsRecoloringOf(other *Sprite) bool {
	isSamePlace := func(a, b Ink) bool { return slices.Equal(a.Pixels.rows, b.Pixels.rows) }
	return slices.EqualFunc(s.Inks, other.Inks, isSamePlace)
}

// ClashesIn reports whether the sprite's disagreement with a picture meets a set, none of which is blind.
func (s *Sprite) ClashesIn(set *pixels.Mask, at pixels.Point, p *Picture) bool {
	for row := max(at.Row, 0); row < min(at.Row+s.Height, pixels.Size); row++ {
		covers := bitrow.Shift(s.Opaque.rows[row-at.Row], at.Col) & set[row]
		if covers != 0 && covers&^s.agreesInRow(row, at, p) != 0 {
			return true
		}
	}
	return false
}
