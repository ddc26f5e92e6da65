package picture

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"arcparse/pixels"
)

const cellCount = pixels.Size * pixels.Size

// A reading is a sampling matched to a palette.
type reading struct {
	palette *palette
	grid    pixels.Grid
	unclear pixels.Mask
	count   int     // of unclear
	off     float32 // the sum of the squared distances
}

func (a *reading) better(b *reading) bool {
	return b.palette == nil || a.count < b.count || a.count == b.count && a.off < b.off
}

func match(s *sampling, p *palette, tolerance float32) (r reading) {
	r.palette = p
	var last tone
	var c pixels.Color
	var off float32
	ok := false
	for i, t := range s.tones {
		if i == 0 || t != last {
			c, off, ok = p.match(t, tolerance)
			last = t
		}
		r.grid.Bytes()[i], r.off = c, r.off+off
		if !ok {
			r.unclear[i/pixels.Size] |= 1 << (i % pixels.Size)
			r.count++
		}
	}
	return r
}

// readAt reads the board at a given place, or says why it cannot be trusted.
func (r *Reader) readAt(pic *raster, board lattice, grid *pixels.Grid) error {
	s := newSampling(pic, board, pixels.Size, pixels.Size)
	s.take(averaged)
	crossed, rough := s.faults()
	tolerance, methods := float32(lossyTolerance), methodCount
	if rough == 0 {
		tolerance, methods = cleanTolerance, averaged+1
	}
	var best reading
	for m := averaged; m < methods && (m == averaged || best.count > 0 || best.off > cellCount*cleanTolerance); m++ {
		if m != averaged {
			s.take(m)
		}
		for i := range r.palettes {
			next := match(s, &r.palettes[i], tolerance)
			if best.palette != nil && next.palette != best.palette && next.count+best.count == 0 && next.grid != best.grid &&
				math.Abs(float64(next.off-best.off)) <= float64(max(next.off, best.off))/2 {
				return ambiguous(best.palette.name, next.palette.name)
			}
			if next.better(&best) {
				best = next
			}
		}
	}
	if best.palette == nil {
		return ErrPalette
	}
	if best.count == 0 && crossed.Count() == 0 {
		*grid = best.grid
		return nil
	}
	s.take(pinpointed)
	return cause(s, &best, &crossed)
}

// faults returns the cells that an edge runs through, and the number that are
// not perfectly flat. Grid lines lie on one side of every cell, so along each
// axis only the better side counts.
func (s *sampling) faults() (crossed pixels.Mask, rough int) {
	var sides [4]pixels.Mask
	for i := range cellCount {
		row, col := i/pixels.Size, i%pixels.Size
		f := s.flatness(row, col)
		for side := range sides {
			sides[side][row] |= uint64(f.crossed>>side&1) << col
		}
		if !f.exact {
			rough++
		}
	}
	for axis := 0; axis < len(sides); axis += 2 {
		better := &sides[axis]
		if sides[axis+1].Count() < better.Count() {
			better = &sides[axis+1]
		}
		crossed.Add(better)
	}
	return crossed, rough
}

// cause tells apart the ways in which a reading fails.
func cause(s *sampling, best *reading, crossed *pixels.Mask) error {
	// A foreign palette has few colours, each over whole areas. Blur has many.
	foreign := map[string]int{}
	for i, t := range s.tones {
		if best.unclear.Has(pixels.Point{Row: i / pixels.Size, Col: i % pixels.Size}) {
			foreign[t.String()]++
		}
	}
	bad := best.unclear
	bad.Add(crossed)
	box := bad.Bounds()
	commonest := slices.SortedFunc(maps.Keys(foreign), func(a, b string) int {
		if foreign[a] != foreign[b] {
			return foreign[b] - foreign[a]
		}
		return strings.Compare(a, b)
	})
	few := len(foreign) <= pixels.Colors && best.count >= 4*len(foreign)
	switch {
	case crossed.Count() > cellCount/64 && best.count < crossed.Count():
		return fmt.Errorf("%w: the picture's edges are not those of 64×64 cells", ErrNoBoard)
	case best.count > 0 && (few && crossed.Count() == 0 || foreign[commonest[0]] > cellCount/8):
		return fmt.Errorf("%w: %d cells have colours such as %s, which the nearest palette (%s) lacks; give the right one with --palette",
			ErrPalette, best.count, strings.Join(commonest[:min(3, len(commonest))], ", "), best.palette.name)
	case box.Area() <= cellCount/8 && bad.Count() >= 3:
		return fmt.Errorf("%w, such as a label or a pointer: %d cells in rows %d to %d, columns %d to %d are unclear",
			ErrCovered, bad.Count(), box.Top, box.Bottom()-1, box.Left, box.Right()-1)
	}
	return fmt.Errorf("%w: %d cells are not clearly one colour", ErrBlurred, bad.Count())
}
