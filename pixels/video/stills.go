package video

import (
	"errors"
	"io"
	"time"

	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// A Still is a grid that stayed on screen for a time.
type Still struct {
	Grid     pixels.Grid
	From, To time.Duration

	frames int
	err    error // why its first frame could not be read
	// fatal says that it cannot be passed over as a blur between two grids: it
	// showed something other than a blurred board, or it stayed too long.
	fatal bool
}

func (s *Still) length() time.Duration { return s.To - s.From }

// goesOnIn reports whether a frame belongs to the still. Frames in a row that cannot be read are one still.
func (s *Still) goesOnIn(f *frame) bool {
	if isRead(s.err) && isRead(f.err) {
		return s.Grid == f.grid
	}
	return isRead(s.err) == isRead(f.err)
}

// A stillQueue joins the frames of a clip into stills.
type stillQueue struct {
	frames frameReader
	stills []*Still // the last may go on
	end    error    // with which the clip ended

	lastFrameAt time.Duration
	shortestGap time.Duration // between two frames
	longestGap  time.Duration
}

// longestBlur is the time after which a picture that cannot be read is no transition.
const longestBlur = time.Second

// fill reads on until there are n stills, or the clip ends. shortestStep is 0 if it is not known.
func (q *stillQueue) fill(n int, shortestStep time.Duration) {
	for len(q.stills) < n && q.end == nil {
		f, err := q.frames.next()
		if err != nil {
			q.finish(err)
			return
		}
		still := q.add(&f)
		if !isRead(f.err) && still.length() > max(shortestStep, longestBlur) {
			still.fatal = true
			q.end = io.EOF // as the Settler will stop there
		}
	}
}

// add returns the still that a frame has joined or begun.
func (q *stillQueue) add(f *frame) *Still {
	var current *Still
	if len(q.stills) > 0 {
		current = q.stills[len(q.stills)-1]
		current.To = f.at
		q.noteGap(f.at - q.lastFrameAt)
	}
	q.lastFrameAt = f.at
	if current == nil || !current.goesOnIn(f) {
		current = &Still{Grid: f.grid, From: f.at, err: f.err}
		q.stills = append(q.stills, current)
	}
	current.frames++
	current.To = f.at + q.shortestGap // until the next frame tells
	if !isRead(f.err) && !errors.Is(f.err, picture.ErrBlurred) {
		current.fatal = true
	}
	return current
}

func (q *stillQueue) noteGap(gap time.Duration) {
	if gap > 0 && (q.shortestGap == 0 || gap < q.shortestGap) {
		q.shortestGap = gap
	}
	q.longestGap = max(q.longestGap, gap)
}

// finish deals with the last still, whose length no later frame tells.
func (q *stillQueue) finish(err error) {
	q.end = err
	if len(q.stills) == 0 {
		return
	}
	last := q.stills[len(q.stills)-1]
	if !errors.Is(err, io.EOF) {
		// The frames just before a cut may be damaged, or out of order.
		const mostDamaged = 3
		if last.frames <= mostDamaged || !isRead(last.err) {
			q.stills = q.stills[:len(q.stills)-1]
		}
		return
	}
	hasUnevenFrames := q.longestGap > 2*q.shortestGap
	if hasUnevenFrames {
		// Such a recorder writes a frame only when the picture changes, and holds the last.
		last.To = q.lastFrameAt + q.longestGap
	}
}
