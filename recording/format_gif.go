package recording

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"time"

	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// largeGIFFrame is the number of pixels from which a GIF calls for [Options.Large].
const largeGIFFrame = 1 << 20

// newGIFFormat reads each frame of a GIF as a step.
func (r *Reader) newGIFFormat(src io.Reader) (frameFormat, error) {
	reader, err := r.opts.newPictureReader()
	if err != nil {
		return nil, err
	}
	frames, err := openGIF(src, reader)
	if err != nil {
		return nil, err
	}
	return newScaleCheck(frames.next), nil
}

// gifFrames reads the frames of a GIF in turn.
type gifFrames struct {
	animation *picture.Animation
	reader    *picture.Reader
	grid      pixels.Grid
	count     int // of the frames so far
}

func openGIF(src io.Reader, reader *picture.Reader) (*gifFrames, error) {
	animation, err := picture.NewAnimation(src)
	if err != nil {
		return nil, err
	}
	if animation.Size.X*animation.Size.Y > largeGIFFrame {
		reader.Large()
	}
	return &gifFrames{animation: animation, reader: reader}, nil
}

// next is a pictureSource.
func (g *gifFrames) next(step *arc.Step) (image.Point, error) {
	frame, shownAt, err := g.animation.Next()
	size := g.animation.Size
	if err != nil {
		return size, err
	}
	step.Grid = &g.grid
	step.Time = seconds(shownAt)
	g.reader.Drawn = g.animation.Drawn
	number := g.count
	g.count++
	if err := g.reader.Read(frame, &g.grid); err != nil {
		return size, fmt.Errorf("frame %d: %w", number, err)
	}
	return size, nil
}

// eachGIFFrame hands take the frames of a GIF, each with its [picture.ErrCoarse] if it has one.
func eachGIFFrame(src io.Reader, reader *picture.Reader, take func(frame *pixels.Grid, coarse error) error) error {
	frames, err := openGIF(src, reader)
	if err != nil {
		return err
	}
	for {
		var step arc.Step
		_, frameErr := frames.next(&step)
		if errors.Is(frameErr, io.EOF) {
			return nil
		}
		if frameErr != nil && !isCoarse(frameErr) {
			return frameErr
		}
		if err := take(step.Grid, frameErr); err != nil {
			return err
		}
	}
}

// seconds returns a step's time, rounded to milliseconds.
func seconds(d time.Duration) *float64 {
	const millisecondsInSecond = 1000
	milliseconds := math.Round(d.Seconds() * millisecondsInSecond)
	return new(milliseconds / millisecondsInSecond)
}
