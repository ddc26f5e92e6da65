package objects

// Every pixel of the board that changes is put down to something. The learner says which
// pieces changed, and they account for the pixels at which they showed or show. If the view
// scrolled, that accounts for the pixels that came along with it. Whatever is left was
// repainted terrain, so no change can go untold, whatever the learner makes of a frame.

import (
	"cmp"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A still is a grid with the learner's reading of it.
type still struct {
	grid  *pixels.Grid
	world *world.World
}

// displays returns the pixels of the bars and counters.
func (s still) displays() (m pixels.Mask) {
	for _, bar := range s.world.Bars {
		m.Set(bar.Box)
	}
	for _, counter := range s.world.Counters {
		m.Set(counter.Box)
	}
	return m
}

// boardChanges returns the pixels outside the bars and counters that differ from those before.
func (s still) boardChanges(before still) pixels.Mask {
	changed := s.grid.Diff(before.grid)
	displays := s.displays()
	changed.Remove(&displays)
	return changed
}

// unexplained returns the number of pixels that the world does not draw back.
func (s still) unexplained() int {
	var drawn pixels.Grid
	s.world.Draw(&drawn)
	return distance(&drawn, s.grid)
}

// covered returns the pixels at which pieces lie.
func (s still) covered() (m pixels.Mask) {
	for i := range s.world.Pieces {
		footprint := footprintOf(&s.world.Pieces[i])
		m.Add(&footprint)
	}
	return m
}

// shown returns the pixels of a piece that have its colour in the grid.
func (s still) shown(p *world.Piece) pixels.Mask {
	drawn := *s.grid
	drawn.Draw(p.At, p.Sprite)
	other := drawn.Diff(s.grid)
	m := footprintOf(p)
	m.Remove(&other)
	return m
}

func footprintOf(p *world.Piece) pixels.Mask { return p.Sprite.Footprint(p.At) }

// A transition is how the board changed from one still to the next.
type transition struct {
	changed   pixels.Mask  // of the board
	scroll    pixels.Point // of the view
	fates     []fate
	repainted pixels.Mask
}

// A fate is what happened to one piece.
type fate struct {
	learn.Change
	difference // if it shows in both stills
}

// find works out the transition from the pixels that changed, and what the learner made of them.
func (t *transition) find(before, now still, changed pixels.Mask, changes []learn.Change) {
	*t = transition{changed: changed, fates: t.fates[:0]}
	if t.changed.Empty() {
		return
	}
	if now.world.Scene == before.world.Scene {
		t.scroll = now.world.View.Sub(before.world.View)
	}
	t.repainted = t.changed
	for _, change := range changes {
		t.addFate(change, before, now)
	}
	if t.scroll == (pixels.Point{}) {
		t.addTrails(before, now)
	} else {
		t.dropScrolled(before, now)
	}
}

// hasOwnMove reports whether a piece moved on screen, and did more than shift as the view scrolled.
func (t *transition) hasOwnMove(f *fate) bool {
	return f.by != (pixels.Point{}) && f.by != t.scroll.Times(-1)
}

func (t *transition) addFate(change learn.Change, before, now still) {
	f := fate{Change: change}
	var shown pixels.Mask
	if f.Was != nil {
		shown = before.shown(f.Was)
	}
	if f.Now != nil {
		shownNow := now.shown(f.Now)
		shown.Add(&shownNow)
	}
	switch {
	case f.Was != nil && f.Now != nil:
		f.difference = differenceOf(f.Was, f.Now, now.world.Lattice)
	case f.Now != nil:
		// What scrolls into view was there all along, though the learner could not know it.
		f.Hidden = f.Hidden || !f.Now.Box().Move(t.scroll).In(pixels.Screen)
	default:
		f.Hidden = f.Hidden || !f.Was.Box().Move(t.scroll.Times(-1)).In(pixels.Screen)
	}
	// Where no pixel changed, it is the learner that changed its mind. But in a row
	// of like blocks that is pushed along, those in the middle do move unseen.
	comesOrGoes := f.Was == nil || f.Now == nil
	isSeen := meet(shown, t.changed) || comesOrGoes && t.changed.CountIn(cmp.Or(f.Was, f.Now).Box()) > 0
	if !isSeen {
		f.difference = difference{by: f.by}
		if f.by == (pixels.Point{}) {
			return
		}
	}
	if f.Was != nil && f.Now != nil && f.difference == (difference{}) {
		return
	}
	t.fates = append(t.fates, f)
	t.repainted.Remove(&shown)
}

// addTrails adds the ground that has another colour than it had before a piece covered it.
func (t *transition) addTrails(before, now still) {
	ground := before.world.Terrain
	if before.world.Scene != now.world.Scene {
		return
	}
	// Where the terrain has the colour that showed, it may have been a piece not yet told from it.
	wasCovered := both(ground.Seen, ground.Grid.Diff(before.grid))
	trails := both(wasCovered, ground.Grid.Diff(now.grid))
	trails = both(trails, t.changed)
	covered := now.covered()
	trails.Remove(&covered)
	t.repainted.Add(&trails)
}

// dropScrolled keeps as repainted only the pixels that showed before, and had another colour then.
func (t *transition) dropScrolled(before, now still) {
	// The view may have a fixed border, from behind which new pixels come.
	var known pixels.Mask
	known.Set(t.changed.Bounds())
	for _, over := range []pixels.Mask{before.covered(), before.displays()} {
		known.Remove(&over)
	}
	// A piece that keeps its place on the screen has gone along with the view.
	suspects := t.repainted
	covered := now.covered()
	suspects.Remove(&covered)
	t.repainted = pixels.Mask{}
	for p := range points(&suspects) {
		source := p.Add(t.scroll)
		if known.Has(source) && before.grid.At(source) != now.grid.At(p) {
			t.repainted.Set(p.Around(0))
		}
	}
}
