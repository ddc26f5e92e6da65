package learn

// This file makes the chosen draft the learner's belief. Only here is anything learned, so the
// drafts that lost leave no trace.

import (
	"cmp"
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/draft"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/lattice"
	"arcparse/learn/world"
)

func (l *Learner) adopt(d *draft.Draft) {
	known := l.chooser.Catalog
	for _, look := range d.Broken {
		if look != nil {
			known.DropMover(look)
		}
	}
	if l.scene != nil && d.Leaves && len(d.Before.Pieces) == 0 {
		d.InheritIDs(l.scene)
	}
	trialIDs := map[int]int{}
	d.After = l.numbered(d.After, trialIDs)
	d.Before = l.numbered(d.Before, trialIDs)
	if d.Leaves {
		l.finder = lattice.Finder{}
	} else {
		d.DealIDs()
		d.JoinMovers()
		d.JoinScraps()
	}
	d.After = l.named(d.After)

	var moves []lattice.Step
	if !d.Leaves {
		d.Before = l.named(d.Before)
		moves = l.learnHabits(d)
		l.before = d.Before.SeenFrom(l.scene)
	}
	known.Trim()
	l.scene = d.After
	l.world = l.worldOf(l.scene)
	l.world.Lattice = l.finder.See(&l.scene.Picture.Grid, &l.scene.Picture.Blind, moves)
}

// numbered returns a scene in which every piece has an id. trialIDs holds those given for trial ids.
func (l *Learner) numbered(s *scene.Scene, trialIDs map[int]int) *scene.Scene {
	numbered := *s
	numbered.Pieces = slices.Clone(s.Pieces)
	for i, p := range s.Pieces {
		if p.ID > 0 && p.Born > 0 {
			continue
		}
		p = new(*p)
		p.ID = l.lastingID(p.ID, trialIDs)
		p.Born = cmp.Or(p.Born, l.frames)
		numbered.Pieces[i] = p
	}
	isOnTrial := func(p *scene.Piece) bool { return p.ID < 0 }
	if slices.ContainsFunc(s.Gone, isOnTrial) {
		numbered.Gone = slices.DeleteFunc(slices.Clone(s.Gone), isOnTrial)
	}
	return &numbered
}

// lastingID returns the id for a piece that has some id, a trial id, or none.
func (l *Learner) lastingID(id int, trialIDs map[int]int) int {
	if id > 0 {
		return id
	}
	if given, ok := trialIDs[id]; ok {
		return given
	}
	l.ids++
	if id < 0 {
		trialIDs[id] = l.ids
	}
	return l.ids
}

// named returns a scene in which every piece has the guise of its sprite. It may change the list of s.
func (l *Learner) named(s *scene.Scene) *scene.Scene {
	fits := func(g *catalog.Guise) bool { return fitsAmong(g, s.Pieces) }
	for i, p := range s.Pieces {
		if p.IsNamed() {
			continue
		}
		p = new(*p)
		p.Guise = l.chooser.Catalog.Learn(p.Sprite, p.Look(), fits)
		p.Sprite = p.Guise.Sprite
		// A dash is too slight to be known for a mover by its look.
		p.Rigid = p.Rigid || p.Look().Moves && shape.ShortSide(p.Box()) > 1
		s.Pieces[i] = p
	}
	return s
}

// fitsAmong reports whether a sprite can be a pose of some look, given the other pieces. Plain blocks
// of two sizes side by side are two kinds, though one may take the other's place when the view is scaled.
func fitsAmong(g *catalog.Guise, pieces []*scene.Piece) bool {
	return !g.Sprite.Plain() || !slices.ContainsFunc(pieces, func(p *scene.Piece) bool {
		return p.Look() == g.Look && p.IsNamed() && p.Guise.Pose.Scale != g.Pose.Scale
	})
}

// learnHabits learns from what the pieces of a draft did, and returns their moves.
func (l *Learner) learnHabits(d *draft.Draft) (moves []lattice.Step) {
	known := l.chooser.Catalog
	steps := d.Steps()
	for _, s := range steps {
		if s.Was == nil || s.Was == s.Now {
			continue
		}
		if s.Was.Box() == s.Now.Box() && s.Was.Sprite != s.Now.Sprite {
			known.AddRecoloring(s.Was.Sprite, s.Now.Sprite)
		}
		if !s.Shifted() && (!s.Was.Rigid || !s.Travelled()) {
			continue
		}
		// A piece that has moved is a copy, which no other scene has.
		s.Now.Moves = [2]int{l.frames, s.Was.Moves[0]}
		s.Now.Started = cmp.Or(s.Was.Started, l.frames)
		s.Now.Heading = s.Travel()
		moves = append(moves, lattice.Step{Box: s.Now.Box(), By: s.Travel()})
		if !d.IsCleanMove(s) {
			continue
		}
		s.Now.Rigid = true
		if !slices.ContainsFunc(steps, s.GoesWith) {
			known.AddLoneMove(s.Now.Look())
		}
		// Ground shows everywhere, so a look that has only its colours is no mark of a piece.
		if !s.Now.Sprite.Palette.IsPartOf(d.After.Ground) {
			known.AddMover(s.Now.Guise, s.Shift())
		}
	}
	return moves
}

// worldOf returns a scene as a world, so far without its lattice, bars and counters.
func (l *Learner) worldOf(s *scene.Scene) *world.World {
	w := &world.World{Scene: s.Level, View: s.View, Terrain: s.Terrain}
	w.Pieces = make([]world.Piece, 0, len(s.Pieces))
	for i := range s.Pieces {
		if p, ok := l.shownPiece(s, i); ok {
			w.Pieces = append(w.Pieces, p)
		}
	}
	return w
}

// shownPiece returns the piece at some index of a scene as a world has it, unless that leaves it out.
func (l *Learner) shownPiece(s *scene.Scene, index int) (shown world.Piece, ok bool) {
	p := s.Pieces[index]
	if s.Shown[index].Empty() || l.options.Strict && !p.Look().Given {
		return shown, false
	}
	return world.Piece{
		ID:     p.ID,
		Look:   &p.Look().Look,
		Pose:   p.Guise.Pose,
		Sprite: p.Guise.Drawn,
		At:     p.At,
		Click:  s.Shown[index].Middle(),
	}, true
}
