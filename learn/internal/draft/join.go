package draft

// This file makes one piece of several, once a draft is chosen: of parts that move as one, and of
// scraps between which there is no edge.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
)

// JoinMovers makes one piece, in both scenes, of those that moved as one.
func (d *Draft) JoinMovers() {
	movers := filter(d.Steps(), scene.Step.Shifted)
	for rest := slices.Clone(movers); len(rest) > 1; {
		team := []scene.Step{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(team); i++ {
			rest = slices.DeleteFunc(rest, func(other scene.Step) bool {
				if other.Shift() != team[i].Shift() {
					return false
				}
				joins := d.areOne(team[i].Now, other.Now, movers) || turnedAsOne(team[i], other)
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

// areOne reports whether two pieces that moved alike are parts of one, and not one pushing or carrying the other.
func (d *Draft) areOne(a, b *scene.Piece, movers []scene.Step) bool {
	if !areClose(a, b) || movedAlone(a, b) || movedAlone(b, a) {
		return false
	}
	// a is to be the one that is known to move, or else the larger.
	if b.Rigid && !a.Rigid || a.Rigid == b.Rigid && b.Cover.Area() > a.Cover.Area() {
		a, b = b, a
	}
	runsOn := b.Sprite.Palette.Has(a.Sprite.MainColor()) && a.RunsOn(b.Cover, d.now)
	isNested := b.Box().In(a.Box())
	keepCompany := a.Moves == b.Moves && a.Moves[1] > 0 && a.Sprite.MainColor() == b.Sprite.MainColor()
	switch {
	case runsOn && keepCompany && (!b.Rigid || !a.IsTwinOf(b)):
		return true
	case b.Rigid:
		isOneColor := runsOn && len(a.Sprite.Inks) == 1 && len(b.Sprite.Inks) == 1
		return (isOneColor || isNested && isStudOf(b, a)) && !d.showsApart(b, a, movers)
	case a.Rigid:
		isOnlyDetail := isStudOf(a, b) && a.Box().Meets(b.Box())
		return isOnlyDetail || (isNested || runsOn) && !d.showsApart(b, a, movers)
	}
	return !d.showsApart(a, b, movers) && !d.showsApart(b, a, movers)
}

// turnedAsOne reports whether two pieces that touch have made two moves together, in different
// directions, and are of kinds that never move alone. Neither can have pushed the other both times.
func turnedAsOne(a, b scene.Step) bool {
	before, now := a.Was.Heading, a.Shift()
	isAcross := before.Row*now.Col != before.Col*now.Row
	if !isAcross || !b.Was.HasMoved() {
		return false
	}
	isLoner := a.Was.Look().HasMovedAlone() || b.Was.Look().HasMovedAlone()
	keptCompany := a.Was.Moves == b.Was.Moves && before == b.Was.Heading
	return keptCompany && !isLoner && a.Now.Cover.Touches(b.Now.Cover) && !a.Now.IsTwinOf(b.Now)
}

// areClose reports whether two pieces touch or interlock, or are like halves with a transparent line between them.
func areClose(a, b *scene.Piece) bool {
	if !a.Box().Grow(2).Meets(b.Box()) {
		return false
	}
	areAlike := a.Sprite.Palette == b.Sprite.Palette && a.Sprite.Opaque.Area() == b.Sprite.Opaque.Area()
	return a.Box().Meets(b.Box()) || a.Cover.Touches(b.Cover) || areAlike && a.Cover.Grown().Touches(b.Cover)
}

// movedAlone reports whether a piece made its last move, or its first, while another was there and did not.
// The first does not count for scraps, whose moves are often missed.
func movedAlone(p, other *scene.Piece) bool {
	startedAlone := p.Started > other.Born && p.Started < other.Started && !isScrap(p) && !isScrap(other)
	return startedAlone || p.Moves[0] > max(other.Born, other.Moves[0])
}

func isStudOf(p, host *scene.Piece) bool { return cut.StudParts*p.Cover.Area() <= host.Cover.Area() }

// showsApart reports whether a piece is known to be a thing without a partner: that is another of its
// kind, or it has a twin without one.
func (d *Draft) showsApart(p, partner *scene.Piece, movers []scene.Step) bool {
	isTwin := func(other *scene.Piece) bool {
		return other.Sprite.Art == p.Sprite.Art || cut.IsTile(p.Box()) && p.Sprite.IsRecoloringOf(other.Sprite)
	}
	if isTwin(partner) {
		return p.Sprite.Opaque.Area() >= cut.SpeckSide*cut.SpeckSide
	}
	// Studs and scraps stick to all sorts of things.
	isSlight := isStudOf(p, partner) || isScrap(p)
	return slices.ContainsFunc(d.After.Pieces, func(twin *scene.Piece) bool {
		if !isTwin(twin) || slices.ContainsFunc(movers, func(s scene.Step) bool { return s.Now == twin }) {
			return false
		}
		beside := partner.As(partner.Sprite, partner.At.Add(twin.At.Sub(p.At)))
		hasPartner := isMostOf(beside.Agreement(d.now).Area(), beside.Cover.Area())
		return !hasPartner && !isSlight || standsAlone(twin, d.After.Pieces)
	})
}

// join replaces a team by one piece, if that draws the same frame.
func (d *Draft) join(team []scene.Step) {
	var ids []int
	var members []*scene.Piece // from the bottom up
	for _, p := range d.After.Pieces {
		if slices.ContainsFunc(team, func(s scene.Step) bool { return s.Now == p }) {
			ids = append(ids, p.ID)
			members = append(members, p)
		}
	}
	whole := scene.Flattened(members)
	staysApart := d.strict || slices.ContainsFunc(members, isGivenMover)
	if whole == nil || staysApart && d.losesGiven(members, whole) {
		return
	}
	heir := largest(members)
	whole.ID, whole.Born = heir.ID, heir.Born
	if heir.Rigid {
		whole.Guise = heir.Guise // so that it keeps its kind
	}
	// The whole lies in one layer, which may be over something that was between its parts.
	after := d.After.WithJoined(ids, whole)
	if after.IsExact() {
		d.After = after
		d.Before = d.Before.WithJoined(ids, whole.As(whole.Sprite, whole.At.Sub(team[0].Shift())))
	}
}

func largest(pieces []*scene.Piece) *scene.Piece {
	return slices.MaxFunc(pieces, func(a, b *scene.Piece) int { return a.Cover.Area() - b.Cover.Area() })
}

// JoinScraps joins each piece that has changed, and never moved as one, to those into which its colour runs on.
// All pieces must have ids.
func (d *Draft) JoinScraps() {
	for _, s := range d.Steps() {
		if s.Was == s.Now || s.Now.Rigid || !slices.Contains(d.After.Pieces, s.Now) {
			continue
		}
		members := []*scene.Piece{s.Now}
		for _, other := range d.After.Pieces {
			if other != s.Now && d.areScraps(s.Now, other) {
				members = append(members, other)
			}
		}
		if len(members) > 1 {
			d.fuse(members)
		}
	}
}

func (d *Draft) areScraps(p, other *scene.Piece) bool {
	if !other.Box().Grow(1).Meets(p.Box()) || other.Sprite.MainColor() != p.Sprite.MainColor() {
		return false
	}
	// A long line may have moved while only a part of it showed.
	isLongLine := other.Cover.Thin() && !cut.IsSmall(other.Box())
	areTiles := cut.IsTile(p.Box()) && other.Sprite.Art == p.Sprite.Art
	isLinked := other.Cover.Thin() != p.Cover.Thin()
	if other.Rigid && !isLongLine || areTiles || isLinked {
		return false
	}
	seams := d.now.Seams(d.After.ShownOf(p.ID), new(d.After.ShownOf(other.ID).Mask()))
	return 2*seams >= min(shape.ShortSide(p.Box()), shape.ShortSide(other.Box()))
}

// fuse gives the largest of some pieces all that shows of the others, if that draws the same frame.
func (d *Draft) fuse(members []*scene.Piece) {
	var ids []int
	var shown shape.Patch
	for _, p := range members {
		ids = append(ids, p.ID)
		shown = shown.With(d.After.ShownOf(p.ID))
	}
	whole := largest(members).Painted(shown, d.now)
	if whole == nil || d.losesGiven(members, whole) {
		return
	}
	after := d.After.WithJoined(ids, whole)
	if after.IsExact() {
		d.After = after
	}
}
