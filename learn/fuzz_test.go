package learn_test

import (
	"slices"
	"testing"

	"arcparse/pixels"
)

// orderSize is the number of bytes in an order to the painter of [framesOf].
const orderSize = 6

// framesOf plays a random game by some orders, which may also paint over it. Bytes taken as pixels would
// give only noise, in which nothing ever moves.
func framesOf(seed int, orders []byte) (frames []*pixels.Grid) {
	const mostOrders = 32
	g := newToy(seeded(seed))
	frames = append(frames, g.frame())
	for order := range slices.Chunk(orders[:min(len(orders), mostOrders*orderSize)], orderSize) {
		if len(order) < orderSize {
			break
		}
		last := frames[len(frames)-1]
		a, b := int(order[1]), int(order[2])
		patch := block(1+int(order[3])%pixels.Size, 1+int(order[4])%pixels.Size, order[5]%pixels.Colors)
		placed := put(patch, a%80-8, b%80-8)
		switch order[0] % 8 {
		case 0:
			g.sprites = append(g.sprites, placed)
		case 1:
			g.act(a, b) // with no frame of its own, so that the next has several changes
		case 2:
			frames = append(frames, paintOn(last, placed))
		case 3:
			frames = append(frames, frames[a%len(frames)])
		case 4:
			noise := noises[int(order[5])%len(noises)].frame(g.r)
			size := patch.At(pixels.Point{})
			placed.picture = pixels.NewColorSprite(size.Height, size.Width, noise.At)
			frames = append(frames, paintOn(last, placed))
		default:
			g.act(a, b)
			frames = append(frames, g.frame())
		}
	}
	return frames
}

func FuzzRead(f *testing.F) {
	for seed := range 8 {
		r := seeded(seed)
		orders := make([]byte, 12*orderSize)
		for i := range orders {
			orders[i] = byte(r.Uint32())
		}
		f.Add(seed, orders)
	}
	f.Fuzz(func(t *testing.T, seed int, orders []byte) { readAll(t, framesOf(seed, orders)) })
}
