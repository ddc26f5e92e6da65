// Package objects tells what a frame of any game shows, and what has just happened in it,
// as data and in words. It uses only the frames so far.
//
// [Components] takes one frame apart; a [Tracker] follows a series, by way of [learn.Learner].
package objects

import (
	"arcparse/arc"
	"arcparse/learn/lattice"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// A Record is one step as objects.
type Record struct {
	arc.Header
	Scene
	// Surprise is nil unless the step went otherwise than the rules learned so far predicted.
	Surprise *rules.Surprise `json:"surprise,omitempty"`
	// Empty marks an empty reply, whose scene is the one before it.
	Empty bool `json:"empty,omitempty"`

	levelUp bool     // whether the step raised the count of levels
	tracker *Tracker // which holds what else its text needs
}

// A Scene is what a frame shows, and how it differs from the frame before.
type Scene struct {
	Changed Change `json:"changed"`
	// Hash is the same for frames that differ only in their bars and counters. Hashes
	// compare within one Epoch of a run; see [hud.Watch.Epoch].
	Hash  Hash `json:"hash"`
	Epoch int  `json:"hash_epoch"`
	// NewEpoch says that the hashes of the run's earlier steps no longer compare.
	NewEpoch bool `json:"earlier_hashes_stale,omitempty"`
	// Opening marks the first frame of a run or a level, or a reset. It has no events.
	Opening    bool      `json:"opening,omitempty"`
	Background int       `json:"background"` // the commonest colour
	Lattice    *Lattice  `json:"lattice"`    // or nil if there is none
	Bars       []Bar     `json:"bars"`
	Counters   []Counter `json:"counters"`
	// Unexplained counts the pixels of pieces that a strict learner leaves out. Their changes are in Repainted.
	Unexplained int `json:"unexplained,omitempty"`
	Events
	// Animation is nil unless something showed only in the grids that led up to the frame.
	Animation *Animation `json:"animation,omitempty"`
	Pieces    []Piece    `json:"pieces"`  // from the bottom layer up
	Objects   []Object   `json:"objects"` // by their first pixel, in reading order
}

// A Change says how much of a frame differs from the one before.
type Change string

// The changes.
const (
	Nothing Change = "nothing"
	BarOnly Change = "bar"
	Board   Change = "board"
)

// A Hash is 16 hex digits in JSON.
type Hash uint64

// A Lattice is the grid of cells that the picture is built on.
type Lattice = lattice.Lattice

// A Bar is a budget bar: a long, thin line whose border creeps along it as the player acts.
type Bar struct {
	Box pixels.Box `json:"box"`
	// Fill is the share of the bar, from 0 to 1, that has Color: the colour that
	// ticks eat away or, before any tick, the one that most of it has.
	Fill  float64 `json:"fill"`
	Color int     `json:"color"`
	// Ticked says that it was seen to tick. Until then it only looks like a bar.
	Ticked bool `json:"ticked"`
}

// A Counter is any other display that is no part of the board, such as a row of lives.
type Counter struct {
	Box pixels.Box `json:"box"`
	Art []string   `json:"art"` // rows of hex digits
}

// A Piece is a thing of any colours that lies on the terrain.
type Piece struct {
	ID    int          `json:"id"` // from 1 in each run; it stays with the piece whatever happens to it
	Kind  string       `json:"kind"`
	Box   pixels.Box   `json:"box"`
	Click pixels.Point `json:"click"` // a pixel at which it shows
	Parts []int        `json:"parts"` // the objects that have pixels in it
}

// An Object is the pixels of one colour that are joined side to side.
type Object struct {
	ID    int          `json:"id"` // from 1 in each run; it stays with the object from step to step
	Color int          `json:"color"`
	Box   pixels.Box   `json:"box"`
	Click pixels.Point `json:"click"` // one of its pixels, near the middle
	Area  int          `json:"area"`
	Holes int          `json:"holes"`
	// Parent is the object in a hole of which this one lies, or 0.
	Parent    int   `json:"parent,omitempty"`
	Neighbors []int `json:"neighbors"` // the objects that share an edge with it
	// Shape ignores colour and position. Form also ignores turning and mirroring.
	Shape Hash `json:"shape"`
	Form  Hash `json:"form"`
	// Thing is the id of the piece that holds most of it, from that piece's first move on. Else it is 0.
	Thing int `json:"thing,omitempty"`

	rows  []uint64 // its pixels, from Box.Top on
	piece int      // the id of the piece that holds most of it, or 0
}

// Has reports whether p is one of the object's pixels.
func (o *Object) Has(p pixels.Point) bool {
	return p.In(o.Box) && o.rows[p.Row-o.Box.Top]>>p.Col&1 != 0
}
