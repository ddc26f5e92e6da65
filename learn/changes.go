package learn

import (
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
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
	before, after := l.before, l.scene
	if before == nil || before == after {
		return nil
	}
	changed := after.Picture.Grid.Diff(&before.Picture.Grid)
	changed.Remove(&before.Picture.Blind)
	changed.Remove(&after.Picture.Blind)
	// This leaves out a piece that was only cut out anew.
	showsChange := func(s *scene.Scene, id int) bool { return withGaps(s, id).Meets(&changed) }

	for _, s := range scene.Steps(before.Pieces, after.Pieces) {
		id := s.Now.ID
		if s.Was == s.Now && changed.CountIn(s.Now.Box()) == 0 {
			continue
		}
		change := Change{Was: l.findShown(before, id), Now: l.findShown(after, id)}
		isChange := false
		switch {
		case change.Was != nil && change.Now != nil:
			isChange = hasChanged(s, before, after, &changed)
		case change.Was != nil:
			isChange = showsChange(before, id)
			change.Hidden = true
		case change.Now != nil:
			isChange = showsChange(after, id)
			change.Hidden = s.Was != nil
		}
		if isChange {
			changes = append(changes, change)
		}
	}
	for _, s := range scene.Steps(after.Pieces, before.Pieces) {
		if s.Was != nil || !showsChange(before, s.Now.ID) {
			continue
		}
		was := l.findShown(before, s.Now.ID)
		if was != nil {
			changes = append(changes, Change{Was: was})
		}
	}
	return changes
}

// withGaps returns where a piece shows, and where the terrain shows between its pixels. A
// block that turns into a grille changes only there.
func withGaps(s *scene.Scene, id int) shape.Patch {
	shown := s.ShownOf(id)
	gaps := shown.Grown().And(shape.BoxPatch(shown.Box()))
	return shown.With(gaps.Outside(new(scene.Covered(s.Pieces))))
}

// findShown returns the piece with some id as the world of a scene has it, or nil.
func (l *Learner) findShown(s *scene.Scene, id int) *world.Piece {
	index := s.IndexOf(id)
	if index < 0 {
		return nil
	}
	if p, ok := l.shownPiece(s, index); ok {
		return &p
	}
	return nil
}

// hasChanged reports whether a piece that shows in both scenes did more than come out from under others.
func hasChanged(s scene.Step, before, after *scene.Scene, changed *pixels.Mask) bool {
	if s.Was.Sprite.Art == s.Now.Sprite.Art {
		return s.Shifted()
	}
	wasShown := before.ShownOf(s.Was.ID)
	lost := wasShown.Without(s.Now.Agreement(before.Picture))
	gained := after.ShownOf(s.Now.ID).Without(s.Was.Agreement(after.Picture))
	// What has left may have hidden those pixels, but what is still there did not.
	var left pixels.Mask
	for _, other := range scene.Steps(after.Pieces, before.Pieces) {
		if other.Was != other.Now && other.Now != s.Was {
			other.Now.Cover.AddTo(&left)
		}
	}
	wasShown.RemoveFrom(&left)
	return lost.Meets(changed) || gained.Outside(&left).Meets(changed)
}
