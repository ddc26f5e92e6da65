package picture

// The straight edges of a picture are found to a fraction of a pixel. Along each line
// and each column of pixels, brightness rises and falls in slopes, be they steep or
// smoothed. A slope that is high enough votes for the place of its centre, if the
// line before had one there too. The peaks of those votes are the edges.

import (
	"cmp"
	"math"
	"slices"

	"arcparse/pixels"
)

// An edge is a column, or a line, at which the picture changes.
type edge struct {
	at     float64 // in pixels
	weight float64
}

// An edgeSet is a picture's strongest edges.
type edgeSet struct{ vertical, horizontal []edge }

const (
	// maxEdges is twice as many as a board can have along one axis.
	maxEdges     = 2 * (pixels.Size + 1)
	binsPerPixel = 4
	// leastSlope is the change in brightness from which a slope votes.
	leastSlope = edgeContrast / 2
)

func findEdges(pic *raster) edgeSet {
	across := newHistogram(pic.size.X)
	down := newHistogram(pic.size.Y)
	// All columns are followed at once, so that the pixels are read in their order in memory.
	inColumn := make([]slope, pic.size.X)
	for y := range pic.size.Y {
		var inLine slope
		for x := range inColumn {
			luma := pic.luma(x, y)
			across.follow(&inLine, luma, x, y)
			down.follow(&inColumn[x], luma, y, x)
		}
	}
	return edgeSet{vertical: across.peaks(), horizontal: down.peaks()}
}

// A slope is a rise or a fall in brightness along one line of pixels, so far.
type slope struct {
	luma   int32 // of the last pixel
	height int32 // the sum of its steps
	moment int32 // the sum of each step times its place
}

// A histogram counts where slopes have their centres along one axis.
type histogram struct {
	votes    []float64
	nextLine []int32 // for each bin, the line after the last that had a slope there
}

func newHistogram(length int) histogram {
	bins := (length + 1) * binsPerPixel
	return histogram{votes: make([]float64, bins), nextLine: make([]int32, bins)}
}

// follow takes the pixel at a place along a line.
func (h *histogram) follow(s *slope, luma int32, at, line int) {
	step := luma - s.luma
	s.luma = luma
	// A slope ends where the brightness stays or turns back.
	if step*s.height <= 0 && s.height != 0 {
		if s.height*s.height >= leastSlope*leastSlope {
			center := float64(s.moment) / float64(s.height)
			bin := int(center*binsPerPixel + 0.5)
			// An edge counts only where it goes on, which that of text seldom does.
			if slices.Contains(h.nextLine[bin-1:bin+2], int32(line)) {
				h.votes[bin]++
			}
			h.nextLine[bin] = int32(line + 1)
		}
		s.height, s.moment = 0, 0
	}
	if at > 0 { // as the first pixel is no step from anything
		s.height += step
		s.moment += step * int32(at)
	}
}

// peaks returns the strongest edges, the strongest first.
func (h *histogram) peaks() (found []edge) {
	for bin := 1; bin+1 < len(h.votes); bin++ {
		before := h.votes[bin-1]
		here := h.votes[bin]
		after := h.votes[bin+1]
		if !isPeak(before, here, after) {
			continue
		}
		sum := before + here + after
		center := float64(bin) + (after-before)/sum
		// The root keeps a window's long borders from outweighing the board.
		found = append(found, edge{at: center / binsPerPixel, weight: math.Sqrt(sum)})
	}
	slices.SortFunc(found, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	return found[:min(len(found), maxEdges)]
}

// isPeak takes only the first of a flat top.
func isPeak(before, here, after float64) bool { return here > before && here >= after }
