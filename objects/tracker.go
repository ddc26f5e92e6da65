package objects

import (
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
	ids, things int         // given out so far
	epochs      int         // the same
	strides     uint32      // see [labeling.findLattice]
	masked      pixels.Grid // the frame without its bars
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
	t.switchRun(&step.Header)
	opening := step.FullReset || step.Levels != r.Levels
	r.Header = step.Header
	r.Empty = step.Grid == nil
	if r.Empty {
		r.clearChanges()
	} else {
		t.see(step.Grid, !t.started, opening)
	}
	return r
}

// clearChanges makes the scene that of a step in which nothing happened.
func (s *Scene) clearChanges() {
	s.Changed = Nothing
	s.NewEpoch = false
	s.Opening = false
	s.Moves = s.Moves[:0]
	s.Appeared = s.Appeared[:0]
	s.Vanished = s.Vanished[:0]
	s.Turned = s.Turned[:0]
	s.Recolored = s.Recolored[:0]
}

// see takes a frame, which may be the first of its run, or open a level.
func (t *Tracker) see(frame *pixels.Grid, first, opening bool) *Scene {
	s := &t.record.Scene
	s.clearChanges()
	s.Opening = opening || first
	t.started = true
	t.frames++
	if t.frames == 1 {
		t.now = new(labeling)
		t.before = new(labeling)
	} else if !first && *frame == t.now.grid {
		return s
	}
	t.now, t.before = t.before, t.now
	t.now.label(frame)
	s.Objects = t.now.objects
	changed := frame.Diff(&t.before.grid)
	isNewPicture := s.Opening || changed.Count() >= newPicture

	// Bars come first, as what changes in them is no change of the board.
	t.updateBars(s, &changed, isNewPicture)
	changed.Remove(&t.bars.mask)
	s.Changed = BarOnly
	if first || changed != (pixels.Mask{}) {
		s.Changed = Board
	}
	if s.Changed == Board || s.NewEpoch {
		t.summarize(s)
	}
	t.track(s, &changed)
	t.now.relate() // which needs the ids that track gave out
	t.updateLattice(s, isNewPicture)
	return s
}

func (t *Tracker) updateBars(s *Scene, changed *pixels.Mask, isNewPicture bool) {
	if isNewPicture {
		t.bars.findByLooks(t.now)
	} else {
		t.bars.follow(frameChange{&t.before.grid, &t.now.grid, changed})
	}
	s.Bars = t.bars.bars
	// The hash leaves out the bars, so other bars give the same board another hash.
	maskChanged := t.bars.updateMask()
	if maskChanged && t.frames > 1 {
		t.epochs++
		s.Epoch = t.epochs
		s.NewEpoch = true
	}
}

// updateLattice looks for the lattice again if there is new evidence.
func (t *Tracker) updateLattice(s *Scene, isNewPicture bool) {
	strides := t.strides
	if isNewPicture {
		strides = 0
	}
	for i := range s.Moves {
		if n, ok := s.Moves[i].stride(); ok {
			strides |= 1 << n
		}
	}
	if isNewPicture || strides != t.strides {
		s.Lattice = t.now.findLattice(&t.bars.mask, strides)
		t.strides = strides
	}
}

// stride returns the length of a move that is most likely one cell: a straight
// step of about the thing's own size.
func (m *Move) stride() (n int, ok bool) {
	n = max(m.By.Row, -m.By.Row, m.By.Col, -m.By.Col)
	straight := m.By.Row == 0 || m.By.Col == 0
	longest := min(maxPitch, 2*min(m.Box.Height, m.Box.Width))
	return n, m.firm && straight && n <= longest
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
	s.Background = indexOfMax(areas[:])
}
