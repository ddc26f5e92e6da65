package draft

// This file goes over the pieces that were placed, for those that do not fit after all.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// mendBroken trims the pieces through which their floor shows. Those that are past mending
// are lifted: they count as lost again, and what showed of them is open.
func (d *Draft) mendBroken() {
	var freed pixels.Mask
	for i, p := range d.pieces {
		if !p.Cover.Meets(&d.changed) {
			continue
		}
		d.pieces[i] = d.mended(p)
		if d.pieces[i] == nil {
			p.Agreement(d.now).AddTo(&freed)
			d.lost = append(d.lost, d.Before.Find(p.ID))
		}
	}
	d.dropNilPieces()
	d.closeWhereShown(&freed, d.pieces)
	d.closeWhereShown(&freed, d.fresh)
	d.open.Add(&freed)
}

func (d *Draft) dropNilPieces() {
	d.pieces = slices.DeleteFunc(d.pieces, func(p *scene.Piece) bool { return p == nil })
}

// mended returns a piece without the part that it has lost, if any, or nil if it is to be lifted.
func (d *Draft) mended(p *scene.Piece) *scene.Piece {
	if d.isChopped(p) {
		return nil
	}
	missing := p.Disagreement(d.now)
	if !missing.Empty() {
		missing = missing.Within(d.floorOf(p))
	}
	if missing.Empty() || d.plugHole(missing) {
		return p
	}
	if p.Rigid && cleanParts*missing.Area() > p.Cover.Area() {
		d.Broken = append(d.Broken, p.Look())
	}
	if !p.Rigid {
		missing = d.withHidden(p, missing)
	}
	trimmed := p.Trimmed(missing)
	// A small piece that loses some pixels and gains others has another look altogether.
	isReplaced := cut.IsSmall(p.Box()) && d.open.CountIn(p.Box().Grow(1)) > 0
	if trimmed == nil || isReplaced {
		return nil
	}
	if !p.Rigid && trimmed.Cover.CountIslands(shape.ByCorners) > p.Cover.CountIslands(shape.ByCorners) {
		return nil
	}
	d.payForLook(trimmed, missing)
	return trimmed
}

// withHidden returns the missing pixels of a piece, and the hidden ones that they lead on to.
// If those are still there, they join it again when they show.
func (d *Draft) withHidden(p *scene.Piece, missing shape.Patch) shape.Patch {
	for part := range p.Disagreement(d.now).Outside(&d.open).Islands(shape.BySides) {
		if part.Overlaps(missing) {
			missing = missing.With(part)
		}
	}
	return missing
}

// isChopped reports whether a piece was moved into a larger thing of its colour, the rest of which nothing explains.
func (d *Draft) isChopped(p *scene.Piece) bool {
	if d.open.CountIn(p.Box().Grow(1)) == 0 || d.Before.Find(p.ID) == p {
		return false
	}
	rest := d.pressing()
	rest.Remove(new(d.hiddenBefore(p)))
	return 2*d.now.Seams(p.Agreement(d.now), &rest) > shape.ShortSide(p.Box())
}

// plugHole paints some pixels on the piece in a hole of which they lie, and reports whether there is one.
// What was taken for a hole then only has the ground's colour.
func (d *Draft) plugHole(some shape.Patch) bool {
	box := some.Box()
	for i, p := range d.pieces {
		if p != nil && p.Rigid && box.In(p.Box()) && some.IsPartOf(p.Cover.Holes()) {
			d.pieces[i] = p.Painted(some, d.now)
			d.claim(some)
			return true
		}
	}
	return false
}
