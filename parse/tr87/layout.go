package tr87

import (
	"cmp"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// This file finds a level's layout: where the runs lie, and how long they are.
// A run is a rectangle with a rim in one of the tile colours. Those in the
// backdrop's upper part pair up into the legend, and the first two in its lower
// part are the prompt and the answer. read.go then reads the glyphs.

// maxRimFaults is the number of stray pixels that a run's rim may have.
const maxRimFaults = 2

// Read reads frame from scratch. No earlier world is needed, as tr87 hides
// nothing. The result is always valid, and is a best effort if frame is not tr87.
func (g *Game) Read(_ *World, frame *pixels.Grid) *World {
	layout := &World{Backdrop: g.findBackdrop(frame)}
	var runs []Run
	for _, color := range g.tiles {
		runs = g.appendRuns(runs, frame, color)
	}
	slices.SortFunc(runs, func(a, b Run) int { return cmp.Or(a.At.Row-b.At.Row, a.At.Col-b.At.Col) })

	firstLower := slices.IndexFunc(runs, func(r Run) bool { return g.box(&r).Bottom() > layout.Backdrop })
	if firstLower < 0 {
		firstLower = len(runs)
	}
	layout.Legend = pairUp(runs[:firstLower])
	// Empty runs stand in for a prompt or an answer that is missing.
	missing := blankRun(g.tiles[0], pixels.Point{}, 0)
	runs = append(runs, missing, missing)
	layout.Prompt, layout.Answer = runs[firstLower], runs[firstLower+1]
	return g.Follow(layout, frame)
}

// pairUp makes a rule of each two runs that follow one another in a row.
func pairUp(runs []Run) []Rule {
	legend := []Rule{}
	for len(runs) >= 2 {
		if runs[0].At.Row != runs[1].At.Row {
			runs = runs[1:]
			continue
		}
		legend = append(legend, Rule{runs[0], runs[1]})
		runs = runs[2:]
	}
	return legend
}

// Plausible reports whether w has the parts that every level has.
func (*Game) Plausible(w *World) bool { return len(w.Answer.Shapes) > 0 && len(w.Legend) > 0 }

// SameLevel reports whether two worlds have the same prompt and layout.
func (*Game) SameLevel(a, b *World) bool {
	return slices.Equal(a.Prompt.Shapes, b.Prompt.Shapes) && a.SameTiles(b)
}

// SameTiles reports whether two worlds have runs of the same places, colours and lengths.
func (w *World) SameTiles(other *World) bool {
	if w.Runs() != other.Runs() {
		return false
	}
	for i := range w.Runs() {
		if !w.Run(i).sameTiles(other.Run(i)) {
			return false
		}
	}
	return true
}

func (r *Run) sameTiles(other *Run) bool {
	return r.At == other.At && r.Color == other.Color && len(r.Shapes) == len(other.Shapes)
}

// findBackdrop returns the first row of the backdrop's lower part.
func (g *Game) findBackdrop(frame *pixels.Grid) int {
	upper := frame.Mask(g.Colors.Upper)
	lower := frame.Mask(g.Colors.Lower)
	var upperRows, lowerRows uint64
	for row := range pixels.Size {
		upperCount := bits.OnesCount64(upper[row])
		lowerCount := bits.OnesCount64(lower[row])
		// Connectors share the lower colour, and may outnumber the upper one in their
		// row. So more than one stray pixel of the upper colour settles it.
		switch {
		case upperCount > 1 || upperCount > lowerCount:
			upperRows |= 1 << row
		case lowerCount > 0:
			lowerRows |= 1 << row
		}
	}
	return bitrow.Split(upperRows, lowerRows)
}

// appendRuns appends the runs whose tiles have one colour, without their glyphs.
func (g *Game) appendRuns(runs []Run, frame *pixels.Grid, color pixels.Color) []Run {
	colored := frame.Mask(color)
	tile := g.Geometry.Tile
	for row := 0; row+tile <= pixels.Size; row++ {
		if colored[row] == 0 {
			continue
		}
		// No ink touches a run's top edge, but a stray pixel may break it. The gap is
		// closed from the pixels to either side, or from those further down the tile.
		top := colored[row]
		between := (top << 1) & (top >> 1)
		below := colored[row+1] & colored[row+tile-1]
		for left, width := range bitrow.Runs(top | between | below) {
			box := g.tilesUnder(&colored, pixels.Point{Row: row, Col: left}, width)
			if box.Width > 0 && hasRim(&colored, box) {
				runs = append(runs, blankRun(color, box.Corner(), box.Width/tile))
				colored.Clear(box) // or its lower rows would be tried as top edges
			}
		}
	}
	return runs
}

// tilesUnder returns the box of the whole tiles under a top edge of some width.
func (g *Game) tilesUnder(colored *pixels.Mask, start pixels.Point, width int) pixels.Box {
	tile := g.Geometry.Tile
	box := pixels.Box{Top: start.Row, Left: start.Col, Height: tile, Width: width / tile * tile}
	leftEdge := pixels.Box{Top: start.Row, Left: start.Col, Height: tile, Width: 1}
	if width > box.Width && colored.CountIn(leftEdge) < tile/2 {
		box.Left++ // the edge began with a stray pixel before the first tile
	}
	return box
}

func hasRim(colored *pixels.Mask, box pixels.Box) bool {
	shown, all := countBetween(colored, box, box.Grow(-1))
	return shown >= all-maxRimFaults
}

// countBetween returns how many pixels of m lie in outer but not in inner, and how many could.
func countBetween(m *pixels.Mask, outer, inner pixels.Box) (shown, all int) {
	return m.CountIn(outer) - m.CountIn(inner), outer.Area() - inner.Area()
}

// blankRun returns a run of n tiles whose glyphs are yet to be read.
func blankRun(color pixels.Color, at pixels.Point, n int) Run {
	return Run{Color: int(color), Shapes: make([]int, n), Turns: make([]int, n), At: at}
}
