package picture

// Where cells are only two or three pixels wide, scaling mixes each with its
// neighbours, and a mix can look just like another colour. So a reading is
// drawn back: the grid is scaled as the picture was, and compared with it.
//
// The filter is the one whose drawing comes closest. What the drawing misses by
// is summed over each cell's pixels, and a cell takes another colour if that
// makes the miss smaller. What is left at the end is noise, and its size round a
// cell gives the odds of the cell's colour against each rival.

import (
	"image"
	"math"
	"slices"

	"arcparse/pixels"
)

// A redrawing compares a grid with the board's pixels in a picture.
type redrawing struct {
	halved bool // whether the picture's colour was saved at half size
	x, y   mixing
	seen   []tone // the board's pixels, row after row
	miss   []tone // seen, less the drawing

	grid    pixels.Grid
	palette *palette
	shown   [pixels.Colors]tone

	// These hold for each cell how far its tone must move to fit the picture best,
	// and what a squared step in brightness, and in colour, costs in log odds.
	pull  [cellCount]tone
	costs [cellCount]struct{ luma, chroma float32 }
}

// A scaling is what the filters make of one lattice. It serves a whole series of pictures.
type scaling struct {
	size    image.Point
	board   lattice
	mixings [][2]mixing // across and down, for each filter
}

func (s *scaling) prepare(pic *raster, board lattice) {
	if s.board == board && s.size == pic.size {
		return
	}
	*s = scaling{size: pic.size, board: board}
	for _, f := range filters {
		s.mixings = append(s.mixings, [2]mixing{f.mixing(board.x, pic.size.X), f.mixing(board.y, pic.size.Y)})
	}
}

// redraw improves on a reading, and says which of its cells stay in doubt. It returns
// nil for a picture that no scaling of a grid can give.
func (r *Reader) redraw(pic *raster, first *reading) *Guess {
	r.scaling.prepare(pic, first.board)
	d := &redrawing{halved: pic.halved || r.Lossy, grid: first.grid, palette: first.palette, shown: first.shown}
	for c, t := range d.shown {
		if t == lostTone {
			d.shown[c] = d.palette.tones[c]
		}
	}
	d.x, d.y = r.scaling.mixings[0][0], r.scaling.mixings[0][1]
	d.takePixels(pic)
	// A better grid may tell the filters apart better, and the other way round.
	const mostTurns = 3
	chosen := -1
	for range mostTurns {
		best := d.chooseFilter(r.scaling.mixings)
		if best == chosen {
			break
		}
		chosen = best
		if !d.settle() {
			break
		}
	}
	if d.hasLines() {
		return nil
	}
	g := d.guess()
	if first.count == 0 && first.board != wholeLattice(pic.size) {
		g.keepRim(&first.grid)
	}
	return g
}

// keepRim takes the outermost cells as they were sampled. In a screenshot their
// pixels are mixed with the page's, which the drawing lacks.
func (g *Guess) keepRim(sampled *pixels.Grid) {
	inner := pixels.Screen.Grow(-1)
	for i := range cellCount {
		if !cellAt(i).In(inner) {
			g.Grid.Bytes()[i] = sampled.Bytes()[i]
		}
	}
	g.doubts = slices.DeleteFunc(g.doubts, func(d doubt) bool { return !d.at.In(inner) })
}

func (d *redrawing) takePixels(pic *raster) {
	d.seen = make([]tone, 0, len(d.x.pixels)*len(d.y.pixels))
	for y := range d.y.pixels {
		for x := range d.x.pixels {
			d.seen = append(d.seen, pic.tone(pic.at(d.x.from+x, d.y.from+y)))
		}
	}
	d.miss = make([]tone, len(d.seen))
}

// chooseFilter goes by brightness, on a sample of the rows.
func (d *redrawing) chooseFilter(mixings [][2]mixing) (best int) {
	const sampleRows = 96
	least := float32(math.MaxFloat32)
	for i, m := range mixings {
		d.x, d.y = m[0], m[1]
		total, perPixel := float32(0), 1/float32(d.x.used()*d.y.used())
		for y := 0; y < len(d.y.pixels) && total < least; y += len(d.y.pixels)/sampleRows | 1 {
			for _, miss := range d.drawRow(y) {
				total += miss.y * miss.y * perPixel
			}
		}
		if total < least {
			best, least = i, total
		}
	}
	d.x, d.y = mixings[best][0], mixings[best][1]
	return best
}

// drawRow draws one row of pixels, and returns what it misses the picture by.
func (d *redrawing) drawRow(y int) []tone {
	var line [pixels.Size]tone
	down := d.y.pixels[y]
	for i, share := range down.shares {
		for col, c := range &d.grid[down.from+i] {
			line[col] = line[col].plus(d.shown[c], share)
		}
	}
	width := len(d.x.pixels)
	seen, miss := d.seen[y*width:][:width], d.miss[y*width:][:width]
	for x, across := range d.x.pixels {
		var drawn tone
		for i, share := range across.shares {
			drawn = drawn.plus(line[across.from+i], share)
		}
		if len(across.shares) > 2 || len(down.shares) > 2 {
			drawn = drawn.clipped() // as sharp filters overshoot
		}
		miss[x] = seen[x].minus(drawn)
		if len(across.shares) == 0 || len(down.shares) == 0 {
			miss[x] = tone{}
		}
	}
	return miss
}

// settle changes cells until none would fit better in another colour, and reports whether it changed any.
func (d *redrawing) settle() (changed bool) {
	const mostRounds = 12
	for range mostRounds {
		d.measure()
		if !d.improve() {
			return changed
		}
		changed = true
	}
	d.measure()
	return changed
}

// measure draws the grid, and works out each cell's pull and costs.
func (d *redrawing) measure() {
	for y := range d.y.pixels {
		d.drawRow(y)
	}
	if d.halved {
		d.halveColor()
	}
	var noise [cellCount]tone // the squared misses, summed likewise
	d.pull = [cellCount]tone{}
	for y, down := range d.y.pixels {
		var sums, squares [pixels.Size]tone
		for x, across := range d.x.pixels {
			miss := d.miss[y*len(d.x.pixels)+x]
			for i, share := range across.shares {
				sums[across.from+i] = sums[across.from+i].plus(miss, share)
			}
			middle := across.from + len(across.shares)/2
			squares[middle] = squares[middle].plus(tone{miss.y * miss.y, miss.cb * miss.cb, miss.cr * miss.cr}, 1)
		}
		for col := range pixels.Size {
			for i, share := range down.shares {
				at := (down.from+i)*pixels.Size + col
				d.pull[at] = d.pull[at].plus(sums[col], share)
			}
			at := (down.from+len(down.shares)/2)*pixels.Size + col
			noise[at] = noise[at].plus(squares[col], 1)
		}
	}
	d.weigh(&noise)
}

// halveColor gives each square of four pixels its mean miss in colour.
func (d *redrawing) halveColor() {
	width := len(d.x.pixels)
	for y := 0; y < len(d.y.pixels); y++ {
		top, bottom := d.y.pair(y)
		for x := 0; x < width; x++ {
			left, right := d.x.pair(x)
			square := [...]*tone{&d.miss[top*width+left], &d.miss[top*width+right], &d.miss[bottom*width+left], &d.miss[bottom*width+right]}
			var mean tone
			for _, t := range square {
				mean = mean.plus(*t, 1.0/float32(len(square)))
			}
			for _, t := range square {
				t.cb, t.cr = mean.cb, mean.cr
			}
			x = right
		}
		y = bottom
	}
}

const (
	// noiseReach is how many cells to each side count toward a cell's noise. Codecs spread it over blocks.
	noiseReach = 2
	// leastNoise is a pixel's variance where nothing but rounding shows.
	leastNoise = 4
	// leastColorNoise is higher, as codecs leave out small changes of colour altogether.
	leastColorNoise = 8
	// chromaRepeats is how many pixels share one error in colour.
	chromaRepeats = 4
)

// weigh turns the sums of misses into pulls, and the noise into costs.
func (d *redrawing) weigh(noise *[cellCount]tone) {
	across, down := d.x.weights(false), d.y.weights(false)
	colorAcross, colorDown := d.x.weights(d.halved), d.y.weights(d.halved)
	perCell := float32(d.x.used()*d.y.used()) / cellCount
	for i := range d.pull {
		at := cellAt(i)
		near := at.Around(noiseReach).Intersect(pixels.Screen)
		var sum tone
		for row := near.Top; row < near.Bottom(); row++ {
			for _, t := range noise[row*pixels.Size:][near.Left:near.Right()] {
				sum = sum.plus(t, 1)
			}
		}
		count := perCell * float32(near.Area())
		luma, chroma := across[at.Col]*down[at.Row], colorAcross[at.Col]*colorDown[at.Row]
		d.pull[i] = tone{d.pull[i].y / luma, d.pull[i].cb / chroma, d.pull[i].cr / chroma}
		d.costs[i].luma = luma / (2 * (sum.y/count + leastNoise))
		d.costs[i].chroma = chroma / (2 * chromaRepeats * ((sum.cb+sum.cr)/2/count + leastColorNoise))
	}
}

// odds returns the log odds of a cell's colour against each colour. One below 0 would fit better.
func (d *redrawing) odds(i int) (odds [pixels.Colors]float32) {
	own := d.grid.Bytes()[i]
	wanted := d.shown[own].plus(d.pull[i], 1)
	for c, t := range d.shown {
		off := wanted.minus(t)
		odds[c] = d.costs[i].luma*off.y*off.y + d.costs[i].chroma*(off.cb*off.cb+off.cr*off.cr)
	}
	ownCost := odds[own]
	for c := range odds {
		odds[c] -= ownCost
	}
	return odds
}

// improve changes the cells that gain the most by it among their neighbours, as
// those may be pulled only by the same fault. It reports whether there were any.
func (d *redrawing) improve() (changed bool) {
	var gains [cellCount]float32
	better := d.grid
	for i := range gains {
		odds := d.odds(i)
		gains[i] = -slices.Min(odds[:])
		better.Bytes()[i] = pixels.Color(slices.Index(odds[:], -gains[i]))
	}
	var taken pixels.Mask
	for i, gain := range gains {
		if gain <= 0 {
			continue
		}
		near := cellAt(i).Around(1).Intersect(pixels.Screen)
		most := gain
		for row := near.Top; row < near.Bottom(); row++ {
			most = max(most, slices.Max(gains[row*pixels.Size:][near.Left:near.Right()]))
		}
		if gain == most && taken.CountIn(near) == 0 {
			taken.Set(cellAt(i).Around(0))
			d.grid.Bytes()[i], changed = better.Bytes()[i], true
		}
	}
	return changed
}

func (d *redrawing) guess() *Guess {
	g := &Guess{Grid: d.grid, palette: d.palette, tones: new([cellCount]tone)}
	for i, own := range d.grid.Bytes() {
		g.misfit = g.misfit || d.pull[i].squared(tone{}) > mostPull*mostPull
		g.tones[i] = d.shown[own].plus(d.pull[i], 1)
		costs := d.odds(i)
		rivals := costs
		rivals[own] = certainOdds
		least := slices.Min(rivals[:])
		if least < certainOdds {
			g.doubts = append(g.doubts, doubt{cellAt(i), costs})
		}
		if least < trustedOdds {
			g.untrusted.Set(cellAt(i).Around(0))
		}
	}
	return g
}

// mostPull is how far a codec may have pushed a cell's tone.
const mostPull = 48
