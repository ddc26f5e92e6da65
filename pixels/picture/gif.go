package picture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"time"
)

// The bytes that begin the parts of a GIF.
const (
	gifExtension = 0x21
	gifImage     = 0x2c
	gifTrailer   = 0x3b
)

const (
	// A GIF begins with its signature and a description of the screen, whose flags tell of a colour table.
	gifScreenSize    = 13
	gifScreenFlagsAt = 10
	// gifTick is the unit of a frame's delay.
	gifTick = 10 * time.Millisecond
	// maxGIFFrame bounds the bytes of one frame, which LZW keeps under two a pixel.
	maxGIFFrame = 2 * maxFramePixels
)

// gifTableSize returns the bytes of the colour table that some flags tell of, if they have one.
func gifTableSize(flags byte) int {
	const sizeBits = 0x07
	colors := 2 << (flags & sizeBits)
	return rgbBytes * colors
}

// An Animation plays a GIF one frame at a time. image/gif holds all frames in
// memory, so each is cut out and handed to it as a file of its own.
type Animation struct {
	// Size is that of every frame, and Drawn is [IsDrawn] of the file.
	Size  image.Point
	Drawn bool

	src    *bufio.Reader
	header []byte       // all that comes before the first frame's parts
	file   bytes.Buffer // the GIF of one frame

	canvas   *image.RGBA
	disposal byte            // what is to become of the last frame
	lastRect image.Rectangle // where that was drawn
	saved    []byte          // the canvas before it, if the disposal goes back to that
	clock    time.Duration   // when the next frame appears
}

// NewAnimation reads the head of a GIF.
func NewAnimation(src io.Reader) (*Animation, error) {
	a := &Animation{src: bufio.NewReader(src)}
	head, _ := a.src.Peek(markWithin) // or all that there is
	a.Drawn = IsDrawn(head)
	screen, err := a.copy(gifScreenSize)
	if err != nil {
		return nil, damaged(err)
	}
	if err := a.copyTable(screen[gifScreenFlagsAt]); err != nil {
		return nil, damaged(err)
	}
	a.header = bytes.Clone(a.file.Bytes())
	config, err := gif.DecodeConfig(&a.file)
	if err != nil {
		return nil, damaged(err)
	}
	a.Size = image.Pt(config.Width, config.Height)
	return a, CheckFrameSize(config.Width, config.Height)
}

// More reports whether anything but the end of the file comes next.
func (a *Animation) More() bool {
	next, err := a.src.Peek(1)
	return err != nil || next[0] != gifTrailer
}

// Next returns the whole picture as the next frame leaves it, which is valid
// until the next call, and when it appears. After the last it returns io.EOF.
func (a *Animation) Next() (image.Image, time.Duration, error) {
	found, err := a.cutFrame()
	if err != nil {
		return nil, 0, damaged(err)
	}
	if !found {
		return nil, 0, io.EOF
	}
	one, err := gif.DecodeAll(&a.file)
	if err != nil {
		return nil, 0, damaged(err)
	}
	if a.canvas == nil {
		a.canvas = image.NewRGBA(image.Rect(0, 0, one.Config.Width, one.Config.Height))
	}
	a.disposeOfLast()
	a.paint(one.Image[0], one.Disposal[0])
	at := a.clock
	a.clock += time.Duration(one.Delay[0]) * gifTick
	return a.canvas, at, nil
}

// disposeOfLast takes the last frame off the canvas, if it asked for that.
func (a *Animation) disposeOfLast() {
	switch a.disposal {
	case gif.DisposalBackground: // which every browser takes to be transparent
		draw.Draw(a.canvas, a.lastRect, image.Transparent, image.Point{}, draw.Src)
	case gif.DisposalPrevious:
		a.canvas.Pix, a.saved = a.saved, a.canvas.Pix
	}
}

// paint puts a frame on the canvas, and keeps what its disposal will need.
func (a *Animation) paint(frame *image.Paletted, disposal byte) {
	a.disposal = disposal
	a.lastRect = frame.Rect
	if disposal == gif.DisposalPrevious {
		a.saved = append(a.saved[:0], a.canvas.Pix...)
	}
	op := draw.Over
	if frame.Opaque() {
		op = draw.Src // which is much the faster
	}
	draw.Draw(a.canvas, frame.Rect, frame, frame.Rect.Min, op)
}

// Skip passes over the next frame without decoding it.
func (a *Animation) Skip() error {
	_, err := a.cutFrame()
	return err
}

// cutFrame leaves a GIF of just the next frame in a.file.
func (a *Animation) cutFrame() (found bool, err error) {
	a.file.Reset()
	a.file.Write(a.header)
	for a.More() {
		// The second byte is an extension's label, or the first of an image's description.
		start, err := a.copy(2)
		if err != nil {
			return false, err
		}
		switch start[0] {
		case gifExtension:
			if err := a.copyBlocks(); err != nil {
				return false, err
			}
		case gifImage:
			err := a.copyImage()
			a.file.WriteByte(gifTrailer)
			return true, err
		default:
			return false, fmt.Errorf("gif: unknown part 0x%02x", start[0])
		}
	}
	return false, nil
}

// copy moves n bytes from the source to a.file. It returns them too, valid until the next read.
func (a *Animation) copy(n int) ([]byte, error) {
	if a.file.Len() > maxGIFFrame {
		return nil, errors.New("gif: a frame is longer than any picture within the limit")
	}
	part, err := a.src.Peek(n)
	if err != nil {
		return nil, err
	}
	a.file.Write(part)
	_, err = a.src.Discard(n)
	return part, err
}

// copyImage copies what follows the first two bytes of an image.
func (a *Animation) copyImage() error {
	const restOfDescription, codeSizeBytes = 8, 1
	description, err := a.copy(restOfDescription)
	if err != nil {
		return err
	}
	flags := description[restOfDescription-1]
	if err := a.copyTable(flags); err != nil {
		return err
	}
	if _, err := a.copy(codeSizeBytes); err != nil {
		return err
	}
	return a.copyBlocks()
}

// copyTable copies a colour table, if the flags say that one follows.
func (a *Animation) copyTable(flags byte) error {
	const hasTable = 0x80
	if flags&hasTable == 0 {
		return nil
	}
	_, err := a.copy(gifTableSize(flags))
	return err
}

// copyBlocks copies blocks of data, each after its size, up to an empty one.
func (a *Animation) copyBlocks() error {
	for {
		size, err := a.copy(1)
		if err != nil || size[0] == 0 {
			return err
		}
		if _, err := a.copy(int(size[0])); err != nil {
			return err
		}
	}
}
