package objects

// The grids of an animation go through a fork of the run's learner, and each piece that changes
// in them gets a trail: the places where it turned, and the looks that it had. At the end,
// whatever the frames before and after show anyway is dropped from each trail. What is kept
// is bounded, however many grids there are.

import (
	"cmp"
	"slices"

	"arcparse/learn"
	"arcparse/pixels"
)

// An Animation is what showed only in the grids between two settled frames.
type Animation struct {
	Grids   int     `json:"grids"` // their number
	Paths   []Path  `json:"paths"`
	Flashes []Flash `json:"flashes"`
	// Cut says that there was more than these limited lists hold.
	Cut bool `json:"cut,omitempty"`
}

// A Path is the way that a piece took, where the two frames do not tell it.
type Path struct {
	Thing int    `json:"thing,omitempty"` // the piece's id, or 0 if neither frame shows it
	Kind  string `json:"kind"`
	// Through has the top left of the piece at its start, at each turn, and at its end.
	Through []pixels.Point `json:"through"`
}

// A Flash is something that showed for a while.
type Flash struct {
	How   How        `json:"how"`
	Thing int        `json:"thing,omitempty"` // the piece's id, if it is one that either frame shows
	Kind  string     `json:"kind,omitempty"`  // empty for terrain
	Color int        `json:"color"`           // the commonest, or the one that it took
	Box   pixels.Box `json:"box"`
	Grid  int        `json:"grid"` // the first that showed it, from 0
}

// The ways to flash.
const (
	Came      How = "came"    // a piece that neither frame shows
	Blinked   How = "blinked" // one that went, and came back
	Turned    How = "turned"
	Recolored How = "recolored"
	Reshaped  How = "reshaped"
	Repainted How = "repainted" // terrain, or the whole screen
)

// These bound an animation.
const (
	mostTrails  = 256
	mostPaths   = 32
	mostFlashes = 32
)

// A watcher follows the grids of one animation.
type watcher struct {
	Animation
	// These are the settled frames round it. If the step opens a level, both are the one before.
	before, after still
	opening       bool

	grid   int         // the index of the one in hand
	novel  pixels.Mask // its pixels that are as in neither frame
	trails []*trail
	byID   map[int]*trail
}

// watch returns what showed only in the grids between two frames, or nil. The fork stands at the first frame.
func watch(fork *learn.Learner, grids []pixels.Grid, before, after still, opening bool) *Animation {
	w := &watcher{before: before, after: after, opening: opening, byID: map[int]*trail{}}
	w.Animation = Animation{Grids: len(grids), Paths: []Path{}, Flashes: []Flash{}}
	if opening {
		w.after = before
	}
	var change transition
	last := before
	read := func(grid *pixels.Grid) {
		if *grid == *last.grid || w.isScreenFlash(grid) {
			return
		}
		now := still{grid, fork.Read(grid)}
		change.find(last, now, now.boardChanges(last), fork.Changes())
		w.follow(&change, now)
		last = now
	}
	for ; w.grid < len(grids); w.grid++ {
		grid := &grids[w.grid]
		// What the next level does as it comes into view is no part of how this one ended.
		if opening && distance(grid, after.grid) < distance(grid, before.grid) {
			break
		}
		read(grid)
	}
	// The settled frame ends each path, and brings back what was gone for a while.
	if !opening {
		read(after.grid)
	}
	return w.result()
}

func distance(a, b *pixels.Grid) int {
	different := a.Diff(b)
	return different.Count()
}

// isScreenFlash takes the next grid, and reports whether one colour floods most of it. That
// is one flash, where the learner would see every piece vanish and come back.
func (w *watcher) isScreenFlash(grid *pixels.Grid) bool {
	w.novel = both(grid.Diff(w.before.grid), grid.Diff(w.after.grid))
	half := pixels.Screen.Area() / 2
	if w.novel.Count() <= half {
		return false
	}
	color, count := commonest(grid, &w.novel)
	if count > half {
		w.addRepainting(color, w.novel.Bounds())
	}
	return count > half
}

// follow notes what changed on the way to one grid.
func (w *watcher) follow(change *transition, now still) {
	for i := range change.fates {
		f := &change.fates[i]
		t := w.trailOf(f)
		if t == nil {
			continue
		}
		isNovel := f.Now != nil && meet(now.shown(f.Now), w.novel)
		t.follow(f, w.grid, isNovel)
		if change.hasOwnMove(f) {
			fits := t.route.add(f.Was.At, f.Now.At)
			w.Cut = w.Cut || !fits
		}
	}
	for patch := range patches(both(change.repainted, w.novel)) {
		color, _ := commonest(now.grid, &patch)
		w.addRepainting(color, patch.Bounds())
	}
}

// trailOf returns the trail of the piece that something happened to, or nil if there are too many.
func (w *watcher) trailOf(f *fate) *trail {
	id := cmp.Or(f.Was, f.Now).ID
	if t, ok := w.byID[id]; ok {
		return t
	}
	if len(w.trails) == mostTrails {
		w.Cut = true
		return nil
	}
	t := newTrail(f)
	w.byID[id] = t
	w.trails = append(w.trails, t)
	return t
}

// addRepainting notes a flash of terrain. One that spreads stays one flash.
func (w *watcher) addRepainting(color pixels.Color, box pixels.Box) {
	for i := range w.Flashes {
		old := &w.Flashes[i]
		if old.Color == int(color) && old.Box.Grow(1).Meets(box) {
			old.Box = old.Box.Union(box)
			return
		}
	}
	if len(w.Flashes) == mostFlashes {
		w.Cut = true
		return
	}
	w.Flashes = append(w.Flashes, Flash{How: Repainted, Color: int(color), Box: box, Grid: w.grid})
}

func (w *watcher) result() *Animation {
	for _, t := range w.trails {
		t.tell(&w.Animation, w.after.world, w.opening)
	}
	if len(w.Paths)+len(w.Flashes) == 0 {
		return nil
	}
	slices.SortStableFunc(w.Flashes, func(a, b Flash) int { return cmp.Or(a.Grid-b.Grid, readingOrder(a.Box, b.Box)) })
	w.Cut = w.Cut || len(w.Paths) > mostPaths || len(w.Flashes) > mostFlashes
	w.Paths = w.Paths[:min(len(w.Paths), mostPaths)]
	w.Flashes = w.Flashes[:min(len(w.Flashes), mostFlashes)]
	return new(w.Animation)
}
