package board

// Some changes are too tangled to be told piece by piece, as when a button swaps one bridge for
// another. So the pixels of the latest changes are kept, with what set them off. Where the same
// pixels show again, a rule may say that they change in the same way.

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// mostRepaints bounds the changes that are kept, and mostElsewhere those of an action that are searched for.
	mostRepaints  = 256
	mostElsewhere = 32
	// Pixels that show in more than mostPlaces are too common to tell where a key acts.
	mostPlaces = 4
)

// A repaint is a change of some pixels.
type repaint struct {
	cause    cause
	at       pixels.Point
	from, to *shape.Sprite
	// context is from with the pixels round it, and margin is where from lies in it.
	context *shape.Sprite
	margin  pixels.Point
}

func (r *repaint) paint(frame *pixels.Grid) { drawArt(frame, r.to.Art, r.at) }

func (m *Memory) findRepaint(t *Turn) *repaint {
	c := t.cause(-1)
	for i, r := range slices.Backward(m.repaints) {
		if r.cause == c && !r.from.ClashesIn(&t.Board.sighted, r.at, t.Board.Scene.Picture) {
			return &m.repaints[i]
		}
	}
	return nil
}

// findElsewhere returns a change that the action has made, moved to where the same pixels show now.
// Of several such places it takes the nearest to the click, or to the last change.
func (m *Memory) findElsewhere(t *Turn) (best *repaint) {
	focus := middleOf(t.Board.changed)
	if t.isClick() {
		focus = t.Action.Click
	}
	least, tried := 0, 0
	for i := len(m.repaints) - 1; i >= 0 && tried < mostElsewhere; i-- {
		r := &m.repaints[i]
		if r.cause.id != t.Action.ID {
			continue
		}
		tried++
		places := t.Board.Scene.Picture.Places(r.context)
		count := places.Count()
		if count == 0 || !t.isClick() && count > mostPlaces {
			continue
		}
		for corner := range shape.PatchOf(&places).Points() {
			box := r.context.At(corner)
			distance := max(gapBetween(box, focus.Around(0)), 0)
			if t.isClick() && !focus.In(box) {
				continue
			}
			if best == nil || distance < least {
				best, least = new(*r), distance
				best.at = corner.Add(r.margin)
			}
		}
	}
	return best
}

// gapBetween returns the number of rows or columns between two boxes, whichever is more. It is below 0 if they overlap.
func gapBetween(a, b pixels.Box) int {
	return max(a.Left-b.Right(), b.Left-a.Right(), a.Top-b.Bottom(), b.Top-a.Bottom())
}

func (m *Memory) keepRepaint(t *Turn, o *Outcome) {
	changed := shape.PatchOf(&o.changed)
	forward := repaint{cause: t.cause(-1)}
	forward.from, forward.at = t.Board.Scene.Picture.Cut(changed)
	forward.to, _ = o.after.Scene.Picture.Cut(changed)
	// The opposite key, or the same button, is likely to change them back.
	back := repaint{cause: forward.cause.opposite(), at: forward.at, from: forward.to, to: forward.from}
	round := changed.Grown().Within(&t.Board.sighted)
	var corner pixels.Point
	forward.context, corner = t.Board.Scene.Picture.Cut(round)
	back.context, _ = o.after.Scene.Picture.Cut(round)
	forward.margin = forward.at.Sub(corner)
	back.margin = forward.margin
	isSame := func(a, b repaint) bool { return a.cause == b.cause && a.at == b.at && a.from.Art == b.from.Art }
	if !slices.ContainsFunc(m.repaints, func(r repaint) bool { return isSame(r, back) }) {
		m.repaints = append(m.repaints, back)
	}
	m.repaints = slices.DeleteFunc(m.repaints, func(r repaint) bool { return isSame(r, forward) })
	m.repaints = append(m.repaints, forward)
	m.repaints = m.repaints[max(len(m.repaints)-mostRepaints, 0):]
}
