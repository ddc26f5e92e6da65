package gamefile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/klauspost/compress/s2"

	"arcparse/arc"
	"arcparse/pixels"
)

// A spool keeps steps in a temporary file, so that they can be read again though they came down a pipe.
// The zero value is empty.
type spool struct {
	file   *os.File
	writer *s2.Writer
	err    error // the first that came up
}

// A spooledStep is what rules need of a step, but for its frame.
type spooledStep struct {
	BeginsRun, Missed, HasClick bool
	Action                      arc.ActionID
	State                       arc.State
	Levels, Row, Col            int64
}

func (s *spool) add(h *arc.Header, frame *pixels.Grid, beginsRun bool) {
	if s.file == nil && s.err == nil {
		s.file, s.err = os.CreateTemp("", "arcparse-learn-")
		s.writer = s2.NewWriter(s.file, s2.WriterConcurrency(1))
		if s.err == nil {
			// Where an open file can be removed, none is then left behind by an interrupt.
			_ = os.Remove(s.file.Name())
		}
	}
	if s.err != nil {
		return
	}
	action := h.Taken()
	step := spooledStep{
		BeginsRun: beginsRun, Missed: h.Missed > 0, HasClick: action.HasClick, Action: h.Action, State: h.State,
		Levels: int64(h.Levels), Row: int64(action.Click.Row), Col: int64(action.Click.Col),
	}
	s.err = binary.Write(s.writer, binary.LittleEndian, step)
	if s.err == nil {
		_, s.err = s.writer.Write(frame.Bytes()[:])
	}
}

// replay calls see with each step in turn, until that returns an error.
func (s *spool) replay(see func(h *arc.Header, frame *pixels.Grid, beginsRun bool) error) error {
	if s.file != nil && s.err == nil {
		s.err = s.writer.Flush()
	}
	if s.err != nil {
		return fmt.Errorf("the steps could not be kept in a temporary file, to learn rules from: %w", s.err)
	}
	if s.file == nil {
		return nil
	}
	reader := s2.NewReader(io.NewSectionReader(s.file, 0, math.MaxInt64))
	for {
		var step spooledStep
		var frame pixels.Grid
		err := binary.Read(reader, binary.LittleEndian, &step)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			_, err = io.ReadFull(reader, frame.Bytes()[:])
		}
		if err == nil {
			err = see(step.header(), &frame, step.BeginsRun)
		}
		if err != nil {
			return err
		}
	}
}

func (s *spooledStep) header() *arc.Header {
	h := &arc.Header{Action: s.Action, State: s.State, Levels: arc.Count(s.Levels)}
	if s.HasClick {
		h.Click = &pixels.Point{Row: int(s.Row), Col: int(s.Col)}
	}
	if s.Missed {
		h.Missed = 1
	}
	return h
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close() // nothing in it is needed
		_ = os.Remove(s.file.Name())
	}
	*s = spool{}
}
