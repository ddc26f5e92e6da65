package recording

// A dump has a line for each row: hex digits, Duck's letters, or numbers. Blank
// lines may stand anywhere, and titles between grids. Nothing marks where a grid
// ends, so each 64 rows are one, and the checks here keep a grid that lacks a row
// from being filled up with rows of the next.

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
	"arcparse/recording/internal/window"
)

const (
	// maxTitle is the length past which JSON in a dump is no title of a grid.
	maxTitle = 256
	// maxTitles bounds the lines between two grids.
	maxTitles = 1_000_000
)

var (
	errJSONInDump   = errors.New("JSON begins here, after text that is not JSON; remove that text")
	errMixedRows    = errors.New("the grid mixes rows of letters with rows of numbers")
	errLongDumpLine = fmt.Errorf("the line is not JSON, and longer than a dump's limit of %d KiB",
		gridcheck.MaxRowText>>10)
	errUnreadRows = fmt.Errorf("these lines look like a grid, but a row is %d hex digits, "+
		"Duck's letters or numbers, after at most its own number", pixels.Size)
)

// dumpFormat reads a text dump.
type dumpFormat struct {
	in       *window.Window
	grid     pixels.Grid
	rowLines [pixels.Size]int // the line of each of its rows
	progress dumpProgress
	letters  letterDecoder
}

// dumpProgress says how far the current grid has come.
type dumpProgress struct {
	startLine int // where the search for it began

	titles     frameSensor
	titlesLine int // where the titles began to look like rows

	rows        int
	letterRows  int // those of them that hold letters, which are yet to be decoded
	firstLabel  int
	rowsAtBlank int // how many there were at the last blank line
}

func (f *dumpFormat) next(step *arc.Step) error {
	f.in.StartItem()
	f.progress = dumpProgress{startLine: f.in.Line()}
	progress := &f.progress
	for progress.rows < pixels.Size {
		if err := f.readLine(); err != nil {
			return err
		}
	}
	// With a blank line inside it and none after it, the grid took rows of the next one.
	if progress.rowsAtBlank > 0 && f.rowFollows() {
		return f.badGrid(gridcheck.WrongRows(progress.rowsAtBlank))
	}
	step.Grid = &f.grid
	step.Line = f.rowLines[0]
	switch progress.letterRows {
	case 0:
		return nil
	case pixels.Size:
		if row, err := f.letters.decode(&f.grid); err != nil {
			return &Error{Line: f.rowLines[row], Err: err}
		}
		return nil
	}
	return f.badGrid(errMixedRows)
}

// badGrid places an error at the first row of the current grid.
func (f *dumpFormat) badGrid(err error) error { return &Error{Line: f.rowLines[0], Err: err} }

// readLine takes one line as a row, a title or a blank.
func (f *dumpFormat) readLine() error {
	progress := &f.progress
	number := f.in.Line()
	line, length, err := f.peekLine()
	switch {
	case errors.Is(err, io.EOF) && progress.rows == 0:
		return io.EOF
	case errors.Is(err, io.EOF):
		return f.badGrid(gridcheck.WrongRows(progress.rows))
	case err != nil:
		return &Error{Line: number, Err: err}
	}
	f.in.Skip(length)
	f.in.CountLine()
	if len(line) == 0 {
		progress.rowsAtBlank = progress.rows
		return nil
	}
	if isLongJSON(line) {
		return &Error{Line: number, Err: errJSONInDump}
	}
	kind, label, err := readLabelledRow(line, &f.grid[progress.rows])
	if kind == titleLine {
		return f.takeTitle(line, number)
	}
	if progress.rows == 0 {
		progress.firstLabel = label
	}
	if err == nil {
		err = checkLabel(progress.rows, label, progress.firstLabel)
	}
	if err != nil {
		return &Error{Line: number, Err: gridcheck.InRow(progress.rows, err)}
	}
	if kind == letterRow {
		progress.letterRows++
	}
	f.rowLines[progress.rows] = number
	progress.rows++
	return nil
}

func isLongJSON(line []byte) bool {
	if len(line) <= maxTitle {
		return false
	}
	return bytes.HasPrefix(bytes.TrimLeft(line, "[ "), []byte(`{"`))
}

// takeTitle passes over a line that is no row, if it may stand where it does.
func (f *dumpFormat) takeTitle(line []byte, number int) error {
	progress := &f.progress
	if progress.rows > 0 {
		return f.badGrid(gridcheck.WrongRows(progress.rows))
	}
	if number > progress.startLine+maxTitles {
		return fmt.Errorf("%w within the limit of %d lines", ErrNoFrames, maxTitles)
	}
	// A grid in a spelling that is not read must not pass for titles.
	titles := &progress.titles
	if titles.rows == 0 {
		progress.titlesLine = number
	}
	titles.take(line)
	titles.endSegment()
	if titles.rows >= fewestRows {
		return &Error{Line: progress.titlesLine, Err: errUnreadRows}
	}
	return nil
}

// rowFollows reports whether the very next line is a row without a label.
func (f *dumpFormat) rowFollows() bool {
	// The next grid meets any error again, and reports it.
	line, _, _ := f.peekLine()
	kind, label, _ := readLabelledRow(line, new([pixels.Size]pixels.Color))
	return kind != titleLine && label == noLabel
}

// peekLine returns the next line without the space round it, and its whole
// length with its end, which is LF, CRLF or CR.
func (f *dumpFormat) peekLine() (line []byte, length int, err error) {
	length, err = f.lineLength()
	return bytes.TrimSpace(f.in.Bytes()[:length]), length, err
}

func (f *dumpFormat) lineLength() (int, error) {
	for {
		text := f.in.Bytes()
		text = text[:min(len(text), gridcheck.MaxRowText)]
		text, _, hasLF := bytes.Cut(text, []byte{'\n'})
		cr := bytes.IndexByte(text, '\r')
		switch {
		case cr >= 0:
			// The LF of a CRLF may not be in view yet.
			afterCR := cr + 1
			if f.in.Need(afterCR+1) && f.in.Bytes()[afterCR] == '\n' {
				return afterCR + 1, nil
			}
			return afterCR, nil
		case hasLF:
			return len(text) + 1, nil
		case len(text) == gridcheck.MaxRowText:
			return 0, errLongDumpLine
		case f.in.More():
			continue
		case !f.in.AtEOF():
			return 0, f.in.CutOff()
		case len(text) == 0:
			return 0, io.EOF
		}
		return len(text), nil
	}
}
