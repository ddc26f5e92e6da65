// Package hud finds the bars and counters that a game paints over its board.
package hud

import "arcparse/pixels"

// A Bar is a budget bar.
type Bar struct {
	Box     pixels.Box
	Fill    float64
	Color   int
	Ticked  bool
	Picture *pixels.ColorSprite // all of Box
}

// A Counter is any other display that is no part of the board, such as a row of lives.
type Counter struct {
	Box     pixels.Box
	Picture *pixels.ColorSprite // all of Box
}

// A Layout says where a game has its bars and counters.
type Layout struct {
	Bars, Counters []pixels.Box
	// Pinned makes these the only ones, whatever the frames show. Without it they are a first guess.
	Pinned bool
}

// A Display is the bars and counters of one frame. It is never changed.
type Display struct {
	Bars     []Bar
	Counters []Counter
	Mask     pixels.Mask // their boxes
}

// A Watch follows the frames of one run.
type Watch struct{ layout Layout }

// NewWatch returns a watch that has seen no frame.
func NewWatch(layout Layout) *Watch { return &Watch{layout} }

// See takes the next settled frame.
func (w *Watch) See(frame *pixels.Grid) *Display { return w.Glance(frame) }

// Glance reads the known bars and counters in a grid, and learns nothing from it.
func (w *Watch) Glance(*pixels.Grid) *Display { return &Display{} }

// Layout returns where the bars and counters are.
func (w *Watch) Layout() Layout { return w.layout }
