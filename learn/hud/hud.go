// Package hud finds the bars and counters that a game paints over its board.
//
// A [Watch] gives two things for each frame. The [Display] is what was painted over the
// board, with its pictures. [Watch.Board] is the frame without it, which is the thing to
// hash or compare: unlike the display's mask, it stays the same as more of a display is found.
//
// Displays are found in two ways. A bar is known by its looks (looks.go) or by a tick (ticks.go), on any
// board. On a board that is scaled up, whatever is finer than its cells is a display (zoom*.go).
// docs/bars.md has the rules and the figures.
package hud

import (
	"slices"

	"arcparse/pixels"
)

// A Bar is a budget bar: a long, thin line of at most two colours, whose border
// creeps along it as the player acts.
type Bar struct {
	Box pixels.Box
	// Fill is the share of the bar, from 0 to 1, that has Color: the colour that
	// ticks eat away or, before any tick, the one that most of it has.
	Fill  float64
	Color int
	// Ticked says that it was seen to tick. Until then it only looks like a bar.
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

// sameAs reports whether two displays are equal, given that equal pictures are shared.
func (d *Display) sameAs(other *Display) bool {
	return slices.Equal(d.Bars, other.Bars) && slices.Equal(d.Counters, other.Counters)
}

// picture returns what a grid shows in a box. It is one of the display's own if that will do.
func (d *Display) picture(g *pixels.Grid, box pixels.Box) *pixels.ColorSprite {
	for _, bar := range d.Bars {
		if bar.Box == box && g.Mismatch(box.Corner(), bar.Picture) == 0 {
			return bar.Picture
		}
	}
	for _, counter := range d.Counters {
		if counter.Box == box && g.Mismatch(box.Corner(), counter.Picture) == 0 {
			return counter.Picture
		}
	}
	return cut(g, box)
}

func cut(g *pixels.Grid, box pixels.Box) *pixels.ColorSprite {
	return pixels.NewColorSprite(box.Height, box.Width, func(offset pixels.Point) pixels.Color {
		return g.At(box.Corner().Add(offset))
	})
}
