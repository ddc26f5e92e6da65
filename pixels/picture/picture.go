// Package picture turns pictures into grids, and grids into pictures.
//
// A picture is read only if every cell is clearly one colour of a known palette
// and the cells' edges lie on one lattice. Otherwise it is refused with the cause.
package picture

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"arcparse/pixels"
)

// The reasons for which a picture is refused. Errors wrap one of them.
var (
	ErrPalette = errors.New("unknown palette")
	ErrBlurred = errors.New("the picture is too blurred to read")
	ErrCovered = errors.New("something covers the board")
	ErrNoBoard = errors.New("no 64×64 board found")
)

// A Reader reads pictures. It remembers where the board was in the last one,
// to look there first, so it serves one goroutine.
type Reader struct {
	// Known, if set, reports whether a grid is exactly a frame of a known game. It
	// places a board whose rim has the colour of the page round it.
	Known func(*pixels.Grid) bool
	// Lossy says that the pictures went through a lossy codec, however clean they look.
	Lossy bool

	palettes []palette
	size     image.Point
	place    place
	png      pngReader
}

// NewReader returns a reader of pictures in any of the named palettes.
func NewReader(palettes map[string]pixels.Palette) *Reader {
	r := &Reader{}
	for _, name := range slices.Sorted(maps.Keys(palettes)) {
		r.palettes = append(r.palettes, newPalette(name, palettes[name]))
	}
	return r
}

// Read fills grid from the board in img, which is at any scale from 1 up, with
// or without grid lines, and fills the picture or lies somewhere inside it.
func (r *Reader) Read(img image.Image, grid *pixels.Grid) error {
	pic, err := newRaster(img)
	if err != nil {
		return err
	}
	return r.read(pic, grid)
}

func (r *Reader) read(pic *raster, grid *pixels.Grid) error {
	if min(pic.size.X, pic.size.Y) < pixels.Size {
		return fmt.Errorf("%w: the picture is only %d×%d", ErrNoBoard, pic.size.X, pic.size.Y)
	}
	if done, err := r.readExact(pic, grid); done {
		return err
	}
	if pic.size == r.size && r.place.holds(pic) && r.readAt(pic, r.place.board, grid) == nil {
		return nil
	}
	board := lattice{x: wholeAxis(pic.size.X), y: wholeAxis(pic.size.Y)}
	err := r.readAt(pic, board, grid)
	if err != nil {
		// The cause is the whole picture's only if that can be the board.
		cause := err
		if long, short := max(pic.size.X, pic.size.Y), min(pic.size.X, pic.size.Y); long-short > short/32 {
			cause = ErrNoBoard
		}
		if board, err = r.locate(pic, grid, cause); err != nil && !errors.Is(cause, ErrNoBoard) {
			err = cause
		}
	}
	if err == nil {
		r.size, r.place = pic.size, placeOf(pic, board)
	}
	return err
}
