package recording

// What cannot be read is passed over only if it plainly holds no frames. In any
// spelling, a grid gives itself away by its many rows of 64 cells. A log that
// packs its frames has the keys of a step beside long, unbroken data. Binary files cannot
// be looked into, so only those of a few everyday kinds count as holding none.

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"arcparse/pixels"
)

const (
	// fewestRows is the number of rows from which text looks like a grid.
	fewestRows = pixels.Size / 2
	// mostLabels is the number of words that a row may have beside its cells.
	mostLabels = 3
	// shortestPacked is the length from which a word, or a series of numbers, could be a packed frame.
	shortestPacked = 128
)

// stepKeys holds how the keys of a step begin, up to keyStart letters.
var stepKeys = []string{"action", "game_i", "frame", "frame_"}

const keyStart = 6

// A gridSensor notices text that looks like frames. It cuts the text into
// stretches at line ends, quotes and closing brackets, and those into words.
type gridSensor struct {
	rows    int // stretches in a row that could be a grid's
	sawGrid bool

	sawStepKey, sawPacked bool
	sawPairs              bool // whether numbers came in twos, as run lengths do
	numbers               int  // words in a row that begin with a digit

	// These are of the current stretch.
	words, signs int
	rowWords     int    // that could each be a row
	repeats      int    // of the sign before, in the current word
	word         []byte // the start of the current one
	wordSigns    int
	quoted       bool // whether it follows a quote
	last         byte // that was no white space
}

func (s *gridSensor) sensed() bool { return s.sawGrid || s.sawStepKey && s.sawPacked }

func (s *gridSensor) take(text []byte) {
	for _, c := range text {
		// Pretty-printed JSON has a line for each cell.
		continues := s.last == ',' || s.last == '['
		switch {
		case c == '\n' && !continues || c == '"' || c == ']':
			s.endStretch()
			s.quoted = c == '"'
		case c <= ' ' || c == ',' || c == ';' || c == '[' || c == '|' || c == '\\':
			s.endWord()
		default:
			s.addSign(c)
		}
		if c > ' ' {
			s.last = c
		}
	}
}

func (s *gridSensor) addSign(c byte) {
	if len(s.word) < keyStart {
		s.word = append(s.word, c)
	}
	// A run length may also be joined to its colour, as in 5*12.
	if len(s.word) > 1 && isDigit(s.word[0]) && strings.IndexByte("*x:", c) >= 0 {
		s.sawPairs = true
	}
	if c == s.last || c >= utf8.RuneSelf {
		s.repeats++
	}
	if utf8.RuneStart(c) {
		s.wordSigns++
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (s *gridSensor) endWord() {
	if s.wordSigns == 0 {
		return
	}
	s.numbers++
	if !isDigit(s.word[0]) {
		s.numbers = 0
	}
	isKey := s.words == 0 && s.quoted && slices.Contains(stepKeys, strings.ToLower(string(s.word)))
	s.sawStepKey = s.sawStepKey || isKey
	isRuler := s.repeats >= s.wordSigns-1
	s.sawPacked = s.sawPacked || s.wordSigns >= shortestPacked && !isRuler || s.numbers >= shortestPacked && s.sawPairs
	s.sawGrid = s.sawGrid || s.wordSigns%gridCells == 0
	// The "n" of an escaped line end sticks to the row after it.
	isRowLong := s.wordSigns == pixels.Size || s.wordSigns == pixels.Size+1
	// Unlike a checksum's digits, most cells are like the one before.
	if isRowLong && s.repeats >= pixels.Size/4 {
		s.rowWords++
	}
	s.words++
	s.signs += s.wordSigns
	s.word, s.wordSigns, s.repeats = s.word[:0], 0, 0
}

func (s *gridSensor) endStretch() {
	s.endWord()
	s.sawPairs = s.sawPairs || s.words == 2 && s.numbers >= 2
	const longestGap = 16 // signs between two rows, such as a label or a key
	switch {
	case s.words >= gridCells && s.words%gridCells <= mostLabels:
		s.sawGrid = true
	case s.rowWords >= fewestRows:
		s.sawGrid = true // in one string
	case s.rowWords > 0 || s.words >= pixels.Size && s.words <= pixels.Size+mostLabels:
		s.rows++
	case s.signs > longestGap:
		s.rows = 0
	}
	s.sawGrid = s.sawGrid || s.rows >= fewestRows
	s.words, s.signs, s.rowWords = 0, 0, 0
}

// everydayEndings are those of files that lie beside recordings, and are none.
var everydayEndings = []string{".pdf", ".pyc", ".so", ".dll", ".dylib", ".exe", ".ico", ".ttf", ".otf", ".woff", ".woff2"}

// MayHoldFrames reports whether an input in which no frames were found could be a
// recording all the same, in a form that is not read.
func (in Input) MayHoldFrames() bool {
	name := strings.ToLower(filepath.Base(in.Path))
	if slices.Contains(everydayEndings, filepath.Ext(name)) || name == "thumbs.db" {
		return false
	}
	file, err := openRegular(in.Path)
	if err != nil {
		return true
	}
	defer file.Close()
	r := NewReader(file, in.Path, Options{})
	defer r.Close()
	content, kind, err := r.unwrap(file)
	return err != nil || kind != isText || textMayHoldFrames(bufio.NewReader(content))
}

func textMayHoldFrames(text *bufio.Reader) bool {
	head, _ := text.Peek(text.Size()) // or all that there is
	switch {
	case isBinary(head):
		return true
	case bytes.Contains(head, []byte(`,"hash_epoch":`)), bytes.Contains(head, []byte("<title>arcparse")):
		return false // it is parse's own output
	}
	var sensor gridSensor
	for !sensor.sensed() {
		part, err := text.ReadSlice('\n')
		sensor.take(part)
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			sensor.endStretch()
			return sensor.sensed() || !errors.Is(err, io.EOF)
		}
	}
	return true
}

// isBinary reports whether text has a control character that no editor or terminal log would write.
func isBinary(text []byte) bool {
	return slices.ContainsFunc(text, func(c byte) bool { return c < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1b", rune(c)) })
}
