package picture

import (
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging"
)

// A raster is a picture with three channels side by side.
type raster struct {
	pix          []byte
	size         image.Point
	stride, step int  // bytes per row and per pixel
	ycc          bool // whether the channels are Y'CbCr, or else RGB
	halved       bool // whether colour was saved at half size
}

// seeThrough stands behind transparent pixels. It is far from every usual
// palette, so that a hole in the board is refused.
var seeThrough = color.NRGBA{R: 0x00, G: 0x60, B: 0x50, A: 0xff}

func newRaster(img image.Image) (*raster, error) {
	switch img := img.(type) {
	case *image.YCbCr:
		return fromYCbCr(img), nil
	case *image.RGBA:
		if img.Opaque() {
			return &raster{pix: img.Pix, size: img.Rect.Size(), stride: img.Stride, step: 4}, nil
		}
	case *image.NRGBA:
		if img.Opaque() {
			return &raster{pix: img.Pix, size: img.Rect.Size(), stride: img.Stride, step: 4}, nil
		}
	case *image.Paletted:
		// imaging would panic in a goroutine of its own, where nothing can recover.
		if len(img.Pix) > 0 && int(slices.Max(img.Pix)) >= len(img.Palette) {
			return nil, errors.New("a pixel's colour is not in the file's colour table")
		}
	}
	return flatten(img), nil
}

// flatten takes a few rows at a time, so that a large picture is never held twice over.
func flatten(img image.Image) *raster {
	const rowsAtOnce = 64
	bounds := img.Bounds()
	pix := make([]byte, 0, rasterBytes*bounds.Dx()*bounds.Dy())
	for top := bounds.Min.Y; top < bounds.Max.Y; top += rowsAtOnce {
		rows := imaging.Crop(img, image.Rect(bounds.Min.X, top, bounds.Max.X, top+rowsAtOnce))
		if !rows.Opaque() {
			rows = imaging.Overlay(imaging.New(rows.Rect.Dx(), rows.Rect.Dy(), seeThrough), rows, image.Point{}, 1)
		}
		for rest := rows.Pix; len(rest) > 0; rest = rest[4:] {
			pix = append(pix, rest[0], rest[1], rest[2])
		}
	}
	return &raster{pix: pix, size: bounds.Size(), stride: rasterBytes * bounds.Dx(), step: rasterBytes}
}

// fromYCbCr keeps the channels as they are: going to RGB would clip, and so mix
// the smeared colour channels into the sharp brightness.
func fromYCbCr(img *image.YCbCr) *raster {
	size := img.Rect.Size()
	pix, across := make([]byte, 3*size.X*size.Y), make([]int, size.X)
	for x := range across {
		across[x] = img.COffset(img.Rect.Min.X+x, img.Rect.Min.Y)
	}
	for y := range size.Y {
		at := img.Rect.Min.Add(image.Pt(0, y))
		luma, first, row := img.Y[img.YOffset(at.X, at.Y):][:size.X], img.COffset(at.X, at.Y), pix[3*size.X*y:]
		for x, c := range across {
			*(*[3]byte)(row[3*x:]) = [3]byte{luma[x], img.Cb[first+c], img.Cr[first+c]}
		}
	}
	return &raster{pix: pix, size: size, stride: 3 * size.X, step: 3, ycc: true, halved: img.SubsampleRatio != image.YCbCrSubsampleRatio444}
}

func (r *raster) row(y int) []byte { return r.pix[y*r.stride:][:r.size.X*r.step] }

// at returns the channels of a pixel.
func (r *raster) at(x, y int) [3]byte { return [3]byte(r.pix[y*r.stride+x*r.step:]) }

func (r *raster) luma(x, y int) int32 {
	p := r.at(x, y)
	if r.ycc {
		return int32(p[0])
	}
	return (77*int32(p[0]) + 150*int32(p[1]) + 29*int32(p[2])) >> 8
}

func (r *raster) tone(p [3]byte) tone { return r.mixed(float32(p[0]), float32(p[1]), float32(p[2])) }

func (r *raster) mixed(a, b, c float32) tone {
	if r.ycc {
		return tone{a, (b - 128) * chromaWeight, (c - 128) * chromaWeight}
	}
	return toneOf(a, b, c)
}

// mean returns the mean tone of the pixels in some columns and rows.
func (r *raster) mean(xs, ys span) tone {
	var a, b, c float32
	for y, down := range ys.shares {
		for x, across := range xs.shares {
			p, share := r.at(xs.from+x, ys.from+y), down*across
			a, b, c = a+share*float32(p[0]), b+share*float32(p[1]), c+share*float32(p[2])
		}
	}
	return r.mixed(a, b, c)
}
