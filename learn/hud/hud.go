// Package hud finds the bars and counters that a game paints over its board.
package hud

import (
	"slices"

	"arcparse/pixels"
)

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

// A Watch follows the frames of one run. A copy of it goes on by itself.
type Watch struct {
	layout  Layout
	bars    barWatch
	last    pixels.Grid
	display *Display
}

// newPicture is the number of changed pixels from which bars are looked for afresh.
const newPicture = pixels.Size * pixels.Size / 4

// NewWatch returns a watch that has seen no frame.
func NewWatch(layout Layout) *Watch {
	w := &Watch{layout: layout}
	for _, box := range layout.Bars {
		w.bars.bars = append(w.bars.bars, gauge{Box: box})
	}
	return w
}

// See takes the next settled frame.
func (w *Watch) See(frame *pixels.Grid) *Display {
	if w.display != nil && *frame == w.last {
		return w.display
	}
	changed := frame.Diff(&w.last)
	w.bars.bars = slices.Clone(w.bars.bars)
	switch {
	case w.layout.Pinned:
	case w.display == nil || changed.Count() >= newPicture:
		w.bars.findByLooks(frame)
	default:
		w.bars.follow(frameChange{&w.last, frame, &changed})
	}
	w.last = *frame
	w.display = w.Glance(frame)
	return w.display
}

// Glance reads the known bars and counters in a grid, and learns nothing from it.
func (w *Watch) Glance(grid *pixels.Grid) *Display {
	d := &Display{}
	cut := func(box pixels.Box) *pixels.ColorSprite {
		var m pixels.Mask
		m.Set(box)
		d.Mask.Set(box)
		return grid.Cut(&m)
	}
	for _, b := range w.bars.bars {
		b.read(grid)
		d.Bars = append(d.Bars, Bar{b.Box, b.Fill, b.Color, b.Ticked, cut(b.Box)})
	}
	for _, box := range w.layout.Counters {
		d.Counters = append(d.Counters, Counter{box, cut(box)})
	}
	return d
}

// Layout returns where the bars and counters are.
func (w *Watch) Layout() Layout {
	layout := Layout{Counters: w.layout.Counters, Pinned: w.layout.Pinned}
	for _, b := range w.bars.bars {
		layout.Bars = append(layout.Bars, b.Box)
	}
	return layout
}
