package hud

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"arcparse/pixels"
)

// Each frame goes through three stages. The bars are followed, and new ones found by their ticks. The
// board is then made by painting out the bars, and the detail of a zoom if one holds. Last, the change
// is held against that zoom, and the board is made again if the zoom hid a piece.

// A Watch follows the frames of one run. A copy of it goes on by itself.
type Watch struct {
	pinned  bool
	bars    []knownBar
	given   []pixels.Box // the layout's counters, unless the zoom accounts for them
	zoom    zoomWatch
	alias   *alias // or nil
	started bool
	frame   pixels.Grid
	board   pixels.Grid
	// everChanged is where the board has changed since the last new picture.
	everChanged pixels.Mask
	epoch       int
	changed     bool // see BoardChanged
	display     *Display
}

// newPicture is the number of changed pixels from which a frame is no longer the last one with a change.
const newPicture = pixels.Size * pixels.Size / 4

// NewWatch returns a watch that has seen no frame. What lies off screen in the layout is left out.
func NewWatch(layout Layout) *Watch {
	w := &Watch{pinned: layout.Pinned, given: onScreen(layout.Counters), display: new(Display)}
	for _, box := range onScreen(layout.Bars) {
		w.bars = append(w.bars, knownBar{box: box, given: true, present: true})
	}
	return w
}

func onScreen(boxes []pixels.Box) (clipped []pixels.Box) {
	for _, box := range boxes {
		if box.Meets(pixels.Screen) {
			clipped = append(clipped, box.Intersect(pixels.Screen))
		}
	}
	return clipped
}

// See takes the next settled frame. It returns the same display for as long as that does not change.
func (w *Watch) See(frame *pixels.Grid) *Display {
	changed := frame.Diff(&w.frame)
	if w.started && changed == (pixels.Mask{}) {
		w.changed = false
		return w.display
	}
	old := w.board
	w.changed = !w.started
	c := frameChange{before: &w.frame, now: frame, changed: &changed}
	c.isNewPicture = !w.started || changed.Count() >= newPicture
	w.bars = slices.Clone(w.bars) // which a copy of the watch may share
	if w.pinned {
		w.followPinned(c)
	} else {
		w.follow(c, &old)
	}
	w.changed = w.changed || w.board != old
	w.started = true
	w.frame = *frame
	w.display = w.Glance(frame)
	return w.display
}

func (w *Watch) followPinned(c frameChange) {
	for i := range w.bars {
		if w.started {
			w.bars[i].learnColors(c)
		}
	}
	w.board = *c.now
	w.coverDisplays()
}

// follow brings all that is known up to date with a frame.
func (w *Watch) follow(c frameChange, oldBoard *pixels.Grid) {
	if w.started {
		w.followBars(c)
		w.findByTicks(c)
		w.dropCrossedCounters(c)
	} else {
		w.checkGivenBars(c.now)
	}
	oldZoom := w.zoom
	w.uncoverBoard(c.now)
	if c.isNewPicture && w.findByLooks(c.now) {
		w.uncoverBoard(c.now)
	}
	if w.zoom.holds && !oldZoom.holds {
		w.leaveCountersToZoom(c.now)
		w.keepOldBoard(c, oldBoard)
	}
	if c.isNewPicture {
		w.everChanged = pixels.Mask{}
		return
	}
	changed := w.board.Diff(oldBoard)
	w.everChanged.Add(&changed)
	w.checkZoom(c, &oldZoom)
}

// uncoverBoard works out the board of a frame.
func (w *Watch) uncoverBoard(frame *pixels.Grid) {
	w.board = *frame
	w.coverDisplays()
	w.zoom.restore(frame, w.barMask(), &w.board)
	if w.zoom.holds {
		w.alias.apply(&w.board)
	}
}

// coverDisplays paints out, on the board, the bars and counters whose places are known.
func (w *Watch) coverDisplays() {
	for i := range w.bars {
		if w.bars[i].present {
			w.bars[i].cover(&w.board)
		}
	}
	for _, box := range w.given {
		w.board.Fill(box, blank)
	}
}

// leaveCountersToZoom stops blanking those of the layout's counters under which the board can be restored.
func (w *Watch) leaveCountersToZoom(frame *pixels.Grid) {
	others := w.zoom.adopt(w.given)
	if len(others) == len(w.given) {
		return
	}
	if w.started {
		w.epoch++
	}
	w.given = others
	w.uncoverBoard(frame)
}

// dropCrossedCounters forgets the layout's counters over whose border something moved.
func (w *Watch) dropCrossedCounters(c frameChange) {
	if c.isNewPicture {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(w.given), func(box pixels.Box) bool { return c.crosses(box, w.barMask()) })
	if len(kept) < len(w.given) {
		w.epoch++
	}
	w.given = kept
}

// barMask returns the pixels of the bars that are present, and of their pips.
func (w *Watch) barMask() *pixels.Mask {
	var m pixels.Mask
	for i := range w.bars {
		if w.bars[i].present {
			m.Set(w.bars[i].box)
			m.Set(w.bars[i].pips)
		}
	}
	return &m
}

// Board returns the last frame that See took, with its bars and counters painted out. Within an
// epoch, two frames have the same board just when they differ only in those. It is valid until the next See.
func (w *Watch) Board() *pixels.Grid { return &w.board }

// Hash stands for [Watch.Board], within an epoch.
func (w *Watch) Hash() uint64 { return xxhash.Sum64(w.board.Bytes()[:]) }

// BoardChanged reports whether the last frame was the first, or differed from the one before in more than a display.
func (w *Watch) BoardChanged() bool { return w.changed }

// Epoch counts, from 0, the times that earlier boards ceased to compare with later ones: what had
// been changing as a part of the board turned out to be a display, or the other way round.
func (w *Watch) Epoch() int { return w.epoch }
