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

// lookAhead is how many frames have been guessed at, itself included, when one is settled.
const lookAhead = 8

// A frame is one picture of a clip, as far as it could be read.
type frame struct {
	at    time.Duration
	guess *picture.Guess // shared by frames in a row with the same pixels, or nil if there is none
	grid  pixels.Grid
	err   error
}

// A frameReader reads each frame of a clip with the help of those round it. It guesses
// at a few frames ahead, so that what they show is known when a frame's doubts are settled.
type frameReader struct {
	source  Frames
	reader  *picture.Reader
	context picture.Context

	ahead     []frame // guessed at, and not yet settled
	end       error   // with which the source ended
	newest    frame   // the last that was guessed at
	newestPix []byte  // its pixels
	settled   frame   // the last that was settled
}

func (f *frameReader) next() (frame, error) {
	for len(f.ahead) < lookAhead && f.end == nil {
		f.guessAhead()
	}
	if len(f.ahead) == 0 {
		return frame{}, f.end
	}
	current := f.ahead[0]
	f.ahead = f.ahead[1:]
	switch current.guess {
	case nil:
		// It has its error already.
	case f.settled.guess:
		// The same pixels get the same answer.
		current.grid, current.err = f.settled.grid, f.settled.err
	default:
		f.context.After = f.guessAfter(current.guess)
		current.err = f.reader.Settle(current.guess, &f.context, &current.grid)
	}
	f.settled = current
	return current, nil
}

// guessAfter returns the next guess that is of another picture, or nil.
func (f *frameReader) guessAfter(guess *picture.Guess) *picture.Guess {
	for _, later := range f.ahead {
		if later.guess != guess {
			return later.guess
		}
	}
	return nil
}

// guessAhead takes one more frame from the source.
func (f *frameReader) guessAhead() {
	img, at, err := f.source.Next()
	if err != nil {
		f.end = err
		return
	}
	// Most pictures are just like the last.
	if !bytes.Equal(img.Pix, f.newestPix) {
		f.newestPix = append(f.newestPix[:0], img.Pix...)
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
