package board

// The learner's account of a step is the cheapest for drawing it, which is not always the plainest
// for rules. So pieces are paired by their ids, but with three amendments: pieces that only trade
// places are taken to trade looks, a piece that vanishes as its like appears is taken to have moved,
// and a piece of which only more or less is seen is taken to be as it was.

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

	after   *Board
	changed pixels.Mask
	spread term.Term
}

// A Fate is what happened to one piece.
type Fate struct {
	Shift   pixels.Point
	Picture term.Name // that it has now, or the zero name if it is gone
	// Unseen says that nothing can be told of it, as it is hidden now.
	Unseen bool

	now int // its index on the board after, or -1
}

// mostBirths bounds the births that are learned from in one step.
const mostBirths = 8

// OutcomeOf returns how a scene differs from a board.
func (t *Turn) Outcome(s *scene.Scene) *Outcome {
	b := t.Board
	o := &Outcome{after: b.As(s), Fates: make([]Fate, len(b.Pieces))}
	o.changed = Differs(&s.Picture.Grid, b.Scene.Picture, &s.Picture.Blind)
	o.Changed = !o.changed.Empty()
	pairs := pair(b, o.after)
	for i, now := range pairs {
		o.Fates[i] = o.fateOf(b, i, now)
		fate := &o.Fates[i]
		was := &b.Pieces[i]
		if Fleet > 0 && !t.IsArrow() && lengthOf(fate.Shift) > shape.LongSide(was.Box()) && slices.Contains(b.fleeting, was.Kind) && !was.Rigid || Fleet > 1 && t.isClick() && fate.Shift != (pixels.Point{}) && slices.Contains(b.fleeting, was.Kind) {
			*fate = Fate{now: -1}
			pairs[i] = -1
		}
		if Grow > 0 && fate.now >= 0 && fate.Picture != was.Picture {
			o.tellAsPaint(b, i)
		}
	}
	for j, p := range o.after.Pieces {
		if !slices.Contains(pairs, j) && s.Shown[j].Meets(&o.changed) && len(o.Births) < mostBirths {
			o.Births = append(o.Births, Birth{p.Picture, p.At})
		}
	}
	o.addTerrainBirth(b)
	if len(o.Births) > MostBirths {
		o.Births = nil
	}
	if spread, ok := t.findSpread(o); ok {
		o.spread = spread
		o.Births = nil
		for i, p := range b.Pieces {
			if p.Sprite.Palette.Has(pixels.Color(spread.A)) {
				o.Fates[i].Shift, o.Fates[i].Picture = pixels.Point{}, p.Picture
			}
		}
	}
	return o
}

var MostBirths = 4
var Fleet, Grow = 2, 2

// tellAsPaint tells the change of a piece that only gained or lost some pixels as patches that are painted on.
func (o *Outcome) tellAsPaint(b *Board, i int) {
	was, is := &b.Pieces[i], &o.after.Pieces[o.Fates[i].now]
	kept := was.Cover.And(is.Cover)
	if kept.Empty() || kept.Meets(&o.changed) || Grow == 1 && (len(was.Sprite.Inks) > 1 || len(is.Sprite.Inks) > 1) {
		return
	}
	picture := o.after.Scene.Picture
	differs := was.Cover.With(is.Cover).Within(&o.changed).Outside(new(coveredOver(o.after.Scene, o.Fates[i].now)))
	if differs.CountIslands(shape.BySides) > 2 {
		return
	}
	for patch := range differs.Islands(shape.BySides) {
		sprite, at := picture.Cut(patch)
		o.Births = append(o.Births, Birth{term.PictureName(Patch, sprite.Art), at})
	}
	o.Fates[i].Shift, o.Fates[i].Picture = pixels.Point{}, was.Picture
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

// pair returns for each piece of one board its index on the next, or -1.
func pair(before, after *Board) []int {
	pairs := make([]int, len(before.Pieces))
	for i := range pairs {
		pairs[i] = after.IndexOf(before.Pieces[i].ID)
	}
	if before == after {
		return pairs
	}
	pairInPlace(before, after, pairs)
	isSameBox := func(a, b *Piece) bool { return a.Box() == b.Box() }
	isSameArt := func(a, b *Piece) bool { return a.Picture == b.Picture }
	for _, belong := range [...]func(a, b *Piece) bool{isSameBox, isSameArt} {
		for i := range pairs {
			for j := 0; j < len(after.Pieces) && pairs[i] < 0; j++ {
				if belong(&before.Pieces[i], &after.Pieces[j]) && !slices.Contains(pairs, j) {
					pairs[i] = j
				}
			}
		}
	}
	return pairs
}

// pairInPlace pairs the pieces that only traded places, each with the one that is in its place now.
func pairInPlace(before, after *Board, pairs []int) {
	heirs := make([]int, len(pairs))
	for i, now := range pairs {
		heirs[i] = -1
		box := before.Pieces[i].Box()
		if now >= 0 && after.Pieces[now].Box() == box {
			continue
		}
		for j := range after.Pieces {
			was := slices.Index(pairs, j)
			isNewHere := was < 0 || before.Pieces[was].Box() != box
			if after.Pieces[j].Box() == box && isNewHere && !slices.Contains(heirs[:i], j) {
				heirs[i] = j
			}
		}
	}
	// A piece that went to a place which nobody left has really moved, and so has whatever followed it.
	for settled := false; !settled; {
		settled = true
		for i, heir := range heirs {
			was := slices.Index(pairs, heir)
			if heir >= 0 && (pairs[i] >= 0 && !slices.Contains(heirs, pairs[i]) || was >= 0 && heirs[was] < 0) {
				heirs[i] = -1
				settled = false
			}
		}
	}
	for i, heir := range heirs {
		if heir >= 0 && before.Pieces[i].Picture != (term.Name{}) && pairs[i] >= 0 {
			pairs[i] = heir
		}
	}
}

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

// allows reports whether an effect means anything for a piece, or for the step if i is -1.
func (t *Turn) allows(effect term.Term, i int) bool {
	need, ok := effect.Needs()
	return !ok || slices.Contains(t.SharedWith(i), need) || i >= 0 && slices.Contains(t.Own[i], need)
}

// Tell returns the topics on which a piece changed, and all the effects that say what happened to it.
func (t *Turn) Tell(i int, fate Fate) (terms []term.Term) {
	if fate.Shift == (pixels.Point{}) {
		terms = append(terms, term.Stay.Plain())
		if was := &t.Board.Pieces[i]; was.HasMoved() {
			if t.IsArrow() && t.slide(was, t.way) == fate.Shift {
				terms = append(terms, term.Slide.Plain())
			}
		}
	} else {
		terms = append(terms, term.Place.Plain())
		for _, effect := range t.movesBy(i, fate.Shift) {
			if t.allows(effect, i) && t.Shift(i, effect) == fate.Shift {
				terms = append(terms, effect)
			}
		}
	}
	if fate.Picture == t.Board.Pieces[i].Picture {
		return append(terms, t.keepers(i)...)
	}
	terms = append(terms, term.Look.Plain())
	for _, effect := range t.changesTo(i, fate.Picture) {
		if t.allows(effect, i) && t.Art(i, effect) == fate.Art() {
			terms = append(terms, effect)
		}
	}
	return terms
}

// Art returns what the piece looks like now, which is the zero art if it is gone.
func (f Fate) Art() shape.Art {
	if f.Picture == (term.Name{}) {
		return shape.Art{}
	}
	return f.Picture.Art()
}

// TellStep is [Turn.Tell] for the step as a whole. It leaves out the topics that depend on the rules.
func (t *Turn) TellStep(o *Outcome) (terms []term.Term) {
	add := func(more ...term.Term) {
		for _, x := range more {
			if !slices.Contains(terms, x) {
				terms = append(terms, x)
			}
		}
	}
	for _, born := range o.Births {
		add(term.Birth.Of(born.Picture))
		add(t.makersOf(born)...)
	}
	// A rule that makes a picture appear is also right if a piece brought it there.
	arrivals := 0
	for i, fate := range o.Fates {
		isNew := fate.Shift != pixels.Point{} || fate.Picture != t.Board.Pieces[i].Picture
		if isNew && fate.now >= 0 && i != t.Player && arrivals < mostBirths {
			arrivals++
			add(t.makersOf(Birth{fate.Picture, o.after.Pieces[fate.now].At})...)
		}
	}
	if o.spread != (term.Term{}) {
		add(term.Growth.Plain(), o.spread)
	}
	if !o.Changed {
		add(term.Calm.Plain(), term.Nothing.Plain())
	}
	add(t.painters(o.after.Scene.Picture)...)
	return terms
}
