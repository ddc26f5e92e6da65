package shape

import (
	"bytes"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// An Art is a picture with transparent pixels, as a value that can be compared and be a map's key.
type Art struct {
	Height, Width int
	colors        string // a byte for each pixel, in reading order
}

// NewArt returns the art that covers a box, given the colour at each place in the box.
func NewArt(box pixels.Box, colorAt func(pixels.Point) pixels.Color) Art {
	colors := make([]byte, 0, box.Area())
	for row := box.Top; row < box.Bottom(); row++ {
		for col := box.Left; col < box.Right(); col++ {
			colors = append(colors, colorAt(pixels.Point{Row: row, Col: col}))
		}
	}
	return Art{box.Height, box.Width, string(colors)}
}

func blankColors(box pixels.Box) []byte { return bytes.Repeat([]byte{pixels.Transparent}, box.Area()) }

// ArtOf returns a picture as an art, without any transparent margin.
func ArtOf(picture *pixels.ColorSprite) Art {
	whole := NewSprite(NewArt(picture.Bounds(), picture.Pixel))
	return NewArt(whole.Opaque.Box(), picture.Pixel)
}

// Picture returns the art in the form in which a world draws it.
func (a Art) Picture() *pixels.ColorSprite { return pixels.NewColorSprite(a.Height, a.Width, a.Pixel) }

// Pixel returns the colour at an offset from the corner. Outside the art it is transparent.
func (a Art) Pixel(p pixels.Point) pixels.Color {
	if uint(p.Row) >= uint(a.Height) || uint(p.Col) >= uint(a.Width) {
		return pixels.Transparent
	}
	return a.colors[p.Row*a.Width+p.Col]
}

// At returns the box that the art covers with its corner on p.
func (a Art) At(p pixels.Point) pixels.Box {
	return pixels.Box{Top: p.Row, Left: p.Col, Height: a.Height, Width: a.Width}
}

// Size returns the box that the art covers in the corner of the screen.
func (a Art) Size() pixels.Box { return a.At(pixels.Point{}) }

// Shared returns in how many pixels the art is as another of its size.
func (a Art) Shared(other Art) (n int) {
	for i := range len(a.colors) {
		if a.colors[i] == other.colors[i] {
			n++
		}
	}
	return n
}

// Recolored returns the art in other colours.
func (a Art) Recolored(to world.Recoloring) Art {
	colors := []byte(a.colors)
	for i, c := range colors {
		if c != pixels.Transparent {
			colors[i] = to[c]
		}
	}
	return Art{a.Height, a.Width, string(colors)}
}
