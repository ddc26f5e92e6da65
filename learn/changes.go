package learn

import (
	"arcparse/learn/lattice"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Change is what happened to one piece between two frames. Was is nil if it did not
// show before, and Now is nil if it does not show now. Else they differ in At or Sprite.
type Change struct {
	Was, Now *world.Piece
	// Hidden says that the piece is there all along, but covered or off screen in one of the frames.
	Hidden bool
}

// Changes lists what happened to pieces between the last two frames. Was shows a piece as
// the learner understands it now, which may be better than the last world did: two
// pieces that turn out to be one are one in it already.
func (l *Learner) Changes() (changes []Change) {
	if l.start == nil {
		return nil
	}
	before, after := l.start, l.scene
	if before.view != after.view || l.scrolled != (pixels.Point{}) {
		before = before.unscrolled(l.scrolled, l.previous.picture)
	}
	changed := after.picture.grid.Diff(&before.picture.grid)
	changed.Remove(&before.picture.blind)
	changed.Remove(&after.picture.blind)
	for i, p := range after.pieces {
		j := before.indexOf(p.id)
		if j >= 0 && before.pieces[j] == p && before.shown[j].empty() == after.shown[i].empty() {
			continue
		}
		change := Change{Was: l.shownPiece(before, j), Now: l.shownPiece(after, i)}
		change.Hidden = j >= 0 && (change.Was == nil || change.Now == nil)
		if change.Was != nil && change.Now != nil && looksSame(before.pieces[j], p, before, after) {
			continue
		}
		// A piece that was only cut out anew has not changed.
		if change.Now != nil && after.shown[i].meets(&changed) || change.Was != nil && before.shown[j].meets(&changed) ||
			change.Was != nil && change.Now != nil {
			changes = append(changes, change)
		}
	}
	for j, p := range before.pieces {
		if after.indexOf(p.id) < 0 && before.shown[j].meets(&changed) {
			if was := l.shownPiece(before, j); was != nil {
				changes = append(changes, Change{Was: was})
			}
		}
	}
	return changes
}

// looksSame reports whether a piece may have been in both scenes as it is in the other.
func looksSame(was, now *piece, before, after *scene) bool {
	if was.sprite.art == now.sprite.art {
		return was.at == now.at
	}
	hidden := covered(before.pieces)
	was.cover.removeFrom(&hidden)
	return was.disagreement(after.picture).shared(after.shown[after.indexOf(now.id)]) == 0 &&
		was.cover.without(now.cover).empty() && now.disagreement(before.picture).outside(&hidden).shared(now.cover.without(was.cover)) == 0
}

// unscrolled returns a scrolled scene as it was on the screen, with its picture from then.
func (s *scene) unscrolled(by pixels.Point, then *picture) *scene {
	back := *s
	back.picture = then
	return back.withPieces(piecesMoved(s.pieces, by.Times(-1)))
}

// shownPiece returns a piece of a scene as a world has it, or nil if that leaves it out.
func (l *Learner) shownPiece(s *scene, index int) *world.Piece {
	if index < 0 || s.shown[index].empty() {
		return nil
	}
	p := s.pieces[index]
	if l.options.Strict && !p.guise.look.given {
		return nil
	}
	return &world.Piece{
		ID: p.id, Look: &p.guise.look.Look, Pose: p.guise.pose, Sprite: p.guise.drawn,
		At: p.at, Click: middleOf(s.shown[index]),
	}
}

// middleOf returns the pixel of a patch that is nearest to the middle of its box.
func middleOf(p patch) (best pixels.Point) {
	box := p.box()
	middle := pixels.Point{Row: box.Top + box.Height/2, Col: box.Left + box.Width/2}
	if p.has(middle) {
		return middle
	}
	least := -1
	for at := range p.points() {
		d := at.Sub(middle)
		distance := d.Row*d.Row + d.Col*d.Col
		if least < 0 || distance < least {
			best, least = at, distance
		}
	}
	return best
}

// latticeSteps returns the moves among some steps.
func latticeSteps(steps []step) (moves []lattice.Step) {
	for _, s := range steps {
		if s.by() != (pixels.Point{}) {
			moves = append(moves, lattice.Step{Box: s.now.box(), By: s.by()})
		}
	}
	return moves
}
