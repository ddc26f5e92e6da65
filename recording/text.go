package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"arcparse/pixels"
)

// An alphabet gives each letter of a dump its colour, plus one.
type alphabet [256]uint8

func newAlphabet(spellings ...string) *alphabet {
	a := new(alphabet)
	for _, letters := range spellings {
		for c, letter := range []byte(letters) {
			a[letter] = uint8(c) + 1
		}
	}
	return a
}

var (
	hexDigits   = newAlphabet("0123456789abcdef", "0123456789ABCDEF")
	duckLetters = newAlphabet("WwgGcBMPRbSYOrNp")
)

func known(letter byte) bool { return hexDigits[letter]|duckLetters[letter] != 0 }

const (
	// maxTitle is the length past which JSON in a dump is no title of a grid.
	maxTitle = 256
	// maxTitles bounds the lines between two grids.
	maxTitles = 1_000_000
)

// textForm reads dumps of one line per row: hex digits, Duck's letters, or
// numbers. Blank lines may stand anywhere, and titles between grids.
type textForm struct {
	*window
	grid  pixels.Grid
	lines [pixels.Size]int
	// These are of the last grid that had to be spelt.
	alphabet        *alphabet
	letters, colors pixels.Grid
	// brokenAt is the number of rows that the last grid had at a blank line.
	// If rows follow straight on, that grid took some of the next one's.
	brokenAt int
}

func (f *textForm) next(step *Item) error {
	f.startItem()
	rows, spelt, firstLine := 0, 0, f.lineNo
	firstLabel, titles := noLabel, titleWatch{}
	for f.brokenAt = 0; rows < pixels.Size; {
		line, number, err := f.line()
		switch {
		case errors.Is(err, io.EOF) && rows == 0:
			return io.EOF
		case errors.Is(err, io.EOF):
			return &Error{Line: f.lines[0], Err: wrongRows(rows)}
		case err != nil:
			return &Error{Line: number, Err: err}
		case len(line) == 0:
			f.brokenAt = max(f.brokenAt, rows)
			continue
		}
		if len(line) > maxTitle && bytes.HasPrefix(bytes.TrimLeft(line, "[ "), []byte(`{"`)) {
			return &Error{Line: number, Err: errors.New("JSON begins here, after text that is not JSON; remove that text")}
		}
		row, err := readLabelledRow(line, &f.grid[rows])
		if rows == 0 {
			firstLabel = row.label
		}
		if err == nil && row.isRow {
			err = checkLabel(rows, row.label, firstLabel)
		}
		switch {
		case err != nil:
			return &Error{Line: number, Err: inRow(rows, err)}
		case !row.isRow && rows > 0:
			return &Error{Line: f.lines[0], Err: wrongRows(rows)}
		case !row.isRow && number > firstLine+maxTitles:
			return fmt.Errorf("%w within the limit of %d lines", ErrNoFrames, maxTitles)
		case !row.isRow:
			if err := titles.take(line, number); err != nil {
				return err
			}
			continue
		case row.letters:
			spelt++
		}
		f.lines[rows] = number
		rows++
	}
	if f.brokenAt > 0 && f.rowFollows() {
		return &Error{Line: f.lines[0], Err: wrongRows(f.brokenAt)}
	}
	step.Grid, step.Line = &f.grid, f.lines[0]
	switch spelt {
	case 0:
		return nil
	case pixels.Size:
		return f.spell()
	}
	return &Error{Line: f.lines[0], Err: errors.New("the grid mixes rows of letters with rows of numbers")}
}

// peekLine returns the length of the next line, and of its line end.
func (f *textForm) peekLine() (length, end int, err error) {
	for {
		text := f.buf[:min(len(f.buf), maxRowText)]
		if i := bytes.IndexByte(text, '\n'); i >= 0 {
			text = text[:i+1]
		}
		switch i := bytes.IndexByte(text, '\r'); {
		case i >= 0 && f.need(i+2) && f.buf[i+1] == '\n':
			return i, 2, nil
		case i >= 0:
			return i, 1, nil
		case bytes.HasSuffix(text, []byte{'\n'}):
			return len(text) - 1, 1, nil
		case len(text) == maxRowText:
			return 0, 0, fmt.Errorf("the line is not JSON, and longer than a dump's limit of %d KiB", maxRowText>>10)
		case f.more():
		case !errors.Is(f.err, io.EOF):
			return 0, 0, f.ended()
		case len(text) == 0:
			return 0, 0, io.EOF
		default:
			return len(text), 0, nil
		}
	}
}

func (f *textForm) line() (text []byte, number int, err error) {
	length, end, err := f.peekLine()
	text, number = bytes.TrimSpace(f.buf[:length]), f.lineNo
	f.skip(length + end)
	f.lineNo++
	return text, number, err
}

func (f *textForm) rowFollows() bool {
	length, _, _ := f.peekLine()
	row, _ := readLabelledRow(bytes.TrimSpace(f.buf[:length]), new([pixels.Size]pixels.Color))
	return row.isRow && row.label == noLabel
}

// readTextRow fills row with numbers, or with letters that are yet to be spelt.
// A line that is not even half a row is a title.
func readTextRow(line []byte, row *[pixels.Size]pixels.Color) (isRow, letters bool, err error) {
	if len(line) < pixels.Size/2 {
		return false, false, nil
	}
	if len(line) == pixels.Size && bytes.IndexByte(line, ' ') < 0 && known(line[0]) && known(line[1]) && known(line[len(line)-1]) {
		copy(row[:], line)
		return true, true, nil
	}
	words := bytes.FieldsFunc(line, func(c rune) bool { return c <= ' ' || c == ',' || c == ';' || c == '[' || c == ']' || c == '"' })
	likely := 0
	for _, word := range words {
		for _, c := range word {
			if known(c) && (len(words) == 1 || len(word) == 1 || c <= '9') {
				likely++
			}
		}
	}
	switch {
	case likely < pixels.Size/2 || len(words) > 1 && len(words) < pixels.Size/2:
		return false, false, nil
	case len(words) == 1:
		if len(words[0]) != pixels.Size {
			return true, true, wrongCells(len(words[0]))
		}
		copy(row[:], words[0])
		return true, true, nil
	case len(words) != pixels.Size:
		return true, false, wrongCells(len(words))
	}
	for col, word := range words {
		c, ok := colorOf(word)
		if !ok && len(word) == 1 && hexDigits[word[0]] != 0 {
			c, ok = hexDigits[word[0]]-1, true
		}
		if !ok {
			return true, false, notAColor(col, string(word))
		}
		row[col] = c
	}
	return true, false, nil
}

// spell turns the letters in the grid into colours.
func (f *textForm) spell() error {
	letters := f.grid.Bytes()
	if f.alphabet != nil && f.respell() {
		return nil
	}
	f.letters = f.grid
	var asHex, asDuck int
	for _, letter := range letters {
		asHex += int(min(hexDigits[letter], 1))
		asDuck += int(min(duckLetters[letter], 1))
	}
	switch {
	case asHex > asDuck:
		f.alphabet = hexDigits
	case asDuck > asHex:
		f.alphabet = duckLetters
	case f.alphabet == nil:
		return &Error{Line: f.lines[0], Err: errors.New("the grid could be hex digits or Duck's letters, which give other colours")}
	}
	for i, letter := range letters {
		if f.alphabet[letter] == 0 {
			row := i / pixels.Size
			return &Error{Line: f.lines[row], Err: inRow(row, notAColor(i%pixels.Size, fmt.Sprintf("%q", letter)))}
		}
		letters[i] = f.alphabet[letter] - 1
	}
	f.colors = f.grid
	return nil
}

// respell spells only the rows that have changed, if the last grid's alphabet has their letters.
func (f *textForm) respell() bool {
	for row := range f.grid {
		if f.grid[row] == f.letters[row] {
			continue
		}
		for col, letter := range &f.grid[row] {
			if f.colors[row][col] = f.alphabet[letter] - 1; f.alphabet[letter] == 0 {
				return false
			}
		}
	}
	f.letters, f.grid = f.grid, f.colors
	return true
}
