package tr87

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// Read reads frame from scratch. No earlier world is needed, as tr87 hides
// nothing. The result is always valid, and is a best effort if frame is not tr87.
func (g *Game) Read(_ *World, frame *pixels.Grid) *World {
	layout := &World{Backdrop: g.findBackdrop(frame), Legend: []Rule{}}
	var runs []Run
	for family := range g.tiles {
		runs = g.findRuns(runs, frame, family)
	}
	slices.SortFunc(runs, func(a, b Run) int { return (a.At.Row-b.At.Row)*pixels.Size + a.At.Col - b.At.Col })

	lower := slices.IndexFunc(runs, func(r Run) bool { return g.box(&r).Bottom() > layout.Backdrop })
	if lower < 0 {
		lower = len(runs)
	}
	runs = append(runs, g.blankRun(0, pixels.Point{}, 0), g.blankRun(0, pixels.Point{}, 0)) // for lines that are missing
	layout.Prompt, layout.Answer = runs[lower], runs[lower+1]
	for i := 0; i+1 < lower; i++ {
		if runs[i].At.Row == runs[i+1].At.Row {
			layout.Legend = append(layout.Legend, Rule{runs[i], runs[i+1]})
			i++
		}
	}
	return g.fill(layout, frame, allRows, false)
}

// Plausible reports whether w has the parts that every level has.
func (*Game) Plausible(w *World) bool { return len(w.Answer.Shapes) > 0 && len(w.Legend) > 0 }

// SameLevel reports whether two worlds have the same prompt and layout.
func (*Game) SameLevel(a, b *World) bool {
	if a.Runs() != b.Runs() || !slices.Equal(a.Prompt.Shapes, b.Prompt.Shapes) {
		return false
	}
	for i := range a.Runs() {
		if x, y := a.Run(i), b.Run(i); x.At != y.At || x.Color != y.Color || len(x.Shapes) != len(y.Shapes) {
			return false
		}
	}
	return true
}

func (g *Game) findBackdrop(frame *pixels.Grid) int {
	upper, lower := frame.Mask(g.Colors.Upper), frame.Mask(g.Colors.Lower)
	var upperRows, lowerRows uint64
	for row := range upper {
		// Connectors share the lower colour, but never fill a row's free pixels.
		switch above, below := bits.OnesCount64(upper[row]), bits.OnesCount64(lower[row]); {
		case above > 1 || above > below:
			upperRows |= 1 << row
		case below > 0:
			lowerRows |= 1 << row
		}
	}
	return pixels.Split(upperRows, lowerRows)
}

// findRuns appends the runs of one family. Each is known by its top or its
// bottom edge, which no ink touches, so a stray pixel hides none.
func (g *Game) findRuns(runs []Run, frame *pixels.Grid, family int) []Run {
	colored, tile := frame.Mask(g.tiles[family]), g.Geometry.Tile
	for row := 0; row+tile <= pixels.Size; row++ {
		if colored[row] == 0 {
			continue
		}
		for left, width := range pixels.Runs(colored[row] | colored[row+tile-1]&colored[row+1] | colored[row]<<1&(colored[row]>>1)) {
			box := pixels.Box{Top: row, Left: left, Height: tile, Width: width / tile * tile}
			if width > box.Width && colored.CountIn(pixels.Box{Top: row, Left: left, Height: tile, Width: 1}) < tile/2 {
				box.Left++ // a stray pixel before the first tile
			}
			rim, full := colored.CountIn(box)-colored.CountIn(box.Grow(-1)), box.Area()-box.Grow(-1).Area()
			if box.Width > 0 && rim >= full-2 {
				runs = append(runs, g.blankRun(family, box.Corner(), box.Width/tile))
				colored.Clear(box)
			}
		}
	}
	return runs
}

func (g *Game) blankRun(family int, at pixels.Point, n int) Run {
	return Run{Color: int(g.tiles[family]), Shapes: make([]int, n), Turns: make([]int, n), At: at}
}
