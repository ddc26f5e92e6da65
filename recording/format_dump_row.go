package recording

import (
	"bytes"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
)

// A lineKind is what a line of a dump turns out to be.
type lineKind uint8

const (
	titleLine lineKind = iota
	letterRow          // one word, with a letter for each cell
	numberRow          // a word for each cell
)

// halfRow is the number of cells from which a line is a row, good or bad, and no title.
const halfRow = pixels.Size / 2

// readRow fills cells with colours, or with letters that are yet to be decoded. A title gives no error.
func readRow(line []byte, cells *[pixels.Size]pixels.Color) (lineKind, error) {
	if len(line) < halfRow {
		return titleLine, nil
	}
	if isBareLetterRow(line) {
		copy(cells[:], line)
		return letterRow, nil
	}
	words := bytes.FieldsFunc(line, separatesCells)
	switch {
	case countCellCharacters(words) < halfRow:
		return titleLine, nil
	case len(words) == 1:
		if len(words[0]) != pixels.Size {
			return letterRow, gridcheck.WrongCells(len(words[0]))
		}
		copy(cells[:], words[0])
		return letterRow, nil
	case len(words) < halfRow:
		return titleLine, nil
	}
	return numberRow, readNumbers(words, cells)
}

// isBareLetterRow knows the usual row without cutting it into words. It looks
// at three letters only, as decoding checks them all.
func isBareLetterRow(line []byte) bool {
	if len(line) != pixels.Size || bytes.IndexByte(line, ' ') >= 0 {
		return false
	}
	return isCellLetter(line[0]) && isCellLetter(line[1]) && isCellLetter(line[pixels.Size-1])
}

func separatesCells(c rune) bool {
	switch c {
	case ',', ';', '[', ']', '"':
		return true
	}
	return c <= ' '
}

// countCellCharacters counts the characters that are likely to belong to cells.
func countCellCharacters(words [][]byte) (count int) {
	for _, word := range words {
		// In longer words among others, letters are prose.
		lettersCount := len(words) == 1 || len(word) == 1
		for _, c := range word {
			if isDigit(c) || lettersCount && isCellLetter(c) {
				count++
			}
		}
	}
	return count
}

// readNumbers reads a word for each cell: a number, or one hex digit.
func readNumbers(words [][]byte, cells *[pixels.Size]pixels.Color) error {
	if len(words) != pixels.Size {
		return gridcheck.WrongCells(len(words))
	}
	for col, word := range words {
		color, ok := gridcheck.ParseColor(word)
		if !ok && len(word) == 1 {
			color, ok = hexDigits.color(word[0])
		}
		if !ok {
			return gridcheck.NotAColor(col, string(word))
		}
		cells[col] = color
	}
	return nil
}
