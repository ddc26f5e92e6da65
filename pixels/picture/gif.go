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

// maxGIFFrame bounds the bytes of one frame, which LZW keeps under two a pixel.
const maxGIFFrame = 2 * MaxFramePixels

// An Animation plays a GIF one frame at a time. image/gif holds all frames in
// memory, so each is cut out and handed to it as a file of its own.
type Animation struct {
	// Size is that of every frame, and Drawn is [IsDrawn] of the file.
	Size  image.Point
	Drawn bool

	src    *bufio.Reader
	header []byte
	file   bytes.Buffer
	canvas *image.RGBA
	saved  []byte // the canvas to go back to
	undo   func() // the last frame's disposal
	clock  time.Duration
}

// NewAnimation reads the head of a GIF.
func NewAnimation(src io.Reader) (*Animation, error) {
	a := &Animation{src: bufio.NewReader(src), undo: func() {}}
	head, _ := a.src.Peek(markReach) // or all that there is
	a.Drawn = IsDrawn(head)
	screen, err := a.copy(13)
	if err == nil {
		err = a.copyTable(screen[10])
	}
	if err != nil {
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
	a.undo()
	frame := one.Image[0]
	switch a.undo = func() {}; one.Disposal[0] {
	case gif.DisposalBackground: // which every browser takes to be transparent
		a.undo = func() { draw.Draw(a.canvas, frame.Rect, image.Transparent, image.Point{}, draw.Src) }
	case gif.DisposalPrevious:
		a.saved = append(a.saved[:0], a.canvas.Pix...)
		a.undo = func() { a.canvas.Pix, a.saved = a.saved, a.canvas.Pix }
	}
	op := draw.Over
	if frame.Opaque() {
		op = draw.Src // which is much the faster
	}
	draw.Draw(a.canvas, frame.Rect, frame, frame.Rect.Min, op)
	at := a.clock
	a.clock += time.Duration(one.Delay[0]) * 10 * time.Millisecond
	return a.canvas, at, nil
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
		part, err := a.copy(2)
		switch {
		case err != nil:
			return false, err
		case part[0] == gifExtension:
			err = a.copyBlocks()
		case part[0] == gifImage:
			if part, err = a.copy(8); err == nil {
				err = a.copyTable(part[7])
			}
			if err == nil {
				_, err = a.copy(1) // the code size
			}
			if err == nil {
				err = a.copyBlocks()
			}
			a.file.WriteByte(gifTrailer)
			return true, err
		default:
			err = fmt.Errorf("gif: unknown part 0x%02x", part[0])
		}
		if err != nil {
			return false, err
		}
	}
	return false, nil
}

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

func (a *Animation) copyTable(flags byte) (err error) {
	if flags&0x80 != 0 {
		_, err = a.copy(3 << (flags&7 + 1))
	}
	return err
}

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
