// Package learn turns the frames of any game into typed worlds.
package learn

import (
	"cmp"
	"slices"

	"arcparse/learn/hud"
	"arcparse/learn/lattice"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Learner reads the settled frames of a run in order. It serves one goroutine.
type Learner struct {
	options Options
	watch   *hud.Watch
	catalog *catalog
	ballots *ballotBox
	finder  lattice.Finder
	// glances says that it reads an animation, from which the watch must not learn.
	glances bool

	scene    *scene // of the last frame
	previous *scene // of the frame before that
	// start is that scene as it was understood last, or nil if the board did not change.
	start    *scene
	scrolled pixels.Point
	left     []*scene // the scenes that were left for others, the latest last
	world    *world.World
	display  *hud.Display

	ids, levels int // given out so far
	trials      int // the last trial id
}

// New returns a learner that has seen no frame.
func New(options Options) *Learner {
	l := &Learner{options: options, watch: hud.NewWatch(options.Game.HUD), catalog: newCatalog(nil), ballots: new(ballotBox)}
	l.catalog.addGiven(options.Game.Kinds)
	return l
}

// Read returns the world of the next frame.
func (l *Learner) Read(frame *pixels.Grid) *world.World {
	var display *hud.Display
	if l.glances {
		display = l.watch.Glance(frame)
	} else {
		display = l.watch.See(frame)
	}
	l.previous, l.start = l.scene, nil
	if l.world != nil && l.isSameBoard(frame, display) {
		if display != l.display {
			l.world = new(*l.world)
		}
	} else {
		l.catalog.frame++
		l.adopt(l.choose(newPicture(frame, &display.Mask)))
	}
	if display != l.display || l.start != nil || l.previous != l.scene {
		l.world.Bars, l.world.Counters = display.Bars, display.Counters
	}
	l.display = display
	return l.world
}

func (l *Learner) isSameBoard(frame *pixels.Grid, display *hud.Display) bool {
	last := l.scene.picture
	changed := frame.Diff(&last.grid)
	changed.Remove(&display.Mask)
	return changed.Empty() && display.Mask == last.blind
}

// adopt makes an account the learner's belief.
func (l *Learner) adopt(a account) {
	l.trials = 0
	l.scrolled = pixels.Point{}
	if a.leaves {
		l.leaveFor(a.before)
	} else {
		l.scrolled = l.scene.view.Sub(a.before.view)
	}
	for _, broken := range slices.Concat(a.broken, a.draft.broken) {
		if broken != nil {
			l.catalog.dropMover(broken)
		}
	}
	a.dealIDs()
	a.joinMovers()
	ids := map[int]int{}
	a.after = l.numbered(a.after, ids)
	a.before = l.numbered(a.before, ids)
	if !a.leaves {
		a.mendSeams()
	}
	after := l.named(a.after)
	a.before = l.named(a.before)
	a.after = after
	steps := a.steps()
	for i, s := range steps {
		if s.was != nil && s.was.box() == s.now.box() && s.was.sprite != s.now.sprite {
			l.catalog.addRecoloring(s.was.sprite, s.now.sprite)
		}
		if s.was == nil || a.leaves || s.travel() == (pixels.Point{}) || !s.was.rigid && s.by() == (pixels.Point{}) {
			continue
		}
		s.now.moved, s.now.heading = l.catalog.frame, s.travel()
		s.now.history = s.was.history.with(l.catalog.frame)
		if !a.isCleanMove(s, i) {
			continue
		}
		s.now.rigid = true
		if !l.glances {
			s.now.look().stride = strideOf(s.by())
		}
		// Ground shows everywhere, so a look that has only its colours is no mark of a piece.
		if s.now.sprite.palette&^a.after.ground != 0 {
			l.catalog.addMover(s.now.guise)
		}
	}
	l.start, l.scene = a.before, a.after
	if a.leaves {
		l.start = l.previous
	}
	l.catalog.trim(l.scene.pieces)

	s := l.scene
	l.world = &world.World{Level: s.level, View: s.view, Terrain: s.terrain}
	l.world.Lattice = l.finder.See(&s.picture.grid, &s.picture.blind, latticeSteps(steps))
	l.world.Pieces = make([]world.Piece, 0, len(s.pieces))
	for i := range s.pieces {
		if p := l.shownPiece(s, i); p != nil {
			l.world.Pieces = append(l.world.Pieces, *p)
		}
	}
}

// leaveFor puts the last scene aside for another, which is blank or was put aside itself.
func (l *Learner) leaveFor(other *scene) {
	l.finder = lattice.Finder{}
	l.levels = max(l.levels, other.level+1)
	left := slices.DeleteFunc(slices.Clone(l.left), func(s *scene) bool { return s.level == other.level })
	if l.scene != nil {
		left = append(left, l.scene)
	}
	l.left = left[max(0, len(left)-mostLeft):]
}

// numbered returns a scene in which every piece has an id. ids holds those given for trial ids.
func (l *Learner) numbered(s *scene, ids map[int]int) *scene {
	numbered := *s
	numbered.pieces = slices.Clone(s.pieces)
	for i, p := range s.pieces {
		if p.id > 0 {
			continue
		}
		if p.id == 0 || ids[p.id] == 0 {
			l.ids++
			ids[p.id] = l.ids
		}
		p = new(*p)
		p.id = ids[p.id]
		p.born = cmp.Or(p.born, l.catalog.frame)
		numbered.pieces[i] = p
	}
	numbered.gone = slices.DeleteFunc(slices.Clone(s.gone), func(p *piece) bool { return p.id < 0 })
	return &numbered
}

// named returns a scene in which every piece has the guise of its sprite.
func (l *Learner) named(s *scene) *scene {
	named := *s
	named.pieces = slices.Clone(s.pieces)
	for i, p := range s.pieces {
		if p.guise != nil && p.guise.sprite.art == p.sprite.art {
			continue
		}
		p = new(*p)
		named.pieces[i] = p
		p.guise = l.catalog.learn(p.sprite, p.look(), func(g *guise) bool { return fitsAmong(g, named.pieces) })
		p.sprite = p.guise.sprite
		p.rigid = p.rigid || p.guise.look.moves && shortSide(p.box()) > 1
	}
	return &named
}

// fitsAmong reports whether a sprite can be a pose of some look, given the other pieces. Plain blocks
// of two sizes side by side are two kinds, though one may take the other's place when the view is scaled.
func fitsAmong(g *guise, pieces []*piece) bool {
	return !g.sprite.plain() || !slices.ContainsFunc(pieces, func(p *piece) bool {
		return p.look() == g.look && p.guise.sprite.art == p.sprite.art && p.guise.pose.Scale != g.pose.Scale
	})
}

// Animation returns a learner for the grids that led up to the last frame. It stands at the
// frame before those, and nothing that it learns comes back to l.
func (l *Learner) Animation() *Learner {
	fork := *l
	fork.glances = true
	fork.catalog = newCatalog(l.catalog)
	fork.world = nil
	fork.scene = l.previous
	if l.start != nil && l.scrolled == (pixels.Point{}) {
		fork.scene = l.start
	}
	if fork.scene != nil {
		// What the step brings may show before its end.
		fork.scene = new(*fork.scene)
		for _, p := range l.scene.pieces {
			if fork.scene.indexOf(p.id) < 0 {
				fork.scene.gone = append(slices.Clip(fork.scene.gone), p)
			}
		}
	}
	return &fork
}

// Game returns what the learner started from, and what it has learned since.
func (l *Learner) Game() Game {
	return Game{Kinds: l.catalog.learnedKinds(l.options.Game.Kinds), HUD: l.watch.Layout()}
}
