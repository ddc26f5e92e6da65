package picture

import (
	"cmp"
	"errors"
	"math"
	"math/cmplx"
	"slices"

	"arcparse/pixels"
)

// locate finds a board that is only a part of the picture. It takes the pitch
// from the spacing of straight edges, and then looks for 64×64 cells on that
// lattice that all have a palette's colours and that no shape runs out of.
func (r *Reader) locate(pic *raster, grid *pixels.Grid) (lattice, error) {
	failure := ErrNoBoard
	for _, whole := range lattices(pic) {
		board, ok := r.window(pic, whole)
		if !ok {
			continue
		}
		err := r.readAt(pic, board, grid)
		if err == nil {
			return board, nil
		}
		if errors.Is(failure, ErrNoBoard) {
			failure = err
		}
	}
	return lattice{}, failure
}

// An edge is a column, or a row, at which the picture changes.
type edge struct{ at, weight float64 }

// maxEdges is twice as many as a board can have along one axis.
const maxEdges = 130

// edges returns the strongest upright edges and the strongest level ones.
func edges(pic *raster) (upright, level []edge) {
	across, down := make([]float64, pic.size.X+1), make([]float64, pic.size.Y+1)
	change := func(a, b []byte) int {
		d := max(absDiff(a[0], b[0]), absDiff(a[1], b[1]), absDiff(a[2], b[2]))
		if d < edgeNoise/2 {
			return 0
		}
		return min(d, 4*edgeNoise)
	}
	for y := 1; y < pic.size.Y; y++ {
		row, above := pic.row(y), pic.row(y-1)
		for x := 1; x < pic.size.X; x++ {
			at := x * pic.step
			// An edge counts only where it goes on, which that of text seldom does.
			across[x] += float64(min(change(row[at:], row[at-pic.step:]), change(above[at:], above[at-pic.step:])))
			down[y] += float64(min(change(row[at:], above[at:]), change(row[at-pic.step:], above[at-pic.step:])))
		}
	}
	return peaks(across), peaks(down)
}

func absDiff(a, b byte) int { return int(max(a, b) - min(a, b)) }

func peaks(profile []float64) (found []edge) {
	for i := 1; i+1 < len(profile); i++ {
		before, here, after := profile[i-1], profile[i], profile[i+1]
		if here > before && here >= after {
			// The root keeps a window's long borders from outweighing the board.
			found = append(found, edge{float64(i) + (after-before)/(before+here+after), math.Sqrt(here - min(before, after))})
		}
	}
	slices.SortFunc(found, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	return found[:min(len(found), maxEdges)]
}

// phase sums the edges as arrows that turn once per pitch. The sum is long if
// they keep to that pitch, and points to where they fall.
func phase(edges []edge, pitch float64) (sum complex128) {
	for _, e := range edges {
		sum += cmplx.Rect(e.weight, 2*math.Pi*e.at/pitch)
	}
	return sum
}

// lattices returns the likeliest lattices, the coarsest first, as a half or a
// third of the right pitch fits the edges just as well.
func lattices(pic *raster) []lattice {
	const tries, stepsPerPixel = 12, 128
	upright, level := edges(pic)
	type candidate struct{ pitch, fit float64 }
	var found []candidate
	var before, here float64
	fit := func(pitch float64) float64 { return cmplx.Abs(phase(upright, pitch)) + cmplx.Abs(phase(level, pitch)) }
	last := min(pic.size.X, pic.size.Y) * stepsPerPixel / pixels.Size
	for step := 2 * stepsPerPixel; step <= last+1; step++ {
		after := 0.0
		if step <= last {
			after = fit(float64(step) / stepsPerPixel)
		}
		if here > before && here >= after {
			found = append(found, candidate{float64(step-1) / stepsPerPixel, here})
		}
		before, here = here, after
	}
	slices.SortFunc(found, func(a, b candidate) int { return cmp.Compare(b.fit, a.fit) })
	found = append(found[:min(len(found), tries)], candidate{pitch: 1})
	slices.SortFunc(found, func(a, b candidate) int { return cmp.Compare(b.pitch, a.pitch) })

	var all []lattice
	for _, c := range found {
		place := func(edges []edge) axis {
			// A cell may begin just off the picture, where a crop took a pixel.
			origin := cmplx.Phase(phase(edges, c.pitch)) / (2 * math.Pi) * c.pitch
			if c.pitch == 1 {
				origin = 0
			} else if origin < -c.pitch/4 {
				origin += c.pitch
			}
			return axis{origin, c.pitch}
		}
		all = append(all, lattice{place(upright), place(level)})
	}
	return all
}
