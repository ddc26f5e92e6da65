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

// mostUndone bounds the changes that can be undone in a row.
const mostUndone = 64

const longestTrail = 8

// A Board is a scene, with the little of its past that rules may ask about. It never changes.
type Board struct {
	Scene  *scene.Scene
	Pieces []Piece // as in the scene
	// Level tells one level from another.
	Level int
	// BarOut says that a bar has run out.
	BarOut bool

	sighted    pixels.Mask // where no bar is
	opening    *shape.Picture
	facing     pixels.Point // the way of the last arrow key
	earlier    []*shape.Picture // before each change that was not undone, the latest last
	moves []map[int]pixels.Point // by id, in each step with any that was not taken back
	changed pixels.Box // in the last step that changed anything
	lull int // steps since something came or went
	trail []pixels.Box // where the player was before each move, the latest last
	ticks      int              // actions since the opening
	lastAction arc.ActionID
	// player is the id of the piece that was steered last, and selected of the one that was clicked last, or 0.
	player, selected int
	fleeting         []term.Name // the kinds that have come or gone in this level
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
	waited int // steps since it last did either, counting that one, or 0 if it never has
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

// Next returns the board after the turn, which had some outcome.
func (t *Turn) Next(o *Outcome) *Board {
	next := *o.after
	next.Pieces = slices.Clone(next.Pieces)
	next.ticks++
	next.lull++
	if t.playerShift != (pixels.Point{}) {
		next.trail = append(slices.Clip(next.trail[max(len(next.trail)-longestTrail, 0):]), t.Board.Pieces[t.Player].Box())
	}
	next.facing = t.facing()
	next.lastAction = t.Action.ID
	for i, fate := range o.Fates {
		was := &t.Board.Pieces[i]
		if fate.Picture == (term.Name{}) {
			next.noteFleeting(was.Kind)
			next.lull = 0
		}
		if fate.now < 0 {
			continue
		}
		now := &next.Pieces[fate.now]
		now.past = was.past.after(fate, was.Picture)
		if i == t.Player {
			next.player = now.ID
		}
		if i == t.clicked && o.Changed {
			next.selected = now.ID
		}
	}
	for _, born := range o.Births {
		next.noteFleeting(term.KindName(born.Picture.Kind()))
		next.lull = 0
	}
	if o.spread != (term.Term{}) {
		next.lull = 0
	}
	if o.Changed {
		next.changed = o.changed.Bounds()
	}
	next.moves = t.movesAfter(o)
	next.earlier = t.earlierAfter(o)
	return &next
}

func (p past) after(fate Fate, picture term.Name) past {
	p.moved = fate.Shift != pixels.Point{}
	p.changed = fate.Picture != picture
	if p.waited > 0 {
		p.waited++
	}
	if p.moved || p.changed {
		p.waited = 1
	}
	if p.moved {
		p.heading = fate.Shift
	}
	if p.changed {
		p.former = picture
	}
	return p
}

func (b *Board) noteFleeting(kind term.Name) {
	const mostFleeting = 16
	if !slices.Contains(b.fleeting, kind) {
		b.fleeting = append(slices.Clip(b.fleeting[max(len(b.fleeting)-mostFleeting, 0):]), kind)
	}
}

func (b *Board) lastMoves() map[int]pixels.Point {
	if len(b.moves) == 0 {
		return nil
	}
	return b.moves[len(b.moves)-1]
}

func (t *Turn) movesAfter(o *Outcome) []map[int]pixels.Point {
	moves := t.Board.moves
	made := map[int]pixels.Point{}
	for i, fate := range o.Fates {
		if fate.Shift != (pixels.Point{}) {
			made[t.Board.Pieces[i].ID] = fate.Shift
		}
	}
	switch {
	case len(made) == 0:
		return moves
	case t.Action.ID == arc.Action7:
		return moves[:max(len(moves)-1, 0)]
	}
	return append(slices.Clip(moves[max(len(moves)-mostUndone, 0):]), made)
}

func (t *Turn) earlierAfter(o *Outcome) []*shape.Picture {
	earlier := t.Board.earlier
	switch {
	case !o.Changed:
		return earlier
	case o.Undone:
		return earlier[:len(earlier)-1]
	case len(earlier) == mostUndone:
		earlier = earlier[1:]
	}
	return append(slices.Clip(earlier), t.Board.Scene.Picture)
}

// Differs returns the pixels in which a grid is not as a picture, bars aside.
func Differs(grid *pixels.Grid, picture *shape.Picture, blind *pixels.Mask) pixels.Mask {
	wrong := grid.Diff(&picture.Grid)
	wrong.Remove(&picture.Blind)
	wrong.Remove(blind)
	return wrong
}
