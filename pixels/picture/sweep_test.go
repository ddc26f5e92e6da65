package picture_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/disintegration/imaging"

	"arcparse/fixtures/testkit"
	"arcparse/pixels"
)

func TestAPartOfABoardIsNeverReadAsOne(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(14, 14))
	openings := testkit.Openings(t)
	for range 150 {
		scale := 2 + r.IntN(4)
		overHalf := 33 + r.IntN(30)
		size := image.Pt(64, pick(r, 32, 32, 16, overHalf))
		if r.IntN(2) == 0 {
			size.X = size.Y
		}
		at := image.Pt(r.IntN(65-size.X), r.IntN(65-size.Y))
		whole := sharp(pick(r, openings...), float64(scale))
		part := imaging.Crop(whole, image.Rectangle{Min: at.Mul(scale), Max: at.Add(size).Mul(scale)})
		for _, file := range [][]byte{asPNG(part), asJPEG(part, 90)} {
			if newReader().Decode(file, new(pixels.Grid)) == nil {
				t.Errorf("%v cells at %v and %d× pass for a board in %.4q", size, at, scale, file)
			}
		}
	}
}

// readRightOrRefused fails the test if a file is misread, and reports whether it was read at all.
func readRightOrRefused(t *testing.T, round int, file []byte, want *pixels.Grid) (read bool) {
	t.Helper()
	var got pixels.Grid
	if err := newReader().Decode(file, &got); err != nil {
		return false
	}
	if got != *want {
		t.Errorf("round %d:\n%s", round, difference(&got, want))
	}
	return true
}

// sweep holds pictures of some frames at many scales, filters and qualities to being read right or refused.
func sweep(t *testing.T, frames []*pixels.Grid, rounds int) {
	t.Helper()
	r := rand.New(rand.NewPCG(15, 15))
	read := 0
	filters := []imaging.ResampleFilter{
		imaging.NearestNeighbor, imaging.Box, imaging.Linear,
		imaging.CatmullRom, imaging.Lanczos, imaging.MitchellNetravali,
	}
	for round := range rounds {
		want := pick(r, frames...)
		side := 80 + r.IntN(220)
		// One in three is drawn large and scaled down, and the others are scaled up.
		source := sharp(want, pick(r, 1.0, 1.0, 8.0))
		img := imaging.Resize(source, side, side, pick(r, filters...))
		file := asPNG(img)
		if r.IntN(3) > 0 {
			file = asJPEG(img, 50+r.IntN(46))
		}
		if readRightOrRefused(t, round, file, want) {
			read++
		}
	}
	t.Logf("%d of %d were read", read, rounds)
	if read < rounds/2 {
		t.Error("too few were read for the test to show much")
	}
}

func TestSweepOfTheOpenings(t *testing.T) {
	t.Parallel()
	sweep(t, testkit.Openings(t), 150)
}

func TestSweepOfTheCorpus(t *testing.T) {
	t.Parallel()
	var frames []*pixels.Grid
	for _, path := range testkit.Corpus(t, "play/*.recording.*") {
		for n, step := range testkit.Steps(t, path) {
			if n%10 == 0 && step.Grid != nil {
				frames = append(frames, step.Grid)
			}
		}
	}
	sweep(t, frames, 1000)
}

func TestADamagedPictureIsReadRightOrRefused(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 3))
	frames := testkit.Openings(t)
	for _, name := range []string{"ls20", "wa30"} {
		steps := testkit.Steps(t, testkit.Path("fixtures/anygame/"+name+".jsonl.zst"))
		frames = append(frames, steps[50].Grid)
	}
	read := 0
	for round := range 200 {
		want := pick(r, frames...)
		filter := pick(r, imaging.NearestNeighbor, imaging.Linear, imaging.Lanczos, imaging.Gaussian)
		scale := 1 + 5*r.Float64()
		blur := max(4*r.Float64()-2, 0) // which is none for half of them
		var img image.Image = imaging.Blur(scaled(want, scale, filter), blur)
		if r.IntN(4) == 0 {
			img = screenshot(img, palettes["official"][r.IntN(6)])
		}
		file := asPNG(img)
		if r.IntN(2) == 0 {
			file = asJPEG(img, 20+r.IntN(80))
		}
		if readRightOrRefused(t, round, file, want) {
			read++
		}
	}
	if read < 20 {
		t.Errorf("only %d pictures were read, so the test shows little", read)
	}
}
