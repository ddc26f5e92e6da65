// Package board gives terms their meaning. It says which facts are true when an action is taken on a
// board (facts.go), what each effect would do (moves.go, looks.go, births.go, whole.go), and which
// effects tell what really happened (outcome.go).
package board

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/hud"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Board is a scene, with the little of its past that rules may ask about.
// Once it has its bars, it never changes.
type Board struct {
	Scene  *scene.Scene
	Pieces []Piece // as in the scene
	// Level tells one level from another.
	Level int
	// BarOut says that a bar has run out.
	BarOut bool

	sighted    pixels.Mask // where no bar is
	opening    *shape.Picture
	facing     pixels.Point           // the way of the last arrow key
	earlier    []*shape.Picture       // before each change that was not undone, the latest last
	moves      []map[int]pixels.Point // by id, in each step with any that was not taken back
	changed    pixels.Box             // in the last step that changed anything
	lull       int                    // steps since something came or went
	trail      []pixels.Box           // where the player was before each move, the latest last
	ticks      int                    // actions since the opening
	lastAction arc.ActionID
	// player is the id of the piece that was steered last, and selected of the one that was clicked last, or 0.
	player, selected int
	fleeting         []term.Name // the kinds that have lately come or gone
}

// A Piece is one of a board's, which may be hidden.
type Piece struct {
	*scene.Piece
	Kind, Picture term.Name
	Hidden        bool
	past

	shape shape.Art // its picture, whatever the colours
}

// A past is what a piece has done.
type past struct {
	home           pixels.Point
	heading        pixels.Point // its last move
	moved, changed bool         // in the last step
	waited         int          // steps since it last did either, counting that one, or 0 if it never has
	former         term.Name    // the picture that it had before this one, if any
}

// Open returns the board with which a level opens. last is the board before it, or nil.
func Open(s *scene.Scene, level int, last *Board) *Board {
	b := &Board{Level: level, opening: s.Picture}
	if last != nil {
		b.fleeting = last.fleeting
	}
	return b.As(s)
}

// As returns the same board as another scene has it. Pieces keep their past by their ids.
func (b *Board) As(s *scene.Scene) *Board {
	if s == b.Scene {
		return b
	}
	other := *b
	other.Scene = s
	other.sighted = s.Picture.Blind.Inverted()
	other.Pieces = make([]Piece, len(s.Pieces))
	for i, p := range s.Pieces {
		piece := Piece{past: past{home: p.At}}
		old := b.IndexOf(p.ID)
		if old >= 0 {
			piece = b.Pieces[old]
		}
		if old < 0 || piece.Guise != p.Guise {
			piece.Kind = term.KindName(p.Look().Kind)
			piece.Picture = term.PictureName(p.Look().Kind, p.Sprite.Art)
			piece.shape = p.Sprite.Numbered()
		}
		piece.Piece = p
		piece.Hidden = s.Shown[i].Empty()
		other.Pieces[i] = piece
	}
	return &other
}

// ReadBars tells a new board of the bars, which only its world has.
func (b *Board) ReadBars(w *world.World) {
	b.BarOut = slices.ContainsFunc(w.Bars, func(bar hud.Bar) bool { return bar.Ticked && bar.Fill == 0 })
}

// Skip returns the board after a step of which nothing is known.
func (b *Board) Skip(s *scene.Scene) *Board {
	next := *b.As(s)
	next.earlier, next.moves, next.trail = nil, nil, nil
	next.ticks++
	return &next
}

// Frame returns the board's frame.
func (b *Board) Frame() *pixels.Grid { return &b.Scene.Picture.Grid }

// Opening returns the frame with which the level last began.
func (b *Board) Opening() *pixels.Grid { return &b.opening.Grid }

// OpenedWith reports whether the level last began with a picture.
func (b *Board) OpenedWith(picture *shape.Picture) bool {
	wrong := Differs(&picture.Grid, b.opening, &picture.Blind)
	return wrong.Empty()
}

// IsFresh reports whether no action has been taken since the level began.
func (b *Board) IsFresh() bool { return b.ticks == 0 }

// IndexOf returns the index of the piece with some id, or -1.
func (b *Board) IndexOf(id int) int {
	for i := range b.Pieces {
		if b.Pieces[i].ID == id {
			return i
		}
	}
	return -1
}

// Differs returns the pixels in which a grid is not as a picture, bars aside.
func Differs(grid *pixels.Grid, picture *shape.Picture, blind *pixels.Mask) pixels.Mask {
	wrong := grid.Diff(&picture.Grid)
	wrong.Remove(&picture.Blind)
	wrong.Remove(blind)
	return wrong
}
