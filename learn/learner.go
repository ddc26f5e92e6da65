// Package learn turns the frames of any game into typed worlds. It knows no game, and uses
// only the frames so far.
//
// A game paints sprites in layers on a background, and bars over those. A [Learner] undoes
// that: of the worlds that draw a frame back exactly, it takes the one that is cheapest to
// describe, given the world before. docs/learning.md has the method.
package learn

import (
	"slices"

	"arcparse/learn/hud"
	"arcparse/learn/internal/draft"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/lattice"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Learner reads the settled frames of a run in order. It serves one goroutine.
type Learner struct {
	options Options
	watch   *hud.Watch
	chooser draft.Chooser
	finder  lattice.Finder
	// glances says that it reads an animation, from which the watch must not learn.
	glances bool

	display *hud.Display
	world   *world.World
	scene   *scene.Scene // of the last frame
	// before is that of the frame before it, as it is understood now, or nil if there was none.
	before *scene.Scene

	frames int // in which the board changed
	ids    int // given out so far
}

// New returns a learner that has seen no frame.
func New(options Options) *Learner {
	return &Learner{
		options: options,
		watch:   hud.NewWatch(options.Game.HUD),
		chooser: draft.NewChooser(catalogOf(options), options.Strict),
	}
}

// Read returns the world of the next frame. It is the last world again if nothing changed.
func (l *Learner) Read(frame *pixels.Grid) *world.World {
	display := l.readDisplay(frame)
	l.before = l.scene
	switch {
	case l.world == nil || !l.isSameBoard(frame, display):
		l.frames++
		l.adopt(l.chooser.Choose(l.scene, shape.NewPicture(frame, &display.Mask), l.frames))
	case display == l.display:
		return l.world
	default:
		l.world = new(*l.world)
	}
	l.display = display
	l.world.Bars = display.Bars
	l.world.Counters = display.Counters
	return l.world
}

func (l *Learner) readDisplay(frame *pixels.Grid) *hud.Display {
	if l.glances {
		return l.watch.Glance(frame)
	}
	return l.watch.See(frame)
}

func (l *Learner) isSameBoard(frame *pixels.Grid, display *hud.Display) bool {
	last := l.scene.Picture
	changed := frame.Diff(&last.Grid)
	changed.Remove(&display.Mask)
	return changed.Empty() && display.Mask == last.Blind
}

// Watch returns what follows the bars and counters. Only the learner may show it frames.
func (l *Learner) Watch() *hud.Watch { return l.watch }

// World returns the world of the last frame, or nil if there was none.
func (l *Learner) World() *world.World { return l.world }

// Scenes returns all that the learner believes of the last frame, hidden pieces too, and of the one
// before it as that is understood now. before is nil if there was none. They are for package rules.
func (l *Learner) Scenes() (before, last *scene.Scene) { return l.before, l.scene }

// Fork returns a learner for frames that may follow the last. Nothing that it learns comes back to l,
// and it is of use until l reads another frame.
func (l *Learner) Fork() *Learner {
	fork := *l
	fork.glances = true
	fork.chooser.Catalog = l.chooser.Catalog.Fork()
	return &fork
}

// Animation returns a learner for the grids that led up to the last frame. It stands at the
// frame before those, and nothing that it learns comes back to l.
func (l *Learner) Animation() *Learner {
	fork := l.Fork()
	fork.world = nil
	fork.scene = nil
	if l.before == nil {
		return fork
	}
	// What the step brings may show before its end, and is then to have the same id.
	start := *l.before
	start.Gone = slices.Clone(start.Gone)
	for _, s := range scene.Steps(start.Pieces, l.scene.Pieces) {
		if s.Was == nil && !slices.ContainsFunc(start.Gone, func(p *scene.Piece) bool { return p.ID == s.Now.ID }) {
			start.Gone = append(start.Gone, s.Now)
		}
	}
	fork.scene = &start
	return fork
}
