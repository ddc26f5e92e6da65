package video

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// Frames is a source of timed pictures, such as a [Decoder].
type Frames interface {
	Next() (*image.RGBA, time.Duration, error)
}

// A Still is a grid that stayed on screen for a time.
type Still struct {
	Grid     pixels.Grid
	From, To time.Duration
	err      error // why the picture could not be read
}

func (s *Still) length() time.Duration { return s.To - s.From }

// A Settler passes on the grids at which a clip comes to rest.
type Settler struct {
	frames Frames
	reader *picture.Reader
	hold   time.Duration

	stills []*Still // read, and not yet passed on; the last may go on
	frame  time.Duration
	end    error
	last   *Still
	judged bool

	pix   []byte // of the last picture
	shown Still
}

// NewSettler returns a Settler for which a grid is settled once it has stayed
// for hold. If that is 0, it is worked out from the start of the clip.
func NewSettler(frames Frames, reader *picture.Reader, hold time.Duration) *Settler {
	reader.Lossy = true
	return &Settler{frames: frames, reader: reader, hold: hold, judged: hold > 0}
}

// sampleStills is how many stills are looked at to work out the hold.
const sampleStills = 1024

// Next returns the next settled grid that differs from the last, or io.EOF. A
// picture that stays but cannot be read is an error.
func (s *Settler) Next() (*Still, error) {
	if !s.judged {
		s.fill(sampleStills)
		s.hold, s.judged = holdFor(s.stills, s.frame), true
	}
	for s.fill(2); len(s.stills) > 0; s.fill(2) {
		still := s.stills[0]
		s.stills = s.stills[1:]
		whole := s.last == nil && len(s.stills) == 0
		switch {
		case still.length() < s.hold && !whole:
		case still.err != nil && (still.length() > 2*s.frame || whole || s.frame > briefest):
			return nil, fmt.Errorf("at %.2f s: %w", still.From.Seconds(), still.err)
		case still.err == nil && (s.last == nil || still.Grid != s.last.Grid):
			s.last = still
			return still, nil
		}
	}
	return nil, s.end
}

// fill reads on until there are n stills, or the clip ends.
func (s *Settler) fill(n int) {
	for len(s.stills) < n && s.end == nil {
		img, at, err := s.frames.Next()
		if s.end = err; err != nil {
			if !errors.Is(err, io.EOF) && len(s.stills) > 0 {
				s.stills = s.stills[:len(s.stills)-1] // how long it stayed is not known
			}
			return
		}
		next := &Still{From: at}
		s.read(img, next)
		if n := len(s.stills); n > 0 {
			last := s.stills[n-1]
			if gap := at - (last.To - s.frame); gap > 0 && (s.frame == 0 || gap < s.frame) {
				s.frame = gap
			}
			if (last.err != nil) == (next.err != nil) && (last.err != nil || last.Grid == next.Grid) {
				if last.To = at + s.frame; last.err != nil && last.length() > max(s.hold, hopeless) {
					s.end = io.EOF // as Next will stop there
				}
				continue
			}
			last.To = at
		}
		next.To = at + s.frame
		s.stills = append(s.stills, next)
	}
}

// hopeless is the time after which a picture that cannot be read is no transition.
const hopeless = time.Second

// read spares the work for a picture that is just like the last, as most are.
func (s *Settler) read(img *image.RGBA, into *Still) {
	if !bytes.Equal(img.Pix, s.pix) {
		s.pix = append(s.pix[:0], img.Pix...)
		s.shown.err = s.reader.Read(img, &s.shown.Grid)
	}
	into.Grid, into.err = s.shown.Grid, s.shown.err
}

// briefest is the longest time for which an animation shows one of its grids.
const briefest = 125 * time.Millisecond

// holdFor works out how long a settled grid stays. A clip without animation has
// nothing else. In one with it, most stills last one beat of the animation,
// which also pauses for up to six.
func holdFor(stills []*Still, frame time.Duration) time.Duration {
	var lengths []time.Duration
	for _, still := range stills {
		if still.err == nil {
			lengths = append(lengths, still.length())
		}
	}
	if len(lengths) == 0 {
		return 0
	}
	slices.Sort(lengths)
	beat, long := lengths[len(lengths)/3], lengths[len(lengths)-1-len(lengths)/32]
	switch {
	case beat > briefest || beat > 5*frame/2 && long < 5*beat || long < 5*beat/2:
		return min(beat/2, briefest) // which drops only glitches
	case long > 13*beat/2:
		return 13 * beat / 2
	}
	return 5 * beat / 2
}
