package picture

// The quick way with a picture that is nothing but square blocks of a palette's own
// colours: check that the blocks are plain, and look each one's colour up.

import (
	"image"
	"math"
	"slices"

	"arcparse/pixels"
)

// exactCells holds the colour of each cell as 0xRRGGBB.
type exactCells [pixels.Size][pixels.Size]uint32

func packRGB(p []byte) uint32 { return uint32(p[2]) | uint32(p[1])<<8 | uint32(p[0])<<16 }

// readExact fills grid, and reports whether the picture is of that kind.
func (r *Reader) readExact(pic *raster, grid *pixels.Grid) (found bool, err error) {
	scale := pic.size.X / pixels.Size
	side := scale * pixels.Size
	// The look-up is by RGB, which Y'CbCr does not keep exactly.
	if pic.isYCbCr || pic.size != image.Pt(side, side) {
		return false, nil
	}
	var cells exactCells
	for row := range cells {
		top := row * scale
		line := pic.line(top)
		if !cells.takeLine(row, line, pic.pixelBytes, scale) {
			return false, nil
		}
		for y := top + 1; y < top+scale; y++ {
			if !slices.Equal(pic.line(y), line) {
				return false, nil
			}
		}
	}
	return r.matchExact(&cells, grid)
}

// takeLine fills a row from one line of pixels, unless a cell's are not all alike and
// opaque. A pixel of one byte is an index, which is left for the caller to look up.
func (c *exactCells) takeLine(row int, line []byte, pixelBytes, scale int) bool {
	const alphaAt = 3
	cells := &c[row]
	cellBytes := scale * pixelBytes
	for col := 0; col < len(cells); {
		rest := line[col*cellBytes:]
		var color uint32
		switch {
		case pixelBytes == indexBytes:
			color = uint32(rest[0])
		case pixelBytes == rgbaBytes && rest[alphaAt] != math.MaxUint8:
			return false
		default:
			color = packRGB(rest)
		}
		run := runBytes(rest, pixelBytes)
		if run%cellBytes != 0 {
			return false // the colour changes inside a cell
		}
		for end := col + run/cellBytes; col < end; col++ {
			cells[col] = color
		}
	}
	return true
}

// runBytes returns the length of the pixels at the start of a line that equal the first.
func runBytes(line []byte, pixelBytes int) int {
	// In a run each byte equals the one a pixel later. The second loop says just
	// that, and the first only hurries it along a word at a time.
	n := 0
	for n+pixelBytes+wordBytes <= len(line) && word(line[n:]) == word(line[n+pixelBytes:]) {
		n += wordBytes
	}
	for n+pixelBytes < len(line) && line[n] == line[n+pixelBytes] {
		n++
	}
	repeats := n / pixelBytes
	return (1 + repeats) * pixelBytes
}

// matchExact fills grid by a palette that has all the cells' colours, and reports
// whether there is one. It is an error if two give different grids.
func (r *Reader) matchExact(cells *exactCells, grid *pixels.Grid) (found bool, err error) {
	firstName := ""
	for i := range r.palettes {
		p := &r.palettes[i]
		var candidate pixels.Grid
		if !p.lookUp(cells, &candidate) {
			continue
		}
		// Only this package is known to mean by the unfixed colours what the palette has for them.
		if !r.Drawn && p.hasUnfixed(&candidate) {
			continue
		}
		if firstName == "" {
			firstName = p.name
			*grid = candidate
		} else if candidate != *grid {
			return true, ambiguous(firstName, p.name)
		}
	}
	return firstName != "", nil
}

// lookUp fills grid, and reports whether the palette has the colour of every cell.
func (p *palette) lookUp(cells *exactCells, grid *pixels.Grid) bool {
	// Most rows are like the one above and most cells like the one before, which spares the search.
	color, colorRGB := 0, p.rgb[0]
	for row := range cells {
		if row > 0 && cells[row] == cells[row-1] {
			grid[row] = grid[row-1]
			continue
		}
		for col, rgb := range &cells[row] {
			if rgb != colorRGB {
				color = slices.Index(p.rgb[:], rgb)
				if color < 0 {
					return false
				}
				colorRGB = rgb
			}
			grid[row][col] = pixels.Color(color)
		}
	}
	return true
}
