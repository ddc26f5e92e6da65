package video

import (
	"bytes"
	"errors"
	"image"
	"time"

	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// Frames is a source of timed pictures, such as a [Decoder].
type Frames interface {
	Next() (*image.RGBA, time.Duration, error)
}

// lookAhead is how many later frames have been seen when one is settled.
const lookAhead = 8

// A frame is one picture of a clip, as far as it could be read.
type frame struct {
	at    time.Duration
	guess *picture.Guess // or nil if no board was found
	grid  pixels.Grid
	err   error
}

// A frameReader reads each frame of a clip with the help of those round it.
type frameReader struct {
	source  Frames
	reader  *picture.Reader
	context picture.Context

	ahead  []frame
	end    error
	newest frame  // the last that was guessed at
	pix    []byte // its picture
	last   frame  // the last that was settled
}

func (f *frameReader) next() (frame, error) {
	for len(f.ahead) < lookAhead && f.end == nil {
		f.guess()
	}
	if len(f.ahead) == 0 {
		return frame{}, f.end
	}
	now := f.ahead[0]
	f.ahead = f.ahead[1:]
	switch now.guess {
	case nil:
	case f.last.guess:
		now.grid, now.err = f.last.grid, f.last.err
	default:
		f.context.After = f.following(now.guess)
		now.err = f.reader.Settle(now.guess, &f.context, &now.grid)
	}
	f.last = now
	return now, nil
}

// following returns the next guess that is of another picture, or nil.
func (f *frameReader) following(guess *picture.Guess) *picture.Guess {
	for _, later := range f.ahead {
		if later.guess != guess {
			return later.guess
		}
	}
	return nil
}

func (f *frameReader) guess() {
	img, at, err := f.source.Next()
	if err != nil {
		f.end = err
		return
	}
	// Most pictures are just like the last.
	if !bytes.Equal(img.Pix, f.pix) {
		f.pix = append(f.pix[:0], img.Pix...)
		f.newest.guess, f.newest.err = f.reader.Guess(img)
		if f.newest.err == nil {
			f.context.Learn(f.newest.guess)
		}
	}
	f.newest.at = at
	f.ahead = append(f.ahead, f.newest)
}

// isRead reports whether an error, which may be nil, leaves a picture's grid certain.
func isRead(err error) bool { return err == nil || errors.Is(err, picture.ErrCoarse) }
