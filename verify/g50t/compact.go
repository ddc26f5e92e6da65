package g50t

// The solver copies a state for each position that it tries. So cells, sets and
// series of moves have small forms here, which hold no pointers.

import (
	"math/bits"

	screen "arcparse/parse/g50t"
)

// A spot is a cell's number, row by row, on a board that has a wall all round it.
// That wall stops a piece at the edge as any other does.
type spot uint8

const (
	// stride is the length of a row, with the wall at both ends.
	stride = screen.Side + 2
	// nowhere is a corner of that wall.
	nowhere spot = 0
	// spotValues is the length of a table that any spot can index with no bounds check.
	spotValues = 1 << 8
)

func spotOf(c screen.Cell) spot {
	if !c.OnBoard() {
		return nowhere
	}
	return spot((c.Row+1)*stride + c.Col + 1)
}

func (p spot) cell() screen.Cell {
	if p == nowhere {
		return screen.Nowhere
	}
	return screen.Cell{Row: int(p)/stride - 1, Col: int(p)%stride - 1}
}

var spotOffsets = [...]int{screen.Up: -stride, screen.Right: 1, screen.Down: stride, screen.Left: -1}

func (p spot) next(d screen.Dir) spot { return spot(int(p) + spotOffsets[d]) }

// A set holds pads, carts or pieces. Bit i stands for the one with index i.
type set uint32

// setSize is the most pads, and the most carts, that the engine takes.
const setSize = 32

// only returns the set that holds just i.
func only(i int) set { return 1 << i }

func (s set) has(i int) bool { return s&only(i) != 0 }

// first returns the lowest index in a set that is not empty.
func (s set) first() int { return bits.TrailingZeros32(uint32(s)) }

// rest is s &^ only(s.first()).
func (s set) rest() set { return s & (s - 1) }

// A move on a tape is its index in [screen.Dirs].
const (
	moveBits     = 2
	moveMask     = 1<<moveBits - 1
	movesPerByte = 8 / moveBits
)

// A tape is a []screen.Dir that is no longer than the budget, packed into an
// array. The bits after its end are zero, so == compares tapes.
type tape struct {
	moves  [(Budget + movesPerByte - 1) / movesPerByte]uint8
	length uint8
}

// placeOfMove returns the byte that holds move i of a tape, and its lowest bit there.
func placeOfMove(i uint8) (index, shift uint8) { return i / movesPerByte, i % movesPerByte * moveBits }

func (t *tape) at(i uint8) screen.Dir {
	index, shift := placeOfMove(i)
	return screen.Dirs[t.moves[index]>>shift&moveMask]
}

func (t *tape) push(d screen.Dir) {
	index, shift := placeOfMove(t.length)
	t.moves[index] |= uint8(d-screen.Up) << shift
	t.length++
}

func (t *tape) pop() screen.Dir {
	t.length--
	d := t.at(t.length)
	index, shift := placeOfMove(t.length)
	t.moves[index] &^= moveMask << shift
	return d
}
