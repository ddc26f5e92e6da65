package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// Components returns the objects of one frame, numbered from 1.
func Components(frame *pixels.Grid) []Object {
	var l labeling
	l.label(frame)
	var known forms
	for i := range l.objects {
		o := &l.objects[i]
		o.ID, o.Form = i+1, known.of(o)
	}
	l.relate()
	return l.objects
}

// A labeling is a frame taken apart. Its memory is reused from frame to frame.
type labeling struct {
	grid        pixels.Grid
	left, above pixels.Mask // see [pixels.Grid.Edges]
	bands       []band
	bandOf      [pixels.Size]uint8
	runs        []run
	objects     []Object
	rows        []uint64 // behind the objects' rows

	// These serve relate.
	touches   []uint64
	neighbors []int
	filled    [][]uint64
	fills     []uint64
}

// A band is rows that are all alike. Scaled-up games have few.
type band struct {
	top, height, first int    // first is the index of its first run
	starts             uint64 // the column at which each run begins
}

// run returns the index of the run that holds a column.
func (b *band) run(col int) int { return b.first + bits.OnesCount64(b.starts<<(63-uint(col)&63)) - 1 }

// A run is a band's stretch of one colour.
type run struct {
	// up leads toward the first run of the same object, until it is replaced by
	// the object's index.
	up          int16
	joins       int16 // with runs above
	left, right uint8
	band        uint8
}

// at returns the index of the object that holds a pixel on screen.
func (l *labeling) at(p pixels.Point) int { return int(l.runs[l.bands[l.bandOf[p.Row]].run(p.Col)].up) }

func (l *labeling) label(frame *pixels.Grid) {
	l.grid = *frame
	l.left, l.above = frame.Edges()
	l.findRuns()
	l.measure()
	l.trace()
}

// findRuns joins each run to those of its colour above it: a union-find.
func (l *labeling) findRuns() {
	l.bands = l.bands[:0]
	runs := l.runs[:0]
	for row, starts := range &l.left {
		if l.above[row] == 0 {
			l.bands[len(l.bands)-1].height++
			l.bandOf[row] = l.bandOf[row-1]
			continue
		}
		here, index := band{row, 1, len(runs), starts}, uint8(len(l.bands))
		runs = slices.Grow(runs, pixels.Size)[:here.first+bits.OnesCount64(starts)]
		for i, rest, left := here.first, starts, uint8(0); rest != 0; i++ {
			rest &= rest - 1
			right := uint8(bits.TrailingZeros64(rest))
			runs[i], left = run{up: int16(i), left: left, right: right, band: index}, right
		}
		if row > 0 {
			// Two runs begin to overlap where the later of them begins.
			upper := &l.bands[index-1]
			for meets := (starts | upper.starts) &^ l.above[row]; meets != 0; meets &= meets - 1 {
				col := bits.TrailingZeros64(meets)
				lower := here.run(col)
				runs[lower].joins++
				a, b := root(runs, upper.run(col)), root(runs, lower)
				runs[max(a, b)].up = int16(min(a, b))
			}
		}
		l.bands, l.bandOf[row] = append(l.bands, here), index
	}
	l.runs = runs
}

func root(runs []run, i int) int {
	for int(runs[i].up) != i {
		runs[i].up = runs[runs[i].up].up
		i = int(runs[i].up)
	}
	return i
}

// measure makes an object of each set of runs. Until trace, Box holds the
// right and bottom ends in place of the width and height.
func (l *labeling) measure() {
	objects := l.objects[:0]
	for i := range l.runs {
		r := &l.runs[i]
		b, left, right := &l.bands[r.band], int(r.left), int(r.right)
		if int(r.up) == i {
			r.up = int16(len(objects))
			objects = append(objects, Object{})
			o := &objects[r.up]
			o.Color, o.Box.Top, o.Box.Left, o.Holes, o.link = int(l.grid[b.top][left]), b.top, left, 1, unlinked
		} else {
			r.up = l.runs[r.up].up
		}
		o := &objects[r.up]
		o.Box.Left, o.Box.Width, o.Box.Height = min(o.Box.Left, left), max(o.Box.Width, right), b.top+b.height
		o.Area += (right - left) * b.height
		o.Holes += int(r.joins) - 1 // each join beyond those of a tree closes a ring
	}
	l.objects = objects
}

// trace gives each object its rows of pixels and its shape.
func (l *labeling) trace() {
	total := 0
	for i := range l.objects {
		box := &l.objects[i].Box
		box.Height, box.Width = box.Height-box.Top, box.Width-box.Left
		total += box.Height
	}
	l.rows = zeroed(l.rows, total)
	rest := l.rows
	for i := range l.objects {
		o := &l.objects[i]
		o.rows, rest = rest[:o.Box.Height], rest[o.Box.Height:]
	}
	for _, r := range l.runs {
		o := &l.objects[r.up]
		o.rows[l.bands[r.band].top-o.Box.Top] |= pixels.Span(int(r.left), int(r.right-r.left))
	}
	for i := range l.objects {
		o := &l.objects[i]
		var above uint64
		for row, set := range o.rows {
			if set != 0 { // or else it is further down in a band
				above = set
			}
			o.rows[row] = above
		}
		o.Shape = shapeOf(o.rows, o.Box.Left)
	}
}

// zeroed returns n zeros, in the memory of old if they fit.
func zeroed[T any](old []T, n int) []T {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}
