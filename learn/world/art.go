package world

import (
	"fmt"
	"strings"

	"arcparse/pixels"
)

// An art is a picture as JSON has it: rows of hex digits, with '.' for a pixel that is transparent or unseen.
type art []string

// appendArt appends the art of the colours in a box.
func appendArt(dst []byte, box pixels.Box, colorAt func(pixels.Point) pixels.Color) []byte {
	dst = append(dst, '[')
	for row := box.Top; row < box.Bottom(); row++ {
		if row > box.Top {
			dst = append(dst, ',')
		}
		dst = append(dst, '"')
		for col := box.Left; col < box.Right(); col++ {
			dst = append(dst, pixels.ArtLetters[colorAt(pixels.Point{Row: row, Col: col})])
		}
		dst = append(dst, '"')
	}
	return append(dst, ']')
}

func appendPicture(dst []byte, picture *pixels.ColorSprite) []byte {
	return appendArt(dst, picture.Bounds(), picture.Pixel)
}

// picture returns the picture that a spells, with its digits in either case.
func (a art) picture() (*pixels.ColorSprite, error) {
	fits := func(n int) bool { return 1 <= n && n <= pixels.Size }
	if !fits(len(a)) || !fits(len(a[0])) {
		return nil, fmt.Errorf("want from 1 to %d rows and columns", pixels.Size)
	}
	width := len(a[0])
	rows := make([]string, len(a))
	for i, row := range a {
		rows[i] = strings.ToLower(row)
		if len(rows[i]) != width || strings.Trim(rows[i], pixels.ArtLetters) != "" {
			return nil, fmt.Errorf("row %d is not %d of the hex digits and '.'", i, width)
		}
	}
	return pixels.NewColorSprite(len(rows), width, func(at pixels.Point) pixels.Color {
		return pixels.Color(strings.IndexByte(pixels.ArtLetters, rows[at.Row][at.Col]))
	}), nil
}

// pictureFor is [art.picture] for one that must have the size of a box.
func (a art) pictureFor(box pixels.Box) (*pixels.ColorSprite, error) {
	picture, err := a.picture()
	if err == nil && picture.At(box.Corner()) != box {
		return nil, fmt.Errorf("want %d rows and %d columns", box.Height, box.Width)
	}
	return picture, err
}
