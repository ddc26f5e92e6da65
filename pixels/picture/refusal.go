package picture

// A reading that fails is told apart by its unclear cells, so that the message can
// say what to do. Something that covers the board keeps to a small box. A wrong
// lattice has edges running through its cells. A foreign palette has few tones, each
// over whole areas, where blur has many.

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

const (
	// mostCovered is the largest box, in cells, that is taken for a label or a pointer.
	mostCovered = cellCount / 8
	// A foreign palette has at least cellsPerForeignTone unclear cells for each of its tones,
	// or one tone in more than largeArea cells, or leaves more than hopelessCells unclear.
	cellsPerForeignTone = 4
	largeArea           = cellCount / 8
	// mostExamples is the number of foreign tones that a message names.
	mostExamples = 3
)

// refusal says why a reading failed, from its cells' tones and those cells that an edge runs through.
func (r *reading) refusal(tones []tone, crossed *pixels.Mask) error {
	foreign := r.countForeign(tones)
	commonest := slices.SortedFunc(maps.Keys(foreign), func(a, b string) int {
		return cmp.Or(foreign[b]-foreign[a], strings.Compare(a, b))
	})
	bad := r.unclear
	bad.Add(crossed)
	box := bad.Bounds()
	unclearCells := plain.Count(r.unclear.Count(), "cell")

	transparent := foreign[toneOfColor(color.RGBA(backdrop)).String()]
	fewFlatTones := r.clean && len(foreign) <= pixels.Colors && r.unclear.Count() >= cellsPerForeignTone*len(foreign)
	// A small patch of whole cells in a few tones is rather a piece in a foreign colour.
	isCovered := r.clean && box.Area() <= mostCovered && (crossed.Count() > 0 || !fewFlatTones)
	isForeign := len(foreign) > 0 &&
		(fewFlatTones || foreign[commonest[0]] > largeArea || r.unclear.Count() > hopelessCells)
	switch {
	case transparent > r.unclear.Count()/2:
		return fmt.Errorf("%w: %s with transparent pixels", ErrNoBoard, unclearCells)
	case isCovered:
		return fmt.Errorf("%w, such as a label or a pointer, in rows %d to %d, columns %d to %d",
			ErrCovered, box.Top, box.Bottom()-1, box.Left, box.Right()-1)
	case crossed.Count() > r.unclear.Count():
		return fmt.Errorf("%w: edges run through the cells, as in a picture that is cropped or dithered", ErrNoBoard)
	case isForeign:
		examples := commonest[:min(mostExamples, len(commonest))]
		return fmt.Errorf("%w: %s with colours such as %s, which the nearest palette (%s) lacks; "+
			"give the right one with --palette",
			ErrPalette, unclearCells, strings.Join(examples, ", "), r.palette.name)
	}
	return fmt.Errorf("%w: %s without one clear colour", ErrBlurred, plain.Count(bad.Count(), "cell"))
}

// countForeign counts, by RRGGBB, the unclear cells whose tones are no fixed colour of the palette.
func (r *reading) countForeign(tones []tone) map[string]int {
	foreign := map[string]int{}
	for i, t := range tones {
		if !r.unclear.Has(cellAt(i)) {
			continue
		}
		c, distance, _ := nearest(&r.palette.tones, t)
		if r.clean || distance > cleanTolerance*cleanTolerance || r.palette.unfixed[c] {
			foreign[t.String()]++
		}
	}
	return foreign
}

// ambiguous is the error for two clear readings, in the named palettes, that differ.
func ambiguous(first, second string) error {
	if first == second {
		// They differ only in the blur that they started from.
		return fmt.Errorf("%w: soft edges could be lines of their own", ErrBlurred)
	}
	return fmt.Errorf("%w: its colours are in both %s and %s; choose one with --palette", ErrPalette, first, second)
}
