package board

// The learner's account of a step is the cheapest for drawing it, which is not always the plainest
// for rules. So pieces are paired anew (pairs.go), and some of their fates are told in another way:
//
//   - A piece of which only more or less is seen is as it was.
//   - A piece that comes and goes, as a cursor does, does not move when it follows a click. It vanishes, and appears.
//   - A piece that only gains or loses a patch stays, and the patch is painted on.
//   - The pieces of a colour that spreads stay as they are.

import (
	"slices"

	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// An Outcome is what happened in a step.
type Outcome struct {
	// Fates has one for each piece that was there before.
	Fates  []Fate
	Births []Birth
	// Changed says that some pixel did, bars aside.
	Changed bool
	// Undone says that the step took back the last change. It is for the caller to set.
	Undone bool

	after       *Board
	changed     pixels.Mask
	transformed []term.Name // the kinds of the pieces that changed their looks
	spread      term.Term   // the effect by which a colour spread, or the zero term
}

// A Fate is what happened to one piece.
type Fate struct {
	Shift   pixels.Point
	Picture term.Name // that it has now, or the zero name if it is gone
	// Unseen says that nothing can be told of it, as it is hidden now.
	Unseen bool

	now int // its index on the board after, or -1
}

// mostBirths bounds the births that are learned from in one step. More are seldom to be explained one by one.
const mostBirths = 4

// Outcome returns how a scene differs from the turn's board.
func (t *Turn) Outcome(s *scene.Scene) *Outcome {
	b := t.Board
	o := &Outcome{after: b.As(s), Fates: make([]Fate, len(b.Pieces))}
	o.changed = Differs(&s.Picture.Grid, b.Scene.Picture, &s.Picture.Blind)
	o.Changed = !o.changed.Empty()
	isNew := slices.Repeat([]bool{true}, len(s.Pieces))
	for i, now := range pair(b, o.after) {
		fate := o.fateOf(b, i, now)
		if t.isClick() && fate.Shift != (pixels.Point{}) && slices.Contains(b.fleeting, b.Pieces[i].Kind) {
			fate = Fate{now: -1}
		}
		o.Fates[i] = fate
		if fate.now >= 0 {
			isNew[fate.now] = false
			o.tellAsPatches(b, i)
		}
		if o.Fates[i].Picture != b.Pieces[i].Picture {
			o.transformed = append(o.transformed, b.Pieces[i].Kind)
		}
	}
	for j, p := range o.after.Pieces {
		if isNew[j] && s.Shown[j].Meets(&o.changed) {
			o.Births = append(o.Births, Birth{p.Picture, p.At})
		}
	}
	o.addTerrainBirth(b)
	if len(o.Births) > mostBirths {
		o.Births = nil
	}
	t.tellAsSpread(o)
	return o
}

// tellAsPatches tells the change of a piece that only gained or lost a patch or two as patches that are painted on.
func (o *Outcome) tellAsPatches(b *Board, i int) {
	const mostPatches = 2
	fate := &o.Fates[i]
	was, is := &b.Pieces[i], &o.after.Pieces[fate.now]
	if fate.Picture == was.Picture || was.Box() == is.Box() {
		return
	}
	kept := was.Cover.And(is.Cover)
	if kept.Empty() || kept.Meets(&o.changed) {
		return
	}
	after := o.after.Scene
	differs := was.Cover.With(is.Cover).Within(&o.changed).Outside(new(coveredOver(after, fate.now)))
	if differs.CountIslands(shape.BySides) > mostPatches {
		return
	}
	for patch := range differs.Islands(shape.BySides) {
		sprite, at := after.Picture.Cut(patch)
		o.Births = append(o.Births, Birth{term.PictureName(Patch, sprite.Art), at})
	}
	fate.Shift, fate.Picture = pixels.Point{}, was.Picture
}

// Shows reports whether a birth is to be seen after the step.
func (o *Outcome) Shows(born Birth) bool { return o.after.Shows(born) }

// Shows reports whether a birth is to be seen on the board.
func (b *Board) Shows(born Birth) bool {
	art, picture := born.Picture.Art(), b.Scene.Picture
	for at := range shape.BoxPatch(art.At(born.At)).Points() {
		c := art.Pixel(at.Sub(born.At))
		if c != pixels.Transparent && c != picture.Grid.At(at) && !picture.Blind.Has(at) {
			return false
		}
	}
	return true
}

// Wrong returns the pixels in which a frame is not the one that came, bars aside.
func (o *Outcome) Wrong(frame *pixels.Grid, before *Board) pixels.Mask {
	return Differs(frame, o.after.Scene.Picture, &before.Scene.Picture.Blind)
}

// Matches reports whether a frame is the one that came after a board, bars aside.
func (o *Outcome) Matches(frame *pixels.Grid, before *Board) bool {
	wrong := o.Wrong(frame, before)
	return wrong.Empty()
}

// ChangedPixels returns the pixels that changed, bars aside.
func (o *Outcome) ChangedPixels() *pixels.Mask { return &o.changed }

func (o *Outcome) fateOf(b *Board, i, now int) Fate {
	was := &b.Pieces[i]
	if now < 0 {
		if !was.Cover.Meets(&o.changed) {
			return Fate{Picture: was.Picture, Unseen: true, now: now}
		}
		return Fate{now: now}
	}
	is := &o.after.Pieces[now]
	fate := Fate{Shift: is.At.Sub(was.At), Picture: is.Picture, now: now}
	fate.Unseen = is.Hidden && fate.Shift == pixels.Point{}
	if is.Sprite.Art == was.Sprite.Art {
		fate.Picture = was.Picture
		return fate
	}
	by := is.Origin().Sub(was.Origin())
	if o.isAsItWas(b, i, now, by) {
		fate.Shift, fate.Picture = by, was.Picture
	}
	return fate
}

// isAsItWas reports whether the old picture of a piece, moved by some shift, does as well as its new one.
func (o *Outcome) isAsItWas(b *Board, i, now int, by pixels.Point) bool {
	was, after := &b.Pieces[i], o.after.Scene
	moved := was.As(was.Sprite, was.At.Add(by))
	lost := moved.Disagreement(after.Picture).Outside(new(coveredOver(after, now)))
	gained := after.Shown[now].Without(moved.Cover)
	if by == (pixels.Point{}) {
		gained = gained.Within(&o.changed)
	}
	hidden := coveredOver(b.Scene, i)
	hidden.Add(&b.Scene.Picture.Blind)
	return lost.Empty() && gained.Moved(by.Times(-1)).Outside(&hidden).Empty()
}

// coveredOver returns the pixels of the pieces that lie over one.
func coveredOver(s *scene.Scene, i int) pixels.Mask { return scene.Covered(s.Pieces[i+1:]) }

func (o *Outcome) addTerrainBirth(b *Board) {
	after := o.after.Scene
	if after.Terrain == b.Scene.Terrain {
		return
	}
	altered := b.Scene.Altered(after.Picture)
	altered.Keep(&o.changed)
	altered.Remove(new(scene.Covered(after.Pieces)))
	if !altered.Empty() {
		sprite, at := after.Picture.Cut(shape.PatchOf(&altered))
		o.Births = append(o.Births, Birth{term.PictureName(Patch, sprite.Art), at})
	}
}

// Art returns what the piece looks like now, which is the zero art if it is gone.
func (f Fate) Art() shape.Art {
	if f.Picture == (term.Name{}) {
		return shape.Art{}
	}
	return f.Picture.Art()
}
