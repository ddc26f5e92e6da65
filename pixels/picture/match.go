package picture

import (
	"math"

	"arcparse/pixels"
)

const cellCount = pixels.Size * pixels.Size

// A blur is the share of each neighbour's tone that a cell has taken on, through
// smooth scaling, or through colour that was saved at half size.
type blur struct{ luma, chroma float32 }

// undo takes the neighbours' shares out of the tones, by a pass in each direction.
func (b blur) undo(tones *[cellCount]tone) {
	gain := func(share float32) float32 {
		oneSided := (1 - float32(math.Sqrt(float64(1-4*share)))) / 2
		return oneSided / (1 - oneSided)
	}
	luma, chroma := gain(b.luma), gain(b.chroma)
	for _, strides := range [...][2]int{{1, pixels.Size}, {pixels.Size, 1}} {
		along, across := strides[0], strides[1]
		for _, pass := range [...][2]int{{0, along}, {(pixels.Size - 1) * along, -along}} {
			for step := 1; step < pixels.Size; step++ {
				for line := range pixels.Size {
					i := pass[0] + step*pass[1] + line*across
					tones[i] = tones[i].away(tones[i-pass[1]], luma, chroma)
				}
			}
		}
	}
}

// A reading is a sampling matched to a palette.
type reading struct {
	board    lattice
	clean    bool // whether every cell is perfectly flat
	rivalled bool // whether another palette fits nearly as well

	palette *palette
	shown   [pixels.Colors]tone // each colour as this picture has it
	blur    blur
	grid    pixels.Grid
	unclear pixels.Mask
	count   int     // of unclear
	off     float32 // the sum of the squared distances from the palette's own tones
}

func (r *reading) better(other *reading) bool {
	return other == nil || r.count < other.count || r.count == other.count && r.off < other.off
}

// matchClean reads a picture whose cells are perfectly flat, so that each colour has one tone.
func matchClean(tones []tone, p *palette) *reading {
	r := &reading{palette: p, shown: p.tones}
	r.decide((*[cellCount]tone)(tones), cleanTolerance)
	for c := range r.shown {
		r.shown[c] = lostTone
	}
	for i, c := range r.grid.Bytes() {
		if off := tones[i].squared(p.tones[c]); off <= cleanTolerance*cleanTolerance && off < r.shown[c].squared(p.tones[c]) {
			r.shown[c] = tones[i]
		}
	}
	r.decide((*[cellCount]tone)(tones), cleanSpread)
	return r
}

// matchLossy reads any other. From a first guess at the blur, it takes turns to
// decide the cells, and to learn from them what saving did to the colours.
func matchLossy(tones []tone, p *palette, guess blur) *reading {
	const rounds = 4
	r := &reading{palette: p, shown: p.tones, blur: guess}
	for round := 1; ; round++ {
		sharp := [cellCount]tone(tones)
		r.blur.undo(&sharp)
		if r.decide(&sharp, lossyTolerance); round == rounds || r.count > cellCount/2 || !r.learn(&sharp) {
			return r
		}
	}
}

func cellAt(i int) pixels.Point { return pixels.Point{Row: i / pixels.Size, Col: i % pixels.Size} }

func (r *reading) doubt(i int) {
	r.unclear[i/pixels.Size] |= 1 << (i % pixels.Size)
	r.count++
}

// decide gives each cell its nearest colour.
func (r *reading) decide(tones *[cellCount]tone, tolerance float32) {
	r.unclear, r.count, r.off = pixels.Mask{}, 0, 0
	var sure [pixels.Colors]float32 // a squared distance within which no other colour is a rival
	for c, t := range r.shown {
		_, _, rival := nearest(&r.shown, t)
		sure[c] = min(rival/16, tolerance*tolerance)
	}
	var c pixels.Color
	for i, t := range tones {
		isClear := t.squared(r.shown[c]) <= sure[c]
		if !isClear {
			var own, rival float32
			c, own, rival = nearest(&r.shown, t)
			isClear = own <= tolerance*tolerance && own <= clearShare*clearShare*rival
		}
		if !isClear || r.palette.open[c] {
			r.doubt(i)
		}
		r.grid.Bytes()[i] = c
		r.off += t.squared(r.palette.tones[c])
	}
}

// learn fits the blur and the colours' tones to the cells as decided, by least
// squares, and reports whether that changed them by much.
func (r *reading) learn(sharp *[cellCount]tone) (changed bool) {
	var sums [pixels.Colors]tone
	var counts [pixels.Colors]float32
	var along, weight blur
	for i, t := range sharp {
		at := cellAt(i)
		c := r.grid[at.Row][at.Col]
		miss, pull := t.minus(r.shown[c]), tone{}
		for _, d := range [...]pixels.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if other := r.grid.At(at.Add(d)); other != c && other < pixels.Colors {
				pull = pull.plus(r.shown[other].minus(r.shown[c]), 1)
			}
		}
		along.luma, along.chroma = along.luma+miss.y*pull.y, along.chroma+miss.cb*pull.cb+miss.cr*pull.cr
		weight.luma, weight.chroma = weight.luma+pull.y*pull.y, weight.chroma+pull.cb*pull.cb+pull.cr*pull.cr
		if pull == (tone{}) {
			sums[c], counts[c] = sums[c].plus(miss, 1), counts[c]+1
		}
	}
	adjust := func(share *float32, by float32) {
		*share, changed = min(max(*share+by, -0.1), 0.2), changed || by*by > 0.003*0.003
	}
	adjust(&r.blur.luma, along.luma/(weight.luma+1))
	adjust(&r.blur.chroma, along.chroma/(weight.chroma+1))
	for c, own := range r.palette.tones {
		const few = 4 // cells, whose noise is not taken for a shift of their colour
		if shown := r.shown[c].plus(sums[c], 1/(counts[c]+few)); own.mayShowAs(shown) {
			r.shown[c], changed = shown, changed || shown.squared(r.shown[c]) > 1
		} else {
			r.shown[c] = lostTone
		}
	}
	return changed || r.count > 0
}
