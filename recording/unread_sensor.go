package recording

// In any spelling, a grid gives itself away by its many rows of 64 cells. A log
// that packs its frames has the keys of a step beside long, unbroken data.
//
// To see either, the text is cut into segments at line ends, quotes and closing
// brackets, and those into words. A cell is then a word of a segment, or a character
// of a word. A grid is a series of segments that could each be a row, one segment
// with all its rows or cells, or one word with all its cells.

import (
	"strings"
	"unicode/utf8"

	"arcparse/pixels"
)

const (
	// fewestRows is the number of rows from which text looks like a grid.
	fewestRows = pixels.Size / 2
	// fewestRepeats is the number of characters of a row that are like the one before, at least.
	fewestRepeats = pixels.Size / 4
	// mostLabels is the number of words that a row may have beside its cells.
	mostLabels = 3
	// longestGap is the number of characters that may stand between two rows, as a label or a key.
	longestGap = 16
	// shortestPacked is the length from which a word, or a series of numbers, could be a packed frame.
	shortestPacked = 128
	// keptOfWord is the number of a word's first bytes that isStepKey needs.
	keptOfWord = len("action")
)

// isStepKey reports whether a word that begins with start is a key that steps have.
func isStepKey(start []byte) bool {
	key := strings.ToLower(string(start))
	isAction := strings.HasPrefix(key, "action")                  // also actions, action_input
	isFrame := key == "frame" || strings.HasPrefix(key, "frame_") // but not frames, framework
	isGame := strings.HasPrefix(key, "game_i")                    // game_id, game_index
	return isAction || isFrame || isGame
}

// A frameSensor notices text that looks like frames.
type frameSensor struct {
	sawGrid       bool
	sawStepKey    bool
	sawPacked     bool
	sawRunLengths bool // numbers in twos, such as [5, 12] or 5*12

	rows     int  // segments in a series that could be a grid's rows
	numbers  int  // words in a series that begin with a digit
	lastByte byte // that was no white space

	segment sensedSegment
	word    sensedWord
}

type sensedSegment struct {
	followsQuote bool
	words        int
	characters   int // in its words
	rowWords     int // words that could each be a row
}

type sensedWord struct {
	start      []byte // up to keptOfWord
	characters int
	repeats    int // bytes that are like the one before, or no ASCII
}

func (s *frameSensor) sawFrames() bool { return s.sawGrid || s.sawStepKey && s.sawPacked }

func (s *frameSensor) take(text []byte) {
	for _, c := range text {
		switch {
		case s.endsSegment(c):
			s.endSegment()
			s.segment.followsQuote = c == '"'
		case endsWord(c):
			s.endWord()
		default:
			s.addToWord(c)
		}
		if c > ' ' {
			s.lastByte = c
		}
	}
}

func (s *frameSensor) endsSegment(c byte) bool {
	if c == '\n' {
		// Pretty-printed JSON has a line for each cell.
		return s.lastByte != ',' && s.lastByte != '['
	}
	return c == '"' || c == ']'
}

func endsWord(c byte) bool {
	switch c {
	case ',', ';', '[', '|', '\\':
		return true
	}
	return c <= ' '
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (s *frameSensor) addToWord(c byte) {
	word := &s.word
	if len(word.start) < keptOfWord {
		word.start = append(word.start, c)
	}
	// A run length may be joined to its colour, as in 5*12.
	if isDigit(word.start[0]) && strings.IndexByte("*x:", c) >= 0 {
		s.sawRunLengths = true
	}
	// Characters of several bytes, such as coloured squares, are not compared.
	if c == s.lastByte || c >= utf8.RuneSelf {
		word.repeats++
	}
	if utf8.RuneStart(c) {
		word.characters++
	}
}

func (s *frameSensor) endWord() {
	word := &s.word
	if word.characters == 0 {
		return
	}
	if isDigit(word.start[0]) {
		s.numbers++
	} else {
		s.numbers = 0
	}
	couldBeKey := s.segment.followsQuote && s.segment.words == 0
	if couldBeKey && isStepKey(word.start) {
		s.sawStepKey = true
	}
	manyRunLengths := s.sawRunLengths && s.numbers >= shortestPacked
	if word.couldBePacked() || manyRunLengths {
		s.sawPacked = true
	}
	if word.characters%gridCells == 0 {
		s.sawGrid = true
	}
	if word.couldBeRow() {
		s.segment.rowWords++
	}
	s.segment.words++
	s.segment.characters += word.characters
	*word = sensedWord{start: word.start[:0]}
}

func (w *sensedWord) couldBePacked() bool {
	isRuler := w.repeats >= w.characters-1 // such as a line of '='
	return w.characters >= shortestPacked && !isRuler
}

func (w *sensedWord) couldBeRow() bool {
	// The "n" of an escaped line end sticks to the row after it.
	hasRowLength := w.characters == pixels.Size || w.characters == pixels.Size+1
	// Unlike a checksum's digits, many cells are like the one before.
	return hasRowLength && w.repeats >= fewestRepeats
}

func (s *frameSensor) endSegment() {
	s.endWord()
	segment := &s.segment
	isPairOfNumbers := segment.words == 2 && s.numbers >= 2
	if isPairOfNumbers {
		s.sawRunLengths = true
	}
	switch {
	case segment.couldBeGrids():
		s.sawGrid = true
	case segment.couldBeRow():
		s.rows++
	case segment.characters > longestGap:
		s.rows = 0
	}
	if s.rows >= fewestRows {
		s.sawGrid = true
	}
	*segment = sensedSegment{}
}

func (s *sensedSegment) couldBeGrids() bool {
	isFlatList := s.words >= gridCells && s.words%gridCells <= mostLabels
	isRowsInOneString := s.rowWords >= fewestRows
	return isFlatList || isRowsInOneString
}

func (s *sensedSegment) couldBeRow() bool {
	hasWordForEachCell := s.words >= pixels.Size && s.words <= pixels.Size+mostLabels
	return hasWordForEachCell || s.rowWords > 0
}
