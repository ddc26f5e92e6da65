package objects

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A frame is taken apart by runs rather than pixels. Rows that are alike form a
// band, and each band is cut into runs of one colour. A union-find joins every
// run to those of its colour in the band above, and each set of runs is then one
// object. Its root is its first run, so objects come in reading order.

// Components returns the objects of one frame, numbered from 1.
func Components(frame *pixels.Grid) []Object {
	var l labeling
	l.label(frame)
	var known forms
	for i := range l.objects {
		o := &l.objects[i]
		o.ID = i + 1
		o.Form = known.of(o)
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
	rows        []uint64 // the memory behind the objects' rows

	// These serve relate.
	touches    []uint64   // for each object, a bit for each that it touches
	neighbors  []int      // the memory behind the objects' Neighbors
	filled     [][]uint64 // each object's rows with its holes filled, or nil until needed
	filledRows []uint64   // the memory behind those
}

// A band is rows that are all alike. Scaled-up games have few.
type band struct {
	top, height, first int    // first is the index of its first run
	starts             uint64 // the column at which each run begins
}

// run returns the index of the run that holds a column.
func (b *band) run(col int) int {
	// The shift drops the runs that begin after col. The remainder spares it a range check.
	const lastCol = pixels.Size - 1
	begun := b.starts << (lastCol - uint(col)%pixels.Size)
	return b.first + bits.OnesCount64(begun) - 1
}

// A run is a band's stretch of one colour.
type run struct {
	// up leads toward the first run of the same object, until it is replaced by
	// the object's index.
	up          int16
	joins       int16 // with runs above
	left, right uint8 // its first column, and the one after its last
	band        uint8
}

// at returns the index of the object that holds a pixel on screen.
func (l *labeling) at(p pixels.Point) int {
	b := &l.bands[l.bandOf[p.Row]]
	return int(l.runs[b.run(p.Col)].up)
}

func (l *labeling) label(frame *pixels.Grid) {
	l.grid = *frame
	l.left, l.above = frame.Edges()
	l.findRuns()
	l.measure()
	l.trace()
}

// findRuns cuts the frame into bands and runs, and joins the runs into sets.
func (l *labeling) findRuns() {
	l.bands = l.bands[:0]
	l.runs = l.runs[:0]
	for row := range pixels.Size {
		if l.above[row] == 0 { // never so in row 0, as the screen's edge counts as differing
			l.bands[len(l.bands)-1].height++
		} else {
			l.addBand(row)
		}
		l.bandOf[row] = uint8(len(l.bands) - 1)
	}
}

// addBand begins a band at some row.
func (l *labeling) addBand(row int) {
	index := len(l.bands)
	here := band{top: row, height: 1, first: len(l.runs), starts: l.left[row]}
	l.bands = append(l.bands, here)

	end := here.first + bits.OnesCount64(here.starts)
	runs := slices.Grow(l.runs, pixels.Size)[:end]
	l.runs = runs
	var left uint8
	later := here.starts
	for i := here.first; i < end; i++ {
		// A run ends where the next begins. After the last, the count of zeros is the screen's width.
		later &= later - 1
		right := uint8(bits.TrailingZeros64(later))
		runs[i] = run{up: int16(i), left: left, right: right, band: uint8(index)}
		left = right
	}
	if index == 0 {
		return
	}

	// Two runs begin to overlap where the later of them begins.
	upper := &l.bands[index-1]
	sameColor := ^l.above[row]
	for meets := (here.starts | upper.starts) & sameColor; meets != 0; meets &= meets - 1 {
		col := bits.TrailingZeros64(meets)
		lower := here.run(col)
		runs[lower].joins++
		a := root(runs, upper.run(col))
		b := root(runs, lower)
		runs[max(a, b)].up = int16(min(a, b))
	}
}

// root returns the first run of the set that holds run i.
func root(runs []run, i int) int {
	for int(runs[i].up) != i {
		runs[i].up = runs[runs[i].up].up // which halves the path for the next search
		i = int(runs[i].up)
	}
	return i
}

// measure makes an object of each set of runs.
func (l *labeling) measure() {
	objects := l.objects[:0]
	for i := range l.runs {
		r := &l.runs[i]
		b := &l.bands[r.band]
		left := int(r.left)
		right := int(r.right)
		if int(r.up) == i {
			r.up = int16(len(objects))
			// An Object is large, so it is filled in place rather than copied.
			objects = append(objects, Object{})
			o := &objects[r.up]
			o.Color = int(l.grid[b.top][left])
			o.Box.Top, o.Box.Left = b.top, left
			o.Holes = 1
		} else {
			r.up = l.runs[r.up].up // that run came earlier, so it already holds the object's index
		}
		o := &objects[r.up]
		farRight := max(o.Box.Right(), right)
		o.Box.Left = min(o.Box.Left, left)
		o.Box.Width = farRight - o.Box.Left
		o.Box.Height = b.top + b.height - o.Box.Top
		o.Area += (right - left) * b.height
		// n runs take n-1 joins to hold together, and each further join closes a ring.
		o.Holes += int(r.joins) - 1
	}
	l.objects = objects
}

// trace gives each object its rows of pixels, its shape and a pixel to click.
func (l *labeling) trace() {
	total := 0
	for i := range l.objects {
		total += l.objects[i].Box.Height
	}
	l.rows = zeroed(l.rows, total)
	rest := l.rows
	for i := range l.objects {
		o := &l.objects[i]
		o.rows = rest[:o.Box.Height]
		rest = rest[o.Box.Height:]
	}
	for _, r := range l.runs {
		o := &l.objects[r.up]
		row := l.bands[r.band].top - o.Box.Top
		o.rows[row] |= bitrow.Span(int(r.left), int(r.right-r.left))
	}
	// Only the top row of each band is set so far. The others repeat it.
	for i := range l.objects {
		o := &l.objects[i]
		var above uint64
		for row, set := range o.rows {
			if set != 0 {
				above = set
			}
			o.rows[row] = above
		}
		o.Shape = shapeOf(o.rows, o.Box.Left)
		o.Click = o.middle()
	}
}

// middle returns the pixel of an object's middle row that is nearest to its middle column.
// As an object is joined up, it has pixels in each of its rows.
func (o *Object) middle() pixels.Point {
	set := o.rows[o.Box.Height/2]
	col := o.Box.Left + o.Box.Width/2
	toRight := bits.TrailingZeros64(set >> col)
	toLeft := bits.LeadingZeros64(set << (pixels.Size - 1 - col))
	if toLeft < toRight {
		col -= toLeft
	} else {
		col += toRight
	}
	return pixels.Point{Row: o.Box.Top + o.Box.Height/2, Col: col}
}

// zeroed returns n zeros, in the memory of old if they fit.
func zeroed[T any](old []T, n int) []T {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}
