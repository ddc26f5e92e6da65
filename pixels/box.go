package pixels

import (
	"fmt"

	"arcparse/internal/jsonio"
)

// A Point is a pixel, or the offset between two. In JSON it is [row, column].
type Point struct{ Row, Col int }

// Add returns p moved by d.
func (p Point) Add(d Point) Point { return Point{p.Row + d.Row, p.Col + d.Col} }

// Sub returns the offset that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.Row - q.Row, p.Col - q.Col} }

// Times returns the offset p, n times over.
func (p Point) Times(n int) Point { return Point{p.Row * n, p.Col * n} }

// Around returns the square that reaches radius pixels to each side of p.
func (p Point) Around(radius int) Box { return Box{p.Row, p.Col, 1, 1}.Grow(radius) }

// In reports whether p lies in b.
func (p Point) In(b Box) bool {
	return p.Row >= b.Top && p.Row < b.Bottom() && p.Col >= b.Left && p.Col < b.Right()
}

func (p Point) String() string { return fmt.Sprintf("[%d,%d]", p.Row, p.Col) }

// AppendJSON appends p as JSON.
func (p Point) AppendJSON(dst []byte) []byte { return jsonio.Ints(dst, p.Row, p.Col) }

// MarshalJSON implements [encoding/json.Marshaler].
func (p Point) MarshalJSON() ([]byte, error) { return p.AppendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (p *Point) UnmarshalJSON(text []byte) error { return jsonio.Tuple(text, &p.Row, &p.Col) }

// A Box is a rectangle of pixels. In JSON it is [top, left, height, width].
type Box struct{ Top, Left, Height, Width int }

// Screen is the box of a whole grid.
var Screen = Box{0, 0, Size, Size}

// Bottom returns the first row below b.
func (b Box) Bottom() int { return b.Top + b.Height }

// Right returns the first column to the right of b.
func (b Box) Right() int { return b.Left + b.Width }

// Corner returns the top left pixel.
func (b Box) Corner() Point { return Point{b.Top, b.Left} }

// Area returns the number of pixels in b.
func (b Box) Area() int { return b.Height * b.Width }

// Empty reports whether b holds no pixel.
func (b Box) Empty() bool { return b.Height <= 0 || b.Width <= 0 }

// In reports whether b holds pixels, all of them in outer.
func (b Box) In(outer Box) bool { return !b.Empty() && b.Intersect(outer) == b }

// onScreen reports whether no side of b lies beyond the screen's. Unlike
// [Box.In], it is quick, and true of a box of no height or width.
func (b Box) onScreen() bool { return within(b.Top, b.Height) && within(b.Left, b.Width) }

// within reports whether n rows or columns from first on are on screen. It adds
// nothing, as the sum of two huge numbers could wrap round.
func within(first, n int) bool { return uint(first) <= Size && uint(n) <= uint(Size-first) }

// Meets reports whether b and other share a pixel.
func (b Box) Meets(other Box) bool {
	return b.Top < other.Bottom() && other.Top < b.Bottom() && b.Left < other.Right() && other.Left < b.Right()
}

// Move returns b moved by d.
func (b Box) Move(d Point) Box { return Box{b.Top + d.Row, b.Left + d.Col, b.Height, b.Width} }

// Grow returns b with n more pixels on each side.
func (b Box) Grow(n int) Box { return Box{b.Top - n, b.Left - n, b.Height + 2*n, b.Width + 2*n} }

// Intersect returns what b and other share, or the zero Box.
func (b Box) Intersect(other Box) Box {
	top := max(b.Top, other.Top)
	left := max(b.Left, other.Left)
	bottom := min(b.Bottom(), other.Bottom())
	right := min(b.Right(), other.Right())
	if bottom <= top || right <= left {
		return Box{}
	}
	return Box{top, left, bottom - top, right - left}
}

// Union returns the smallest box round b and other. An empty box adds nothing.
func (b Box) Union(other Box) Box {
	if b.Empty() {
		return other
	}
	if other.Empty() {
		return b
	}
	top := min(b.Top, other.Top)
	left := min(b.Left, other.Left)
	bottom := max(b.Bottom(), other.Bottom())
	right := max(b.Right(), other.Right())
	return Box{top, left, bottom - top, right - left}
}

func (b Box) String() string { return string(b.AppendJSON(nil)) }

// AppendJSON appends b as JSON.
func (b Box) AppendJSON(dst []byte) []byte { return jsonio.Ints(dst, b.Top, b.Left, b.Height, b.Width) }

// MarshalJSON implements [encoding/json.Marshaler].
func (b Box) MarshalJSON() ([]byte, error) { return b.AppendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (b *Box) UnmarshalJSON(text []byte) error {
	return jsonio.Tuple(text, &b.Top, &b.Left, &b.Height, &b.Width)
}

// A Region ties a field of a record to the place where it shows on screen.
type Region struct {
	Field string `json:"field"` // its path, such as "carts[1]"
	Layer string `json:"layer"` // the kind of thing, such as "pieces"
	Box   Box    `json:"box"`
	Text  string `json:"text,omitempty"` // a few characters to print over it
}
