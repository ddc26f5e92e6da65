package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"time"

	"arcparse/pixels"
)

// Render returns grid as a picture with square cells of scale pixels.
func Render(grid *pixels.Grid, colors pixels.Palette, scale int) *image.Paletted {
	table := make(color.Palette, len(colors))
	for i, c := range colors {
		table[i] = color.RGBA{c.R, c.G, c.B, 0xff}
	}
	img := image.NewPaletted(image.Rect(0, 0, pixels.Size*scale, pixels.Size*scale), table)
	for row := range grid {
		lines := img.Pix[row*scale*img.Stride:][:scale*img.Stride]
		for x := range img.Stride {
			lines[x] = grid[row][x/scale]
		}
		for filled := img.Stride; filled < len(lines); {
			filled += copy(lines[filled:], lines[:filled])
		}
	}
	return img
}

// outlineColor is in no usual palette.
var outlineColor = color.RGBA{R: 0x00, G: 0xff, B: 0xc8, A: 0xff}

// Outline draws a thin line just inside each box of a picture from [Render].
func Outline(img *image.Paletted, boxes []pixels.Box) {
	scale, ink := img.Rect.Dx()/pixels.Size, uint8(len(img.Palette))
	img.Palette = append(img.Palette, outlineColor)
	for _, b := range boxes {
		b = b.Intersect(pixels.Screen)
		r := image.Rect(b.Left*scale, b.Top*scale, b.Right()*scale, b.Bottom()*scale)
		for x := r.Min.X; x < r.Max.X; x++ {
			img.SetColorIndex(x, r.Min.Y, ink)
			img.SetColorIndex(x, r.Max.Y-1, ink)
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			img.SetColorIndex(r.Min.X, y, ink)
			img.SetColorIndex(r.Max.X-1, y, ink)
		}
	}
}

// A PNGWriter encodes one picture after another, reusing its buffers.
type PNGWriter struct {
	buffer *png.EncoderBuffer
	file   bytes.Buffer
}

// Write encodes img.
func (p *PNGWriter) Write(w io.Writer, img image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: (*bufferPool)(p)}
	p.file.Reset()
	if err := encoder.Encode(&p.file, img); err != nil {
		return err
	}
	_, err := w.Write(slices.Insert(p.file.Bytes(), pngHeaderLength, pngMark(img.Bounds().Size())...))
	return err
}

type bufferPool PNGWriter

func (p *bufferPool) Get() *png.EncoderBuffer  { return p.buffer }
func (p *bufferPool) Put(b *png.EncoderBuffer) { p.buffer = b }

// A GIFWriter writes an animation frame by frame, in memory that does not grow.
type GIFWriter struct {
	W     io.Writer
	Delay time.Duration // for which each frame shows
	last  *image.Paletted
	file  bytes.Buffer
}

// Add writes the part of img that differs from the frame before. All frames
// have one size and one palette.
func (g *GIFWriter) Add(img *image.Paletted) error {
	part := img
	if g.last != nil {
		part = img.SubImage(changed(g.last, img)).(*image.Paletted)
	}
	g.file.Reset()
	err := gif.EncodeAll(&g.file, &gif.GIF{
		Image: []*image.Paletted{part}, Delay: []int{int(g.Delay / (10 * time.Millisecond))}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: img.Palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	file := g.file.Bytes()
	head := 13 + 3<<(file[10]&7+1)
	if g.last == nil {
		const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
		if _, err := fmt.Fprintf(g.W, "%s%s%s", file[:head], loopForever, gifMark(img.Rect.Size())); err != nil {
			return err
		}
	}
	g.last = img
	_, err = g.W.Write(file[head : len(file)-1])
	return err
}

// Close ends the file. It does not close W.
func (g *GIFWriter) Close() error {
	_, err := g.W.Write([]byte{gifTrailer})
	return err
}

// changed returns the box in which two pictures differ, or one pixel.
func changed(a, b *image.Paletted) (box image.Rectangle) {
	for y := range a.Rect.Dy() {
		before, after := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*a.Stride:][:a.Stride]
		if bytes.Equal(before, after) {
			continue
		}
		left, right := 0, len(before)
		for before[left] == after[left] {
			left++
		}
		for before[right-1] == after[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}
