package video

import (
	"errors"
	"fmt"
	"io"
	"time"

	"arcparse/pixels/picture"
)

// A Settler passes on the grids at which a clip comes to rest.
type Settler struct {
	// Passed counts the stills that were too brief to be steps.
	Passed int

	queue        stillQueue
	shortestStep time.Duration // the least time for which a step shows
	judged       bool          // whether that is known

	previous *Still // the one before those in the queue
	lastStep *Still // the last that was passed on
}

// NewSettler returns a Settler for which a grid is settled once it has stayed
// for shortestStep. If that is 0, it is worked out from the start of the clip.
func NewSettler(frames Frames, reader *picture.Reader, shortestStep time.Duration) *Settler {
	reader.Lossy = true
	return &Settler{
		queue:        stillQueue{frames: frameReader{source: frames, reader: reader}},
		shortestStep: shortestStep,
		judged:       shortestStep > 0,
	}
}

// Next returns the next settled grid that differs from the last, or io.EOF. A
// picture that may be a step but cannot be read is an error. With
// [picture.ErrCoarse] there is a still all the same.
func (s *Settler) Next() (*Still, error) {
	if err := s.judgeRhythm(); err != nil {
		return nil, err
	}
	for {
		// The still after the next must have ended, for its length to be known.
		const ahead = 3
		s.queue.fill(ahead, s.shortestStep)
		if len(s.queue.stills) == 0 {
			return nil, s.queue.end
		}
		still, previous := s.queue.stills[0], s.previous
		s.queue.stills = s.queue.stills[1:]
		s.previous = still

		// A clip without any other step ends on one, however briefly it shows.
		isOnly := s.lastStep == nil && len(s.queue.stills) == 0
		mustBeRead := still.fatal || isOnly || s.mayBeStep(previous, still)
		switch {
		case mustBeRead && !isRead(still.err):
			return nil, fmt.Errorf("at %.2f s: %w", still.From.Seconds(), still.err)
		case s.isBrief(still) && !isOnly:
			s.Passed++
		case s.lastStep == nil || still.Grid != s.lastStep.Grid:
			s.lastStep = still
			return still, still.err
		}
	}
}

// judgeRhythm works out the shortest step, unless that is known.
func (s *Settler) judgeRhythm() (err error) {
	if s.judged {
		return nil
	}
	s.judged = true
	// Only the start of a long clip is looked at, so that memory does not grow with it.
	const mostStills = 1024
	s.queue.fill(mostStills, s.shortestStep)
	isWholeClip := errors.Is(s.queue.end, io.EOF)
	s.shortestStep, err = shortestStepOf(s.queue.stills, isWholeClip, s.queue.frames.reader.IsKnown)
	return err
}

func (s *Settler) isBrief(still *Still) bool { return still.length() < s.shortestStep }

// mayBeStep reports whether the still just taken from the queue could be a step, or a
// part of one whose other parts are too brief by themselves.
func (s *Settler) mayBeStep(previous, still *Still) bool {
	length := still.length()
	if previous != nil && s.isBrief(previous) {
		length += previous.length()
	}
	if len(s.queue.stills) > 0 && s.isBrief(s.queue.stills[0]) {
		length += s.queue.stills[0].length()
	}
	return length >= s.shortestStep
}
