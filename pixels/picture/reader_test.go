package picture_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

func TestOpeningsAreReadExactly(t *testing.T) {
	forms := map[string]func(*pixels.Grid) []byte{
		"indexed":    func(g *pixels.Grid) []byte { return asPNG(picture.Render(g, palettes["official"], 3)) },
		"grid lines": func(g *pixels.Grid) []byte { return asPNG(lined(sharp(g, 6), 6)) },
		"lines, then shrunk": func(g *pixels.Grid) []byte {
			large := imaging.Crop(lined(sharp(g, 8), 8), image.Rect(0, 0, 512, 512))
			return asPNG(imaging.Resize(large, 256, 256, imaging.CatmullRom))
		},
		"a pixel cropped off": func(g *pixels.Grid) []byte {
			return asPNG(imaging.Crop(sharp(g, 8), image.Rect(0, 0, 511, 511)))
		},
		"7.3× linear":     func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.Linear)) },
		"7.3× cubic":      func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.CatmullRom)) },
		"7.3× Lanczos":    func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.Lanczos)) },
		"on a dark page":  func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 5), darkPage)) },
		"on a white page": func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 4), color.White)) },
		"on a black page": func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 3), color.Black)) },
		"smooth on a page": func(g *pixels.Grid) []byte {
			board := scaled(g, 7.3, imaging.Linear)
			return asPNG(screenshot(board, darkPage))
		},
		"JPEG of a page": func(g *pixels.Grid) []byte { return asJPEG(screenshot(sharp(g, 8), darkPage), 75) },
	}
	for _, scale := range []float64{1, 1.5, 2, 4.5} {
		forms[fmt.Sprintf("PNG %v×", scale)] = func(g *pixels.Grid) []byte { return asPNG(sharp(g, scale)) }
	}
	for _, scale := range []float64{4, 5, 6, 7, 8} {
		forms[fmt.Sprintf("JPEG %v×", scale)] = func(g *pixels.Grid) []byte { return asJPEG(sharp(g, scale), 75) }
	}
	openings := testkit.Openings(t)
	for name, form := range forms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for i, want := range openings {
				var got pixels.Grid
				err := newReader().Decode(form(want), &got)
				if err != nil || got != *want {
					t.Errorf("opening %d: %v\n%s", i, err, difference(&got, want))
				}
			}
		})
	}
}

func TestARC1FixesTenColours(t *testing.T) {
	for i, want := range testkit.Openings(t) {
		img := picture.Render(want, palettes["arc1"], 4)
		for _, file := range [][]byte{asPNG(img), asJPEG(img, 95)} {
			var got pixels.Grid
			err := newReader().Decode(file, &got)
			fixed := slices.Max(want.Bytes()[:]) < 10
			isRead := err == nil
			if isRead != fixed || fixed && got != *want {
				t.Errorf("opening %d: got %v, with only fixed colours: %t", i, err, fixed)
			}
		}
	}
}

func TestPicturesThatWereOnceMisread(t *testing.T) {
	for name, refusal := range map[string]error{
		"exif-turned.png":         nil,
		"lanczos-150.png":         nil,
		"jpeg-224.jpg":            picture.ErrBlurred,
		"crop32.png":              picture.ErrCoarse,
		"lines-224.png":           picture.ErrBlurred,
		"palette-maroon-nine.png": picture.ErrPalette,
	} {
		path := testkit.Case("pictures/" + name)
		steps, err := testkit.ReadFile(t, path, recording.Options{})
		if !errors.Is(err, refusal) {
			t.Errorf("%s: got %v, want %v", name, err, refusal)
			continue
		}
		if err != nil {
			continue
		}
		want := testkit.Steps(t, strings.TrimSuffix(path, "png")+"hex")
		if *steps[0].Grid != *want[0].Grid {
			t.Errorf("%s is misread", name)
		}
	}
}

func TestAReaderFollowsChangesOfSizeAndFormat(t *testing.T) {
	want := testkit.Openings(t)[8]
	var files [][]byte
	for _, scale := range []float64{5, 8} {
		files = append(files, asPNG(sharp(want, scale)), asJPEG(sharp(want, scale), 95))
	}
	r := rand.New(rand.NewPCG(16, 16))
	reader := newReader()
	for round := range 100 {
		var got pixels.Grid
		err := reader.Decode(pick(r, files...), &got)
		if err != nil || got != *want {
			t.Fatalf("round %d is not read right: %v", round, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	board := testkit.Openings(t)[0]
	labelled := sharp(board, 8)
	for i := range 6 {
		fill(labelled, image.Rect(200+7*i, 10, 203+7*i, 30), color.Black)
	}
	for want, img := range map[error]image.Image{
		picture.ErrPalette: imaging.Invert(sharp(board, 4)),
		picture.ErrBlurred: imaging.Blur(sharp(board, 4), 3),
		picture.ErrCovered: labelled,
		picture.ErrNoBoard: imaging.Crop(sharp(board, 8), image.Rect(0, 0, 480, 400)),
	} {
		if err := newReader().Read(img, new(pixels.Grid)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	two := imaging.Paste(imaging.New(500, 250, darkPage), sharp(board, 3), image.Pt(21, 21))
	two = imaging.Paste(two, sharp(testkit.Openings(t)[7], 3), image.Pt(240, 21))
	// This is only the headers of a progressive JPEG with colour at full size.
	const hugeJPEG = "\xff\xd8\xff\xe0\x00\x07JFIF\x00" +
		"\xff\xc2\x00\x11\x08\x17\x40\x17\x40\x03\x01\x11\x00\x02\x11\x01\x03\x11\x01"
	for want, file := range map[string][]byte{
		"cut off":                               asPNG(labelled)[:20],
		"more than one board":                   asPNG(two),
		"animated":                              []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x08acTL"),
		"decoding this 5952×5952 picture takes": []byte(hugeJPEG),
		"the limit":                             []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	} {
		err := newReader().Decode(file, new(pixels.Grid))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWildPicturesOfTheCorpus(t *testing.T) {
	openings := testkit.Openings(t)
	// These go by how a file's name begins.
	refusals := map[string]error{"home": picture.ErrPalette, "othe": picture.ErrCovered, "smoo": picture.ErrBlurred}
	grids := map[string]*pixels.Grid{"x2-rgba-g50t.png": openings[0], "x2-rgba-tr87.png": openings[7]}
	for _, path := range testkit.Corpus(t, "wild/images/*") {
		steps, err := testkit.ReadFile(t, path, recording.Options{})
		name := filepath.Base(path)
		refusal := refusals[name[:4]]
		switch {
		case !errors.Is(err, refusal):
			t.Errorf("%s: got %v, want %v", name, err, refusal)
		case grids[name] != nil && *steps[0].Grid != *grids[name]:
			t.Errorf("%s is not the first level's opening", name)
		}
	}
}

func FuzzDecode(f *testing.F) {
	board := testkit.Openings(f)[7]
	f.Add(asPNG(sharp(board, 2)))
	f.Add(asPNG(picture.Render(board, palettes["arc1"], 1)))
	f.Add(withEXIF(asJPEG(sharp(board, 1), 10), 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		config, _, err := image.DecodeConfig(bytes.NewReader(file))
		if err == nil && config.Width*config.Height > mostFuzzedPixels {
			t.Skip("it would only be slow")
		}
		var quick, slow pixels.Grid
		if err := newReader().Decode(file, &quick); err != nil {
			return
		}
		if bytes.Contains(file, []byte("eXIf")) || picture.IsDrawn(file) {
			return // as Read cannot know of those
		}
		img, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		err = newReader().Read(img, &slow)
		if err != nil || quick != slow {
			t.Errorf("the quick way with PNG differs from image/png: %v", err)
		}
	})
}

func BenchmarkSmallJPEG(b *testing.B) {
	board := testkit.Openings(b)[8]
	file := asJPEG(sharp(board, 4), 75)
	reader := newReader()
	for b.Loop() {
		testkit.Must(b, reader.Decode(file, new(pixels.Grid)))
	}
}
