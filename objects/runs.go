package objects

import (
	"slices"

	"arcparse/arc"
	"arcparse/pixels"
)

// A pausedRun is the little that a tracker needs to take a run up again after
// steps of others. The rest is worked out afresh from the frame.
type pausedRun struct {
	record    Record // without its objects
	grid      pixels.Grid
	bars      barWatch
	strides   uint32
	histories []history
}

// A history is what only earlier frames tell of an object.
type history struct {
	id, thing, born, moved int32
	firm                   bool
}

// switchRun makes the run of a step the current one.
func (t *Tracker) switchRun(h *arc.Header) {
	if h.SameRun(&t.record.Header) {
		return
	}
	same := func(p *pausedRun) bool { return h.SameRun(&p.record.Header) }
	found := t.paused.Find(same)
	t.paused.Drop(same)
	if t.started {
		t.paused.Add(t.pause(), arc.MaxRuns)
	}
	t.started = found != nil
	if t.started {
		t.resume(found)
	} else {
		t.bars.bars = nil // as they may be another game's
	}
}

func (t *Tracker) pause() *pausedRun {
	p := &pausedRun{grid: t.now.grid, bars: t.bars, strides: t.strides}
	p.bars.bars = slices.Clone(t.bars.bars)
	s := &t.record.Scene
	p.record.Header = t.record.Header
	p.record.Scene = Scene{Hash: s.Hash, Epoch: s.Epoch, Background: s.Background, Lattice: s.Lattice}
	p.histories = make([]history, len(s.Objects))
	for i := range s.Objects {
		o := &s.Objects[i]
		p.histories[i] = history{int32(o.ID), int32(o.Thing), int32(o.born), int32(o.moved), o.firm}
	}
	return p
}

func (t *Tracker) resume(p *pausedRun) {
	t.record = p.record
	t.bars = p.bars
	t.strides = p.strides
	// The same frame gives the same objects in the same order.
	t.now.label(&p.grid)
	for i, known := range p.histories {
		o := &t.now.objects[i]
		o.ID = int(known.id)
		o.Thing = int(known.thing)
		o.firm = known.firm
		o.born = int(known.born)
		o.moved = int(known.moved)
		o.Form = t.forms.of(o)
	}
	t.now.relate()
	t.record.Bars, t.record.Objects = t.bars.bars, t.now.objects
}
