package board

// On a board of plain cells, cells of one colour run together, so pieces say little of what happens
// to them. The effects here go by cells and colours instead.

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// clickedCell returns the pixels of the clicked cell that have its main colour, and that colour.
// The cells are those of the last click that recoloured a square.
func (t *Turn) clickedCell() (cell shape.Patch, color pixels.Color) {
	box := t.memory.cell
	if !t.isClick() || box.Empty() {
		return cell, 0
	}
	corner := t.Action.Click.Sub(within(t.Action.Click.Sub(box.Corner()), box))
	cell = shape.BoxPatch(box.Move(corner.Sub(box.Corner())))
	picture := t.Board.Scene.Picture
	color = picture.Commonest(cell)
	return cell.Within(picture.Color(color)), color
}

// nextColor returns what a click last made of a cell's colour.
func (t *Turn) nextColor() (next pixels.Color, ok bool) {
	cell, color := t.clickedCell()
	next, ok = t.memory.colors.Get(color)
	return next, ok && !cell.Empty()
}

// keepCell writes down the cells and the colours, if a click changed one square of them.
func (m *Memory) keepCell(t *Turn, o *Outcome) {
	changed := shape.PatchOf(&o.changed)
	box := changed.Box()
	from := t.Board.Scene.Picture.PaletteOf(changed)
	to := o.after.Scene.Picture.PaletteOf(changed)
	if !t.isClick() || !t.Action.Click.In(box) || from.Count() != 1 || to.Count() != 1 {
		return
	}
	// A bar may hide part of a cell.
	if box.Height == box.Width && box.Height > 1 {
		m.cell = box
	}
	was, is := t.Board.Scene.Picture.Grid.At(changed.First()), o.after.Scene.Picture.Grid.At(changed.First())
	m.colors.Set(was, is)
	m.colors.guess(is, was)
}

// Spread returns the pixels that an effect of a colour that spreads gives that colour.
func (t *Turn) Spread(effect term.Term) (reached pixels.Mask) {
	picture := t.Board.Scene.Picture
	color := pixels.Color(effect.A)
	for _, p := range t.Board.Pieces {
		if p.Sprite.Palette.Has(color) {
			own := p.Cover.Within(picture.Color(color))
			for _, way := range ways {
				own.Moved(way.Times(p.Guise.Pose.Scale)).AddTo(&reached)
			}
		}
	}
	reached.Keep(picture.Color(pixels.Color(effect.B)))
	return reached
}

// CanSpread reports whether an effect of a colour that spreads would change anything.
func (t *Turn) CanSpread(effect term.Term) bool {
	reached := t.Spread(effect)
	return !reached.Empty()
}

// tellAsSpread tells what happened to the pieces of a colour as its spreading, if that is what it did.
func (t *Turn) tellAsSpread(o *Outcome) {
	spread, ok := t.findSpread(o)
	if !ok {
		return
	}
	o.spread = spread
	o.Births = nil
	for i, p := range t.Board.Pieces {
		if p.Sprite.Palette.Has(pixels.Color(spread.A)) {
			o.Fates[i].Shift, o.Fates[i].Picture = pixels.Point{}, p.Picture
		}
	}
}

// findSpread returns the effect by which a colour spread in a step, if one did.
func (t *Turn) findSpread(o *Outcome) (effect term.Term, ok bool) {
	before, after := t.Board.Scene.Picture, o.after.Scene.Picture
	changed := shape.PatchOf(&o.changed)
	for color := range (after.PaletteOf(changed) & before.Palette).All() {
		gained := changed.Within(after.Color(color))
		if changed.Meets(before.Color(color)) {
			continue
		}
		effect = term.Term{Op: term.Spread, A: int8(color), B: int8(before.Commonest(gained))}
		reached := t.Spread(effect)
		// What moved there in the same step may cover some of it.
		isAllChanged := shape.PatchOf(&reached).LiesIn(&o.changed)
		if isAllChanged && gained.LiesIn(&reached) && gained.CountIslands(shape.BySides) > 1 {
			return effect, true
		}
	}
	return effect, false
}
