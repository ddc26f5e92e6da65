package scene

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

const (
	// mostPassed is how many earlier views of a level are remembered.
	mostPassed = 32
	// farAway is how far off screen a piece is remembered.
	farAway = 2 * pixels.Size
)

// A passedView is the terrain that was seen from some view.
type passedView struct {
	view    pixels.Point
	terrain *world.Terrain
}

// Scrolled returns the scene with all in it moved by some shift. What that brings on screen is blind.
func (s *Scene) Scrolled(by pixels.Point) *Scene {
	moved := *s
	moved.View = s.View.Sub(by)

	seen := s.Picture.Blind.Inverted()
	seen = seen.Moved(by)
	var grid pixels.Grid
	copyMoved(&grid, &s.Picture.Grid, &seen, by)
	moved.Picture = shape.NewPicture(&grid, new(seen.Inverted()))

	passed := append(slices.Clip(s.passed), passedView{s.View, s.Terrain})
	moved.Terrain = terrainAt(moved.View, passed)
	passed = slices.DeleteFunc(passed, func(p passedView) bool { return p.view == moved.View })
	moved.passed = passed[max(0, len(passed)-mostPassed):]

	moved.Gone = piecesMoved(s.Gone, by)
	return moved.WithPieces(piecesMoved(s.Pieces, by))
}

// SeenFrom returns the scene's pieces as they lay in the view and the picture of another.
func (s *Scene) SeenFrom(other *Scene) *Scene {
	if s.View == other.View {
		return s
	}
	return other.WithPieces(piecesMoved(s.Pieces, s.View.Sub(other.View)))
}

// terrainAt puts together the terrain in a view from earlier ones, of which the latest counts.
func terrainAt(view pixels.Point, passed []passedView) *world.Terrain {
	terrain := &world.Terrain{Background: passed[len(passed)-1].terrain.Background}
	terrain.Grid.Fill(pixels.Screen, terrain.Background)
	for _, p := range slices.Backward(passed) {
		by := p.view.Sub(view)
		adds := p.terrain.Seen.Moved(by)
		adds.Remove(&terrain.Seen)
		copyMoved(&terrain.Grid, &p.terrain.Grid, &adds, by)
		terrain.Seen.Add(&adds)
	}
	return terrain
}

// copyMoved paints some pixels of a grid as they are in another that is moved by some shift.
func copyMoved(to, from *pixels.Grid, some *pixels.Mask, by pixels.Point) {
	for at := range shape.PatchOf(some).Points() {
		to.Set(at, from.At(at.Sub(by)))
	}
}

func piecesMoved(pieces []*Piece, by pixels.Point) (moved []*Piece) {
	for _, p := range pieces {
		if p.Box().Move(by).Meets(pixels.Screen.Grow(farAway)) {
			moved = append(moved, p.As(p.Sprite, p.At.Add(by)))
		}
	}
	return moved
}
