package picture

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

// guesses lists the blurs that a lossy reading starts from. From the first alone,
// the soft edge between black and white could pass for two lines of grey.
var guesses = [...]blur{{}, {0.1, 0.1}}

// mostBlur is the share past which the next cells but one matter too.
const mostBlur = 0.13

// readAt reads the middles of a board's cells. If that cannot be trusted it says
// why, and still returns the best reading.
func (r *Reader) readAt(pic *raster, board lattice) (*reading, error) {
	if len(r.palettes) == 0 {
		return nil, ErrPalette
	}
	s := newSampling(pic, board, pixels.Size, pixels.Size)
	s.take(0)
	crossed, rough := s.faults()
	// A few rough cells are something that lies over a clean picture.
	clean := rough.Count() <= cellCount/128 && !pic.ycc && !r.Lossy && fewTones(s.tones, &rough)
	var best, rival *reading
	for _, reach := range reaches {
		readings := r.readings(s, reach, clean)
		for _, next := range readings {
			if next.better(best) {
				best = next
			}
		}
		rival = best.rivalAmong(readings)
		if clean || best.count == 0 || crossed.Count() > 0 {
			break
		}
	}
	best.board, best.clean = board, clean
	best.rivalled = rival != nil && rival.palette != best.palette
	switch {
	case rival != nil && best.count == 0:
		return best, ambiguous(best.palette.name, rival.palette.name)
	case best.blur.luma > mostBlur:
		return best, fmt.Errorf("%w: each cell runs into its neighbours", ErrBlurred)
	case best.count == 0 && crossed.Count() == 0:
		return best, nil
	}
	s.take(0)
	return best, cause(s.tones, best, &crossed, clean)
}

// rivalAmong returns a reading that comes to another grid, and is nearly as good, or nil.
func (s *reading) rivalAmong(readings []*reading) *reading {
	for _, other := range readings {
		if other.count <= s.count && other.grid != s.grid && other.off <= 2*s.off {
			return other
		}
	}
	return nil
}

// fewTones tells a clean picture from a lossy one whose blocks are just the cells.
func fewTones(tones []tone, rough *pixels.Mask) bool {
	seen := make([]tone, 0, 2*pixels.Colors)
	for i, t := range tones {
		if !slices.Contains(seen, t) && !rough.Has(cellAt(i)) {
			if len(seen) == cap(seen) {
				return false
			}
			seen = append(seen, t)
		}
	}
	return true
}

func (r *Reader) readings(s *sampling, reach float64, clean bool) (all []*reading) {
	if !clean {
		s.take(reach)
	}
	for i := range r.palettes {
		if clean {
			all = append(all, matchClean(s.tones, &r.palettes[i]))
			continue
		}
		for _, guess := range guesses {
			all = append(all, matchLossy(s.tones, &r.palettes[i], guess))
		}
	}
	return all
}

// faults returns the cells that an edge runs through, and those that are not
// perfectly flat. A side on which very many are crossed has grid lines.
func (s *sampling) faults() (crossed, rough pixels.Mask) {
	var sides [4]struct{ crossed, rough pixels.Mask }
	for i := range cellCount {
		at := cellAt(i)
		f := s.flatness(at.Row, at.Col)
		for side := 0; side < len(sides) && f.rough != 0; side++ {
			sides[side].crossed[at.Row] |= uint64(f.crossed>>side&1) << at.Col
			sides[side].rough[at.Row] |= uint64(f.rough>>side&1) << at.Col
		}
	}
	for i := range sides {
		if side, opposite := &sides[i], &sides[i^1]; side.crossed.Count() < cellCount/8 || opposite.crossed.Count() > 0 {
			crossed.Add(&side.crossed)
			rough.Add(&side.rough)
		}
	}
	return crossed, rough
}

// cause tells apart the ways in which a reading fails.
func cause(tones []tone, best *reading, crossed *pixels.Mask, clean bool) error {
	// A foreign palette has few colours, each over whole areas. Blur has many.
	foreign := map[string]int{}
	for i, t := range tones {
		if !best.unclear.Has(cellAt(i)) {
			continue
		}
		c, off, _ := nearest(&best.palette.tones, t)
		if clean || off > cleanTolerance*cleanTolerance || best.palette.open[c] {
			foreign[t.String()]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(foreign), func(a, b string) int { return cmp.Or(foreign[b]-foreign[a], strings.Compare(a, b)) })
	bad := best.unclear
	bad.Add(crossed)
	box := bad.Bounds()
	few := clean && len(foreign) <= pixels.Colors && best.count >= 4*len(foreign)
	switch {
	case foreign[toneOf(float32(seeThrough.R), float32(seeThrough.G), float32(seeThrough.B)).String()] > best.count/2:
		return fmt.Errorf("%w: %s with transparent pixels", ErrNoBoard, plain.Count(best.count, "cell"))
	case clean && box.Area() <= cellCount/8 && (crossed.Count() > 0 || !few):
		return fmt.Errorf("%w, such as a label or a pointer, in rows %d to %d, columns %d to %d",
			ErrCovered, box.Top, box.Bottom()-1, box.Left, box.Right()-1)
	case crossed.Count() > best.count:
		return fmt.Errorf("%w: edges run through the cells, as in a picture that is cropped or dithered", ErrNoBoard)
	case len(foreign) > 0 && (few || foreign[commonest[0]] > cellCount/8 || best.count > cellCount/2):
		return fmt.Errorf("%w: %s with colours such as %s, which the nearest palette (%s) lacks; give the right one with --palette",
			ErrPalette, plain.Count(best.count, "cell"), strings.Join(commonest[:min(3, len(commonest))], ", "), best.palette.name)
	}
	return fmt.Errorf("%w: %s without one clear colour", ErrBlurred, plain.Count(bad.Count(), "cell"))
}

func ambiguous(first, second string) error {
	if first == second {
		return fmt.Errorf("%w: soft edges could be lines of their own", ErrBlurred)
	}
	return fmt.Errorf("%w: its colours are in both %s and %s; choose one with --palette", ErrPalette, first, second)
}
