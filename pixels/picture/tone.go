package picture

import (
	"fmt"
	"image/color"
	"math"
)

// A tone is a colour as Y'CbCr, scaled so that plain distance suits matching. Brightness,
// or luma, runs from 0 to 255. The two channels of colour, or chroma, are 0 for grey.
type tone struct{ luma, cb, cr float32 }

// noTone is far from any that a picture can have.
var noTone = tone{luma: 1000}

// The conversion is that of JPEG, from ITU-R BT.601.
const (
	lumaRed   = 0.299
	lumaGreen = 0.587
	lumaBlue  = 0.114
	cbScale   = 0.564 * chromaWeight // of blue less luma
	crScale   = 0.713 * chromaWeight // of red less luma

	// chromaWeight makes colour count for less than brightness, as lossy formats keep less of it.
	chromaWeight = 0.5
	// neutralChroma is what a file stores for grey.
	neutralChroma = 128
)

// Distances between tones.
const (
	// A cell's tone may be this far from its colour, where neighbouring greys are 51 apart.
	lossyTolerance = 36
	// Where nothing was lost it may be this far only: a colour profile's shift.
	cleanTolerance = 9
	// There, the cells of one colour may be this far apart: a dither's last bit.
	cleanSpread = 2
	// A change of tone counts as an edge if it is more than this.
	edgeContrast = 28
)

func toneOfRGB(r, g, b float32) tone {
	y := lumaRed*r + lumaGreen*g + lumaBlue*b
	return tone{y, (b - y) * cbScale, (r - y) * crScale}
}

func toneOfColor(c color.RGBA) tone { return toneOfRGB(float32(c.R), float32(c.G), float32(c.B)) }

func (t tone) rgb() (r, g, b float32) {
	r = t.luma + t.cr/crScale
	b = t.luma + t.cb/cbScale
	return r, (t.luma - lumaRed*r - lumaBlue*b) / lumaGreen, b
}

func (t tone) squaredDistance(other tone) float32 {
	y := t.luma - other.luma
	cb := t.cb - other.cb
	cr := t.cr - other.cr
	return y*y + cb*cb + cr*cr
}

// hasEdgeTo reports whether the change from t to other is more than noise.
func (t tone) hasEdgeTo(other tone) bool { return t.squaredDistance(other) > edgeContrast*edgeContrast }

func (t tone) plus(other tone) tone {
	return tone{t.luma + other.luma, t.cb + other.cb, t.cr + other.cr}
}

func (t tone) minus(other tone) tone {
	return tone{t.luma - other.luma, t.cb - other.cb, t.cr - other.cr}
}

// plusScaled returns t with a multiple of other added.
func (t tone) plusScaled(other tone, times float32) tone {
	return tone{t.luma + other.luma*times, t.cb + other.cb*times, t.cr + other.cr*times}
}

// mayShowAs reports whether a codec could have shifted a colour that far. Video
// read with another standard's matrix keeps greys, and shifts the more the more colourful.
func (t tone) mayShowAs(shown tone) bool {
	squaredHalfChroma := (t.cb*t.cb + t.cr*t.cr) / 4
	return t.squaredDistance(shown) <= cleanTolerance*cleanTolerance+squaredHalfChroma
}

// awayFrom returns t moved away from other, by shares of their difference.
func (t tone) awayFrom(other tone, luma, chroma float32) tone {
	return tone{t.luma + (t.luma-other.luma)*luma, t.cb + (t.cb-other.cb)*chroma, t.cr + (t.cr-other.cr)*chroma}
}

// clipped returns the nearest tone that a picture can have.
func (t tone) clipped() tone {
	r, g, b := t.rgb()
	return toneOfRGB(clipLevel(r), clipLevel(g), clipLevel(b))
}

// clipLevel is clamp(v, 0, 255) without the care for NaN and -0 that min and max must take.
func clipLevel(v float32) float32 {
	switch {
	case v < 0:
		return 0
	case v > math.MaxUint8:
		return math.MaxUint8
	}
	return v
}

// String returns the tone as RRGGBB.
func (t tone) String() string {
	r, g, b := t.rgb()
	rounded := func(v float32) int { return int(clipLevel(v + 0.5)) }
	return fmt.Sprintf("%02X%02X%02X", rounded(r), rounded(g), rounded(b))
}
