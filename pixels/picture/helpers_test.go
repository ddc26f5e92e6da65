package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"

	"github.com/disintegration/imaging"

	"arcparse/configs"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

var palettes, _ = configs.Default().Palettes()

// darkPage is in no palette.
var darkPage = color.NRGBA{30, 32, 38, 255}

// mostFuzzedPixels keeps fuzzing to pictures that are quick to decode.
const mostFuzzedPixels = 1 << 16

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

// lined draws grey grid lines over a board, with one more at its far edges.
func lined(img *image.NRGBA, scale int) image.Image {
	side := img.Rect.Dx()
	img = imaging.Paste(imaging.New(side+1, side+1, color.Black), img, image.Point{})
	for at := 0; at <= side; at += scale {
		fill(img, image.Rect(at, 0, at+1, side+1), color.Gray{85})
		fill(img, image.Rect(0, at, side+1, at+1), color.Gray{85})
	}
	return img
}

// difference shows where a grid was misread.
func difference(got, want *pixels.Grid) string {
	lines := picture.Compare("read", "true", got, want, pixels.Box{})
	return strings.Join(lines, "\n")
}

// pick returns one of some choices at random.
func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }
