package shape

// This file moves patches, and thickens and thins them.

import (
	"math/bits"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// Moved returns the patch moved by d, without what that takes off screen.
func (p Patch) Moved(d pixels.Point) Patch {
	top := max(p.top+d.Row, 0)
	bottom := min(p.bottom()+d.Row, pixels.Size)
	if bottom <= top {
		return Patch{}
	}
	rows := make([]uint64, bottom-top)
	for i := range rows {
		rows[i] = bitrow.Shift(p.row(top+i-d.Row), d.Col)
	}
	return Patch{top, rows}
}

// Grown returns the patch and the eight neighbours of each of its pixels.
func (p Patch) Grown() Patch {
	top := max(p.top-1, 0)
	rows := make([]uint64, min(p.bottom()+1, pixels.Size)-top)
	for i := range rows {
		rows[i] = p.grownRow(top + i)
	}
	return Patch{top, rows}
}

func (p Patch) grownRow(row int) uint64 {
	tall := p.row(row-1) | p.row(row) | p.row(row+1)
	return tall | tall<<1 | tall>>1
}

// Body returns the pixels that lie in a square of some side which is wholly in the patch.
func (p Patch) Body(side int) Patch {
	rows := make([]uint64, len(p.rows))
	for top := 0; top+side <= len(rows); top++ {
		tall := ^uint64(0)
		for _, set := range p.rows[top : top+side] {
			tall &= set
		}
		// lefts has a bit for each column at which a square begins.
		lefts := tall
		for n := range side {
			lefts &= tall >> n
		}
		var squares uint64
		for n := range side {
			squares |= lefts << n
		}
		for i := range side {
			rows[top+i] |= squares
		}
	}
	return Patch{p.top, rows}
}

// Thin reports whether the patch is made of lines that are one pixel wide.
func (p Patch) Thin() bool {
	for i := 1; i < len(p.rows); i++ {
		tall := p.rows[i-1] & p.rows[i]
		if tall&(tall>>1) != 0 {
			return false
		}
	}
	return true
}

// Holes returns the pixels that the patch shuts in.
func (p Patch) Holes() Patch {
	filled := p.Mask()
	filled.FillHoles(p.Box())
	return Patch{p.top, filled[p.top:p.bottom()]}.Without(p)
}

// Mirrors reports whether other is the patch's image in an upright or a level mirror between them.
func (p Patch) Mirrors(other Patch) bool {
	both := p.Box().Union(other.Box())
	sideways, upsideDown := true, true
	for row := both.Top; row < both.Bottom(); row++ {
		reversed := bits.Reverse64(p.row(row) >> both.Left)
		sideways = sideways && reversed>>(pixels.Size-both.Width)<<both.Left == other.row(row)
		upsideDown = upsideDown && p.row(row) == other.row(both.Top+both.Bottom()-1-row)
	}
	return sideways || upsideDown
}

// IsTwinOf reports whether other is the patch in another place.
func (p Patch) IsTwinOf(other Patch) bool {
	by := other.Box().Corner().Sub(p.Box().Corner())
	return p.Area() == other.Area() && p.Moved(by).IsPartOf(other)
}
