package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	"io"
	"runtime"

	_ "golang.org/x/image/webp" // the same

	"arcparse/pixels"
)

// Decode is [Reader.Read] for the bytes of a PNG, JPEG or WebP file.
func (r *Reader) Decode(file []byte, grid *pixels.Grid) error {
	r.Drawn = IsDrawn(file)
	turn := orientationOf(file)
	if turn == upright {
		return r.decode(file, grid)
	}
	redraw := r.Redraw
	r.Redraw = turn.asStored(redraw)
	err := r.decode(file, grid)
	r.Redraw = redraw
	*grid = turn.show(grid)
	return err
}

func (r *Reader) decode(file []byte, grid *pixels.Grid) error {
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
		return errors.New("an animated PNG or WebP is not read; save it as a GIF, or as a folder of pictures")
	}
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
	return r.Read(img, grid)
}

// isAnimated keeps the first frame of an animation from passing for the whole file.
func isAnimated(file []byte) bool {
	if bytes.HasPrefix(file, []byte(pngMagic)) {
		head, _, _ := bytes.Cut(file, []byte("IDAT"))
		return bytes.Contains(head, []byte("\x00\x00\x00\x08acTL"))
	}
	return len(file) > 20 && string(file[8:16]) == "WEBPVP8X" && file[20]&2 != 0
}

func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the picture file is cut off")
	}
	return fmt.Errorf("the picture file is damaged or cut off: %w", err)
}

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
	widen := func(plane []byte, zero, to, levels int) {
		for i, v := range plane {
			plane[i] = byte(min(max(to+(int(v)-zero)*255/levels, 0), 255))
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}
