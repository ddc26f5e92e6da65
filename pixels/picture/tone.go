package picture

import (
	"fmt"
	"math"
	"slices"

	"arcparse/pixels"
)

// chromaWeight makes colour count for less than brightness, as lossy formats
// keep less of it.
const chromaWeight = 0.5

// A tone is a colour as Y'CbCr, scaled so that plain distance suits matching.
type tone struct{ y, cb, cr float32 }

func toneOf(r, g, b float32) tone {
	y := 0.299*r + 0.587*g + 0.114*b
	return tone{y, (b - y) * (0.564 * chromaWeight), (r - y) * (0.713 * chromaWeight)}
}

func (t tone) squared(other tone) float32 {
	y, cb, cr := t.y-other.y, t.cb-other.cb, t.cr-other.cr
	return y*y + cb*cb + cr*cr
}

// hasEdgeTo reports whether the change from t to other is more than noise.
func (t tone) hasEdgeTo(other tone) bool { return t.squared(other) > edgeNoise*edgeNoise }

func (t tone) minus(other tone) tone { return t.plus(other, -1) }

// plus returns t with a multiple of other added.
func (t tone) plus(other tone, times float32) tone {
	return tone{t.y + other.y*times, t.cb + other.cb*times, t.cr + other.cr*times}
}

// lostTone is far from any that a picture can have.
var lostTone = tone{y: 1000}

// mayShowAs reports whether a codec could have shifted a colour that far. Video
// read with another standard's matrix keeps greys, and shifts the more the more colourful.
func (t tone) mayShowAs(shown tone) bool {
	return t.squared(shown) <= cleanTolerance*cleanTolerance+(t.cb*t.cb+t.cr*t.cr)/4
}

// away returns t moved away from other, by shares of their difference.
func (t tone) away(other tone, luma, chroma float32) tone {
	return tone{t.y + (t.y-other.y)*luma, t.cb + (t.cb-other.cb)*chroma, t.cr + (t.cr-other.cr)*chroma}
}

func (t tone) rgb() (r, g, b float32) {
	r, b = t.y+t.cr/(0.713*chromaWeight), t.y+t.cb/(0.564*chromaWeight)
	return r, (t.y - 0.299*r - 0.114*b) / 0.587, b
}

func clipLevel(v float32) float32 {
	switch {
	case v < 0:
		return 0
	case v > 255:
		return 255
	}
	return v
}

// clipped returns the nearest tone that a picture can have.
func (t tone) clipped() tone {
	r, g, b := t.rgb()
	return toneOf(clipLevel(r), clipLevel(g), clipLevel(b))
}

func (t tone) String() string {
	r, g, b := t.rgb()
	level := func(v float32) int { return int(clipLevel(v + 0.5)) }
	return fmt.Sprintf("%02X%02X%02X", level(r), level(g), level(b))
}

type palette struct {
	name  string
	rgb   [pixels.Colors]uint32
	tones [pixels.Colors]tone
	// open holds the colours that the palette does not fix. They are no reading, but they
	// keep a tone that is most likely one of them from passing for a fixed colour.
	open [pixels.Colors]bool
}

func newPalette(name string, colors pixels.Palette) palette {
	p := palette{name: name}
	for i, c := range colors {
		p.rgb[i], p.tones[i] = packRGB([]byte{c.R, c.G, c.B}), toneOf(float32(c.R), float32(c.G), float32(c.B))
		p.open[i] = !colors.Fixes(pixels.Color(i))
	}
	return p
}

// lacksAnyOf reports whether a grid has a colour that the palette does not fix.
func (p *palette) lacksAnyOf(grid *pixels.Grid) bool {
	return p.open != [pixels.Colors]bool{} && slices.ContainsFunc(grid.Bytes()[:], func(c pixels.Color) bool { return p.open[c] })
}

const (
	// A cell's tone may be this far from its colour, where neighbouring greys are 51 apart.
	lossyTolerance = 36
	// Where nothing was lost it may be this far only: a colour profile's shift.
	cleanTolerance = 9
	// There, the cells of one colour may be this far apart: a dither's last bit.
	cleanSpread = 2
	// A cell must also be this much nearer to its colour than to any other, so
	// that a misreading takes nearly twice the largest error that is let through.
	clearShare = 0.55
)

// nearest returns the colour nearest to t, and the squared distances to it and to the next.
func nearest(tones *[pixels.Colors]tone, t tone) (c pixels.Color, own, rival float32) {
	own, rival = math.MaxFloat32, math.MaxFloat32
	for i, known := range tones {
		switch d := t.squared(known); {
		case d < own:
			c, own, rival = pixels.Color(i), d, own
		case d < rival && known != tones[c]:
			rival = d
		}
	}
	return c, own, rival
}
