package parse

// This file holds the contracts that a game implements. A game is known by its
// name alone, so any number of games can share one type of world.

import "arcparse/pixels"

// A World is the typed content of one frame, such as a *g50t.World. It is a
// pointer to a struct W with json tags, and may also have these methods:
//
//	AppendJSON(dst []byte) []byte          // replaces json.Marshal
//	Clone() *W                             // replaces a copy through JSON
//	Doubts() (unsettled, assumed []string) // names the fields that are not certain
//	Incomplete() bool                      // see [Incomplete]
type World interface {
	// Validate reports the first value that no frame could show.
	Validate() error
}

// A Drawer is what every game provides for its worlds W, however they are read.
// It must be safe for concurrent use.
type Drawer[W any] interface {
	// Draw paints the whole of frame from a valid world.
	Draw(w *W, frame *pixels.Grid)
	// Plausible reports whether w has the parts that every level has. A run without a
	// game id is recognised by that, so it must hold for the world of a first frame.
	Plausible(w *W) bool
	// SameLevel reports whether two worlds have the same fixed board.
	SameLevel(a, b *W) bool
	// Regions says where each field of w shows on screen.
	Regions(w *W) []pixels.Region
}

// A Codec is a game that keeps no state: all that it knows of a run is the world
// before. The parser may ask it for several readings of a frame, and keeps the best.
//
// If animation grids need a way of reading of their own, it also has the method
//
//	ReadAnimation(last *W, frame *pixels.Grid) *W
type Codec[W any] interface {
	Drawer[W]
	// Read reads any frame from scratch, and returns a valid world. last is the
	// world before it, or nil.
	Read(last *W, frame *pixels.Grid) *W
	// Follow reads a frame on the assumption that it is in the level of last. It
	// may return nil to leave the work to Read.
	Follow(last *W, frame *pixels.Grid) *W
}

// A Learner is a game that keeps state as it reads. Each run gets a reader of its own.
type Learner[W any] interface {
	Drawer[W]
	// NewRunReader returns a reader that has seen no frame.
	NewRunReader() RunReader[W]
}

// A RunReader reads the frames of one run, for one goroutine. A step's last grid is
// its settled frame, and any before that are animation. The reader's worlds must be
// valid, and it must not change one that it has returned. It may not keep a frame,
// whose memory is used again.
type RunReader[W any] interface {
	// Read is called once for each settled frame, in order.
	Read(frame *pixels.Grid) *W
	// ReadAnimation reads a grid that led up to the last settled frame. It must learn
	// nothing from it, so that settled worlds are the same whether it is called or not.
	ReadAnimation(frame *pixels.Grid) *W
}
