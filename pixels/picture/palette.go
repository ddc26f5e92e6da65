package picture

import (
	"math"
	"slices"

	"arcparse/pixels"
)

// A palette is a [pixels.Palette] in the forms that matching needs.
type palette struct {
	name  string
	rgb   [pixels.Colors]uint32 // as 0xRRGGBB
	tones [pixels.Colors]tone
	// unfixed holds the colours that people fill in differently. They are no reading, but
	// they keep a tone that is most likely one of them from passing for a fixed colour.
	unfixed [pixels.Colors]bool
}

func newPalette(name string, colors pixels.Palette) palette {
	p := palette{name: name}
	for i, c := range colors {
		p.rgb[i] = packRGB([]byte{c.R, c.G, c.B})
		p.tones[i] = toneOfColor(c)
		p.unfixed[i] = !colors.Fixes(pixels.Color(i))
	}
	return p
}

// hasUnfixed reports whether a grid has a colour that the palette does not fix.
func (p *palette) hasUnfixed(grid *pixels.Grid) bool {
	if p.unfixed == [pixels.Colors]bool{} {
		return false // without a look at every cell
	}
	return slices.ContainsFunc(grid.Bytes()[:], func(c pixels.Color) bool { return p.unfixed[c] })
}

// nearest returns the colour nearest to t, and the squared distances to it and to the next.
func nearest(tones *[pixels.Colors]tone, t tone) (c pixels.Color, own, rival float32) {
	own, rival = math.MaxFloat32, math.MaxFloat32
	for i, known := range tones {
		distance := t.squaredDistance(known)
		switch {
		case distance < own:
			c = pixels.Color(i)
			rival = own
			own = distance
		case distance < rival && known != tones[c]: // as a tone that is listed twice is not its own rival
			rival = distance
		}
	}
	return c, own, rival
}
