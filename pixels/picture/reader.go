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
	// ErrCoarse does not hold for a picture from a series in which another of its size has finer detail.
	ErrCoarse = errors.New("the picture could be a part of a board")
)

// A Reader reads pictures. It remembers where the board was in the last one,
// to look there first, so it serves one goroutine.
type Reader struct {
	// Redraw, if set, lets the known games decide what the pixels leave open.
	Redraw Redrawer
	// Scale is the number of pixels to a cell, or 0 to work that out.
	Scale float64
	// Drawn says that this package drew the pictures; see [IsDrawn]. Decode sets it for each file.
	Drawn bool
	// Large, if set, is called before a large picture is decoded.
	Large func()
	// Lossy says that the pictures went through a video codec, however clean they look.
	Lossy bool

	palettes  []palette
	size      image.Point // of the last picture
	placement *placement  // of the last board, or nil
	scalings  scalingCache
	png       pngReader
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
		r.size = size
		r.placement = nil
	}
}

// Read fills grid from the board in img, which is at any scale from 1 up, with
// or without grid lines, and fills the picture or lies somewhere inside it.
func (r *Reader) Read(img image.Image, grid *pixels.Grid) error {
	return r.read(img, r.Redraw, grid)
}

func (r *Reader) read(img image.Image, redraw Redrawer, grid *pixels.Grid) error {
	g, err := r.guess(img, redraw)
	if err != nil {
		return err
	}
	// A lone picture can learn only from itself, and needs to only if it may have doubts.
	var alone Context
	if g.isFitted() {
		alone.Learn(g)
	}
	return r.settle(g, &alone, redraw, grid)
}

// Guess is the first half of [Reader.Read], and [Reader.Settle] the second. In
// between, the frames of a video can learn from each other.
func (r *Reader) Guess(img image.Image) (*Guess, error) {
	return r.guess(img, r.Redraw)
}

// guess tries the ways to find the board, the cheapest first.
func (r *Reader) guess(img image.Image, redraw Redrawer) (*Guess, error) {
	pic, err := newRaster(img)
	if err != nil {
		return nil, err
	}
	if min(pic.size.X, pic.size.Y) < pixels.Size {
		return nil, fmt.Errorf("%w: the picture is only %d×%d", ErrNoBoard, pic.size.X, pic.size.Y)
	}
	r.setSize(pic.size)
	mayFill, err := r.boardMayFill(pic.size)
	if err != nil {
		return nil, err
	}
	if mayFill {
		exact := new(Guess)
		found, err := r.readExact(pic, &exact.grid)
		if err != nil {
			return nil, err
		}
		if found {
			return exact, nil
		}
	}
	if r.placement != nil && r.placement.holdsIn(pic) {
		centers, err := r.readCenters(pic, r.placement.board)
		// A video's board stays where it is, however blurred one frame may be.
		if err == nil || r.Lossy && centers.fitMayHelp(err) {
			return r.refine(pic, centers, err)
		}
	}
	return r.search(pic, mayFill, redraw)
}

// search tries the whole picture for the board, if it may fill it, and then its parts.
// If both fail, the error is that of the whole, which names a cause such as the palette,
// unless the whole looks like no board at all. whole is nil where it was not read.
func (r *Reader) search(pic *raster, mayFill bool, redraw Redrawer) (*Guess, error) {
	var whole *reading
	wholeErr := ErrNoBoard
	if mayFill {
		whole, wholeErr = r.readCenters(pic, wholeLattice(pic.size))
	}
	if wholeErr == nil {
		r.remember(pic, whole)
		return r.refine(pic, whole, nil)
	}
	if !nearlySquare(pic.size) {
		wholeErr = ErrNoBoard // as what is wrong with the whole picture says nothing of the board
	}
	part, partErr := r.locate(pic, redraw, wholeErr)
	switch {
	case partErr == nil:
		r.remember(pic, part)
		return r.refine(pic, part, nil)
	case whole.fitMayHelp(wholeErr):
		return r.refine(pic, whole, wholeErr)
	case errors.Is(wholeErr, ErrNoBoard):
		return nil, partErr // which may say more
	}
	return nil, wholeErr
}

// nearlySquare allows for a few pixels that a crop took or left.
func nearlySquare(size image.Point) bool {
	const slackDivisor = 32 // which makes the slack two cells
	long := max(size.X, size.Y)
	short := min(size.X, size.Y)
	return long-short <= short/slackDivisor
}

// remember keeps what a board that was found says of the pictures to come.
func (r *Reader) remember(pic *raster, found *reading) {
	if r.Lossy {
		r.palettes = []palette{*found.palette} // a video keeps to one
	}
	r.placement = &placement{board: found.board, ring: ringAround(pic, found.board)}
}
