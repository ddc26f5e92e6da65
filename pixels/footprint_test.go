package pixels_test

import (
	"math/rand/v2"
	"testing"

	"arcparse/pixels"
)

func TestAFootprintIsWhatASpritePaints(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		s := pixels.NewColorSprite(1+r.IntN(64), 1+r.IntN(64), func(pixels.Point) pixels.Color {
			return []pixels.Color{1, 15, pixels.Transparent}[r.IntN(3)]
		})
		at := pixels.Point{Row: r.IntN(140) - 70, Col: r.IntN(140) - 70}
		var blank, painted pixels.Grid
		painted.Draw(at, s)
		if s.Footprint(at) != painted.Diff(&blank) {
			t.Fatalf("the footprint at %v is not that of\n%s", at, s)
		}
	}
}
