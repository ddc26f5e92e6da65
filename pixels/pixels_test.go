package pixels

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(r *rand.Rand, colors int) (g Grid) {
	for i := range g.Bytes() {
		g.Bytes()[i] = Color(r.IntN(colors))
	}
	return g
}

func points(b Box) (all []Point) {
	for i := range max(b.Height, 0) * max(b.Width, 0) {
		all = append(all, Point{b.Top + i/b.Width, b.Left + i%b.Width})
	}
	return all
}

// The word-at-a-time code must do what the obvious loop does, on screen and off.
func TestDrawingEqualsPixelByPixel(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	got := noise(r, 3)
	want := got
	for range 20000 {
		at, c := Point{r.IntN(90) - 13, r.IntN(90) - 13}, Color(r.IntN(3))
		under := Block(1+r.IntN(SpriteSize), 1+r.IntN(SpriteSize))
		top := under.Without(Sprite{Bits: r.Uint64()})
		bit := func(p Point) uint64 { return 1 << (8*(p.Row-at.Row) + p.Col - at.Col) }
		lifted := Sprite{Height: under.Height, Width: under.Width}
		for _, p := range points(under.At(at)) {
			if want.At(p) == c {
				lifted.Bits |= bit(p)
			}
			if want.Set(p, 2); top.Bits&bit(p) != 0 {
				want.Set(p, c)
			}
		}
		if mask := got.Mask(c); got.Lift(under.At(at), c) != lifted || mask.Lift(under.At(at)) != lifted {
			t.Fatalf("Lift(%v) is not %v", under.At(at), lifted)
		}
		got.StampOver(at, top, c, under, 2)
		box := Box{r.IntN(70) - 3, r.IntN(90) - 13, r.IntN(3), r.IntN(80)}
		for _, p := range points(box) {
			want.Set(p, c)
		}
		if got.Fill(box, c); got != want {
			t.Fatalf("stamping at %v and filling %v went wrong", at, box)
		}
	}
}

func TestEdgesAndDiff(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	a, b := noise(r, 2), noise(r, 2)
	left, above := a.Edges()
	diff := a.Diff(&b)
	for _, p := range points(Screen) {
		if left.Has(p) != (a.At(p) != a.At(p.Add(Point{0, -1}))) || above.Has(p) != (a.At(p) != a.At(p.Add(Point{-1, 0}))) || diff.Has(p) != (a.At(p) != b.At(p)) {
			t.Fatalf("wrong at %v", p)
		}
	}
}

func TestBoxesCoverTheSet(t *testing.T) {
	var m Mask
	parts := []Box{{0, 60, 2, 4}, {5, 5, 1, 1}, {6, 6, 3, 3}, {63, 0, 1, 64}}
	for _, b := range parts {
		m.Set(b)
	}
	if got := m.Boxes(8); !slices.Equal(got, parts) {
		t.Errorf("got %v, want %v", got, parts)
	}
	if got, want := m.Boxes(2), []Box{parts[0], {5, 0, 59, 64}}; !slices.Equal(got, want) {
		t.Errorf("with room for two: got %v, want %v", got, want)
	}
}

func FuzzMatchRowsEqualsPortable(f *testing.F) {
	f.Add([]byte{1, 2, 3, 128, 0, 255}, []byte{1, 0, 3, 0}, true)
	f.Fuzz(func(t *testing.T, x, y []byte, moves bool) {
		var a, b Grid
		copy(a.Bytes()[60:], x)
		copy(b.Bytes()[60:], y)
		stride := map[bool]int{true: Size}[moves]
		var got, want Mask
		matchRows(got[:], &a[0], &b[0], stride)
		if matchRowsPortable(want[:], &a[0], &b[0], stride); got != want {
			t.Errorf("got %x, want %x", got, want)
		}
	})
}
