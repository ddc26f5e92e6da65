package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

var palettes, _ = configs.Default().Palettes()

func newReader() *picture.Reader {
	r := picture.NewReader(palettes)
	r.Redraw = parse.Default().Redraw
	return r
}

func scaled(g *pixels.Grid, scale float64, filter imaging.ResampleFilter) *image.NRGBA {
	side := int(scale*pixels.Size + 0.5)
	return imaging.Resize(picture.Render(g, palettes["official"], 1), side, side, filter)
}

func sharp(g *pixels.Grid, scale float64) *image.NRGBA {
	return scaled(g, scale, imaging.NearestNeighbor)
}

func asPNG(img image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img)
	return file.Bytes()
}

func asJPEG(img image.Image, quality int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: quality})
	return file.Bytes()
}

func fill(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// screenshot puts a board on a page with a title bar and a few buttons.
func screenshot(board image.Image, page color.Color) image.Image {
	side := board.Bounds().Dx()
	shot := imaging.New(side+331, side+117, page)
	fill(shot, image.Rect(0, 0, side+331, 30), color.NRGBA{60, 63, 70, 255})
	for i := range 4 {
		fill(shot, image.Rect(side+140, 60+41*i, side+270, 85+41*i), color.NRGBA{uint8(70 * i), 120, 200, 255})
	}
	return imaging.Paste(shot, board, image.Pt(83, 71))
}

func lined(img *image.NRGBA, scale int) image.Image {
	side := img.Rect.Dx()
	img = imaging.Paste(imaging.New(side+1, side+1, color.Black), img, image.Point{})
	for at := 0; at <= side; at += scale {
		fill(img, image.Rect(at, 0, at+1, side+1), color.Gray{85})
		fill(img, image.Rect(0, at, side+1, at+1), color.Gray{85})
	}
	return img
}

func TestOpeningsAreReadExactly(t *testing.T) {
	dark := color.NRGBA{30, 32, 38, 255}
	forms := map[string]func(*pixels.Grid) []byte{
		"indexed":    func(g *pixels.Grid) []byte { return asPNG(picture.Render(g, palettes["official"], 3)) },
		"grid lines": func(g *pixels.Grid) []byte { return asPNG(lined(sharp(g, 6), 6)) },
		"lines, then shrunk": func(g *pixels.Grid) []byte {
			return asPNG(imaging.Resize(imaging.Crop(lined(sharp(g, 8), 8), image.Rect(0, 0, 512, 512)), 256, 256, imaging.CatmullRom))
		},
		"a pixel cropped off": func(g *pixels.Grid) []byte { return asPNG(imaging.Crop(sharp(g, 8), image.Rect(0, 0, 511, 511))) },
		"7.3× linear":         func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.Linear)) },
		"7.3× cubic":          func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.CatmullRom)) },
		"7.3× Lanczos":        func(g *pixels.Grid) []byte { return asPNG(scaled(g, 7.3, imaging.Lanczos)) },
		"on a dark page":      func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 5), dark)) },
		"on a white page":     func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 4), color.White)) },
		"on a black page":     func(g *pixels.Grid) []byte { return asPNG(screenshot(sharp(g, 3), color.Black)) },
		"smooth on a page":    func(g *pixels.Grid) []byte { return asPNG(screenshot(scaled(g, 7.3, imaging.Linear), dark)) },
		"JPEG of a page":      func(g *pixels.Grid) []byte { return asJPEG(screenshot(sharp(g, 8), dark), 75) },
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
				if err := newReader().Decode(form(want), &got); err != nil || got != *want {
					t.Errorf("opening %d: %v\n%s", i, err, strings.Join(picture.Compare("read", "true", &got, want, pixels.Box{}), "\n"))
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
			if fixed := slices.Max(want.Bytes()[:]) < 10; (err == nil) != fixed || fixed && got != *want {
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
		} else if err == nil && *steps[0].Grid != *testkit.Steps(t, strings.TrimSuffix(path, "png")+"hex")[0].Grid {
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
	r, reader := rand.New(rand.NewPCG(16, 16)), newReader()
	for round := range 100 {
		var got pixels.Grid
		if err := reader.Decode(files[r.IntN(len(files))], &got); err != nil || got != *want {
			t.Fatalf("round %d is not read right: %v", round, err)
		}
	}
}

// withEXIF puts an orientation into a PNG or a JPEG.
func withEXIF(file []byte, orientation byte) []byte {
	tiff := fmt.Appendf(nil, "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00", orientation)
	if file[0] == 0xff {
		return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(tiff) + 8)}, []byte("Exif\x00\x00"), tiff, file[2:])
	}
	body := append([]byte("eXIf"), tiff...)
	chunk := binary.BigEndian.AppendUint32(append([]byte{0, 0, 0, byte(len(tiff))}, body...), crc32.ChecksumIEEE(body))
	return slices.Concat(file[:33], chunk, file[33:])
}

func TestEveryOrientationIsReadAsAViewerShowsIt(t *testing.T) {
	board := sharp(testkit.Openings(t)[8], 5)
	for orientation := range byte(9) {
		shown, err := imaging.Decode(bytes.NewReader(withEXIF(asJPEG(board, 95), orientation)), imaging.AutoOrientation(true))
		testkit.Must(t, err)
		var want, got pixels.Grid
		testkit.Must(t, newReader().Read(shown, &want))
		for _, file := range [][]byte{asPNG(board), asJPEG(board, 95)} {
			if err := newReader().Decode(withEXIF(file, orientation), &got); err != nil || got != want {
				t.Errorf("orientation %d of %.4q: %v", orientation, file, err)
			}
		}
	}
}

func TestAPartOfABoardIsNeverReadAsOne(t *testing.T) {
	t.Parallel()
	r, openings := rand.New(rand.NewPCG(14, 14)), testkit.Openings(t)
	for range 150 {
		scale := 2 + r.IntN(4)
		size := image.Pt(64, []int{32, 32, 16, 33 + r.IntN(30)}[r.IntN(4)])
		if r.IntN(2) == 0 {
			size.X = size.Y
		}
		at := image.Pt(r.IntN(65-size.X), r.IntN(65-size.Y))
		part := imaging.Crop(sharp(openings[r.IntN(len(openings))], float64(scale)), image.Rectangle{at.Mul(scale), at.Add(size).Mul(scale)})
		for _, file := range [][]byte{asPNG(part), asJPEG(part, 90)} {
			if newReader().Decode(file, new(pixels.Grid)) == nil {
				t.Errorf("%v cells at %v and %d× pass for a board in %.4q", size, at, scale, file)
			}
		}
	}
}

// sweep holds pictures of some frames at many scales, filters and qualities to being read right or refused.
func sweep(t *testing.T, frames []*pixels.Grid, rounds int) {
	t.Helper()
	r, read := rand.New(rand.NewPCG(15, 15)), 0
	filters := []imaging.ResampleFilter{imaging.NearestNeighbor, imaging.Box, imaging.Linear, imaging.CatmullRom, imaging.Lanczos, imaging.MitchellNetravali}
	for round := range rounds {
		want, side := frames[r.IntN(len(frames))], 80+r.IntN(220)
		var img image.Image = imaging.Resize(sharp(want, []float64{1, 1, 8}[r.IntN(3)]), side, side, filters[r.IntN(len(filters))])
		file := asPNG(img)
		if r.IntN(3) > 0 {
			file = asJPEG(img, 50+r.IntN(46))
		}
		var got pixels.Grid
		if newReader().Decode(file, &got) != nil {
			continue
		}
		read++
		if got != *want {
			t.Errorf("round %d:\n%s", round, strings.Join(picture.Compare("read", "true", &got, want, pixels.Box{}), "\n"))
		}
	}
	if t.Logf("%d of %d were read", read, rounds); read < rounds/2 {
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
		frames = append(frames, testkit.Steps(t, testkit.Path("fixtures/anygame/"+name+".jsonl.zst"))[50].Grid)
	}
	read := 0
	for round := range 200 {
		want := frames[r.IntN(len(frames))]
		filter := []imaging.ResampleFilter{imaging.NearestNeighbor, imaging.Linear, imaging.Lanczos, imaging.Gaussian}[r.IntN(4)]
		var img image.Image = imaging.Blur(scaled(want, 1+5*r.Float64(), filter), max(4*r.Float64()-2, 0))
		if r.IntN(4) == 0 {
			img = screenshot(img, palettes["official"][r.IntN(6)])
		}
		file := asPNG(img)
		if r.IntN(2) == 0 {
			file = asJPEG(img, 20+r.IntN(80))
		}
		var got pixels.Grid
		if newReader().Decode(file, &got) == nil {
			if read++; got != *want {
				t.Errorf("round %d:\n%s", round, strings.Join(picture.Compare("read", "true", &got, want, pixels.Box{}), "\n"))
			}
		}
	}
	if read < 20 {
		t.Errorf("only %d pictures were read, so the test shows little", read)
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
	two := imaging.Paste(imaging.New(500, 250, color.NRGBA{30, 32, 38, 255}), sharp(board, 3), image.Pt(21, 21))
	two = imaging.Paste(two, sharp(testkit.Openings(t)[7], 3), image.Pt(240, 21))
	for want, file := range map[string][]byte{
		"cut off":                               asPNG(labelled)[:20],
		"more than one board":                   asPNG(two),
		"animated":                              []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x08acTL"),
		"decoding this 5952×5952 picture takes": []byte("\xff\xd8\xff\xe0\x00\x07JFIF\x00\xff\xc2\x00\x11\x08\x17\x40\x17\x40\x03\x01\x11\x00\x02\x11\x01\x03\x11\x01"),
		"the limit":                             []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	} {
		if err := newReader().Decode(file, new(pixels.Grid)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGIFDisposal(t *testing.T) {
	base := testkit.Openings(t)[0]
	whole := picture.Render(base, palettes["official"], 1)
	patch := func(at int) *image.Paletted {
		img := image.NewPaletted(image.Rect(at, at, at+2, at+1), append(whole.Palette[:16:16], color.Transparent))
		img.Pix[0], img.Pix[1] = 12, 16
		return img
	}
	var file bytes.Buffer
	testkit.Must(t, gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{whole, patch(10), patch(20), patch(30), patch(40)}, Delay: make([]int, 5),
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalNone, gif.DisposalBackground, gif.DisposalNone},
	}))
	steps, err := testkit.ReadAll(recording.NewReader(&file, "x.gif", recording.Options{}))
	if len(steps) != 4 || err == nil {
		t.Fatalf("got %d steps and %v; want the hole that the fourth leaves refused", len(steps), err)
	}
	for i, dots := range [][]int{{}, {10}, {20}, {20, 30}} {
		want := *base
		for _, at := range dots {
			want[at][at] = 12
		}
		if *steps[i].Grid != want {
			t.Errorf("frame %d is wrong", i)
		}
	}
}

func TestWildPictures(t *testing.T) {
	openings := testkit.Openings(t)
	refused := map[string]error{"home": picture.ErrPalette, "othe": picture.ErrCovered, "smoo": picture.ErrBlurred}
	for _, path := range testkit.Corpus(t, "wild/images/*") {
		steps, err := testkit.ReadFile(t, path, recording.Options{})
		switch name := filepath.Base(path); {
		case !errors.Is(err, refused[name[:4]]):
			t.Errorf("%s: got %v, want %v", name, err, refused[name[:4]])
		case name == "x2-rgba-g50t.png" && *steps[0].Grid != *openings[0], name == "x2-rgba-tr87.png" && *steps[0].Grid != *openings[7]:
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
		if config, _, err := image.DecodeConfig(bytes.NewReader(file)); err == nil && config.Width*config.Height > 1<<16 {
			t.Skip("it would only be slow")
		}
		var quick, slow pixels.Grid
		plain := !bytes.Contains(file, []byte("eXIf")) && !picture.IsDrawn(file) // which Read cannot know of
		if img, err := png.Decode(bytes.NewReader(file)); newReader().Decode(file, &quick) == nil && err == nil && plain {
			if err := newReader().Read(img, &slow); err != nil || quick != slow {
				t.Errorf("the quick way with PNG differs from image/png: %v", err)
			}
		}
	})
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
		if config, err := gif.DecodeConfig(bytes.NewReader(file)); err == nil && config.Width*config.Height > 1<<16 {
			t.Skip("it would only be slow")
		}
		a, err := picture.NewAnimation(bytes.NewReader(file))
		frames := -1
		for ; err == nil; frames++ {
			_, _, err = a.Next()
		}
		if all, failure := gif.DecodeAll(bytes.NewReader(file)); failure == nil && errors.Is(err, io.EOF) && len(all.Image) != frames {
			t.Errorf("got %d frames, image/gif %d", frames, len(all.Image))
		}
	})
}

func BenchmarkSmallJPEG(b *testing.B) {
	file, reader := asJPEG(sharp(testkit.Openings(b)[8], 4), 75), newReader()
	for b.Loop() {
		testkit.Must(b, reader.Decode(file, new(pixels.Grid)))
	}
}
