package picture

import (
	"image"
	"slices"

	"arcparse/pixels"
)

// readExact is the quick way with a picture that is nothing but square blocks of
// a palette's own colours.
func (r *Reader) readExact(pic *raster, grid *pixels.Grid) (done bool, err error) {
	scale := pic.size.X / pixels.Size
	if pic.ycc || pic.size != image.Pt(scale*pixels.Size, scale*pixels.Size) {
		return false, nil
	}
	var cells exactCells
	for y := range pic.size.Y {
		if row := pic.row(y); y%scale == 0 && !cells.take(y/scale, row, pic.step, scale) || y%scale > 0 && !slices.Equal(row, pic.row(y-1)) {
			return false, nil
		}
	}
	return r.matchExact(&cells, grid)
}

// exactCells holds the colour of each cell as 0xRRGGBB.
type exactCells [pixels.Size][pixels.Size]uint32

func packRGB(p []byte) uint32 { return uint32(p[2]) | uint32(p[1])<<8 | uint32(p[0])<<16 }

// take reads one line of pixels, unless a cell's are not all alike. A pixel of
// one byte is an index, which is left for the caller to look up.
func (c *exactCells) take(row int, line []byte, step, scale int) bool {
	cells, width := &c[row], scale*step
	for col := 0; col < len(cells); {
		rest := line[col*width:]
		switch {
		case step == 1:
			cells[col] = uint32(rest[0])
		case step == 4 && rest[3] != 0xff:
			return false
		default:
			cells[col] = packRGB(rest)
		}
		// A run of one colour is a stretch in which each pixel equals the one before.
		n := 0
		for n+step+8 <= len(rest) && word(rest[n:]) == word(rest[n+step:]) {
			n += 8
		}
		for n+step < len(rest) && rest[n] == rest[n+step] {
			n++
		}
		first, same := col, (n/step+1)*step
		if same%width != 0 {
			return false
		}
		for end := col + same/width; col < end; col++ {
			cells[col] = cells[first]
		}
	}
	return true
}

func (p *palette) matchExact(cells *exactCells, grid *pixels.Grid) bool {
	last, lastRGB := 0, p.rgb[0]
	for row := range cells {
		if row > 0 && cells[row] == cells[row-1] {
			grid[row] = grid[row-1]
			continue
		}
		for col, rgb := range &cells[row] {
			if rgb != lastRGB {
				if last, lastRGB = slices.Index(p.rgb[:], rgb), rgb; last < 0 {
					return false
				}
			}
			grid[row][col] = pixels.Color(last)
		}
	}
	return true
}

func (r *Reader) matchExact(cells *exactCells, grid *pixels.Grid) (done bool, err error) {
	found := ""
	for i := range r.palettes {
		var candidate pixels.Grid
		switch p := &r.palettes[i]; {
		case !p.matchExact(cells, &candidate):
		case !r.Drawn && p.lacksAnyOf(&candidate):
		case found == "":
			found, *grid = p.name, candidate
		case candidate != *grid:
			return true, ambiguous(found, p.name)
		}
	}
	return found != "", nil
}
