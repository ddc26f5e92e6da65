package picture

// Where cells are only a few pixels wide, scaling mixes each with its neighbours,
// and a mix can look just like another colour. So the grid is fitted to all the
// pixels: it is scaled as the picture was, and compared with it.
//
// The filter is the one whose drawing comes closest. What the drawing misses by is
// summed over each cell's pixels (residual.go), and a cell takes another colour if
// that makes the miss smaller. What is left at the end is noise, and its size round
// a cell gives the odds of the cell's colour against each rival (odds.go).
//
// As everywhere here, a colour is one of the palette's 16, and a tone is what a
// pixel shows: its luma, or brightness, and its chroma.

import (
	"math"
	"slices"

	"arcparse/pixels"
)

// A fit compares a grid with the board's pixels in a picture.
type fit struct {
	scaling    scaling // of the filter in use
	halfChroma bool    // whether the picture's chroma was saved at half size
	seen       []tone  // the board's pixels, line after line
	residuals  []tone  // seen, less the drawing; valid only within measure and chooseFilter

	grid    pixels.Grid
	palette *palette
	shown   [pixels.Colors]tone // each colour as this picture has it

	// offsets holds how far each cell's tone would have to move to fit the picture best.
	offsets [cellCount]tone
	// stepCosts holds how sure that is. A colour whose tone lies d from the best one is
	// less likely by d² times this, as a logarithm of the odds.
	stepCosts [cellCount]struct{ luma, chroma float32 }
}

// fitGrid improves on a reading, and says which of its cells stay in doubt. It returns
// nil for a picture with grid lines. If no filter's drawing comes close to the picture,
// the guess has misfit set.
func (r *Reader) fitGrid(pic *raster, centers *reading) *Guess {
	scalings := r.scalings.get(pic.size, centers.board)
	// A video's frames come as RGB, but its codec is taken to have halved their chroma.
	f := newFit(pic, centers, scalings[0], pic.halfChroma || r.Lossy)
	// A better grid may tell the filters apart better, and the other way round.
	const mostPasses = 3
	chosen := -1
	for range mostPasses {
		best := f.chooseFilter(scalings)
		if best == chosen {
			break // as the grid was fitted to that filter already
		}
		chosen = best
		if !f.converge() {
			break
		}
	}
	if f.hasGridLines() {
		return nil
	}
	g := f.guess()
	// The centres can stand in for the fit at the rim only if all of them were clear.
	isInScreenshot := centers.board != wholeLattice(pic.size)
	if isInScreenshot && centers.unclear.Count() == 0 {
		g.keepRim(&centers.grid)
	}
	return g
}

// newFit starts from a reading. Any scaling will do, as all cover the same pixels.
func newFit(pic *raster, centers *reading, s scaling, halfChroma bool) *fit {
	f := &fit{scaling: s, halfChroma: halfChroma, grid: centers.grid, palette: centers.palette, shown: centers.shown}
	// A colour that no centre showed may still turn up.
	for c, t := range f.shown {
		if t == noTone {
			f.shown[c] = f.palette.tones[c]
		}
	}
	f.seen = make([]tone, 0, len(s.x.sources)*len(s.y.sources))
	for y := range s.y.sources {
		for x := range s.x.sources {
			pixel := pic.at(s.x.firstPixel+x, s.y.firstPixel+y)
			f.seen = append(f.seen, pic.tone(pixel))
		}
	}
	f.residuals = make([]tone, len(f.seen))
	return f
}

// chooseFilter takes up the scaling that draws the brightness best, and returns its index.
func (f *fit) chooseFilter(scalings []scaling) (best int) {
	// A sample of the lines will do. The step is rounded up to an odd one, so as to meet both even and odd lines.
	const sampleLines = 96
	lines := len(f.scaling.y.sources)
	step := lines/sampleLines | 1
	least := float32(math.MaxFloat32)
	for i, s := range scalings {
		f.scaling = s
		// Filters leave out different pixels, so it is their means that compare.
		perPixel := 1 / float32(s.usedPixels())
		var total float32
		// A filter is dropped as soon as it is behind the best.
		for y := 0; y < lines && total < least; y += step {
			for _, residual := range f.compareLine(y) {
				total += residual.luma * residual.luma * perPixel
			}
		}
		if total < least {
			best, least = i, total
		}
	}
	f.scaling = scalings[best]
	return best
}

// converge changes cells until none would fit better in another colour, or for
// mostRounds, and reports whether it changed any. It leaves the grid measured.
func (f *fit) converge() (changed bool) {
	const mostRounds = 12
	f.measure()
	for range mostRounds {
		if !f.improve() {
			break
		}
		changed = true
		f.measure()
	}
	return changed
}

// improve recolours cells that fit better in another colour, and reports whether there
// were any. One wrong cell makes its neighbours look wrong too, so of each 3×3 only the
// one that gains the most changes in a round.
func (f *fit) improve() (changed bool) {
	var gains [cellCount]float32
	var bestColors [cellCount]pixels.Color
	for i := range gains {
		costs := f.colorCosts(i)
		least := slices.Min(costs[:])
		gains[i] = -least
		bestColors[i] = pixels.Color(slices.Index(costs[:], least))
	}
	var recolored pixels.Mask
	for i, gain := range gains {
		if gain <= 0 {
			continue
		}
		at := cellAt(i)
		near := at.Around(1).Intersect(pixels.Screen)
		most := gain
		for row := near.Top; row < near.Bottom(); row++ {
			inRow := gains[row*pixels.Size:][near.Left:near.Right()]
			most = max(most, slices.Max(inRow))
		}
		// Of neighbours that gain alike, only the first changes.
		if gain == most && recolored.CountIn(near) == 0 {
			recolored.Set(at.Around(0))
			f.grid.Set(at, bestColors[i])
			changed = true
		}
	}
	return changed
}

// keepRim takes the outermost cells as their centres were read. In a screenshot their
// pixels are mixed with the page's, which the drawing lacks.
func (g *Guess) keepRim(centers *pixels.Grid) {
	inner := pixels.Screen.Grow(-1)
	for i, color := range centers.Bytes() {
		if !cellAt(i).In(inner) {
			g.grid.Bytes()[i] = color
		}
	}
	g.doubts = slices.DeleteFunc(g.doubts, func(d doubt) bool { return !d.at.In(inner) })
}
