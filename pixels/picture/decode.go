package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	"io"
	"math"
	"runtime"

	_ "golang.org/x/image/webp" // the same

	"arcparse/pixels"
)

var errAnimated = errors.New("an animated PNG or WebP is not read; save it as a GIF, or as a folder of pictures")

// Decode is [Reader.Read] for the bytes of a PNG, JPEG or WebP file.
func (r *Reader) Decode(file []byte, grid *pixels.Grid) error {
	r.Drawn = IsDrawn(file)
	turn := orientationOf(file)
	if turn == upright {
		return r.decodeAsStored(file, r.Redraw, grid)
	}
	// Turning the grid is far cheaper than turning the picture, so that is read as it
	// is stored. But games know their frames only upright, so each grid is turned for them.
	err := r.decodeAsStored(file, turn.forStoredGrids(r.Redraw), grid)
	*grid = turn.show(grid)
	return err
}

// decodeAsStored reads a file without regard to its orientation.
func (r *Reader) decodeAsStored(file []byte, redraw Redrawer, grid *pixels.Grid) error {
	// The quick way takes the board to fill the picture, which a stated scale may deny.
	var cells exactCells
	if r.Scale == 0 && r.png.readBlocks(file, &cells) {
		found, err := r.matchExact(&cells, grid)
		if err != nil {
			return err
		}
		if found {
			r.setSize(statedSize(file))
			return r.checkScale(&Guess{fills: true}, grid)
		}
	}
	if isAnimated(file) {
		return errAnimated
	}
	// The header comes first, so that a picture past the limits is refused before it takes any memory.
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return damaged(err)
	}
	release, err := r.reserve(file, config)
	if err != nil {
		return err
	}
	defer release()
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return damaged(err)
	}
	if format == "webp" {
		widenRange(img)
	}
	if config.Width*config.Height*rasterBytes >= largePicture {
		runtime.GC() // to free the decoder's own memory for the raster
	}
	return r.read(img, redraw, grid)
}

// isAnimated keeps the first frame of an animation from passing for the whole file.
func isAnimated(file []byte) bool {
	if bytes.HasPrefix(file, []byte(pngMagic)) {
		const animationControl = "\x00\x00\x00\x08acTL" // that chunk's size and name
		head, _, _ := bytes.Cut(file, []byte("IDAT"))
		return bytes.Contains(head, []byte(animationControl))
	}
	// Only WebP's extended format can be animated, and a flag in its first chunk says so.
	const extended, extendedAt = "WEBPVP8X", 8
	const flagsAt, animationFlag = 20, 0x02
	isExtended := len(file) > flagsAt && bytes.HasPrefix(file[extendedAt:], []byte(extended))
	return isExtended && file[flagsAt]&animationFlag != 0
}

// damaged words a decoder's error for the user.
func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the picture file is cut off")
	}
	return fmt.Errorf("the picture file is damaged or cut off: %w", err)
}

// In video range, brightness runs from 16 to 235, and colour from 16 to 240.
const (
	videoBlack      = 16
	videoLumaSpan   = 219
	videoChromaSpan = 224
)

// widenRange mends lossy WebP, which is stored in video range while
// image.YCbCr means full range.
func widenRange(img image.Image) {
	if alpha, ok := img.(*image.NYCbCrA); ok {
		img = &alpha.YCbCr
	}
	planes, ok := img.(*image.YCbCr)
	if !ok {
		return
	}
	widen := func(plane []byte, oldZero, newZero, oldSpan int) {
		for i, level := range plane {
			wide := newZero + (int(level)-oldZero)*math.MaxUint8/oldSpan
			plane[i] = byte(clamp(wide, 0, math.MaxUint8))
		}
	}
	widen(planes.Y, videoBlack, 0, videoLumaSpan)
	widen(planes.Cb, neutralChroma, neutralChroma, videoChromaSpan)
	widen(planes.Cr, neutralChroma, neutralChroma, videoChromaSpan)
}
