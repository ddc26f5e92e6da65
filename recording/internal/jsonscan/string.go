package jsonscan

// A string may be far longer than the window, so it is taken in parts, each up to
// the next quote or to the end of the view. It ends at the first quote that no
// backslash escapes.

import (
	"bytes"

	"arcparse/recording/internal/window"
)

// A string that is longer than these, without its first quote, gives way to droppedString.
const (
	longestString       = 4096
	longestWantedString = MaxFields/2 - 1 // so that it cannot break that limit by itself

	droppedString = `"(a text too long to keep)"`
)

// copyString copies a string of any length from its opening quote on.
func (s *Scanner) copyString() error {
	longest := longestString
	// The key "npy" holds a frame, as a NumPy file in base64.
	if s.opts.LongStrings || s.afterKey(`"npy"`) {
		longest = longestWantedString
	}
	start := len(s.value.Fields)
	s.value.Fields = append(s.value.Fields, '"')
	s.in.Skip(1)

	length := 0
	escaped := false // whether a backslash escapes the next byte
	for s.in.Need(1) {
		part, _, atQuote := bytes.Cut(s.in.Bytes(), []byte{'"'})
		// JSON allows no line end in a string, so the line stops short.
		if bytes.IndexByte(part, '\n') >= 0 {
			return window.ErrCutOff
		}
		escaped = escapesNext(part, escaped)
		n := len(part)
		if atQuote {
			n++
		}
		length += n
		if length <= longest {
			s.value.Fields = append(s.value.Fields, s.in.Bytes()[:n]...)
		} else {
			s.value.Fields = append(s.value.Fields[:start], droppedString...)
		}
		s.in.Skip(n)
		if atQuote {
			if !escaped {
				return nil
			}
			escaped = false // the quote used the backslash up
		}
	}
	return s.in.CutOff()
}

// escapesNext reports whether the byte after a part of a string is escaped,
// given whether the part's own first byte is.
func escapesNext(part []byte, firstEscaped bool) bool {
	backslashes := len(part) - len(bytes.TrimRight(part, `\`))
	if firstEscaped && backslashes == len(part) {
		// They began in the part before.
		backslashes++
	}
	return backslashes%2 == 1
}
