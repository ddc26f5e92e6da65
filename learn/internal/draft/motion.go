package draft

// When known pieces do not explain a change, the scene before may have been cut up wrongly: what
// moved was a part of a piece, or of the terrain. This file looks for such motion in the pixels.
// Corners near the change vote for shifts, and what agrees with a shift and stands out is a thing.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// mostShifts is how many shifts are tried for one draft.
	mostShifts = 4
	// leastVotes is how many corners must agree on a shift.
	leastVotes = 2
	// These are the shares of its outline that must be edges for a part to stand out, and one of the ground.
	clearOutline       = 0.7
	clearGroundOutline = 0.85
)

// A motion is some things in the frame before that look as if they moved by one shift.
type motion struct {
	things []shape.Patch
	by     pixels.Point
}

// A motionSearch holds the pixels of both frames in which motion is looked for.
type motionSearch struct {
	*Draft
	from, to pixels.Mask
	onPieces pixels.Mask // in the frame before
}

// findPartMoves looks for pieces that seem to have moved, though a part of them still shows at the old place
// and not at the new. A cursor does so if it was cut out with the tile that it was on.
func (d *Draft) findPartMoves() {
	if d.open.Empty() {
		return
	}
	for _, s := range d.stepsSoFar() {
		if !s.Shifted() {
			continue
		}
		shown := d.Before.ShownOf(s.Was.ID)
		stayed := shown.Within(&d.open).Outside(&d.changed)
		if stayed.Empty() || !stayed.Moved(s.Shift()).IsPartOf(s.Now.Disagreement(d.now)) {
			continue
		}
		// It would be a coincidence, if another thing had lain there that looks just like that part.
		d.payForNovelty(lookCost)
		d.partMoves = append(d.partMoves, motion{[]shape.Patch{shown.Without(stayed)}, s.Shift()})
	}
}

// findMotions returns the motions that the draft's pieces do not account for.
func (d *Draft) findMotions() []motion {
	motions := slices.Clone(d.partMoves)
	m := &motionSearch{Draft: d, onPieces: scene.Covered(d.Before.Pieces)}
	m.from = d.Before.Picture.Blind.Inverted()
	m.to = d.now.Blind.Inverted()
	for _, s := range d.Steps() {
		if s.Shifted() {
			d.Before.ShownOf(s.Was.ID).RemoveFrom(&m.from)
			d.After.ShownOf(s.Now.ID).RemoveFrom(&m.to)
		}
	}
	near := d.changed
	near.Remove(&d.Before.Picture.Blind)
	near = near.Grown()
	from := d.Before.Picture.Corners(shape.PatchOf(&m.from), &near)
	to := d.now.Corners(shape.PatchOf(&m.to), &near)
	from, to = shape.Unshared(from, to)

	for _, t := range d.ballots.Vote(from, to, mostShifts) {
		if t.Votes < leastVotes || t.By == (pixels.Point{}) {
			continue
		}
		// Parts that stand out all round are surer than those that run on, so they are also tried alone.
		clean, others := m.movingParts(t.By)
		motions = append(motions, motion{m.things(clean, t.By), t.By})
		if !others.Empty() {
			motions = append(motions, motion{m.things(clean.With(others), t.By), t.By})
		}
	}
	return motions
}

// movingParts returns the parts of one colour that agree with a shift, and stand out wholly or mostly.
func (m *motionSearch) movingParts(by pixels.Point) (clean, others shape.Patch) {
	before := m.Before.Picture
	back := by.Times(-1)
	// All of this is in the places of the frame before.
	touched := m.changed.Moved(back)
	touched.Add(&m.changed)
	allowed := m.to.Moved(back)
	allowed.Keep(&m.from)
	for c := range (before.Palette & m.now.Palette).All() {
		same := m.now.Color(c).Moved(back)
		same.Keep(before.Color(c))
		same.Keep(&allowed)
		agreeing := shape.PatchOf(&same)
		if !agreeing.Meets(&touched) {
			continue
		}
		for part := range agreeing.Islands(shape.ByCorners) {
			switch {
			case !part.Meets(&touched):
			case m.standsOut(part, by, 1):
				clean = clean.With(part)
			case !m.Before.Ground.Has(c) || part.Meets(&m.onPieces):
				others = others.With(m.clearShare(part, by, &touched))
			case c != m.Before.Terrain.Background && m.standsOut(part, by, clearGroundOutline):
				others = others.With(part)
			}
		}
	}
	return clean, others
}

// clearShare returns what mostly stands out of a part: where it changed, as of a thing that hangs on
// a line of its colour, or else all of it, as only the rim of a large thing changes.
func (m *motionSearch) clearShare(part shape.Patch, by pixels.Point, touched *pixels.Mask) (share shape.Patch) {
	for core := range part.Within(touched).Islands(shape.ByCorners) {
		if m.standsOut(core, by, clearOutline) {
			share = share.With(core)
		}
	}
	if share.Empty() && m.standsOut(part, by, clearOutline) {
		return part
	}
	return share
}

// standsOut reports whether some share of a part's outline is edges, before and after a move together.
func (m *motionSearch) standsOut(part shape.Patch, by pixels.Point, share float64) bool {
	before := m.Before.Picture
	edges := before.Edges(part) + m.now.Edges(part.Moved(by))
	return float64(edges) >= 2*share*float64(before.Contour(part))
}

// things returns the islands of some moving pixels that may be things, and are no pieces yet.
func (m *motionSearch) things(moving shape.Patch, by pixels.Point) (things []shape.Patch) {
	before := m.Before.Picture
	for thing := range moving.Islands(shape.ByCorners) {
		isPiece := func(shown shape.Patch) bool { return thing.IsPartOf(shown) && shown.IsPartOf(thing) }
		switch {
		case !thing.Meets(&m.changed) || !thing.Moved(by).Meets(&m.changed):
		case before.PaletteOf(thing.Outside(&m.onPieces)).Count() > 1: // a patterned floor fits itself in many ways
		case !thing.Meets(&m.onPieces) && thing.Moved(by).LiesIn(&m.onPieces): // more ground was uncovered
		case !isWorthMoving(before, thing, by) || m.isStrokeOfPiece(thing):
		case !slices.ContainsFunc(m.Before.Shown, isPiece):
			things = append(things, thing)
		}
	}
	return things
}

// isStrokeOfPiece reports whether a thing is a short line with more of its colours close by in the same piece.
func (m *motionSearch) isStrokeOfPiece(thing shape.Patch) bool {
	if !cut.IsSmall(thing.Box()) || 2*thing.Body(2).Area() > thing.Area() {
		return false
	}
	before := m.Before.Picture
	near := closeBy(thing).Within(new(before.Colored(before.PaletteOf(thing))))
	return slices.ContainsFunc(m.Before.Shown, func(shown shape.Patch) bool {
		return shown.Overlaps(thing) && shown.Overlaps(near)
	})
}
