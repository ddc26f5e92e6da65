package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format; imaging brings PNG, JPEG and GIF

	"arcparse/pixels"
)

// MaxPixels is the limit on a picture's width times its height. An 8K screen is within it.
const MaxPixels = 36_000_000

// CheckSize refuses a picture past [MaxPixels].
func CheckSize(width, height int) error {
	if width > MaxPixels || height > MaxPixels || int64(width)*int64(height) > MaxPixels {
		return fmt.Errorf("the picture is %d×%d, past the limit of %d million pixels", width, height, MaxPixels/1_000_000)
	}
	return nil
}

// Decode is [Reader.Read] for the bytes of a PNG, JPEG or WebP file.
func (r *Reader) Decode(file []byte, grid *pixels.Grid) error {
	var cells exactCells
	if r.png.readBlocks(file, &cells) {
		if done, err := r.matchExact(&cells, grid); done {
			return err
		}
	}
	if isAnimated(file) {
		return errors.New("an animated PNG or WebP is not read; save it as a GIF, or as a folder of pictures")
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return damaged(err)
	}
	if err := CheckSize(config.Width, config.Height); err != nil {
		return err
	}
	img, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(format == "jpeg"))
	if err != nil {
		return damaged(err)
	}
	if format == "webp" {
		widenRange(img)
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
