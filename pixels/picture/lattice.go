package picture

import (
	"image"
	"math"

	"arcparse/pixels"
)

const cellCount = pixels.Size * pixels.Size

// cellAt returns the place of the i-th cell, counting row after row.
func cellAt(i int) pixels.Point { return pixels.Point{Row: i / pixels.Size, Col: i % pixels.Size} }

// sideSteps lead to a cell's four neighbours.
var sideSteps = [...]pixels.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// An axis places cells along the picture's width or height. Both numbers are in pixels.
type axis struct {
	origin float64 // where the first cell begins
	pitch  float64 // from one cell to the next
}

// covered returns the pixels that the first cells lie on, in a picture of some length.
func (a axis) covered(cells float64, length int) (from, to int) {
	from = int(math.Round(a.origin))
	to = int(math.Round(a.origin + cells*a.pitch))
	return max(from, 0), min(to, length)
}

// A lattice places cells in a picture.
type lattice struct{ x, y axis }

// wholeLattice is that of a board which fills a picture.
func wholeLattice(size image.Point) lattice {
	return lattice{
		x: axis{pitch: float64(size.X) / pixels.Size},
		y: axis{pitch: float64(size.Y) / pixels.Size},
	}
}

func (l lattice) pitch() float64 { return max(l.x.pitch, l.y.pitch) }

// moved returns l with its origin some cells further on.
func (l lattice) moved(by pixels.Point) lattice {
	l.x.origin += float64(by.Col) * l.x.pitch
	l.y.origin += float64(by.Row) * l.y.pitch
	return l
}
