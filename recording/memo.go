package recording

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tidwall/gjson"
)

// A fieldMemo remembers what objects said. Apart from its grids and its clock,
// nearly every line of a recording is just like some earlier one.
type fieldMemo map[string]*fields

// These bound a memo's memory.
const (
	mostMemos   = 512
	longestMemo = 1024
)

// read returns the fields of what a scanner left of an object, whose clock it may overwrite.
func (m *fieldMemo) read(s *objectScanner) (*fields, error) {
	keep := s.frames == 1 && len(s.rest) <= longestMemo && !s.keepStrings
	if keep {
		if !s.heads.known || len(s.rest) > s.heads.length+len(`[]}}`) {
			stopClock(s.rest)
		}
		if known, ok := (*m)[string(s.rest)]; ok {
			return known, nil
		}
	}
	text := string(s.rest)
	if !gjson.Valid(text) {
		if text = withoutNaN(text); !gjson.Valid(text) {
			// This library is slower, but says what is wrong.
			return &fields{}, fmt.Errorf("not JSON: %w", json.Unmarshal([]byte(text), new(json.RawMessage)))
		}
	}
	got, err := readFields(text, s.frames)
	if keep && err == nil {
		if len(*m) == mostMemos || *m == nil {
			*m = fieldMemo{}
		}
		(*m)[text] = &got
	}
	return &got, err
}

// heads remembers the text before the frame of earlier objects, so as not to scan it again.
type heads struct {
	depths map[string]int // of the frame, by the text
	length int            // of the last
	known  bool           // whether this object's was
}

// skipHead takes the object's head if it has been seen, and returns the depth at its end.
func (s *objectScanner) skipHead() (depth int) {
	h := &s.heads
	if h.known = false; h.length > 0 && h.length < len(s.buf) && s.buf[h.length] == '[' {
		s.rest = append(s.rest, s.buf[:h.length]...)
		stopClock(s.rest)
		if depth, h.known = h.depths[string(s.rest)]; h.known {
			s.skip(h.length)
		} else {
			s.rest = s.rest[:0]
		}
	}
	return depth
}

// learnHead notes the text so far, which has just reached a frame.
func (s *objectScanner) learnHead(depth, firstLine int) {
	h := &s.heads
	if h.known || s.frames > 0 || s.keepStrings || s.lineNo != firstLine || len(s.rest) > longestMemo {
		return
	}
	if len(h.depths) == mostMemos || h.depths == nil {
		h.depths = map[string]int{}
	}
	stopClock(s.rest)
	h.depths[string(s.rest)], h.length = depth, len(s.rest)
}

// stopClock makes all digits of the timestamp alike, as nothing reads it.
func stopClock(object []byte) {
	const key = `"timestamp":`
	value, first := bytes.CutPrefix(object, []byte("{"+key))
	if !first {
		_, value, _ = bytes.Cut(object, []byte(key))
	}
	for i, c := range value {
		switch {
		case c == ',' || c == '}':
			return
		case c-'0' < 10:
			value[i] = '1'
		}
	}
}
