package recording

import (
	"fmt"
	"strings"
)

// Skipped counts the items of an input that are not steps.
type Skipped struct {
	others       int // footers, token logs and analyses
	errorReplies int
	frameless    int // steps that were saved without frames

	sawObjectsRecord bool // among the others
}

// Add adds the counts of another input.
func (s *Skipped) Add(other Skipped) {
	s.others += other.others
	s.errorReplies += other.errorReplies
	s.frameless += other.frameless
}

func (s Skipped) String() string {
	var parts []string
	add := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d × %s", n, what))
		}
	}
	add(s.others, "footer, log or other item")
	add(s.errorReplies, "error reply")
	add(s.frameless, "step saved without frames")
	return strings.Join(parts, ", ")
}

// whyNoSteps returns the error for an input of which everything was skipped.
func (s Skipped) whyNoSteps() error {
	switch {
	case s.frameless > 0:
		return fmt.Errorf("its %d steps were saved without frames, so there is nothing to read", s.frameless)
	case s.sawObjectsRecord:
		return fmt.Errorf("%w: objects records keep no pixels; give the recording that they came from", ErrNoFrames)
	case s.errorReplies > 0:
		return fmt.Errorf("%w, only error replies (%d)", ErrNoFrames, s.errorReplies)
	case s.others > 0:
		return fmt.Errorf(`%w: no object has a "frame", "board" or "world" key of its own`, ErrNoFrames)
	}
	return ErrNoFrames
}
