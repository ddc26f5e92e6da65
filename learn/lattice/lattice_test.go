package lattice_test

import (
	"math/rand/v2"
	"testing"

	"arcparse/learn/lattice"
	"arcparse/pixels"
)

func square(l lattice.Lattice, row, col, size int) pixels.Box {
	corner := l.Offset.Add(pixels.Point{Row: row, Col: col}.Times(l.Pitch))
	return pixels.Box{Top: corner.Row, Left: corner.Col, Height: size, Width: size}
}

// maze fills about half the cells of a lattice with squares of some size.
func maze(l lattice.Lattice, size int, r *rand.Rand) *pixels.Grid {
	var g pixels.Grid
	for row := range pixels.Size / l.Pitch {
		for col := range pixels.Size / l.Pitch {
			g.Fill(square(l, row, col, size), pixels.Color(r.IntN(2)))
		}
	}
	return &g
}

func TestAMazeGivesItsLatticeAndKeepsIt(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		pitch := 3 + r.IntN(7)
		want := lattice.Lattice{Pitch: pitch, Offset: pixels.Point{Row: r.IntN(pitch), Col: r.IntN(pitch)}}
		size := pitch - r.IntN(2)
		frame := maze(want, size, r)
		var finder lattice.Finder
		first := finder.See(frame, new(pixels.Mask), nil)
		if first == nil || *first != want {
			t.Fatalf("seed %d: got %v, want %v", seed, first, want)
		}
		// A piece may take two cells at a step.
		by := pixels.Point{Col: pitch * (1 + r.IntN(2))}
		if size < pitch {
			by.Col = pitch
		}
		for step := range 10 {
			got := finder.See(frame, new(pixels.Mask), []lattice.Step{{Box: square(want, 1, step%4, size), By: by}})
			if got != first {
				t.Fatalf("seed %d, step %d: %v became %v", seed, step, first, got)
			}
		}
	}
}

func TestStepsGiveALatticeToABareBoard(t *testing.T) {
	want := lattice.Lattice{Pitch: 5, Offset: pixels.Point{Row: 1, Col: 3}}
	var finder lattice.Finder
	var got *lattice.Lattice
	for col := range 6 {
		var frame pixels.Grid
		piece := square(want, 4, col, 5)
		frame.Fill(piece, 9)
		frame.Fill(piece.Grow(-2), 0)
		got = finder.See(&frame, new(pixels.Mask), []lattice.Step{{Box: piece, By: pixels.Point{Col: 5}}})
	}
	if got == nil || *got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoiseAndWhatIsIgnoredHaveNoLattice(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var all pixels.Mask
	all.Set(pixels.Screen)
	got := new(lattice.Finder).See(maze(lattice.Lattice{Pitch: 1}, 1, r), new(pixels.Mask), nil)
	if got != nil {
		t.Errorf("noise has the lattice %v", got)
	}
	got = new(lattice.Finder).See(maze(lattice.Lattice{Pitch: 4}, 4, r), &all, nil)
	if got != nil {
		t.Errorf("an ignored maze has the lattice %v", got)
	}
}
