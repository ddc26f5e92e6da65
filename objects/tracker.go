package objects

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/pixels"
)

// A Tracker follows the frames of one input in order. The zero value is ready
// for use, by one goroutine. What it returns is valid until its next call.
type Tracker struct {
	record      Record
	frames      int
	started     bool // whether the current run has had a frame
	now, before *labeling
	bars        barWatch
	motion      motion
	forms       forms
	paused      recent.List[pausedRun]
	ids, things int    // given out so far
	epochs      int    // the same
	strides     uint32 // see [labeling.findLattice]
	masked      pixels.Grid
}

// newPicture is the number of changed pixels from which bars and lattice are
// looked for afresh.
const newPicture = pixels.Size * pixels.Size / 4

// Frame takes the next settled grid.
func (t *Tracker) Frame(frame *pixels.Grid) *Scene { return t.see(frame, t.frames == 0, false) }

// Step takes the next step. Each run is followed by itself, and nothing moves
// across the start of a run or a level.
func (t *Tracker) Step(step *arc.Step) *Record {
	r := &t.record
	t.turnTo(&step.Header)
	opening := step.FullReset || step.Levels != r.Levels
	if r.Header, r.Empty = step.Header, step.Grid == nil; r.Empty {
		t.quiet()
	} else {
		t.see(step.Grid, !t.started, opening)
	}
	return r
}

// quiet makes the scene that of a step in which nothing happened.
func (t *Tracker) quiet() {
	s := &t.record.Scene
	s.Changed, s.NewEpoch, s.Opening = Nothing, false, false
	s.Moves, s.Appeared, s.Vanished, s.Turned, s.Recolored = s.Moves[:0], s.Appeared[:0], s.Vanished[:0], s.Turned[:0], s.Recolored[:0]
}

// see takes a frame, which may be the first of its run, or open a level.
func (t *Tracker) see(frame *pixels.Grid, first, opening bool) *Scene {
	opening = opening || first
	t.started = true
	s := &t.record.Scene
	t.quiet()
	if t.frames++; t.frames == 1 {
		t.now, t.before = new(labeling), new(labeling)
	} else if s.Opening = opening; *frame == t.now.grid && !first {
		return s
	}
	t.now, t.before = t.before, t.now
	t.now.label(frame)
	changed := frame.Diff(&t.before.grid)
	fresh := opening || changed.Count() >= newPicture
	if fresh {
		t.bars.look(t.now)
	} else {
		t.bars.follow(&t.before.grid, frame, &changed)
	}
	if s.NewEpoch = t.bars.settle() && t.frames > 1; s.NewEpoch {
		t.epochs++
		s.Epoch = t.epochs
	}
	s.Opening, s.Bars, s.Objects, s.Changed = opening, t.bars.bars, t.now.objects, BarOnly
	if changed.Remove(&t.bars.mask); changed != (pixels.Mask{}) || first {
		s.Changed = Board
	}
	if s.Changed == Board || s.NewEpoch {
		t.summarize(s)
	}
	t.track(s, &changed)
	t.now.relate()
	strides := t.strides
	if fresh {
		strides = 0
	}
	for _, m := range s.Moves {
		// A straight step of about the thing's own size is most likely one cell.
		if n := max(m.By.Row, -m.By.Row, m.By.Col, -m.By.Col); m.firm && n*n == length(m.By) && n <= maxPitch && n <= 2*min(m.Box.Height, m.Box.Width) {
			strides |= 1 << n
		}
	}
	if fresh || strides != t.strides {
		s.Lattice, t.strides = t.now.findLattice(&t.bars.mask, strides), strides
	}
	return s
}

// summarize works out the hash and the background.
func (t *Tracker) summarize(s *Scene) {
	t.masked = t.now.grid
	for _, bar := range s.Bars {
		t.masked.Fill(bar.Box, 0)
	}
	s.Hash = Hash(xxhash.Sum64(t.masked.Bytes()[:]))
	var areas [pixels.Colors]int
	for i := range s.Objects {
		areas[s.Objects[i].Color] += s.Objects[i].Area
	}
	s.Background = slices.Index(areas[:], slices.Max(areas[:]))
}
