package board

// This file has the effects that speak of the whole board.

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// Paint changes the board's frame by an effect on the whole of it. It leaves the bars as they are.
func (t *Turn) Paint(effect term.Term, frame *pixels.Grid) {
	picture := t.Board.Scene.Picture
	*frame = picture.Grid
	switch effect.Op {
	case term.Undo:
		*frame = t.Board.earlier[len(t.Board.earlier)-1].Grid
	case term.Restart:
		*frame = t.Board.opening.Grid
	case term.Repaint:
		t.repaint.paint(frame)
	case term.RepaintElsewhere:
		t.elsewhere.paint(frame)
	case term.NextColor:
		cell, _ := t.clickedCell()
		next, _ := t.nextColor()
		frame.Paint(new(cell.Mask()), next)
	case term.Fill:
		patch := picture.Color(t.clickedColor()).Part(t.Action.Click)
		frame.Paint(&patch, pixels.Color(effect.B))
	}
	keepBars(frame, picture)
}

// Gives reports whether an effect on the whole board means anything here, and gives a frame.
func (t *Turn) Gives(effect term.Term, frame *pixels.Grid) bool {
	if !t.allows(effect, -1) {
		return false
	}
	var painted pixels.Grid
	t.Paint(effect, &painted)
	return painted == *frame
}

func keepBars(frame *pixels.Grid, picture *shape.Picture) {
	altered := frame.Diff(&picture.Grid)
	altered.Keep(&picture.Blind)
	frame.PaintFrom(&altered, &picture.Grid)
}

// painters returns the effects on the whole board that lead to a picture.
func (t *Turn) painters(after *shape.Picture) (effects []term.Term) {
	candidates := []term.Term{
		term.Undo.Plain(), term.Restart.Plain(), term.Repaint.Plain(), term.RepaintElsewhere.Plain(),
		term.Halt.Plain(), term.NextColor.Plain(),
	}
	if t.isClick() && after.Grid.At(t.Action.Click) != t.clickedColor() {
		fill := term.Term{Op: term.Fill, A: int8(t.clickedColor()), B: int8(after.Grid.At(t.Action.Click))}
		candidates = append(candidates, fill)
	}
	var frame pixels.Grid
	for _, effect := range candidates {
		if !t.allows(effect, -1) {
			continue
		}
		t.Paint(effect, &frame)
		wrong := Differs(&frame, after, &t.Board.Scene.Picture.Blind)
		if wrong.Empty() {
			effects = append(effects, effect)
		}
	}
	return effects
}
