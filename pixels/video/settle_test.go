package video_test

import (
	"errors"
	"image"
	"image/draw"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/disintegration/imaging"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/pixels/video"
)

// The frames of a clip that show no grid as it is.
const (
	noBoard = -1
	blurred = -2 // the first grid
)

// A clip shows grids by number, at 30 a second.
type clip struct {
	grids  []*pixels.Grid
	frames []int
	shown  int
}

var palettes, _ = configs.Default().Palettes()

func (c *clip) Next() (*image.RGBA, time.Duration, error) {
	if c.shown == len(c.frames) {
		return nil, 0, io.EOF
	}
	img := image.NewRGBA(image.Rect(0, 0, 128, 128))
	number := c.frames[c.shown]
	switch number {
	case noBoard:
	case blurred:
		sharp := picture.Render(c.grids[0], palettes["official"], 2)
		draw.Draw(img, img.Rect, imaging.Blur(sharp, 1.5), image.Point{}, draw.Src)
	default:
		sharp := picture.Render(c.grids[number], palettes["official"], 2)
		draw.Draw(img, img.Rect, sharp, image.Point{}, draw.Src)
	}
	at := time.Duration(c.shown) * time.Second / 30
	c.shown++
	return img, at, nil
}

func TestSettler(t *testing.T) {
	grids := testkit.Openings(t)
	held := func(i int) []int { return slices.Repeat([]int{i}, 20) }
	for name, c := range map[string]struct {
		frames, want []int
		fails        bool
	}{
		"a step in each frame": {
			frames: []int{0, 1, 2, 3},
			want:   []int{0, 1, 2, 3},
		},
		"animation is left out": {
			frames: slices.Concat(held(0), []int{5, 6, 7}, held(1), []int{8, 9}, held(2)),
			want:   []int{0, 1, 2},
		},
		"back to the same is no step": {
			frames: slices.Concat(held(0), []int{5, 6, 7}, held(0), []int{8}, held(1)),
			want:   []int{0, 1},
		},
		"no board is an error, however brief": {
			frames: slices.Concat(held(0), []int{noBoard}, held(1)),
			want:   []int{0},
			fails:  true,
		},
		"a blur between rests is passed over": {
			frames: slices.Concat(held(0), []int{blurred}, held(1), held(2)),
			want:   []int{0, 1, 2},
		},
		"a blurred step is an error": {
			frames: []int{1, 2, blurred, 3, 4},
			want:   []int{1, 2},
			fails:  true,
		},
		"steps that change nothing are no rests": {
			frames: slices.Concat([]int{0, 1, 1, 2}, held(3), []int{4, 5, 5, 5, 6}),
			want:   []int{0, 1, 2, 3, 4, 5, 6},
		},
		"a rhythm in doubt is an error": {
			frames: slices.Concat(held(0), []int{1, 2, 3, 3, 3, 4, 5}, held(6)),
			fails:  true,
		},
		"held ends make no animation": {
			frames: slices.Concat(held(0), []int{1, 2, 3}, held(4)),
			want:   []int{0, 1, 2, 3, 4},
		},
		"a trim keeps its first step": {
			frames: slices.Concat([]int{0}, held(1), held(2), []int{3}),
			want:   []int{0, 1, 2, 3},
		},
		"a lasting one is an error": {
			frames: slices.Concat(held(0), held(noBoard), held(1)),
			want:   []int{0},
			fails:  true,
		},
	} {
		settler := video.NewSettler(&clip{grids: grids, frames: c.frames}, picture.NewReader(palettes), 0)
		var got []int
		still, err := settler.Next()
		for ; err == nil; still, err = settler.Next() {
			got = append(got, slices.IndexFunc(grids, func(g *pixels.Grid) bool { return *g == still.Grid }))
		}
		if !slices.Equal(got, c.want) || errors.Is(err, io.EOF) == c.fails {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, c.want)
		}
	}
}
