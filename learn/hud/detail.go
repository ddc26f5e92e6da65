package hud

import (
	"slices"

	"arcparse/pixels"
)

// A zoomWatch follows the zoom of a run, and the displays that it gives away.
type zoomWatch struct {
	zoom   *zoom // the last that held, or nil
	holds  bool  // in the last frame
	missed int   // frames in a row in which none held
	banned int   // the scale that a move refuted, with all above it, or 0
	colors uint16
	// detail is where displays have shown, and boxes cover it.
	detail pixels.Mask
	boxes  []pixels.Box
}

// reach is half the widest gap between the parts of one counter.
const reach = 1

// A reading is a frame as one zoom explains it.
type reading struct {
	zoom   *zoom
	board  pixels.Grid
	detail pixels.Mask
	colors uint16
}

// beats reports whether a reading by a proved zoom is better than one by the last zoom. A
// finer zoom must leave less detail, or a display that cuts a cell short would prove one.
func (r *reading) beats(last *reading) bool {
	return r.zoom.scale > last.zoom.scale || r.detail.Count() < last.detail.Count()
}

// restore finds the zoom of a frame, and if there is one, paints its cells on the board.
func (w *zoomWatch) restore(frame *pixels.Grid, bars *pixels.Mask, board *pixels.Grid) {
	e := edgesOf(frame)
	r := restorer{frame: frame, edges: &e, bars: bars, board: board, colors: w.colors}
	best, ok := w.choose(r)
	w.holds = ok
	if !ok {
		w.missed++
		return
	}
	if best.zoom != w.zoom {
		w.detail, w.boxes = pixels.Mask{}, nil
	}
	*board = best.board
	w.zoom = best.zoom
	w.colors = best.colors
	w.missed = 0
	w.addDetail(&best.detail)
}

// choose returns the reading by the last zoom, or by the coarsest that is proved.
func (w *zoomWatch) choose(r restorer) (best reading, ok bool) {
	if w.zoom != nil && w.zoom.fits(r.edges) {
		best, ok = r.read(w.zoom)
	}
	// A zoom stays while it is proved, lest a piece in the rim pass for a coarser zoom's display.
	if ok && w.zoom.isProved(r.edges) {
		return best, true
	}
	for i := range zooms {
		z := &zooms[i]
		isBanned := w.banned > 0 && z.scale >= w.banned
		if isBanned || !z.fits(r.edges) || !z.isProved(r.edges) {
			continue
		}
		other, valid := r.read(z)
		if valid && (!ok || other.beats(&best)) {
			return other, true
		}
	}
	return best, ok
}

// adopt takes as detail those boxes that lie in the rim, and returns the others.
func (w *zoomWatch) adopt(boxes []pixels.Box) (others []pixels.Box) {
	var detail pixels.Mask
	for _, box := range boxes {
		if box.Meets(middle) {
			others = append(others, box)
		} else {
			detail.Set(box)
		}
	}
	w.addDetail(&detail)
	return others
}

// isWholeCells reports whether a zoom holds in which a box is no finer than the board.
func (w *zoomWatch) isWholeCells(box pixels.Box) bool {
	if !w.holds {
		return false
	}
	last := pixels.Point{Row: box.Bottom() - 1, Col: box.Right() - 1}
	return w.zoom.cellAt(box.Corner()).Union(w.zoom.cellAt(last)) == box
}

// allowsBar reports whether a line that ticks, with some length of it standing out, may be a
// bar on a zoomed board. There a short mark is a counter, and whole cells are margin or board.
func (w *zoomWatch) allowsBar(box pixels.Box, distinct int) bool {
	s, whole := stripAlong(box)
	isSide := whole.length() == pixels.Size && (s.thick == 1 || s.thick == w.zoom.scale)
	return distinct >= shortestAtSide && (isSide || !w.isWholeCells(box))
}

// counters returns the boxes of the displays that have detail outside a mask.
func (w *zoomWatch) counters(taken *pixels.Mask) []pixels.Box {
	if w.missed > oddFrames || w.boxes == nil {
		return nil
	}
	rest := w.detail
	rest.Remove(taken)
	return slices.DeleteFunc(slices.Clone(w.boxes), func(box pixels.Box) bool { return rest.CountIn(box) == 0 })
}

func (w *zoomWatch) addDetail(detail *pixels.Mask) {
	old := w.detail
	w.detail.Add(detail)
	if w.detail == old {
		return
	}
	w.boxes = groups(&w.detail)
}

// groups returns a box for each group of close pixels in the rim.
func groups(m *pixels.Mask) (boxes []pixels.Box) {
	// Pixels reach along their side, but not across it, which would hide more of the board.
	var joined pixels.Mask
	rest := *m
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		rest.Clear(p.Around(0))
		level, columns := stripOf(p.Around(0), false)
		upright, rows := stripOf(p.Around(0), true)
		if level.margin() <= upright.margin() {
			joined.Set(level.box(stretch{columns.from - reach, columns.to + reach}))
		}
		if upright.margin() <= level.margin() {
			joined.Set(upright.box(stretch{rows.from - reach, rows.to + reach}))
		}
	}
	for p, ok := joined.First(); ok; p, ok = joined.First() {
		group := joined.Part(p)
		joined.Remove(&group)
		for row := range group {
			group[row] &= m[row]
		}
		boxes = appendInRim(boxes, group)
	}
	return boxes
}

// appendInRim appends the box of a group or, if it goes round a corner, one for each side.
func appendInRim(boxes []pixels.Box, group pixels.Mask) []pixels.Box {
	if !group.Bounds().Meets(middle) {
		return append(boxes, group.Bounds())
	}
	for _, side := range sidesRound(middle) {
		part := group
		for _, outside := range sidesRound(side) {
			part.Clear(outside)
		}
		if part.Count() > 0 {
			boxes = append(boxes, part.Bounds())
		}
	}
	return boxes
}
