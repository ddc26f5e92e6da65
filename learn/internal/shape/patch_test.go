package shape_test

// Patches work on whole rows of bits. Here each operation is held to a twin that goes pixel by pixel.

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// A set is the plain twin of a patch. It may hold pixels that are off screen, which do not count.
type set func(pixels.Point) bool

var (
	screen  = pointsOf(pixels.Screen)
	sides   = []pixels.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}
	corners = []pixels.Point{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
)

func pointsOf(box pixels.Box) (points []pixels.Point) {
	for i := range box.Area() {
		points = append(points, pixels.Point{Row: box.Top + i/box.Width, Col: box.Left + i%box.Width})
	}
	return points
}

// points returns the pixels in reading order.
func (s set) points() (points []pixels.Point) {
	for _, at := range screen {
		if s(at) {
			points = append(points, at)
		}
	}
	return points
}

func (s set) fills(box pixels.Box) bool {
	return !slices.ContainsFunc(pointsOf(box), func(at pixels.Point) bool { return !s(at) })
}

func (s set) reaches(at pixels.Point) bool { return slices.ContainsFunc(pointsOf(at.Around(1)), s) }

// flood returns the pixels of the set that some steps lead to from one of them.
func (s set) flood(from pixels.Point, steps []pixels.Point) set {
	var reached pixels.Mask
	var visit func(pixels.Point)
	visit = func(at pixels.Point) {
		if s(at) && !reached.Has(at) {
			reached.Set(at.Around(0))
			for _, step := range steps {
				visit(at.Add(step))
			}
		}
	}
	visit(from)
	return reached.Has
}

// randomMask returns some pixels near a place. It may be empty, or cut off by the edge.
func randomMask(r *rand.Rand, near pixels.Point) *pixels.Mask {
	box := pixels.Box{Top: r.IntN(9) - 8, Left: r.IntN(9) - 8, Height: r.IntN(14), Width: r.IntN(14)}
	density := min(1, 0.2+r.Float64())
	m := new(pixels.Mask)
	for _, at := range pointsOf(box.Move(near)) {
		if r.Float64() < density {
			m.Set(at.Around(0))
		}
	}
	return m
}

// A pair is two patches that lie near each other, with their twins.
type pair struct {
	p, q shape.Patch
	a, b *pixels.Mask
	r    *rand.Rand
}

// forPairs checks something of many random pairs, and stops at the first that fails.
func forPairs(t *testing.T, check func(pair)) {
	r := rand.New(rand.NewPCG(1, 1))
	places := []int{2, pixels.Size / 2, pixels.Size - 2} // as shifts of bits go wrong at the edges
	for i := 0; i < 200 && !t.Failed(); i++ {
		near := pixels.Point{Row: places[r.IntN(3)], Col: places[r.IntN(3)]}
		x := pair{a: randomMask(r, near), b: randomMask(r, near), r: r}
		x.p = shape.PatchOf(x.a)
		x.q = shape.PatchOf(x.b)
		if i%2 == 0 {
			// Most patches are made of others, and so have empty rows at their ends.
			x.p = shape.BoxPatch(near.Around(14)).Within(x.a)
		}
		check(x)
		// No operation may change a patch.
		wantSet(t, "the first patch afterwards", x.p, x.a.Has)
		wantSet(t, "the second patch afterwards", x.q, x.b.Has)
	}
}

func wantSet(t *testing.T, name string, got shape.Patch, want set) {
	t.Helper()
	points := slices.Collect(got.Points())
	if !slices.Equal(points, want.points()) {
		t.Errorf("%s is %v, want %v", name, points, want.points())
	}
}

func wantEqual[T comparable](t *testing.T, name string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", name, got, want)
	}
}

func TestPatchesCombineAsSets(t *testing.T) {
	forPairs(t, func(x pair) {
		both := func(at pixels.Point) bool { return x.a.Has(at) && x.b.Has(at) }
		either := func(at pixels.Point) bool { return x.a.Has(at) || x.b.Has(at) }
		onlyFirst := func(at pixels.Point) bool { return x.a.Has(at) && !x.b.Has(at) }
		wantSet(t, "And", x.p.And(x.q), both)
		wantSet(t, "Within", x.p.Within(x.b), both)
		wantSet(t, "With", x.p.With(x.q), either)
		wantSet(t, "Without", x.p.Without(x.q), onlyFirst)
		wantSet(t, "Outside", x.p.Outside(x.b), onlyFirst)

		m := *x.a
		x.q.AddTo(&m)
		wantSet(t, "AddTo", shape.PatchOf(&m), either)
		x.q.RemoveFrom(&m)
		wantSet(t, "RemoveFrom", shape.PatchOf(&m), onlyFirst)
	})
}

func TestPatchesCompareAsSets(t *testing.T) {
	forPairs(t, func(x pair) {
		points := set(x.a.Has).points()
		shared := len(set(func(at pixels.Point) bool { return x.a.Has(at) && x.b.Has(at) }).points())
		wantEqual(t, "Shared", x.p.Shared(x.q), shared)
		wantEqual(t, "CountIn", x.p.CountIn(x.b), shared)
		wantEqual(t, "Overlaps", x.p.Overlaps(x.q), shared > 0)
		wantEqual(t, "Meets", x.p.Meets(x.b), shared > 0)
		wantEqual(t, "IsPartOf", x.p.IsPartOf(x.q), shared == len(points))
		wantEqual(t, "LiesIn", x.p.LiesIn(x.b), shared == len(points))
		wantEqual(t, "Touches", x.p.Touches(x.q), slices.ContainsFunc(points, set(x.b.Has).reaches))
	})
}

func TestAPatchMeasuresItself(t *testing.T) {
	forPairs(t, func(x pair) {
		points := set(x.a.Has).points()
		var box pixels.Box
		for _, at := range points {
			box = box.Union(at.Around(0))
		}
		wantEqual(t, "Area", x.p.Area(), len(points))
		wantEqual(t, "Empty", x.p.Empty(), len(points) == 0)
		wantEqual(t, "Box", x.p.Box(), box)
		wantEqual(t, "Mask", x.p.Mask(), *x.a)
		for _, at := range pointsOf(box.Grow(2)) {
			wantEqual(t, "Has", x.p.Has(at), x.a.Has(at))
		}
		if len(points) > 0 {
			wantEqual(t, "First", x.p.First(), points[0])
			wantEqual(t, "Has(Middle)", x.a.Has(x.p.Middle()), true)
		}
	})
}

func TestAPatchMovesAndGrows(t *testing.T) {
	forPairs(t, func(x pair) {
		for _, reach := range []int{4, 2 * pixels.Size} {
			by := pixels.Point{Row: x.r.IntN(2*reach) - reach, Col: x.r.IntN(2*reach) - reach}
			wantSet(t, "Moved", x.p.Moved(by), func(at pixels.Point) bool { return x.a.Has(at.Sub(by)) })
		}
		var grown pixels.Mask
		for _, at := range set(x.a.Has).points() {
			grown.Set(at.Around(1))
		}
		wantSet(t, "Grown", x.p.Grown(), grown.Has)
	})
}

func TestBodyIsWhatSquaresCover(t *testing.T) {
	forPairs(t, func(x pair) {
		for side := 1; side <= 4; side++ {
			var body pixels.Mask
			for _, at := range set(x.a.Has).points() {
				square := pixels.Box{Top: at.Row, Left: at.Col, Height: side, Width: side}
				if set(x.a.Has).fills(square) {
					body.Set(square)
				}
			}
			wantSet(t, "Body", x.p.Body(side), body.Has)
			if side == 2 {
				wantEqual(t, "Thin", x.p.Thin(), body.Empty())
			}
		}
	})
}

func TestIslandsAreWhatAFloodReaches(t *testing.T) {
	steps := map[shape.Joining][]pixels.Point{shape.BySides: sides, shape.ByCorners: slices.Concat(sides, corners)}
	forPairs(t, func(x pair) {
		for join := range steps {
			rest := *x.a
			for island := range x.p.Islands(join) {
				first, ok := rest.First()
				wantEqual(t, "having pixels left for an island", ok, true)
				wantSet(t, "an island", island, set(rest.Has).flood(first, steps[join]))
				island.RemoveFrom(&rest)
			}
			wantEqual(t, "the count of pixels in no island", rest.Count(), 0)
		}
	})
}
