package world

import "arcparse/pixels"

// Some games draw a floor a little wider than its cells, so that a wall's cell has a strip
// of floor along it wherever floor lies next to it. One wall then makes many tiles. The last
// rows and columns of a cell, its seams, are therefore left out where they only continue what
// is on one side of them. A thin wall between two floor cells continues neither, and stays.

const (
	// A seam is at most one part in seamShare of the pitch.
	seamShare = 3
	// Leaving out the seams must make one cell in plainerShare plain.
	plainerShare = 16
	// leftOut stands for the colour of a seam's pixel. Unlike an unseen one, it fits no other colour.
	leftOut = pixels.Transparent + 1
)

// leaveOutSeams leaves out the narrowest seams that make the map plainer, if any do.
func (t *Terrain) leaveOutSeams(cells []cell, pitch int) {
	for inner := pitch - 1; seamShare*(pitch-inner) <= pitch; inner-- {
		var seamed []*cell
		gain := 0
		for i := range cells {
			c := &cells[i]
			if !t.seamsContinue(c.corner, pitch, inner) {
				continue
			}
			seamed = append(seamed, c)
			if c.isPlain(pitch, inner) && !c.isPlain(pitch, pitch) {
				gain++
			}
		}
		if plainerShare*gain >= len(cells) {
			for _, c := range seamed {
				c.keepCorner(pitch, inner)
			}
			return
		}
	}
}

// seamsContinue reports whether each pixel of a cell's two seams may have the colour of the pixel on one of its sides.
func (t *Terrain) seamsContinue(corner pixels.Point, pitch, inner int) bool {
	alike := func(p, q pixels.Point) bool {
		return !t.Seen.Has(p) || !t.Seen.Has(q) || t.Grid.At(p) == t.Grid.At(q)
	}
	for _, across := range [...]pixels.Point{{Row: 1}, {Col: 1}} {
		along := pixels.Point{Row: across.Col, Col: across.Row}
		for i := range inner {
			start := corner.Add(along.Times(i))
			before := start.Add(across.Times(inner - 1))
			beyond := start.Add(across.Times(pitch))
			for depth := inner; depth < pitch; depth++ {
				at := start.Add(across.Times(depth))
				if !alike(at, before) && !alike(at, beyond) {
					return false
				}
			}
		}
	}
	return true
}

// isPlain reports whether a cell is seen to have at most one colour in its first inner rows and columns.
func (c *cell) isPlain(pitch, inner int) bool {
	first := pixels.Transparent
	for row := range inner {
		for _, color := range c.colors[row*pitch:][:inner] {
			if first == pixels.Transparent {
				first = color
			} else if color != first && color != pixels.Transparent {
				return false
			}
		}
	}
	return true
}

// keepCorner leaves out all but the first inner rows and columns.
func (c *cell) keepCorner(pitch, inner int) {
	for i := range c.colors {
		if max(i/pitch, i%pitch) >= inner {
			c.colors[i] = leftOut
		}
	}
}
