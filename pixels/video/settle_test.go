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

// A clip shows grids by number, at 30 a second. -1 is a picture without a board,
// and -2 the first grid, blurred.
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
	if i := c.frames[c.shown]; i >= 0 {
		draw.Draw(img, img.Rect, picture.Render(c.grids[i], palettes["official"], 2), image.Point{}, draw.Src)
	}
	if c.frames[c.shown] == -2 {
		blurred := imaging.Blur(picture.Render(c.grids[0], palettes["official"], 2), 1.5)
		draw.Draw(img, img.Rect, blurred, image.Point{}, draw.Src)
	}
	c.shown++
	return img, time.Duration(c.shown-1) * time.Second / 30, nil
}

func TestSettler(t *testing.T) {
	grids := testkit.Openings(t)
	held := func(i int) []int { return slices.Repeat([]int{i}, 20) }
	for name, c := range map[string]struct {
		frames, want []int
		fails        bool
	}{
		"a step in each frame":                   {[]int{0, 1, 2, 3}, []int{0, 1, 2, 3}, false},
		"animation is left out":                  {slices.Concat(held(0), []int{5, 6, 7}, held(1), []int{8, 9}, held(2)), []int{0, 1, 2}, false},
		"back to the same is no step":            {slices.Concat(held(0), []int{5, 6, 7}, held(0), []int{8}, held(1)), []int{0, 1}, false},
		"no board is an error, however brief":    {slices.Concat(held(0), []int{-1}, held(1)), []int{0}, true},
		"a blur between rests is passed over":    {slices.Concat(held(0), []int{-2}, held(1), held(2)), []int{0, 1, 2}, false},
		"a blurred step is an error":             {[]int{1, 2, -2, 3, 4}, []int{1, 2}, true},
		"steps that change nothing are no rests": {slices.Concat([]int{0, 1, 1, 2}, held(3), []int{4, 5, 5, 5, 6}), []int{0, 1, 2, 3, 4, 5, 6}, false},
		"a rhythm in doubt is an error":          {slices.Concat(held(0), []int{1, 2, 3, 3, 3, 4, 5}, held(6)), nil, true},
		"held ends make no animation":            {slices.Concat(held(0), []int{1, 2, 3}, held(4)), []int{0, 1, 2, 3, 4}, false},
		"a trim keeps its first step":            {slices.Concat([]int{0}, held(1), held(2), []int{3}), []int{0, 1, 2, 3}, false},
		"a lasting one is an error":              {slices.Concat(held(0), held(-1), held(1)), []int{0}, true},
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
