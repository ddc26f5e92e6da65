package picture

// A board at a known place is read from the centres of its cells. They are matched
// to every palette, and the reading with the fewest unclear cells is the best. A
// noisy picture that leaves some unclear is sampled again, over more of each cell.
// The best is trusted if every cell is clear, no edge runs through any, the blur is
// slight, and no reading nearly as good comes to another grid.

import (
	"fmt"
	"slices"

	"arcparse/pixels"
)

// startingBlurs lists those that a lossy reading starts from. From the first alone,
// the soft edge between black and white could pass for two lines of grey.
var startingBlurs = [...]blur{{}, {luma: 0.1, chroma: 0.1}}

const (
	// mostBlur is the share past which the next cells but one matter too.
	mostBlur = 0.13
	// Up to mostRough cells that are not flat are something that lies over a clean picture.
	mostRough = cellCount / 128
)

// readCenters reads the centres of a board's cells. If that cannot be trusted it says
// why, and still returns the best reading.
func (r *Reader) readCenters(pic *raster, board lattice) (*reading, error) {
	if len(r.palettes) == 0 {
		return nil, ErrPalette
	}
	s := newSampling(pic, board, pixels.Size, pixels.Size)
	s.take(centerPixelOnly)
	rough, crossed := s.unevenCells()
	mayBeLossless := !pic.isYCbCr && !r.Lossy
	clean := mayBeLossless && rough.Count() <= mostRough && hasFewTones(s.tones, &rough)

	var best, rival *reading
	for _, radius := range [...]float64{narrowRadius, wideRadius, wholeCellRadius} {
		// In a clean picture, the central pixel is as good as any mean.
		if !clean {
			s.take(radius)
		}
		readings := r.matchPalettes(s.tones, clean)
		for _, next := range readings {
			if next.isBetterThan(best) {
				best = next
			}
		}
		rival = best.rivalAmong(readings)
		// A wider sample helps only against noise.
		if clean || best.unclear.Count() == 0 || crossed.Count() > 0 {
			break
		}
	}
	best.board = board
	best.clean = clean
	best.paletteInDoubt = rival != nil && rival.palette != best.palette

	switch {
	case rival != nil && best.unclear.Count() == 0:
		return best, ambiguous(best.palette.name, rival.palette.name)
	case best.blur.luma > mostBlur:
		return best, fmt.Errorf("%w: each cell runs into its neighbours", ErrBlurred)
	case best.unclear.Count() == 0 && crossed.Count() == 0:
		return best, nil
	}
	s.take(centerPixelOnly) // so that the message names colours that the picture has, and no means
	return best, best.refusal(s.tones, &crossed)
}

// matchPalettes returns the readings of some tones in all palettes.
func (r *Reader) matchPalettes(tones []tone, clean bool) (all []*reading) {
	cells := (*[cellCount]tone)(tones)
	for i := range r.palettes {
		if clean {
			all = append(all, matchClean(cells, &r.palettes[i]))
			continue
		}
		for _, start := range startingBlurs {
			all = append(all, matchLossy(cells, &r.palettes[i], start))
		}
	}
	return all
}

// rivalAmong returns a reading that comes to another grid, and is nearly as good, or nil.
func (r *reading) rivalAmong(readings []*reading) *reading {
	const mostErrorRatio = 2
	for _, other := range readings {
		nearlyAsGood := other.unclear.Count() <= r.unclear.Count() && other.squaredError <= mostErrorRatio*r.squaredError
		if nearlyAsGood && other.grid != r.grid {
			return other
		}
	}
	return nil
}

// hasFewTones tells a clean picture from a lossy one whose blocks are just the cells.
func hasFewTones(tones []tone, rough *pixels.Mask) bool {
	const most = 2 * pixels.Colors
	seen := make([]tone, 0, most)
	for i, t := range tones {
		if slices.Contains(seen, t) || rough.Has(cellAt(i)) {
			continue
		}
		if len(seen) == most {
			return false
		}
		seen = append(seen, t)
	}
	return true
}

// unevenCells returns the cells that are not perfectly flat, and those that an edge
// runs through, but for grid lines.
func (s *sampling) unevenCells() (rough, crossed pixels.Mask) {
	var roughOn, crossedOn [sideCount]pixels.Mask
	for i := range cellCount {
		at := cellAt(i)
		roughSides, crossedSides := s.unevenSides(at.Row, at.Col)
		if roughSides == 0 {
			continue
		}
		for side := range sideCount {
			// This adds the cell to a side's mask if the set has that side, without a branch.
			roughOn[side][at.Row] |= uint64(roughSides>>side&1) << at.Col
			crossedOn[side][at.Row] |= uint64(crossedSides>>side&1) << at.Col
		}
	}
	for side, opposite := range oppositeSide {
		// Grid lines cross very many cells, and all on the same side.
		const veryMany = cellCount / 8
		hasGridLines := crossedOn[side].Count() >= veryMany && crossedOn[opposite].Count() == 0
		if !hasGridLines {
			rough.Add(&roughOn[side])
			crossed.Add(&crossedOn[side])
		}
	}
	return rough, crossed
}
