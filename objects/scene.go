// Package objects sees objects, budget bars and motion in frames of any game.
// It knows nothing of any particular game, and uses only the frames so far.
//
// [Components] takes one frame apart; a [Tracker] follows a series.
package objects

import (
	"arcparse/arc"
	"arcparse/pixels"
)

// A Record is one step as objects.
type Record struct {
	arc.Header
	Scene
	// Empty marks an empty reply, whose scene is the one before it.
	Empty bool `json:"empty,omitempty"`
}

// A Scene is what a frame shows, and how it differs from the frame before.
type Scene struct {
	Changed Change `json:"changed"`
	// Hash is the same for frames that differ only in their bars. Hashes compare
	// within one Epoch, which goes up when the set of bars changes.
	Hash  Hash `json:"hash"`
	Epoch int  `json:"hash_epoch"`
	// NewEpoch says that the hashes of earlier steps no longer compare.
	NewEpoch bool `json:"earlier_hashes_stale,omitempty"`
	// Opening marks the first frame of a run or a level, which has no motion.
	Opening    bool     `json:"opening,omitempty"`
	Background int      `json:"background"` // the commonest colour
	Lattice    *Lattice `json:"lattice"`    // or nil if there is none
	Bars       []Bar    `json:"bars"`
	Moves      []Move   `json:"moves"`
	Appeared   []Event  `json:"appeared"`
	Vanished   []Event  `json:"vanished"`
	Turned     []Event  `json:"turned"` // or mirrored
	Recolored  []Event  `json:"recolored"`
	Objects    []Object `json:"objects"` // by their first pixel, in reading order
}

// A Change says how much of a frame differs from the one before.
type Change string

// The changes.
const (
	Nothing Change = "nothing"
	BarOnly Change = "bar"
	Board   Change = "board"
)

// An Object is the pixels of one colour that are joined side to side.
type Object struct {
	ID    int        `json:"id"` // from 1; it stays with the object from step to step
	Color int        `json:"color"`
	Box   pixels.Box `json:"box"`
	Area  int        `json:"area"`
	Holes int        `json:"holes"`
	// Parent is the object in a hole of which this one lies, or 0.
	Parent    int   `json:"parent,omitempty"`
	Neighbors []int `json:"neighbors"` // the objects that share an edge with it
	// Shape ignores colour and position. Form also ignores turning and mirroring.
	Shape Hash `json:"shape"`
	Form  Hash `json:"form"`
	// Thing is shared by the parts that move together, or 0 before the first move.
	Thing int `json:"thing,omitempty"`

	rows        []uint64 // its pixels, from Box.Top on
	born, moved int      // the frames in which it appeared and last moved
	firm        bool     // whether Thing comes from a move with nothing else changing beside it
	holds       bool     // whether a piece moved into it, or out of it since
	link        int      // the same object in the other frame, or unlinked
}

const unlinked = -1

// Has reports whether p is one of the object's pixels.
func (o *Object) Has(p pixels.Point) bool { return p.In(o.Box) && o.row(p.Row)>>p.Col&1 != 0 }

// row returns the object's pixels in any row of the screen.
func (o *Object) row(row int) uint64 {
	i := row - o.Box.Top
	if uint(i) < uint(len(o.rows)) {
		return o.rows[i]
	}
	return 0
}

// A Hash is 16 hex digits in JSON.
type Hash uint64

// A Lattice is the grid of cells that the picture is built on.
type Lattice struct {
	Pitch  int          `json:"pitch"`
	Offset pixels.Point `json:"offset"` // the first row and column at which a cell begins
}

// A Move is a thing that is now somewhere else. Each pixel that it claims has
// the colour that the pixel By before it had in the last frame.
type Move struct {
	Box   pixels.Box   `json:"box"` // where the whole thing now is
	By    pixels.Point `json:"by"`
	Thing int          `json:"thing"`
	Parts []int        `json:"parts"` // the objects that it is, or is a piece of

	firm bool // see [Object]
}

// An Event names an object that something happened to.
type Event struct {
	ID    int        `json:"id"`
	Color int        `json:"color"`
	Box   pixels.Box `json:"box"`
	Was   *int       `json:"was,omitempty"` // the colour before, if it changed
}
