package hud

import (
	"slices"

	"arcparse/pixels"
)

// The detail on a zoomed board is loose pixels. Those that lie close make a group, which is one display or
// a few, unless it looks like a piece (see zoom_pieces.go). A group is reported as counters: boxes that
// cover its pixels, and the short gaps between those that are in line, and no more of the board.

// reach is half the widest gap between the parts of one counter.
const reach = 1

// adopt takes as detail those boxes that can be a zoom's display, and returns the others.
func (w *zoomWatch) adopt(boxes []pixels.Box) (others []pixels.Box) {
	detail := w.detail
	for _, box := range boxes {
		if box.Meets(middle) || looksLikePiece(box) {
			others = append(others, box)
		} else {
			detail.Set(box)
		}
	}
	w.setDetail(detail)
	return others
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

// setDetail sorts the detail of all frames into counters, and what may be pieces.
func (h *history) setDetail(detail pixels.Mask) {
	if detail == h.detail {
		return
	}
	h.detail = detail
	h.boxes = nil
	h.doubtful = pixels.Mask{}
	for _, group := range groups(&detail) {
		if looksLikePiece(group.Bounds()) {
			h.doubtful.Add(&group)
		} else {
			h.boxes = appendCounters(h.boxes, group)
		}
	}
}

// groups parts some pixels in the rim into those that lie close.
func groups(m *pixels.Mask) (all []pixels.Mask) {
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
		group.Keep(m)
		all = append(all, group)
	}
	return all
}

// appendCounters appends boxes that cover a group. They are cut along its longer side.
func appendCounters(boxes []pixels.Box, group pixels.Mask) []pixels.Box {
	along, _ := stripAlong(group.Bounds())
	if along.upright {
		group = group.Transposed()
	}
	for row := range group {
		group[row] = withoutGaps(group[row])
	}
	for p, ok := group.First(); ok; p, ok = group.First() {
		s, whole := stripOf(takeBlock(&group, p.Row), false)
		s.upright = along.upright
		boxes = append(boxes, s.box(whole))
	}
	return boxes
}

// withoutGaps fills the short gaps between the pixels of a row.
func withoutGaps(row uint64) uint64 {
	filled := row
	for before := 1; before <= 2*reach; before++ {
		for after := 1; before+after-1 <= 2*reach; after++ {
			filled |= (row << before) & (row >> after)
		}
	}
	return filled
}
