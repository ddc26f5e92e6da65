package picture

import (
	"image"
	"image/color"

	"arcparse/pixels"
)

// Render returns grid as a picture with square cells of scale pixels.
func Render(grid *pixels.Grid, colors pixels.Palette, scale int) *image.Paletted {
	table := make(color.Palette, len(colors))
	for i, c := range colors {
		table[i] = color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff}
	}
	side := pixels.Size * scale
	img := image.NewPaletted(image.Rect(0, 0, side, side), table)
	for row := range grid {
		lines := img.Pix[row*scale*img.Stride:][:scale*img.Stride]
		for x := range img.Stride {
			lines[x] = grid[row][x/scale]
		}
		// The row's other lines are copies of the first. Each copy doubles what is filled.
		for filled := img.Stride; filled < len(lines); {
			filled += copy(lines[filled:], lines[:filled])
		}
	}
	return img
}

// outlineColor is in no usual palette.
var outlineColor = color.RGBA{R: 0x00, G: 0xff, B: 0xc8, A: 0xff}

// Outline draws a thin line just inside each box of a picture from [Render].
func Outline(img *image.Paletted, boxes []pixels.Box) {
	scale := img.Rect.Dx() / pixels.Size
	ink := uint8(len(img.Palette))
	img.Palette = append(img.Palette, outlineColor)
	for _, b := range boxes {
		b = b.Intersect(pixels.Screen)
		r := image.Rect(b.Left*scale, b.Top*scale, b.Right()*scale, b.Bottom()*scale)
		for x := r.Min.X; x < r.Max.X; x++ {
			img.SetColorIndex(x, r.Min.Y, ink)
			img.SetColorIndex(x, r.Max.Y-1, ink)
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			img.SetColorIndex(r.Min.X, y, ink)
			img.SetColorIndex(r.Max.X-1, y, ink)
		}
	}
}
