package picture_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

func TestGIFDisposal(t *testing.T) {
	base := testkit.Openings(t)[0]
	whole := picture.Render(base, palettes["official"], 1)
	// A patch is a dot on the diagonal, and a transparent pixel beside it.
	const dot, transparent = 12, pixels.Colors
	table := append(slices.Clone(whole.Palette), color.Transparent)
	patch := func(at int) *image.Paletted {
		img := image.NewPaletted(image.Rect(at, at, at+2, at+1), table)
		img.Pix[0], img.Pix[1] = dot, transparent
		return img
	}
	var file bytes.Buffer
	testkit.Must(t, gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{whole, patch(10), patch(20), patch(30), patch(40)},
		Delay: make([]int, 5),
		Disposal: []byte{
			gif.DisposalNone, gif.DisposalPrevious, gif.DisposalNone, gif.DisposalBackground, gif.DisposalNone,
		},
	}))
	steps, err := testkit.ReadAll(recording.NewReader(&file, "x.gif", recording.Options{}))
	if len(steps) != 4 || err == nil {
		t.Fatalf("got %d steps and %v; want the hole that the fourth leaves refused", len(steps), err)
	}
	for i, dots := range [][]int{{}, {10}, {20}, {20, 30}} {
		want := *base
		for _, at := range dots {
			want[at][at] = dot
		}
		if *steps[i].Grid != want {
			t.Errorf("frame %d is wrong", i)
		}
	}
}

func FuzzAnimation(f *testing.F) {
	var file bytes.Buffer
	w := picture.GIFWriter{W: &file}
	for _, g := range testkit.Openings(f)[:2] {
		testkit.Must(f, w.Add(picture.Render(g, palettes["official"], 1)))
	}
	testkit.Must(f, w.Close())
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		config, err := gif.DecodeConfig(bytes.NewReader(file))
		if err == nil && config.Width*config.Height > mostFuzzedPixels {
			t.Skip("it would only be slow")
		}
		a, err := picture.NewAnimation(bytes.NewReader(file))
		frames := -1 // as the call that fails is counted too
		for ; err == nil; frames++ {
			_, _, err = a.Next()
		}
		all, allErr := gif.DecodeAll(bytes.NewReader(file))
		bothRead := allErr == nil && errors.Is(err, io.EOF)
		if bothRead && len(all.Image) != frames {
			t.Errorf("got %d frames, image/gif %d", frames, len(all.Image))
		}
	})
}
