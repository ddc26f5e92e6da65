package picture

import "arcparse/pixels"

// A placement is where the board was in the last picture. While the ring of cells
// round it looks the same, the board is taken not to have moved.
type placement struct {
	board lattice
	ring  []tone
}

// ringAround returns the tones of the cells just outside a board, as far as the picture has them.
func ringAround(pic *raster, board lattice) (ring []tone) {
	const side = pixels.Size + 2
	outer := board.moved(pixels.Point{Row: -1, Col: -1})
	xs := outer.x.probes(side, pic.size.X)
	ys := outer.y.probes(side, pic.size.Y)
	isWithin := func(p probe, length int) bool { return p.position >= 0 && int(p.position) < length }
	add := func(x, y probe) {
		if isWithin(x, pic.size.X) && isWithin(y, pic.size.Y) {
			pixel := pic.at(x.center, y.center)
			ring = append(ring, pic.tone(pixel))
		}
	}
	for i := range side {
		for _, end := range [...]int{0, side - 1} {
			add(xs[i], ys[end])
			add(xs[end], ys[i])
		}
	}
	return ring
}

// holdsIn reports whether pic, of the same size, has the same surroundings there.
func (p *placement) holdsIn(pic *raster) bool {
	for i, t := range ringAround(pic, p.board) {
		if t.squaredDistance(p.ring[i]) > lossyTolerance*lossyTolerance {
			return false
		}
	}
	return true
}
