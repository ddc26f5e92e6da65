package learn

// When known pieces do not explain a change, the scene before may have been cut up wrongly: what
// moved was a part of a piece, or of the terrain. This file looks for such motion in the pixels, and
// proposes the scene before with the moving part as a piece of its own.

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

const (
	// mostShifts is how many shifts are tried for one draft.
	mostShifts = 4
	// leastVotes is how many corners must agree on a shift.
	leastVotes = 2
)

// A recut is the scene before, cut up in another way.
type recut struct {
	scene *scene
	cost  float64
	// broken holds the looks that turned out not to move as one.
	broken []*look
	things []patch
	by     pixels.Point
}

// proposeRecuts returns other ways to cut up the scene before.
func (d *draft) proposeRecuts(newID func() int) (recuts []recut) {
	was, now := d.unexplained()
	near := d.changed
	near.Remove(&d.before.picture.blind)
	near = near.Grown()
	from := d.before.picture.corners(patchOf(&was), &near)
	to := d.now.corners(patchOf(&now), &near)
	tallies := slices.Clone(d.ballots.vote(from, to, mostShifts+1))
	for _, t := range tallies {
		if t.votes < leastVotes || t.by == (pixels.Point{}) {
			continue
		}
		whole, partial := d.movingBy(t.by, &was, &now)
		options := []pixels.Mask{whole}
		if !partial.Empty() {
			partial.Add(&whole)
			options = append(options, partial)
		}
		for _, moving := range options {
			if r, ok := d.before.recut(d.things(moving, t.by), newID); ok {
				r.by = t.by
				recuts = append(recuts, r)
			}
		}
	}
	return recuts
}

// bearsOut reports whether a draft that starts from a recut has nothing much left to explain round what moved.
func (d *draft) bearsOut(r recut) bool {
	return !slices.ContainsFunc(r.things, func(thing patch) bool {
		return !d.isClear(thing) || !d.isClear(thing.moved(r.by))
	})
}

// unexplained returns the pixels of both frames but for those of pieces that simply moved, or were left alone.
func (d *draft) unexplained() (was, now pixels.Mask) {
	was = d.before.picture.blind.Inverted()
	now = d.now.blind.Inverted()
	for i, p := range d.after.pieces {
		j := d.before.indexOf(p.id)
		if j < 0 {
			continue
		}
		old := d.before.pieces[j]
		if old.sprite.art == p.sprite.art && old.at != p.at {
			d.before.shown[j].removeFrom(&was)
			d.after.shown[i].removeFrom(&now)
		}
	}
	return was, now
}

// movingBy returns the things in the frame before that look as if they moved by some shift.
func (d *draft) movingBy(by pixels.Point, was, now *pixels.Mask) (wholes, partial pixels.Mask) {
	before := d.before.picture
	back := by.Times(-1)
	// All of this is in the places of the frame before.
	touched := d.changed.Moved(back)
	touched.Add(&d.changed)
	arrives := now.Moved(back)
	onPieces := covered(d.before.pieces)
	for c := range (before.palette & d.now.palette).all() {
		same := d.now.colors[c].Moved(back)
		same.Keep(&before.colors[c])
		same.Keep(was)
		same.Keep(&arrives)
		core := same
		core.Keep(&touched)
		if core.Empty() {
			continue
		}
		for whole := range islands(same, byCorners) {
			if !whole.meets(&core) {
				continue
			}
			// What changed may be only the rim of a thing, or all of one that hangs on something of its colour.
			if d.standsOut(whole, by, 1) {
				whole.addTo(&wholes)
				continue
			}
			// Ground runs on everywhere, so a part of it says nothing.
			if d.before.ground.has(c) && !whole.meets(&onPieces) {
				if c != d.before.terrain.Background && d.standsOut(whole, by, (1+clearOutline)/2) {
					whole.addTo(&partial)
				}
				continue
			}
			found := false
			for part := range islands(whole.within(&core).mask(), byCorners) {
				if d.standsOut(part, by, clearOutline) {
					part.addTo(&partial)
					found = true
				}
			}
			if !found && d.standsOut(whole, by, clearOutline) {
				whole.addTo(&partial)
			}
		}
	}
	return wholes, partial
}

// things returns the islands of a set that a move by some shift changes.
func (d *draft) things(moving pixels.Mask, by pixels.Point) (things []patch) {
	onPieces := covered(d.before.pieces)
	for thing := range islands(moving, byCorners) {
		// A patterned floor fits itself in many ways.
		if d.before.picture.paletteOf(thing.outside(&onPieces)).count() > 1 {
			continue
		}
		if thing.meets(&d.changed) && thing.moved(by).meets(&d.changed) && d.before.picture.length(thing) >= 2+moveCost(by) && !d.before.isStroke(thing) {
			things = append(things, thing)
		}
	}
	return things
}

// isStroke reports whether a thing is a short line with more of its colours close by in the same piece, as in a glyph.
func (s *scene) isStroke(thing patch) bool {
	if longSide(thing.box()) > tileSide || 2*thing.opened(2).area() > thing.area() {
		return false
	}
	near := thing.grown().grown().without(thing).within(new(s.picture.colored(s.picture.paletteOf(thing))))
	return slices.ContainsFunc(s.shown, func(shown patch) bool { return shown.shared(thing) > 0 && shown.shared(near) > 0 })
}

// clearOutline is the share of a thing's outline that must be edges for it to stand out.
const clearOutline = 0.7

// standsOut reports whether some share of a part's outline is edges, both before and after a move.
func (d *draft) standsOut(part patch, by pixels.Point, share float64) bool {
	before := d.before.picture
	least := share * float64(before.contour(part))
	return float64(before.edges(part)) >= least && float64(d.now.edges(part.moved(by))) >= least
}

// recut returns the scene with some things as pieces of their own, if they are not that already.
func (s *scene) recut(things []patch, newID func() int) (r recut, ok bool) {
	things = slices.DeleteFunc(things, func(thing patch) bool {
		return slices.ContainsFunc(s.shown, func(shown patch) bool {
			return shown.shared(thing) == thing.area() && shown.area() == thing.area()
		})
	})
	if len(things) == 0 {
		return r, false
	}
	r.things = things
	var all pixels.Mask
	var cut []*piece
	for _, thing := range things {
		thing.addTo(&all)
		cut = append(cut, newPiece(s.picture.cut(thing)))
		r.cost += cutCost + float64(seamCost*s.picture.seams(thing, &everywhere))
	}
	var pieces []*piece
	for i, p := range s.pieces {
		if !s.shown[i].meets(&all) {
			pieces = append(pieces, p)
			continue
		}
		rest := s.shown[i].outside(&all)
		if p.rigid && !rest.empty() {
			r.cost += breakCost
		}
		if !rest.empty() {
			r.broken = append(r.broken, p.look())
		}
		remains := s.picture.piecesOf(rest, &all)
		for _, part := range slices.Concat(remains, cut) {
			if part.cover.shared(p.cover) > 0 {
				part.born = p.born
			}
		}
		pieces = append(pieces, remains...)
		// The id goes to whatever has most of the piece.
		heir := slices.MaxFunc(slices.Concat(remains, cut), func(a, b *piece) int {
			return a.cover.shared(p.cover) - b.cover.shared(p.cover)
		})
		if heir.id == 0 {
			heir.id = p.id
		}
	}
	pieces = append(pieces, cut...)
	if len(pieces) > mostPieces {
		return r, false
	}
	for _, p := range pieces {
		if p.id == 0 {
			p.id = newID()
		}
	}
	r.scene = s.withPieces(pieces)
	onTerrain := all
	onPieces := covered(s.pieces)
	onTerrain.Remove(&onPieces)
	r.scene.terrain = forgotten(s.terrain, &onTerrain)
	return r, true
}

// piecesOf cuts some pixels into pieces.
func (p *picture) piecesOf(some patch, things *pixels.Mask) (pieces []*piece) {
	groups, ok := p.cutUp(new(some.mask()))
	if !ok {
		return []*piece{newPiece(p.cut(some))}
	}
	for _, g := range groups {
		pieces = append(pieces, p.pieceOf(g, things))
	}
	return pieces
}

// forgotten returns a terrain in which some pixels were never seen.
func forgotten(old *world.Terrain, some *pixels.Mask) *world.Terrain {
	if some.Empty() {
		return old
	}
	terrain := *old
	terrain.Seen.Remove(some)
	terrain.Grid.Paint(some, terrain.Background)
	return &terrain
}
