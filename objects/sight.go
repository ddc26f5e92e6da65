package objects

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A sight is one frame, both as the learner's pieces and as objects. Its memory is reused.
type sight struct {
	still
	labeling labeling
	pieces   []Piece     // as in the world
	indexes  map[int]int // of the pieces, by their ids
	parts    []int       // the memory behind their Parts

	// These serve shares.
	counts []int
	found  []share
}

// A share is the number of pixels that some set has in one object.
type share struct{ object, count int }

// read takes a frame apart. The objects have no ids yet, and until [sight.finish]
// the parts of the pieces are indexes of objects.
func (s *sight) read(frame *pixels.Grid, w *world.World) {
	s.labeling.label(frame)
	s.still = still{&s.labeling.grid, w}
	s.counts = zeroed(s.counts, len(s.labeling.objects))
	s.pieces = zeroed(s.pieces, len(w.Pieces))
	s.parts = s.parts[:0]
	if s.indexes == nil {
		s.indexes = map[int]int{}
	}
	clear(s.indexes)

	covered := s.displays()
	for i, p := range slices.Backward(w.Pieces) {
		shown := footprintOf(&p)
		shown.Remove(&covered)
		covered.Add(&shown)
		s.indexes[p.ID] = i
		s.pieces[i] = Piece{ID: p.ID, Kind: p.Look.Kind, Box: p.Box(), Click: p.Click, Parts: s.claim(p.ID, &shown)}
	}
}

// claim gives a piece the objects that lie mostly in its pixels, and returns all that have any.
func (s *sight) claim(piece int, shown *pixels.Mask) (parts []int) {
	start := len(s.parts)
	for _, share := range s.shares(shown) {
		o := &s.labeling.objects[share.object]
		if 2*share.count > o.Area {
			o.piece = piece
		}
		s.parts = append(s.parts, share.object)
	}
	return slices.Clip(s.parts[start:])
}

// finish fills in what needs the ids of the objects.
func (s *sight) finish() {
	s.labeling.relate()
	for _, p := range s.pieces {
		for i, index := range p.Parts {
			p.Parts[i] = s.labeling.objects[index].ID
		}
	}
}

// partsOf returns the parts of the piece with some id.
func (s *sight) partsOf(id int) []int {
	i, ok := s.indexes[id]
	if !ok {
		return nil
	}
	return s.pieces[i].Parts
}

// shares returns the objects that have pixels in a set. The result is valid until the next call.
func (s *sight) shares(m *pixels.Mask) []share {
	l := &s.labeling
	s.found = s.found[:0]
	for row, set := range m {
		for set != 0 {
			r := l.runs[l.bands[l.bandOf[row]].run(bits.TrailingZeros64(set))]
			span := bitrow.Span(int(r.left), int(r.right-r.left))
			if s.counts[r.up] == 0 {
				s.found = append(s.found, share{object: int(r.up)})
			}
			s.counts[r.up] += bits.OnesCount64(set & span)
			set &^= span
		}
	}
	for i := range s.found {
		share := &s.found[i]
		share.count = s.counts[share.object]
		s.counts[share.object] = 0
	}
	return s.found
}

// mainObject returns the object that has most of some pixels. For no pixels, it is the zero Object.
func (s *sight) mainObject(m *pixels.Mask) *Object {
	shares := s.shares(m)
	if len(shares) == 0 {
		return new(Object)
	}
	most := slices.MaxFunc(shares, func(a, b share) int { return a.count - b.count })
	return &s.labeling.objects[most.object]
}
