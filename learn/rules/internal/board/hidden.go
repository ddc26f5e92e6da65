package board

import (
	"slices"

	"arcparse/learn/internal/scene"
	"arcparse/pixels"
)

// mostHidden bounds the pieces that a board holds on to, though the learner has lost them.
const mostHidden = 8

// AsNowUnderstood returns the board with its pieces as a later scene of the same frame has them.
func (b *Board) AsNowUnderstood(s *scene.Scene) *Board {
	s = b.WithHidden(s, nil)
	isSame := func(p *scene.Piece, own Piece) bool { return p.ID == own.ID && p.LiesAs(own.Piece) }
	if s.Terrain == b.Scene.Terrain && slices.EqualFunc(s.Pieces, b.Pieces, isSame) {
		return b
	}
	return b.As(s)
}

// WithHidden returns a scene with the board's pieces that it has lost, but that may lie under others.
// The learner cannot tell that a piece went under another, as it does not know the action.
// shifts says how each is expected to have moved, and is nil if the scene is of the board's own frame.
func (b *Board) WithHidden(s *scene.Scene, shifts []pixels.Point) *scene.Scene {
	var hidden []*scene.Piece
	for i, p := range b.Pieces {
		if s.IndexOf(p.ID) >= 0 || len(hidden) == mostHidden {
			continue
		}
		var by pixels.Point
		if shifts != nil {
			by = shifts[i]
		}
		if by == (pixels.Point{}) && !p.Hidden {
			continue
		}
		moved := p.As(p.Sprite, p.At.Add(by))
		isBack := func(other *scene.Piece) bool { return other.Sprite.Art == p.Sprite.Art && b.IndexOf(other.ID) < 0 }
		if p.HasMoved() && moved.Cover.LiesIn(new(scene.Covered(s.Pieces))) && !slices.ContainsFunc(s.Pieces, isBack) {
			hidden = append(hidden, moved)
		}
	}
	if hidden == nil {
		return s
	}
	return s.WithPieces(slices.Concat(hidden, s.Pieces))
}
