package picture

// Each cell takes the palette's colour that is nearest to its tone, and is clear if
// that is near enough and no other comes close. But saving shifts a picture's
// colours, and blurs each cell with its neighbours. So matching takes turns: it
// decides the cells, learns the shifts and the blur from them by least squares,
// undoes those, and decides again.

import (
	"math"

	"arcparse/pixels"
)

// A blur is the share of each neighbour's tone that a cell has taken on, through
// smooth scaling, or through colour that was saved at half size.
type blur struct{ luma, chroma float32 }

// undo takes the neighbours' shares out of the tones, by a pass in each direction.
func (b blur) undo(tones *[cellCount]tone) {
	luma := unblurGain(b.luma)
	chroma := unblurGain(b.chroma)
	// A pass begins at a corner, and moves each cell away from the one just done.
	// All lines advance together, so that no step has to wait for the one before.
	pass := func(corner, along, across int) {
		for step := 1; step < pixels.Size; step++ {
			for line := range pixels.Size {
				i := corner + step*along + line*across
				tones[i] = tones[i].awayFrom(tones[i-along], luma, chroma)
			}
		}
	}
	const right, down, last = 1, pixels.Size, pixels.Size - 1
	pass(0, right, down)
	pass(last*right, -right, down)
	pass(0, down, right)
	pass(last*down, -down, right)
}

// unblurGain returns how far one pass must move a cell away from its neighbour.
func unblurGain(share float32) float32 {
	// Taking a share from both sides is the same as taking p from one side and then p
	// from the other, where p(1-p) = share. A pass solves blurred = (1-p)·own + p·neighbour.
	root := float32(math.Sqrt(float64(1 - 4*share)))
	p := (1 - root) / 2
	return p / (1 - p)
}

// A reading is the tones of a board's cells, matched to a palette.
type reading struct {
	board          lattice
	clean          bool // whether the cells are perfectly flat
	paletteInDoubt bool // whether another palette fits nearly as well

	palette      *palette
	shown        [pixels.Colors]tone // each colour as this picture has it, or noTone
	blur         blur
	grid         pixels.Grid
	unclear      pixels.Mask
	squaredError float32 // the sum of the squared distances from the palette's own tones
}

// isBetterThan takes nil for the worst of readings.
func (r *reading) isBetterThan(other *reading) bool {
	if other == nil {
		return true
	}
	if r.unclear.Count() != other.unclear.Count() {
		return r.unclear.Count() < other.unclear.Count()
	}
	return r.squaredError < other.squaredError
}

// matchClean reads a picture whose cells are perfectly flat, so that each colour has one tone.
func matchClean(tones *[cellCount]tone, p *palette) *reading {
	r := &reading{palette: p, shown: p.tones}
	r.decide(tones, cleanTolerance)
	// Only the tone nearest to each colour stands for it, so a second one near it is unclear.
	for c := range r.shown {
		r.shown[c] = noTone
	}
	for i, c := range r.grid.Bytes() {
		distance := tones[i].squaredDistance(p.tones[c])
		if distance <= cleanTolerance*cleanTolerance && distance < r.shown[c].squaredDistance(p.tones[c]) {
			r.shown[c] = tones[i]
		}
	}
	r.decide(tones, cleanSpread)
	return r
}

// With more than hopelessCells unclear, the palette is not the picture's.
const hopelessCells = cellCount / 2

// matchLossy reads any other picture, from a first guess at its blur.
func matchLossy(tones *[cellCount]tone, p *palette, start blur) *reading {
	const mostRounds = 4
	r := &reading{palette: p, shown: p.tones, blur: start}
	for round := 1; ; round++ {
		sharp := *tones
		r.blur.undo(&sharp)
		r.decide(&sharp, lossyTolerance)
		if round == mostRounds || r.unclear.Count() > hopelessCells {
			return r
		}
		changed := r.learn(&sharp)
		if !changed && r.unclear.Count() == 0 {
			return r
		}
	}
}

// A clear cell is at most clearRatio times as far from its colour as from any other, so
// that a misreading takes nearly twice the largest error that is let through.
const clearRatio = 0.55

// decide gives each cell its nearest colour, and notes those that are unclear.
func (r *reading) decide(tones *[cellCount]tone, tolerance float32) {
	r.unclear = pixels.Mask{}
	r.squaredError = 0
	// Within a quarter of the way to the next colour, a tone is sure to meet clearRatio.
	const quarterSquared = 1.0 / 16
	var sureWithin [pixels.Colors]float32 // squared
	for c, t := range r.shown {
		_, _, toNext := nearest(&r.shown, t)
		sureWithin[c] = min(toNext*quarterSquared, tolerance*tolerance)
	}
	var c pixels.Color
	for i, t := range tones {
		// Most cells surely have the colour of the one before, which spares the search.
		isClear := t.squaredDistance(r.shown[c]) <= sureWithin[c]
		if !isClear {
			var own, rival float32
			c, own, rival = nearest(&r.shown, t)
			isClear = own <= tolerance*tolerance && own <= clearRatio*clearRatio*rival
		}
		if !isClear || r.palette.unfixed[c] {
			at := cellAt(i)
			r.unclear[at.Row] |= 1 << at.Col
		}
		r.grid.Bytes()[i] = c
		r.squaredError += t.squaredDistance(r.palette.tones[c])
	}
}

// learn fits the blur and the colours' tones to the cells as decided, and reports
// whether that changed them by much.
func (r *reading) learn(sharp *[cellCount]tone) (changed bool) {
	// Blur that is left makes a cell's residual a share of its contrast with its
	// neighbours. By least squares, that share is Σ residual·contrast / Σ contrast².
	var products, squares blur
	// Where there is no contrast, the residual is a shift of the colour itself.
	var shifts [pixels.Colors]tone
	var plainCells [pixels.Colors]float32
	for i, t := range sharp {
		at := cellAt(i)
		c := r.grid[at.Row][at.Col]
		residual := t.minus(r.shown[c])
		var contrast tone
		for _, step := range sideSteps {
			other := r.grid.At(at.Add(step))
			onScreen := other < pixels.Colors
			if other != c && onScreen {
				contrast = contrast.plus(r.shown[other].minus(r.shown[c]))
			}
		}
		products.luma += residual.luma * contrast.luma
		products.chroma = products.chroma + residual.cb*contrast.cb + residual.cr*contrast.cr
		squares.luma += contrast.luma * contrast.luma
		squares.chroma = squares.chroma + contrast.cb*contrast.cb + contrast.cr*contrast.cr
		if contrast == (tone{}) {
			shifts[c] = shifts[c].plus(residual)
			plainCells[c]++
		}
	}
	// The 1 is for a picture without any contrast.
	lumaChanged := adjustShare(&r.blur.luma, products.luma/(squares.luma+1))
	chromaChanged := adjustShare(&r.blur.chroma, products.chroma/(squares.chroma+1))
	colorsChanged := r.shiftColors(&shifts, &plainCells)
	return lumaChanged || chromaChanged || colorsChanged
}

// adjustShare adds to a share of a blur, and reports whether that was much.
func adjustShare(share *float32, by float32) (changed bool) {
	const (
		least      = -0.1 // as sharp filters overshoot
		most       = 0.2  // as from a quarter on, a blur cannot be undone
		negligible = 0.003
	)
	*share = clamp(*share+by, least, most)
	return by*by > negligible*negligible
}

// shiftColors moves each colour's tone by the mean of its shifts, and reports whether any moved by much.
func (r *reading) shiftColors(sums *[pixels.Colors]tone, counts *[pixels.Colors]float32) (changed bool) {
	// Counting in some cells without a shift keeps the noise of a few from being taken for one.
	const unshiftedCells = 4
	for c, own := range r.palette.tones {
		shifted := r.shown[c].plusScaled(sums[c], 1/(counts[c]+unshiftedCells))
		if !own.mayShowAs(shifted) {
			r.shown[c] = noTone // as those cells have some other colour
			continue
		}
		if shifted.squaredDistance(r.shown[c]) > 1 {
			changed = true
		}
		r.shown[c] = shifted
	}
	return changed
}
