package pixels

import (
	"math"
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
		block := Block(1+r.IntN(SpriteSize), 1+r.IntN(SpriteSize))
		shape := block.Without(Sprite{Bits: r.Uint64()})
		place := block.At(at)
		extracted := Sprite{Height: block.Height, Width: block.Width}
		for _, p := range points(place) {
			bit := uint64(1) << (8*(p.Row-at.Row) + p.Col - at.Col)
			if want.At(p) == c {
				extracted.Bits |= bit
			}
			want.Set(p, 2)
			if shape.Bits&bit != 0 {
				want.Set(p, c)
			}
		}
		mask := got.Mask(c)
		if got.Extract(place, c) != extracted || mask.Extract(place) != extracted {
			t.Fatalf("Extract(%v) is not %v", place, extracted)
		}
		got.Stamp(at, block, 2)
		got.Stamp(at, shape, c)
		box := Box{r.IntN(70) - 3, r.IntN(90) - 13, r.IntN(3), r.IntN(80)}
		for _, p := range points(box) {
			want.Set(p, c)
		}
		got.Fill(box, c)
		if got != want {
			t.Fatalf("stamping at %v and filling %v went wrong", at, box)
		}
	}
}

func TestFarPositionsDrawNothing(t *testing.T) {
	shape := Block(5, 5)
	picture := shape.Picture(1, 2, 1)
	var g Grid
	for _, far := range []int{math.MinInt, math.MinInt32, math.MaxInt32, math.MaxInt - 3, math.MaxInt} {
		for _, p := range []Point{{far, 0}, {0, far}, {far, far}} {
			g.Fill(shape.At(p), 1)
			g.Stamp(p, shape, 1)
			g.Draw(p, picture)
			if g != (Grid{}) || g.Extract(shape.At(p), 0).Count() != 0 {
				t.Fatalf("something shows of %v", p)
			}
		}
	}
}

func TestEdgesAndDiff(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	a, b := noise(r, 2), noise(r, 2)
	left, above := a.Edges()
	diff := a.Diff(&b)
	for _, p := range points(Screen) {
		leftOK := left.Has(p) == (a.At(p) != a.At(p.Add(Point{0, -1})))
		aboveOK := above.Has(p) == (a.At(p) != a.At(p.Add(Point{-1, 0})))
		diffOK := diff.Has(p) == (a.At(p) != b.At(p))
		if !leftOK || !aboveOK || !diffOK {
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

func TestTransposedSwapsRowsAndColumns(t *testing.T) {
	g := noise(rand.New(rand.NewPCG(3, 3)), 2)
	m := g.Mask(0)
	transposed := m.Transposed()
	for _, p := range points(Screen) {
		if transposed.Has(p) != m.Has(Point{p.Col, p.Row}) {
			t.Fatalf("wrong at %v", p)
		}
	}
}

func TestFillHolesLeavesWhatLeaksAtACorner(t *testing.T) {
	ring := Box{60, 59, 4, 5}
	var m Mask
	m.Set(ring)
	m.Clear(ring.Grow(-1))
	leaky := m
	leaky.Clear(ring.Corner().Around(0))
	want := leaky
	m.FillHoles(Screen)
	leaky.FillHoles(Screen)
	if m.Count() != ring.Area() || leaky != want {
		t.Errorf("the ring has %d pixels, and %d without its corner", m.Count(), leaky.Count())
	}
}

func TestABarReadsBackInSpiteOfAStrayPixel(t *testing.T) {
	bar := Bar{Row: 63, Length: 62, Full: 9, Spent: 1}
	for spent := range bar.Length + 1 {
		var g Grid
		bar.Draw(&g, spent)
		if spent < bar.Length/2 {
			g.Set(Point{bar.Row, 5}, bar.Spent)
		}
		if got := bar.Read(&g); got != spent {
			t.Errorf("got %d, want %d", got, spent)
		}
	}
}

func TestNearestKeepsTheFirstOfEqualsWithinItsTolerance(t *testing.T) {
	seen := Block(1, 4)
	nearest := NewNearest[string](1)
	nearest.Try("two short", seen, Block(1, 2))
	if nearest.Found {
		t.Errorf("took %q", nearest.Best)
	}
	nearest.Try("one short", seen, Block(1, 3))
	nearest.Try("one long", seen, Block(1, 5))
	if nearest.Best != "one short" || nearest.Exact() {
		t.Errorf("got %+v", nearest)
	}
	nearest.Try("same", seen, seen)
	if nearest.Best != "same" || !nearest.Exact() {
		t.Errorf("got %+v", nearest)
	}
}

func FuzzMatchRowsEqualsPortable(f *testing.F) {
	f.Add([]byte{1, 2, 3, 128, 0, 255}, []byte{1, 0, 3, 0}, true)
	f.Fuzz(func(t *testing.T, x, y []byte, moves bool) {
		var a, b Grid
		copy(a.Bytes()[60:], x)
		copy(b.Bytes()[60:], y)
		stride := 0
		if moves {
			stride = Size
		}
		var got, want Mask
		matchRows(got[:], &a[0], &b[0], stride)
		matchRowsPortable(want[:], &a[0], &b[0], stride)
		if got != want {
			t.Errorf("got %x, want %x", got, want)
		}
	})
}
