package hud

import (
	"slices"

	"arcparse/pixels"
)

// Glance reads the known bars and counters in a grid, and learns nothing from it.
func (w *Watch) Glance(grid *pixels.Grid) *Display {
	var d Display
	addCounter := func(box pixels.Box) {
		if d.Mask.CountIn(box) < box.Area() {
			d.Counters = append(d.Counters, Counter{box, w.display.picture(grid, box)})
			d.Mask.Set(box)
		}
	}
	// Beside a bar that is sure, a line that only looks like one is not worth listing.
	knowsBar := w.knowsBar()
	isListed := func(g *knownBar) bool { return !g.isGone() && (g.isSure() || !knowsBar) }
	for i := range w.bars {
		g := &w.bars[i]
		if isListed(g) {
			bar := g.read(grid)
			bar.Picture = w.display.picture(grid, g.box)
			d.Bars = append(d.Bars, bar)
			d.Mask.Set(g.box)
		}
	}
	for _, box := range w.given {
		addCounter(box)
	}
	for i := range w.bars {
		if isListed(&w.bars[i]) {
			addCounter(w.bars[i].pips)
		}
	}
	for _, box := range w.zoom.counters(&d.Mask) {
		addCounter(box)
	}
	if d.sameAs(w.display) {
		return w.display
	}
	return new(d)
}

// Layout returns what is worth keeping in a game file: the bars that were given or have
// ticked, and the counters.
func (w *Watch) Layout() Layout {
	layout := Layout{Pinned: w.pinned, Counters: slices.Clone(w.given)}
	var taken pixels.Mask
	for _, box := range w.given {
		taken.Set(box)
	}
	for _, g := range w.bars {
		if !g.isSure() {
			continue
		}
		layout.Bars = append(layout.Bars, g.box)
		if taken.CountIn(g.pips) < g.pips.Area() {
			layout.Counters = append(layout.Counters, g.pips)
		}
		taken.Set(g.box)
		taken.Set(g.pips)
	}
	layout.Counters = append(layout.Counters, w.zoom.counters(&taken)...)
	return layout
}
