package learn

import (
	"slices"

	"arcparse/pixels"
)

// A step is a piece before and after a frame. Either is nil if the piece is not there.
type step struct{ was, now *piece }

// by returns how far the piece moved, if it kept its sprite.
func (s step) by() (by pixels.Point) {
	if s.was != nil && s.now != nil && s.was.sprite.art == s.now.sprite.art {
		by = s.now.at.Sub(s.was.at)
	}
	return by
}

// travel returns how far the piece moved, whatever else happened to it.
func (s step) travel() pixels.Point {
	if s.was.box().Area() != s.now.box().Area() {
		return s.now.origin().Sub(s.was.origin())
	}
	return shiftBetween(s.was.box(), s.now.box())
}

// steps pairs the pieces of the scene after with those of the scene before.
func (d *draft) steps() []step { return stepsBetween(d.before.pieces, d.after.pieces) }

func stepsBetween(before, after []*piece) []step {
	old := make(map[int]*piece, len(before))
	for _, p := range before {
		old[p.id] = p
	}
	steps := make([]step, len(after))
	for i, p := range after {
		steps[i] = step{old[p.id], p}
	}
	return steps
}

// joinMovers makes one piece, in both scenes, of those that moved as one.
func (d *draft) joinMovers() {
	movers := slices.DeleteFunc(d.steps(), func(s step) bool { return s.by() == pixels.Point{} })
	all := slices.Clone(movers)
	for len(movers) > 1 {
		team := []step{movers[0]}
		movers = movers[1:]
		for i := 0; i < len(team); i++ {
			movers = slices.DeleteFunc(movers, func(other step) bool {
				joins := other.by() == team[i].by() && d.areOne(team[i].now, other.now, all)
				if joins {
					team = append(team, other)
				}
				return joins
			})
		}
		if len(team) > 1 {
			d.join(team)
		}
	}
}

// areOne reports whether two pieces that moved alike are parts of one.
func (d *draft) areOne(a, b *piece, movers []step) bool {
	if !a.box().Grow(2).Meets(b.box()) || movedAlone(a, b) || movedAlone(b, a) {
		return false
	}
	// A gap of one pixel in a colour is as a transparent line in a sprite.
	hasGap := a.sprite.palette == b.sprite.palette && a.sprite.opaque.area() == b.sprite.opaque.area() && a.cover.grown().touches(b.cover)
	if !hasGap && !a.cover.touches(b.cover) && !a.box().Meets(b.box()) {
		return false
	}
	switch {
	case a.history == b.history && a.history[1] > 0 && a.sprite.mainColor() == b.sprite.mainColor() && d.runsOn(a, b.cover) && !(a.rigid && b.rigid && areTwins(a, b)):
		return true
	case a.rigid && b.rigid:
		// Two that are known to move are likelier one pushing the other, unless one is only a scrap.
		small, large := min(a.cover.area(), b.cover.area()), max(a.cover.area(), b.cover.area())
		isNested := a.box().In(b.box()) || b.box().In(a.box())
		isScrap := isNested && studParts*small <= large || a.sprite.palette == b.sprite.palette && a.sprite.palette.count() == 1 && d.runsOn(a, b.cover)
		return isScrap && !d.showsApart(a, b, movers)
	case a.rigid:
		return (b.box().In(a.box()) || b.sprite.palette.has(a.sprite.mainColor()) && d.runsOn(a, b.cover)) && !d.showsApart(b, a, movers)
	case b.rigid && studParts*b.cover.area() <= a.cover.area() && a.box().Meets(b.box()):
		return true
	case b.rigid:
		return d.areOne(b, a, movers)
	}
	return !d.showsApart(a, b, movers) && !d.showsApart(b, a, movers)
}

// movedAlone reports whether a piece last moved while another was there and did not.
func movedAlone(p, other *piece) bool { return p.moved > other.born && p.moved > other.moved }

// showsApart reports whether a piece has a twin with nothing where its partner would be.
func (d *draft) showsApart(p, partner *piece, movers []step) bool {
	if p.sprite.numbered() == partner.sprite.numbered() && isTile(p.box()) || p.sprite.art == partner.sprite.art {
		return p.sprite.opaque.area() >= speckSide*speckSide
	}
	things := covered(d.after.pieces)
	return slices.ContainsFunc(d.after.pieces, func(twin *piece) bool {
		if twin.sprite.art != p.sprite.art || slices.ContainsFunc(movers, func(s step) bool { return s.now == twin }) {
			return false
		}
		others := things
		twin.cover.removeFrom(&others)
		return !twin.cover.grown().meets(&others)
	})
}

// join replaces a team by one piece, if that draws the same frame.
func (d *draft) join(team []step) {
	largest := slices.MaxFunc(team, func(a, b step) int { return a.now.cover.area() - b.now.cover.area() })
	isMember := func(p *piece) bool { return slices.ContainsFunc(team, func(s step) bool { return s.now.id == p.id }) }
	members := slices.DeleteFunc(slices.Clone(d.after.pieces), func(p *piece) bool { return !isMember(p) })
	whole := flattened(members)
	if whole == nil {
		return
	}
	whole.id, whole.born = largest.now.id, largest.now.born
	if largest.now.rigid {
		whole.guise = largest.now.guise
	}
	replace := func(s *scene, by *piece) *scene {
		pieces := slices.Clone(s.pieces)
		pieces[s.indexOf(members[len(members)-1].id)] = by
		return s.withPieces(slices.DeleteFunc(pieces, func(p *piece) bool { return p != by && isMember(p) }))
	}
	after := replace(d.after, whole)
	// The whole lies in one layer, so it must not come over anything that was between its parts.
	if after.isExact() {
		d.after = after
		d.before = replace(d.before, whole.as(whole.sprite, whole.at.Sub(largest.by())))
	}
}

// flattened returns one piece that looks like some, from the bottom up, or nil if it would outgrow the screen.
func flattened(pieces []*piece) *piece {
	var box pixels.Box
	for _, p := range pieces {
		box = box.Union(p.box())
	}
	if longSide(box) > pixels.Size {
		return nil
	}
	a := newArt(box.Height, box.Width, func(offset pixels.Point) pixels.Color {
		for _, p := range slices.Backward(pieces) {
			c := p.pixel(box.Corner().Add(offset))
			if c != pixels.Transparent {
				return c
			}
		}
		return pixels.Transparent
	})
	return newPiece(newSprite(a), box.Corner())
}

// isCleanMove reports whether a step shows that its piece, which has some index, moves as one: it kept its
// look, mostly shows, and neither came from nor went into something of its colour.
func (d *draft) isCleanMove(s step, index int) bool {
	shown := d.after.shown[index]
	if s.by() == (pixels.Point{}) || 4*shown.area() < 3*s.now.cover.area() || !d.isClear(shown) {
		return false
	}
	was := d.before.shown[d.before.indexOf(s.was.id)]
	return d.standsFree(d.after, shown) && d.standsFree(d.before, was) && !d.after.isAmongItsColors(s.now, index)
}

func (d *draft) standsFree(s *scene, shown patch) bool {
	return func(seams int) bool { return hangsLoose(shown, seams) || 16*seams <= s.picture.contour(shown) }(s.picture.seams(shown, &everywhere))
}

// isAmongItsColors reports whether a thin piece has more strokes of its colours close by.
func (s *scene) isAmongItsColors(p *piece, index int) bool {
	if !p.cover.opened(2).empty() || longSide(p.box()) > tileSide {
		return false
	}
	near := p.cover.grown().grown().without(p.cover).within(new(s.picture.colored(p.sprite.palette &^ s.ground)))
	return len(p.sprite.inks) == 1 && p.cover.holes().empty() && !near.empty() && index >= 0
}

// mendSeams joins the pieces that never moved as one, where a colour runs on from one into another that has changed.
func (d *draft) mendSeams() {
	for _, s := range d.steps() {
		i := d.after.indexOf(s.now.id)
		if s.was == s.now || s.now.rigid || i < 0 || d.after.pieces[i] != s.now {
			continue
		}
		team := []step{s}
		for j, other := range d.after.pieces {
			if j == i || other.rigid && !(other.cover.opened(2).empty() && longSide(other.box()) > tileSide) || !other.box().Grow(1).Meets(s.now.box()) || isTile(other.box()) && other.sprite.art == s.now.sprite.art {
				continue
			}
			seams := d.now.seams(d.after.shown[i], new(d.after.shown[j].mask()))
			if other.cover.opened(2).empty() == s.now.cover.opened(2).empty() && other.sprite.mainColor() == s.now.sprite.mainColor() && 2*seams >= min(shortSide(other.box()), shortSide(s.now.box())) {
				team = append(team, step{now: other})
			}
		}
		if len(team) > 1 {
			d.fuse(team)
		}
	}
}

func (d *draft) fuse(team []step) {
	var all patch
	for _, s := range team {
		all = all.with(d.after.shown[d.after.indexOf(s.now.id)])
	}
	largest := slices.MaxFunc(team, func(a, b step) int { return a.now.cover.area() - b.now.cover.area() }).now
	whole := largest.painted(all, d.now)
	if whole == nil {
		return
	}
	pieces := slices.Clone(d.after.pieces)
	isMember := func(p *piece) bool { return slices.ContainsFunc(team, func(s step) bool { return s.now == p }) }
	top := 0
	for i, p := range pieces {
		if isMember(p) {
			top = i
		}
	}
	pieces[top] = whole
	after := d.after.withPieces(slices.DeleteFunc(pieces, isMember))
	if after.isExact() {
		d.after = after
	}
}
