//go:build gocv

package objects_test

import (
	"slices"
	"testing"

	"gocv.io/x/gocv"

	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

// A component is its colour, top, left, height, width and area.
type component [6]int

func byOpenCV(t *testing.T, g *pixels.Grid) (all []component) {
	t.Helper()
	frame, err := gocv.NewMatFromBytes(pixels.Size, pixels.Size, gocv.MatTypeCV8U, g.Bytes()[:])
	testkit.Must(t, err)
	mask, labels, stats, middles := gocv.NewMat(), gocv.NewMat(), gocv.NewMat(), gocv.NewMat()
	for _, m := range []*gocv.Mat{&frame, &mask, &labels, &stats, &middles} {
		defer m.Close()
	}
	for c := range pixels.Colors {
		if !slices.Contains(g.Bytes()[:], pixels.Color(c)) {
			continue
		}
		only := gocv.NewScalar(float64(c), 0, 0, 0)
		testkit.Must(t, gocv.InRangeWithScalar(frame, only, only, &mask))
		const sideToSide = 4
		n := gocv.ConnectedComponentsWithStatsWithParams(
			mask, &labels, &stats, &middles, sideToSide, gocv.MatTypeCV32S, gocv.CCL_DEFAULT)
		for label := 1; label < n; label++ { // label 0 is all the other colours
			stat := func(column gocv.ConnectedComponentsTypes) int { return int(stats.GetIntAt(label, int(column))) }
			all = append(all, component{
				c, stat(gocv.CC_STAT_TOP), stat(gocv.CC_STAT_LEFT),
				stat(gocv.CC_STAT_HEIGHT), stat(gocv.CC_STAT_WIDTH), stat(gocv.CC_STAT_AREA),
			})
		}
	}
	return all
}

func wantOpenCVs(t *testing.T, paths ...string) {
	t.Helper()
	order := func(a, b component) int { return slices.Compare(a[:], b[:]) }
	for _, path := range paths {
		for _, step := range testkit.Steps(t, path) {
			if step.Grid == nil {
				continue
			}
			var got []component
			for _, o := range objects.Components(step.Grid) {
				got = append(got, component{o.Color, o.Box.Top, o.Box.Left, o.Box.Height, o.Box.Width, o.Area})
			}
			want := byOpenCV(t, step.Grid)
			slices.SortFunc(got, order)
			slices.SortFunc(want, order)
			if !slices.Equal(got, want) {
				t.Fatalf("%s, step %d: got %v, want %v", path, step.Step, got, want)
			}
		}
	}
}

func TestComponentsEqualOpenCVs(t *testing.T) {
	wantOpenCVs(t, testkit.Fixture("tr87-win"), testkit.Path("fixtures/anygame/ls20.jsonl.zst"))
}

func TestComponentsEqualOpenCVsInTheCorpus(t *testing.T) {
	wantOpenCVs(t, testkit.Corpus(t, "*/*.recording.*")...)
}
