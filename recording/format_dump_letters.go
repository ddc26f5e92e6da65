package recording

// Hex digits and Duck's letters share b, c and B, with other colours. So letters
// are decoded only when a grid is whole, by the alphabet that has more of them.
// A grid that both fit takes the alphabet of the grid before.

import (
	"errors"
	"fmt"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
)

// An alphabet gives each of its letters a colour, and any other byte notALetter.
type alphabet [256]pixels.Color

const notALetter = 0xff

var (
	hexDigits   = newAlphabet("0123456789abcdef", "0123456789ABCDEF")
	duckLetters = newAlphabet("WwgGcBMPRbSYOrNp")
)

var errEitherAlphabet = errors.New("the grid could be hex digits or Duck's letters, which give other colours")

// newAlphabet takes strings that each have a letter for every colour, in order.
func newAlphabet(spellings ...string) *alphabet {
	a := new(alphabet)
	for letter := range a {
		a[letter] = notALetter
	}
	for _, letters := range spellings {
		for color, letter := range []byte(letters) {
			a[letter] = pixels.Color(color)
		}
	}
	return a
}

func (a *alphabet) color(letter byte) (color pixels.Color, ok bool) { return a[letter], a.has(letter) }

func (a *alphabet) has(letter byte) bool { return a[letter] != notALetter }

// count returns the number of cells that hold a letter of the alphabet.
func (a *alphabet) count(letters *pixels.Grid) (n int) {
	for _, letter := range letters.Bytes() {
		if a.has(letter) {
			n++
		}
	}
	return n
}

// decodeRow fills colors, or returns the column of the first letter that the alphabet lacks.
func (a *alphabet) decodeRow(letters, colors *[pixels.Size]pixels.Color) (badCol int, ok bool) {
	for col, letter := range letters {
		if !a.has(letter) {
			return col, false
		}
		colors[col] = a[letter]
	}
	return 0, true
}

func isCellLetter(c byte) bool { return hexDigits.has(c) || duckLetters.has(c) }

// A letterDecoder turns grids of letters into colours. It remembers the last.
type letterDecoder struct {
	alphabet        *alphabet
	letters, colors pixels.Grid
}

// decode puts colours in place of the letters in a grid. An error comes with its row, and is final.
func (d *letterDecoder) decode(grid *pixels.Grid) (badRow int, err error) {
	if d.alphabet == nil || !d.decodeChangedRows(grid) {
		if row, err := d.decodeAfresh(grid); err != nil {
			return row, err
		}
	}
	d.letters = *grid
	*grid = d.colors
	return 0, nil
}

// decodeChangedRows brings the colours up to date, and reports whether the last grid's alphabet would do.
func (d *letterDecoder) decodeChangedRows(letters *pixels.Grid) bool {
	for row := range letters {
		if letters[row] == d.letters[row] {
			continue
		}
		if _, ok := d.alphabet.decodeRow(&letters[row], &d.colors[row]); !ok {
			return false
		}
	}
	return true
}

// decodeAfresh chooses an alphabet, and decodes every row.
func (d *letterDecoder) decodeAfresh(letters *pixels.Grid) (badRow int, err error) {
	asHex := hexDigits.count(letters)
	asDuck := duckLetters.count(letters)
	switch {
	case asHex > asDuck:
		d.alphabet = hexDigits
	case asDuck > asHex:
		d.alphabet = duckLetters
	case d.alphabet == nil:
		return 0, errEitherAlphabet
	}
	for row := range letters {
		if col, ok := d.alphabet.decodeRow(&letters[row], &d.colors[row]); !ok {
			quoted := fmt.Sprintf("%q", letters[row][col])
			return row, gridcheck.InRow(row, gridcheck.NotAColor(col, quoted))
		}
	}
	return 0, nil
}
