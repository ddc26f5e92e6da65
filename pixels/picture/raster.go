package picture

import (
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging"
)

// The bytes to a pixel.
const (
	indexBytes = 1
	rgbBytes   = 3
	rgbaBytes  = 4
	// rasterBytes is for a raster that cannot share its image's memory.
	rasterBytes = 3
)

// A raster is an opaque picture in which each pixel begins with its three channels.
type raster struct {
	pix        []byte
	size       image.Point
	stride     int // bytes to a line
	pixelBytes int
	isYCbCr    bool // or else it is RGB
	halfChroma bool // whether colour was saved at half size
}

// backdrop stands behind transparent pixels. It is far from every usual
// palette, so that a hole in the board is refused.
var backdrop = color.NRGBA{R: 0x00, G: 0x60, B: 0x50, A: 0xff}

// newRaster shares the memory of img where it can.
func newRaster(img image.Image) (*raster, error) {
	switch img := img.(type) {
	case *image.YCbCr:
		return fromYCbCr(img), nil
	case *image.RGBA:
		if img.Opaque() {
			return &raster{pix: img.Pix, size: img.Rect.Size(), stride: img.Stride, pixelBytes: rgbaBytes}, nil
		}
	case *image.NRGBA:
		if img.Opaque() {
			return &raster{pix: img.Pix, size: img.Rect.Size(), stride: img.Stride, pixelBytes: rgbaBytes}, nil
		}
	case *image.Paletted:
		// imaging would panic in a goroutine of its own, where nothing can recover.
		if len(img.Pix) > 0 && int(slices.Max(img.Pix)) >= len(img.Palette) {
			return nil, errors.New("a pixel's colour is not in the file's colour table")
		}
	}
	return flatten(img), nil
}

// flatten lays any image on the backdrop.
func flatten(img image.Image) *raster {
	// It goes strip by strip, so that a large picture is never held twice over.
	const stripLines = 64
	bounds := img.Bounds()
	stride := rasterBytes * bounds.Dx()
	pix := make([]byte, 0, stride*bounds.Dy())
	for top := bounds.Min.Y; top < bounds.Max.Y; top += stripLines {
		strip := imaging.Crop(img, image.Rect(bounds.Min.X, top, bounds.Max.X, top+stripLines))
		if !strip.Opaque() {
			behind := imaging.New(strip.Rect.Dx(), strip.Rect.Dy(), backdrop)
			strip = imaging.Overlay(behind, strip, image.Point{}, 1)
		}
		for rest := strip.Pix; len(rest) > 0; rest = rest[rgbaBytes:] {
			pix = append(pix, rest[0], rest[1], rest[2])
		}
	}
	return &raster{pix: pix, size: bounds.Size(), stride: stride, pixelBytes: rasterBytes}
}

// fromYCbCr keeps the channels as they are: going to RGB would clip, and so mix
// the smeared colour channels into the sharp brightness.
func fromYCbCr(img *image.YCbCr) *raster {
	corner := img.Rect.Min
	size := img.Rect.Size()
	stride := rasterBytes * size.X
	pix := make([]byte, stride*size.Y)
	// img.COffset(x, y) is a line's start plus a column's offset, which is worked out only once.
	columnOffsets := make([]int, size.X)
	for x := range columnOffsets {
		columnOffsets[x] = img.COffset(corner.X+x, corner.Y)
	}
	for y := range size.Y {
		luma := img.Y[img.YOffset(corner.X, corner.Y+y):][:size.X]
		chromaStart := img.COffset(corner.X, corner.Y+y)
		line := pix[stride*y:]
		for x, offset := range columnOffsets {
			pixel := (*[rasterBytes]byte)(line[rasterBytes*x:])
			*pixel = [rasterBytes]byte{luma[x], img.Cb[chromaStart+offset], img.Cr[chromaStart+offset]}
		}
	}
	return &raster{
		pix:        pix,
		size:       size,
		stride:     stride,
		pixelBytes: rasterBytes,
		isYCbCr:    true,
		halfChroma: img.SubsampleRatio != image.YCbCrSubsampleRatio444,
	}
}

func (r *raster) line(y int) []byte { return r.pix[y*r.stride:][:r.size.X*r.pixelBytes] }

// at returns the channels of a pixel.
func (r *raster) at(x, y int) [3]byte { return [3]byte(r.pix[y*r.stride+x*r.pixelBytes:]) }

// luma returns the brightness of a pixel, from 0 to 255.
func (r *raster) luma(x, y int) int32 {
	p := r.at(x, y)
	if r.isYCbCr {
		return int32(p[0])
	}
	// These are lumaRed, lumaGreen and lumaBlue in 256ths, which the shift divides by.
	const red, green, blue = 77, 150, 29
	return (red*int32(p[0]) + green*int32(p[1]) + blue*int32(p[2])) >> 8
}

// tone returns that of a pixel's channels.
func (r *raster) tone(p [3]byte) tone {
	return r.toneOfChannels(float32(p[0]), float32(p[1]), float32(p[2]))
}

func (r *raster) toneOfChannels(a, b, c float32) tone {
	if r.isYCbCr {
		return tone{a, (b - neutralChroma) * chromaWeight, (c - neutralChroma) * chromaWeight}
	}
	return toneOfRGB(a, b, c)
}

// mean returns the mean tone of the pixels in some columns and lines.
func (r *raster) mean(xs, ys span) tone {
	var a, b, c float32
	for y, down := range ys.shares {
		for x, across := range xs.shares {
			p := r.at(xs.first+x, ys.first+y)
			share := down * across
			a += share * float32(p[0])
			b += share * float32(p[1])
			c += share * float32(p[2])
		}
	}
	return r.toneOfChannels(a, b, c)
}
