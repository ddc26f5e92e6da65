package objects

// The grids of an animation go through a fork of the run's learner, and each piece that changes
// in them gets a trail: the places where it turned, and the looks that it had. At the end,
// whatever the frames before and after show anyway is dropped from each trail. What is kept
// is bounded, however many grids there are.

import (
	"arcparse/learn"
	"arcparse/pixels"
)

// An Animation is what showed only in the grids between two settled frames.
type Animation struct {
	Grids   int     `json:"grids"` // their number
	Paths   []Path  `json:"paths"`
	Flashes []Flash `json:"flashes"`
	// Cut says that there was more than these limited lists hold.
	Cut bool `json:"cut,omitempty"`
}

// A Path is the way that a piece took, where the two frames do not tell it.
type Path struct {
	Thing int    `json:"thing,omitempty"` // the piece's id, or 0 if neither frame shows it
	Kind  string `json:"kind"`
	// Through has the top left of the piece at its start, at each turn, and at its end.
	Through []pixels.Point `json:"through"`
}

// A Flash is something that showed for a while.
type Flash struct {
	How   How        `json:"how"`
	Thing int        `json:"thing,omitempty"` // the piece's id, if it is one that either frame shows
	Kind  string     `json:"kind,omitempty"`  // empty for terrain
	Color int        `json:"color"`           // the commonest, or the one that it took
	Box   pixels.Box `json:"box"`
	Grid  int        `json:"grid"` // the first that showed it, from 0
}

// The ways to flash.
const (
	Came      How = "came"    // a piece that neither frame shows
	Blinked   How = "blinked" // one that went, and came back
	Turned    How = "turned"
	Recolored How = "recolored"
	Reshaped  How = "reshaped"
	Repainted How = "repainted" // terrain, or the whole screen
)

func watch(fork *learn.Learner, grids []pixels.Grid, before, after still, opening bool) *Animation {
	return nil
}
