package g50t

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// Side is the number of rows, and of columns, of the board.
const Side = 10

// A Cell is a place on the board. In JSON it is [row, column].
type Cell struct{ Row, Col int }

// Nowhere is the cell of something that is not on screen. In JSON it is null.
var Nowhere = Cell{math.MinInt32, math.MinInt32}

// OnBoard reports whether c is one of the board's hundred cells.
func (c Cell) OnBoard() bool { return uint(c.Row) < Side && uint(c.Col) < Side }

// Next returns the neighbour in direction d, which may be off the board.
func (c Cell) Next(d Dir) Cell { return Cell(pixels.Point(c).Add(d.offset())) }

// Distance returns the number of steps from c to other if nothing is in the way.
func (c Cell) Distance(other Cell) int {
	return abs(c.Row-other.Row) + abs(c.Col-other.Col)
}

func abs(n int) int { return max(n, -n) }

// Compare orders cells by row, then column.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Col, other.Col))
}

func (c Cell) String() string { return string(c.appendJSON(nil)) }

func (c Cell) appendJSON(dst []byte) []byte {
	if c == Nowhere {
		return append(dst, "null"...)
	}
	return jsonio.Ints(dst, c.Row, c.Col)
}

// MarshalJSON implements [encoding/json.Marshaler].
func (c Cell) MarshalJSON() ([]byte, error) { return c.appendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (c *Cell) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*c = Nowhere
		return nil
	}
	return jsonio.Tuple(text, &c.Row, &c.Col)
}

// cells yields every cell in reading order.
func cells(yield func(Cell) bool) {
	for i := range Side * Side {
		if !yield(Cell{i / Side, i % Side}) {
			return
		}
	}
}

// A Dir is a direction on the board. The zero value is none.
type Dir uint8

// The directions, clockwise.
const (
	Up Dir = iota + 1
	Right
	Down
	Left
)

// Dirs lists the directions, clockwise from Up.
var Dirs = [4]Dir{Up, Right, Down, Left}

var dirNames = []string{"", "up", "right", "down", "left"}

var dirOffsets = byDir[pixels.Point]{Up: {Row: -1}, Right: {Col: 1}, Down: {Row: 1}, Left: {Col: -1}}

// Turned returns d after some clockwise quarter turns.
func (d Dir) Turned(quarters int) Dir {
	// Unlike a remainder, the mask also wraps a negative number of turns.
	return Dirs[(int(d-Up)+quarters)&(len(Dirs)-1)]
}

// Back returns the opposite direction.
func (d Dir) Back() Dir { return d.Turned(2) }

func (d Dir) offset() pixels.Point { return dirOffsets[d] }

func (d Dir) String() string { return dirNames[d] }

// MarshalText implements [encoding.TextMarshaler].
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Dir) UnmarshalText(text []byte) error {
	i := slices.Index(dirNames, string(text))
	if i < int(Up) {
		return fmt.Errorf("want up, right, down or left, got %.40q", text)
	}
	*d = Dir(i)
	return nil
}
