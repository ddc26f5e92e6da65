package board

// This file carries a board's past on to the next board. Predictions branch off from any board,
// so no list of an old one is changed.

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// These bound the lists of a board.
const (
	mostUndone   = 64
	mostFleeting = 16
)

// withLatest returns a new list of an item after the latest of an old one, up to most in all.
func withLatest[T any](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(len(list)+1-most, 0):]), item)
}

// Next returns the board after the turn, which had some outcome.
func (t *Turn) Next(o *Outcome) *Board {
	next := *o.after
	next.Pieces = slices.Clone(next.Pieces)
	next.ticks++
	next.lull++
	if t.playerShift != (pixels.Point{}) {
		next.trail = withLatest(next.trail, t.Board.Pieces[t.Player].Box(), term.LongestTrail)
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
		now.past = was.after(fate, was.Picture)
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
	if !slices.Contains(b.fleeting, kind) {
		b.fleeting = withLatest(b.fleeting, kind, mostFleeting)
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
	return withLatest(moves, made, mostUndone)
}

func (t *Turn) earlierAfter(o *Outcome) []*shape.Picture {
	earlier := t.Board.earlier
	switch {
	case !o.Changed:
		return earlier
	case o.Undone:
		return earlier[:len(earlier)-1]
	}
	return withLatest(earlier, t.Board.Scene.Picture, mostUndone)
}
