package picture

import (
	"fmt"
	"image/color"
	"math"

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

func (t tone) distance(other tone) float32 { return float32(math.Sqrt(float64(t.squared(other)))) }

// away returns t moved away from other, by shares of their difference.
func (t tone) away(other tone, luma, chroma float32) tone {
	return tone{t.y + (t.y-other.y)*luma, t.cb + (t.cb-other.cb)*chroma, t.cr + (t.cr-other.cr)*chroma}
}

func (t tone) String() string {
	r, b := t.y+t.cr/(0.713*chromaWeight), t.y+t.cb/(0.564*chromaWeight)
	level := func(v float32) int { return int(min(max(v+0.5, 0), 255)) }
	return fmt.Sprintf("%02X%02X%02X", level(r), level((t.y-0.299*r-0.114*b)/0.587), level(b))
}

type palette struct {
	name  string
	rgb   [pixels.Colors]uint32
	tones [pixels.Colors]tone
}

func newPalette(name string, colors pixels.Palette) palette {
	p := palette{name: name}
	for i, c := range colors {
		p.rgb[i], p.tones[i] = packRGB(c), toneOf(float32(c.R), float32(c.G), float32(c.B))
	}
	return p
}

func packRGB(c color.RGBA) uint32 { return uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) }

func (p *palette) matchExact(cells *exactCells, grid *pixels.Grid) bool {
	last := 0
	for row := range cells {
		for col, rgb := range &cells[row] {
			if rgb != p.rgb[last] {
				for last = 0; p.rgb[last] != rgb; last++ {
					if last == pixels.Colors-1 {
						return false
					}
				}
			}
			grid[row][col] = pixels.Color(last)
		}
	}
	return true
}

const (
	// A cell's tone may be this far from its colour, where neighbouring greys are 51 apart.
	lossyTolerance = 36
	// Where nothing was lost it may be this far only: a colour profile's shift.
	cleanTolerance = 9
	// It must also be this much nearer to its colour than to any other.
	clearShare = 0.8
)

// match returns the colour nearest to t, how far off it is, and whether it is clear.
func (p *palette) match(t tone, tolerance float32) (c pixels.Color, squared float32, ok bool) {
	best, second := float32(math.MaxFloat32), float32(math.MaxFloat32)
	for i, known := range &p.tones {
		switch d := t.squared(known); {
		case d < best:
			c, best, second = pixels.Color(i), d, best
		case d < second && known != p.tones[c]:
			second = d
		}
	}
	return c, best, best <= tolerance*tolerance && best <= clearShare*clearShare*second
}
