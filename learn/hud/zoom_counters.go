package hud

import (
	"slices"

	"arcparse/pixels"
)

// The detail on a zoomed board is loose pixels. It is reported as counters: boxes round those that lie close.

// reach is half the widest gap between the parts of one counter.
const reach = 1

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
