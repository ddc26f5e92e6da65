// Package learn turns the frames of any game into typed worlds.
package learn

import (
	"fmt"
	"slices"

	"arcparse/learn/hud"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Learner reads the settled frames of a run in order. It serves one goroutine.
type Learner struct {
	options Options
	watch   *hud.Watch
	looks   []*world.Look
	last    *world.World
	changes []Change
	ids     int
}

// A Change is what happened to one piece between two frames. Was is nil if it did not
// show before, and Now is nil if it does not show now. Else they differ in At or Sprite.
type Change struct {
	Was, Now *world.Piece
	// Hidden says that the piece is there all along, but covered or off screen in one of the frames.
	Hidden bool
}

// New returns a learner that has seen no frame.
func New(options Options) *Learner {
	return &Learner{options: options, watch: hud.NewWatch(options.Game.HUD)}
}

// Read returns the world of the next frame.
func (l *Learner) Read(frame *pixels.Grid) *world.World {
	display := l.watch.See(frame)
	w := &world.World{Terrain: new(world.Terrain), Bars: display.Bars, Counters: display.Counters}
	rest := pixels.Mask{}
	rest.Set(pixels.Screen)
	rest.Remove(&display.Mask)
	var old []world.Piece
	if l.last != nil {
		old = slices.Clone(l.last.Pieces)
	}
	l.changes = nil
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		same := frame.Mask(frame.At(p))
		same.Remove(&display.Mask)
		part := same.Part(p)
		rest.Remove(&part)
		if part.Count() > 256 || len(w.Pieces) > 200 {
			w.Terrain.Grid.Paint(&part, frame.At(p))
			w.Terrain.Seen.Add(&part)
			continue
		}
		sprite := frame.Cut(&part)
		i := slices.IndexFunc(l.looks, func(look *world.Look) bool { return look.Picture.Equal(sprite) })
		if i < 0 {
			i = len(l.looks)
			l.looks = append(l.looks, &world.Look{Kind: fmt.Sprint("kind_", i), Picture: sprite})
		}
		look := l.looks[i]
		w.Pieces = append(w.Pieces,
			world.Piece{Look: look, Pose: world.AsDrawn, Sprite: look.Picture, At: part.Bounds().Corner(), Click: p})
	}
	for _, stayed := range []bool{true, false} {
		for i := range w.Pieces {
			p := &w.Pieces[i]
			j := slices.IndexFunc(old, func(o world.Piece) bool { return o.Look == p.Look && (o.At == p.At) == stayed })
			switch {
			case p.ID != 0:
			case j >= 0:
				p.ID = old[j].ID
				if !stayed {
					l.changes = append(l.changes, Change{Was: new(old[j]), Now: p})
				}
				old = slices.Delete(old, j, j+1)
			case !stayed:
				l.ids++
				p.ID = l.ids
				l.changes = append(l.changes, Change{Now: p})
			}
		}
	}
	for i := range old {
		l.changes = append(l.changes, Change{Was: &old[i]})
	}
	l.last = w
	return w
}

// Changes lists what happened to pieces between the last two frames. Was shows a piece as
// the learner understands it now, which may be better than the last world did: two
// pieces that turn out to be one are one in it already.
func (l *Learner) Changes() []Change { return l.changes }

// Animation returns a learner for the grids that led up to the last frame. It stands at the
// frame before those, and nothing that it learns comes back to l.
func (l *Learner) Animation() *Learner {
	fork := *l
	fork.looks = slices.Clone(l.looks)
	fork.watch = hud.NewWatch(l.watch.Layout())
	return &fork
}

// Game returns what the learner started from, and what it has learned since.
func (l *Learner) Game() Game {
	game := Game{HUD: l.watch.Layout()}
	for _, look := range l.looks {
		game.Kinds = append(game.Kinds, Kind{Name: look.Kind, Looks: []Look{{look.Picture, 1}}})
	}
	return game
}
