package picture

import (
	"image"

	"arcparse/pixels"
)

// A mixing says, for each of the board's pixels along one axis, which cells it was mixed from.
type mixing struct {
	firstPixel int
	sources    []span // for each pixel its cells, or none if it tells nothing
}

// A scaling is what one filter makes of a board.
type scaling struct{ x, y mixing }

// A scalingCache keeps the scalings of one lattice, as they serve a whole series of pictures.
type scalingCache struct {
	size     image.Point
	board    lattice
	scalings []scaling
}

// get returns a scaling for each filter, of a board in a picture of some size.
func (c *scalingCache) get(size image.Point, board lattice) []scaling {
	if c.board == board && c.size == size {
		return c.scalings
	}
	*c = scalingCache{size: size, board: board}
	for _, f := range filters {
		c.scalings = append(c.scalings, scaling{x: f.mixing(board.x, size.X), y: f.mixing(board.y, size.Y)})
	}
	return c.scalings
}

// usedPixels counts those that have any cell.
func (s *scaling) usedPixels() int { return s.x.usedPixels() * s.y.usedPixels() }

func (m *mixing) usedPixels() (n int) {
	for _, cells := range m.sources {
		if len(cells.shares) > 0 {
			n++
		}
	}
	return n
}

// chromaPair returns the two pixels, i among them, that share their chroma where that was saved at half size.
func (m *mixing) chromaPair(i int) (first, second int) {
	// Pairs begin at the picture's even pixels, wherever the board begins.
	first = i - (m.firstPixel+i)%2
	return max(first, 0), min(first+1, len(m.sources)-1)
}

// weights returns for each cell the sum of the squares of its shares, which says
// how strongly the picture speaks of it. halved is for chroma that was saved at half size.
func (m *mixing) weights(halved bool) (weights [pixels.Size]float32) {
	for i, own := range m.sources {
		first, second := i, i
		if halved {
			first, second = m.chromaPair(i)
		}
		for j, share := range own.shares {
			cell := own.first + j
			// One factor is the cell's share as it was saved: the mean over the pair.
			inPair := m.sources[first].share(cell) + m.sources[second].share(cell)
			weights[cell] += share * inPair / 2
		}
	}
	return weights
}

// share returns that of one cell.
func (s span) share(cell int) float32 {
	if cell < s.first || cell >= s.first+len(s.shares) {
		return 0
	}
	return s.shares[cell-s.first]
}

// middle returns the cell in the middle of a span.
func (s span) middle() int { return s.first + len(s.shares)/2 }
