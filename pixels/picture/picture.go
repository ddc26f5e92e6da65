// Package picture turns pictures into grids, and grids into pictures.
//
// A picture is read only if every cell is clearly one colour of a known palette
// and the cells' edges lie on one lattice. Otherwise it is refused with the cause.
package picture

import (
	"cmp"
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
	// ErrCoarse does not hold for a picture from a series in which another of its size has finer detail.
	ErrCoarse = errors.New("the picture could be a part of a board")
)

// A Reader reads pictures. It remembers where the board was in the last one,
// to look there first, so it serves one goroutine.
type Reader struct {
	// Redraw, if set, draws the frame of a known game that is nearest to a grid, and
	// reports whether there is one. It settles cells that the pixels leave in doubt,
	// and places a board whose rim has the colour of the page round it.
	Redraw func(grid, drawn *pixels.Grid) bool
	// Scale is the number of pixels to a cell, or 0 to work that out.
	Scale float64
	// Drawn says that this package drew the pictures; see [IsDrawn]. Decode sets it for each file.
	Drawn bool
	// Large, if set, is called before a large picture is decoded.
	Large func()
	// Lossy says that the pictures went through a video codec, however clean they look.
	Lossy bool

	palettes []palette
	size     image.Point
	place    *place // or nil
	scaling  scaling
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

// Size returns that of the last picture that was read.
func (r *Reader) Size() image.Point { return r.size }

// setSize takes a new picture's size. Where the board was in one of another size says nothing.
func (r *Reader) setSize(size image.Point) {
	if size != r.size {
		r.size, r.place = size, nil
	}
}

// Read fills grid from the board in img, which is at any scale from 1 up, with
// or without grid lines, and fills the picture or lies somewhere inside it.
func (r *Reader) Read(img image.Image, grid *pixels.Grid) error {
	g, err := r.Guess(img)
	if err != nil {
		return err
	}
	var alone Context
	if g.tones != nil {
		alone.Learn(g)
	}
	return r.Settle(g, &alone, grid)
}

// Guess is the first half of [Reader.Read], and [Reader.Settle] the second. In
// between, the frames of a video can learn from each other.
func (r *Reader) Guess(img image.Image) (*Guess, error) {
	pic, err := newRaster(img)
	if err != nil {
		return nil, err
	}
	if min(pic.size.X, pic.size.Y) < pixels.Size {
		return nil, fmt.Errorf("%w: the picture is only %d×%d", ErrNoBoard, pic.size.X, pic.size.Y)
	}
	r.setSize(pic.size)
	fills, err := r.fills(pic.size)
	if err != nil {
		return nil, err
	}
	if fills {
		exact := new(Guess)
		found, err := r.readExact(pic, &exact.Grid)
		if err != nil {
			return nil, err
		}
		if found {
			return exact, nil
		}
	}
	if r.place != nil && r.place.holds(pic) {
		// A video's board stays where it is, however blurred one frame may be.
		sampled, err := r.readAt(pic, r.place.board)
		if err == nil || r.Lossy && sampled.mayClear(err) {
			return r.refine(pic, sampled, err)
		}
	}
	return r.search(pic, fills)
}

// search tries the whole picture for the board, if it may fill it, and then its parts.
func (r *Reader) search(pic *raster, mayFill bool) (*Guess, error) {
	var whole *reading
	cause := ErrNoBoard
	if mayFill {
		whole, cause = r.readAt(pic, wholeLattice(pic.size))
	}
	if cause == nil {
		return r.found(pic, whole)
	}
	if !nearlySquare(pic.size) {
		cause = ErrNoBoard // as what is wrong with the whole picture says nothing of the board
	}
	part, err := r.locate(pic, cause)
	switch {
	case err == nil:
		return r.found(pic, part)
	case whole.mayClear(cause):
		return r.refine(pic, whole, cause)
	case errors.Is(cause, ErrNoBoard):
		return nil, err
	}
	return nil, cause
}

func nearlySquare(size image.Point) bool {
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	return long-short <= short/32
}

func (r *Reader) found(pic *raster, sampled *reading) (*Guess, error) {
	if r.Lossy {
		r.palettes = []palette{*sampled.palette} // a video keeps to one
	}
	r.place = new(placeOf(pic, sampled.board))
	return r.refine(pic, sampled, nil)
}

// Below smallPitch a reading of the cells' middles is checked by drawing it back,
// and below largePitch one that failed gets a second chance that way.
const smallPitch, largePitch = 4.25, 8

// mayClear reports whether drawing back may help with a reading that failed.
func (s *reading) mayClear(cause error) bool {
	return errors.Is(cause, ErrBlurred) && !s.rivalled && s.count <= cellCount/4 && s.board.pitch() < largePitch
}

// refine turns a reading of the cells' middles, which may have failed for some cause, into a guess.
func (r *Reader) refine(pic *raster, sampled *reading, cause error) (*Guess, error) {
	g := &Guess{Grid: sampled.grid}
	if cause != nil || !sampled.clean && sampled.board.pitch() < smallPitch {
		redrawn := r.redraw(pic, sampled)
		// Where a filter fits, what looks like lines is only its ringing.
		noFilterFits := redrawn == nil || redrawn.misfit
		if noFilterFits && sampled.isMixOfLines(pic) {
			return nil, errLines
		}
		g = cmp.Or(redrawn, g)
	}
	g.cause = cause
	if cause == nil {
		g.sampled = &sampled.grid
	} else if g.tones == nil {
		return nil, cause
	}
	g.fills = sampled.board == wholeLattice(pic.size)
	g.coarseEdges = !r.knowsScale() && g.fills && sampled.clean && pic.hasCoarseEdges()
	return g, nil
}
