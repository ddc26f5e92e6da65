// Package scene holds what a learner believes about one frame: its terrain, and its pieces in layers.
package scene

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// MostPieces bounds the pieces of a scene. Any more are left to the terrain.
const MostPieces = 256

// A Scene is all that a learner believes about one frame. Once it is adopted it never changes.
type Scene struct {
	Picture *shape.Picture
	Terrain *world.Terrain
	// Ground holds the colours that the terrain has had.
	Ground shape.Palette
	// FormerGround is that of the level before, in a scene that is still blank.
	FormerGround shape.Palette

	// Pieces go from the bottom layer up, and include those that are hidden or off screen.
	Pieces []*Piece
	Shown  []shape.Patch // for each piece, where it shows
	// Gone holds the pieces that vanished lately, the latest last, as they may come back.
	Gone []*Piece

	Level  int
	Opened int // the frame with which the level began
	View   pixels.Point
	passed []passedView // the latest last
}

var nothingSeen = shape.NewPicture(new(pixels.Grid), &shape.Everywhere)

// Blank returns the scene before the first frame of a level, of which nothing was seen.
func Blank(level, frame int) *Scene {
	return &Scene{Picture: nothingSeen, Terrain: new(world.Terrain), Level: level, Opened: frame}
}

// WithPieces returns the scene with other pieces, which must be in the order of their layers.
func (s *Scene) WithPieces(pieces []*Piece) *Scene {
	changed := *s
	changed.Pieces = pieces
	changed.Shown = make([]shape.Patch, len(pieces))
	covered := s.Picture.Blind
	for i, p := range slices.Backward(pieces) {
		changed.Shown[i] = p.Cover.Outside(&covered)
		p.Cover.AddTo(&covered)
	}
	return &changed
}

// WithJoined returns the scene with one piece in place of some, in the layer of the highest.
func (s *Scene) WithJoined(ids []int, whole *Piece) *Scene {
	top := 0
	for _, id := range ids {
		top = max(top, s.IndexOf(id))
	}
	pieces := slices.Clone(s.Pieces)
	pieces[top] = whole
	pieces = slices.DeleteFunc(pieces, func(p *Piece) bool { return p != whole && slices.Contains(ids, p.ID) })
	return s.WithPieces(pieces)
}

// IndexOf returns the index of the piece with some id, or -1.
func (s *Scene) IndexOf(id int) int { return indexOf(s.Pieces, id) }

func indexOf(pieces []*Piece, id int) int {
	for i, p := range pieces {
		if p.ID == id {
			return i
		}
	}
	return -1
}

// Find returns the piece with some id, which must be in the scene.
func (s *Scene) Find(id int) *Piece { return s.Pieces[s.IndexOf(id)] }

// ShownOf returns where the piece with some id shows, which must be in the scene.
func (s *Scene) ShownOf(id int) shape.Patch { return s.Shown[s.IndexOf(id)] }

// IsExact reports whether the scene draws its picture.
func (s *Scene) IsExact() bool {
	wrong := s.Unexplained(s.Picture)
	wrong.Remove(&s.Picture.Blind)
	for i, p := range s.Pieces {
		if p.Disagreement(s.Picture).Overlaps(s.Shown[i]) {
			return false
		}
		p.Cover.RemoveFrom(&wrong)
	}
	return wrong.Empty()
}

// Unexplained returns the pixels of a picture in which the terrain has another colour, or was never seen.
func (s *Scene) Unexplained(pic *shape.Picture) pixels.Mask {
	wrong := pic.Grid.Diff(&s.Terrain.Grid)
	wrong.Add(new(s.Terrain.Seen.Inverted()))
	return wrong
}

// Altered returns the pixels of a picture in which the terrain was seen to have another colour.
func (s *Scene) Altered(pic *shape.Picture) pixels.Mask {
	altered := pic.Grid.Diff(&s.Terrain.Grid)
	altered.Keep(&s.Terrain.Seen)
	return altered
}
