package picture

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"time"
)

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
	// image/png writes no comments, so the mark goes in afterwards.
	comment := pngMark(img.Bounds().Size())
	marked := slices.Insert(p.file.Bytes(), pngHeaderLength, comment...)
	_, err := w.Write(marked)
	return err
}

// A bufferPool is a [png.EncoderBufferPool] of one, whose methods a PNGWriter need not export.
type bufferPool PNGWriter

func (p *bufferPool) Get() *png.EncoderBuffer  { return p.buffer }
func (p *bufferPool) Put(b *png.EncoderBuffer) { p.buffer = b }

// A GIFWriter writes an animation frame by frame, in memory that does not grow.
// image/gif wants all frames at once, so each is encoded as a file of its own, and cut out of that.
type GIFWriter struct {
	W     io.Writer
	Delay time.Duration // for which each frame shows
	last  *image.Paletted
	file  bytes.Buffer
}

// Add writes the part of img that differs from the frame before. All frames
// have one size and one palette.
func (g *GIFWriter) Add(img *image.Paletted) error {
	isFirst := g.last == nil
	part := img
	if !isFirst {
		part = img.SubImage(changedBox(g.last, img)).(*image.Paletted)
	}
	g.file.Reset()
	err := gif.EncodeAll(&g.file, &gif.GIF{
		Image:    []*image.Paletted{part},
		Delay:    []int{int(g.Delay / gifTick)},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: img.Palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	file := g.file.Bytes()
	headerSize := gifScreenSize + gifTableSize(file[gifScreenFlagsAt])
	header := file[:headerSize]
	frame := file[headerSize : len(file)-1] // without the trailer
	if isFirst {
		const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
		start := slices.Concat(header, []byte(loopForever), gifMark(img.Rect.Size()))
		if _, err := g.W.Write(start); err != nil {
			return err
		}
	}
	g.last = img
	_, err = g.W.Write(frame)
	return err
}

// Close ends the file. It does not close W.
func (g *GIFWriter) Close() error {
	_, err := g.W.Write([]byte{gifTrailer})
	return err
}

// changedBox returns the box in which two pictures differ, or one pixel.
func changedBox(a, b *image.Paletted) (box image.Rectangle) {
	for y := range a.Rect.Dy() {
		before := a.Pix[y*a.Stride:][:a.Stride]
		after := b.Pix[y*a.Stride:][:a.Stride]
		if bytes.Equal(before, after) {
			continue
		}
		left := 0
		right := len(before)
		for before[left] == after[left] {
			left++
		}
		for before[right-1] == after[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1) // as an unchanged picture must still be a frame
	}
	return box
}
