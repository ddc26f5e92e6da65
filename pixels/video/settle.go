package video

import (
	"errors"
	"fmt"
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
	err    error // why the picture could not be read
	// foreign says that it showed something else than a board that is merely blurred.
	foreign bool
}

func (s *Still) length() time.Duration { return s.To - s.From }

// A Settler passes on the grids at which a clip comes to rest.
type Settler struct {
	// Passed counts the stills that were too brief to be steps.
	Passed int

	frames frameReader
	hold   time.Duration
	judged bool // whether hold is known

	stills   []*Still // read, and not yet passed on; the last may go on
	end      error
	previous *Still // the one before stills
	last     *Still // that was passed on

	lastFrame   time.Duration // when it appeared
	shortestGap time.Duration // between two frames
	longestGap  time.Duration
}

// NewSettler returns a Settler for which a grid is settled once it has stayed
// for hold. If that is 0, it is worked out from the start of the clip.
func NewSettler(frames Frames, reader *picture.Reader, hold time.Duration) *Settler {
	reader.Lossy = true
	return &Settler{frames: frameReader{source: frames, reader: reader}, hold: hold, judged: hold > 0}
}

// sampleStills is how many stills are looked at to work out the hold.
const sampleStills = 1024

// Next returns the next settled grid that differs from the last, or io.EOF. A
// picture that may be a step but cannot be read is an error. With
// [picture.ErrCoarse] there is a still all the same.
func (s *Settler) Next() (*Still, error) {
	if err := s.judge(); err != nil {
		return nil, err
	}
	// The still after the next must have ended, for its length to be known.
	const ahead = 3
	for s.fill(ahead); len(s.stills) > 0; s.fill(ahead) {
		still, previous := s.stills[0], s.previous
		s.stills, s.previous = s.stills[1:], still
		isOnly := s.last == nil && len(s.stills) == 0
		switch {
		case !isRead(still.err) && (still.foreign || isOnly || s.mayBeStep(previous, still)):
			return nil, fmt.Errorf("at %.2f s: %w", still.From.Seconds(), still.err)
		case still.length() < s.hold && !isOnly:
			s.Passed++
		case s.last == nil || still.Grid != s.last.Grid:
			s.last = still
			return still, still.err
		}
	}
	return nil, s.end
}

func (s *Settler) judge() (err error) {
	if s.judged {
		return nil
	}
	s.judged = true
	s.fill(sampleStills)
	s.hold, err = holdFor(s.stills, errors.Is(s.end, io.EOF), s.frames.reader.IsKnown)
	return err
}

// mayBeStep reports whether a blurred still could be a step, or a part of one
// whose other parts are too brief by themselves.
func (s *Settler) mayBeStep(previous, blurred *Still) bool {
	length := blurred.length()
	if previous != nil && previous.length() < s.hold {
		length += previous.length()
	}
	if len(s.stills) > 0 && s.stills[0].length() < s.hold {
		length += s.stills[0].length()
	}
	return length >= s.hold
}

// fill reads on until there are n stills, or the clip ends.
func (s *Settler) fill(n int) {
	for len(s.stills) < n && s.end == nil {
		f, err := s.frames.next()
		if err != nil {
			s.finish(err)
			return
		}
		s.add(&f)
	}
}

// hopeless is the time after which a picture that cannot be read is no transition.
const hopeless = time.Second

func (s *Settler) add(f *frame) {
	var current *Still
	if len(s.stills) > 0 {
		current = s.stills[len(s.stills)-1]
		s.noteGap(f.at - s.lastFrame)
		current.To = f.at
	}
	s.lastFrame = f.at
	if current == nil || !current.goesOnIn(f) {
		current = &Still{Grid: f.grid, From: f.at, err: f.err}
		s.stills = append(s.stills, current)
	}
	current.frames++
	current.To = f.at + s.shortestGap
	current.foreign = current.foreign || !isRead(f.err) && !errors.Is(f.err, picture.ErrBlurred)
	if !isRead(f.err) && current.length() > max(s.hold, hopeless) {
		current.foreign = true
		s.end = io.EOF // as Next will stop there
	}
}

func (s *Still) goesOnIn(f *frame) bool {
	if isRead(s.err) && isRead(f.err) {
		return s.Grid == f.grid
	}
	return isRead(s.err) == isRead(f.err)
}

func (s *Settler) noteGap(gap time.Duration) {
	if gap > 0 && (s.shortestGap == 0 || gap < s.shortestGap) {
		s.shortestGap = gap
	}
	s.longestGap = max(s.longestGap, gap)
}

// finish deals with the last still, whose length no later frame tells.
func (s *Settler) finish(err error) {
	s.end = err
	if len(s.stills) == 0 {
		return
	}
	// The frames just before a cut may be damaged, or out of order.
	const mostDamaged = 3
	last := s.stills[len(s.stills)-1]
	switch {
	case !errors.Is(err, io.EOF) && (last.frames <= mostDamaged || !isRead(last.err)):
		s.stills = s.stills[:len(s.stills)-1]
	case errors.Is(err, io.EOF) && s.longestGap > 2*s.shortestGap:
		// Such a recorder writes a frame only when the picture changes, and holds the last.
		last.To = s.lastFrame + s.longestGap
	}
}
