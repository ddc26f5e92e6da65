package draft

// This file chooses between drafts. The first follows from the last scene as it stands. If that
// has to describe much, other starting points are tried: the scene scrolled, the scene cut up
// in another way, a scene that was left, and no scene at all. The cheapest draft wins.

import (
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// mostRecuts is how many times the scene before may be cut up anew for one frame.
	mostRecuts = 4
	// mostScrolls is how many shifts of the view are tried for one frame.
	mostScrolls = 3
	// A view that scrolls takes along at least one part in this many of the corners that changed.
	scrollParts = 4
	// mostLeft is how many scenes are remembered after they were left.
	mostLeft = 3
	// leastBurden is what a step must cost before it may be the start of a level.
	leastBurden = 4 * levelCost
	// unrestKept is the share of the unrest that lasts from one frame to the next.
	unrestKept = 0.875
	// Upheaval counts this many times against a scroll, which should leave none.
	scrollUpheaval = 3
)

// A Chooser chooses the draft of each frame in a run. A copy goes on by itself.
type Chooser struct {
	Catalog *catalog.Catalog
	// Strict says that pieces are of no use unless they have given looks.
	Strict bool

	ballots *shape.BallotBox
	left    []*scene.Scene // for others, the latest last
	levels  int            // so far
	// unrest is how much upheaval the last frames had. Where that is usual, it speaks for no new level.
	unrest float64
	trials int // the last trial id
}

// NewChooser returns a chooser that has seen no frame.
func NewChooser(c *catalog.Catalog, strict bool) Chooser {
	return Chooser{Catalog: c, Strict: strict, ballots: new(shape.BallotBox)}
}

// Choose returns the cheapest account of a frame that has some number, after the last scene or nil.
// New pieces in it have no ids yet, or trial ids.
func (c *Chooser) Choose(last *scene.Scene, now *shape.Picture, frame int) *Draft {
	if last == nil {
		c.levels++
		return c.leave(scene.Blank(c.levels-1, frame), now)
	}
	c.trials = 0
	first := c.follow(last, now, 0)
	var anew *Draft
	if first.total()+first.upheaval > leastBurden {
		anew = c.beginAnew(first, frame)
	}
	best := c.withScroll(first, anew)
	// Cutting anew is slow, and cannot make up for much.
	if anew == nil || c.burden(best) < 2*c.burden(anew) {
		best = c.withRecuts(best)
	}
	if anew != nil && c.burden(best) > leastBurden {
		best = c.cheaper(best, anew)
	}

	c.unrest = max(first.upheaval, unrestKept*c.unrest)
	if best.Leaves {
		c.putAside(last, best.Before.Level)
	}
	return best
}

// burden is a draft's total, with what speaks against its level or its view.
func (c *Chooser) burden(d *Draft) float64 { return d.total() + max(0, d.upheaval-c.unrest) }

func (c *Chooser) cheaper(a, b *Draft) *Draft {
	if c.burden(b) < c.burden(a) {
		return b
	}
	return a
}

// beginAnew returns the cheapest draft that starts from a blank scene, or from one that was left.
func (c *Chooser) beginAnew(first *Draft, frame int) *Draft {
	blank := scene.Blank(c.levels, frame)
	blank.FormerGround = first.Before.Ground
	best := c.leave(blank, first.now)
	best.extra += best.coincidence(first.Before)
	for _, left := range c.left {
		differ := left.Picture.Grid.Diff(&first.now.Grid)
		if 2*differ.Count() < first.changed.Count() {
			best = c.cheaper(best, c.leave(left, first.now))
		}
	}
	return best
}

// coincidence measures the pieces of a new level that lie just as they did in the last scene.
func (d *Draft) coincidence(last *scene.Scene) (cost float64) {
	for _, p := range d.After.Pieces {
		if slices.ContainsFunc(last.Pieces, p.LiesAs) {
			cost += pieceCost + vanishCost
		}
	}
	return cost
}

func (c *Chooser) leave(other *scene.Scene, now *shape.Picture) *Draft {
	d := c.follow(other, now, levelCost)
	d.Leaves = true
	return d
}

// putAside remembers a scene that is left for that of some level.
func (c *Chooser) putAside(last *scene.Scene, level int) {
	c.levels = max(c.levels, level+1)
	left := slices.DeleteFunc(slices.Clone(c.left), func(s *scene.Scene) bool { return s.Level == level })
	left = append(left, last)
	c.left = left[max(0, len(left)-mostLeft):]
}

// withScroll returns the first draft, or one in which the view has scrolled. anew is that of a new level, or nil.
func (c *Chooser) withScroll(first, anew *Draft) *Draft {
	best := first
	if first.total() <= 2*scrollCost {
		return best
	}
	for _, by := range first.findScrolls() {
		d := c.follow(first.Before.Scrolled(by), first.now, scrollCost)
		// Pictures that are built on one lattice agree in much, however they are shifted. So it must win clearly.
		beatsFirst := 2*(d.total()+d.upheaval) < first.total()+first.upheaval
		beatsAnew := anew == nil || d.total()+scrollUpheaval*d.upheaval < anew.total()
		if beatsFirst && beatsAnew {
			best = c.cheaper(best, d)
		}
	}
	return best
}

// findScrolls returns the shifts that most of the corners near the change speak for.
func (d *Draft) findScrolls() (shifts []pixels.Point) {
	near := d.changed.Grown()
	screen := shape.BoxPatch(pixels.Screen)
	from := d.Before.Picture.Corners(screen, &near)
	to := d.now.Corners(screen, &near)
	for _, t := range d.ballots.Vote(from, to, mostScrolls) {
		hasVotes := scrollParts*t.Votes >= min(len(from), len(to))
		if t.By != (pixels.Point{}) && hasVotes && d.fitsBetterMoved(t.By) {
			shifts = append(shifts, t.By)
		}
	}
	return shifts
}

// fitsBetterMoved reports whether moving the frame before halves its difference from this one, where both show.
func (d *Draft) fitsBetterMoved(by pixels.Point) bool {
	before := d.Before.Picture
	differ := new(before.Blind.Inverted()).Moved(by)
	differ.Remove(&d.now.Blind)
	for c := range before.Palette.All() {
		same := before.Color(c).Moved(by)
		same.Keep(d.now.Color(c))
		differ.Remove(&same)
	}
	return 2*differ.Count() < d.changed.Count()
}

// withRecuts cuts the scene before up anew for as long as that makes a draft cheaper.
func (c *Chooser) withRecuts(best *Draft) *Draft {
	for range mostRecuts {
		if best.isSpent() || best.novelty == 0 || best.cost <= cutCost+startCost {
			break
		}
		start := best
		for _, m := range start.findMotions() {
			best = c.tryRecut(best, start, m)
		}
		if best == start {
			break
		}
	}
	return best
}

// tryRecut returns the draft that has the things of a motion as pieces, if it improves on start and best, or else best.
func (c *Chooser) tryRecut(best, start *Draft, m motion) *Draft {
	if len(m.things) == 0 {
		return best
	}
	r := newRecut(start.Before, m.things)
	extra := start.extra + r.cost
	if extra+startCost >= best.total() || len(r.pieces) > scene.MostPieces {
		return best
	}
	d := c.follow(r.scene(c.trialID), start.now, extra)
	d.Broken = slices.Concat(d.Broken, start.Broken, r.broken)

	// The more stays unexplained, and the nearer, the likelier it is that the motion is chance.
	improves := d.total()+2*chanceShare*d.novelty < start.total() && d.total() < best.total()
	isMurky := func(thing shape.Patch) bool { return !d.isClear(thing) || !d.isClear(thing.Moved(m.by)) }
	if improves && !slices.ContainsFunc(m.things, isMurky) {
		return d
	}
	return best
}

// trialID returns an id for a piece in a scene that may never be used.
func (c *Chooser) trialID() int {
	c.trials--
	return c.trials
}
