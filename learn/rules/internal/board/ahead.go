package board

import (
	"iter"

	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// LikelyWay returns where a piece would go that no rule speaks of: by its own size, the way of an arrow key.
func (t *Turn) LikelyWay(i int) pixels.Point {
	return t.way.Times(shape.ShortSide(t.Board.Pieces[i].Box()))
}

// IsKeysWay reports whether a shift goes the way of the arrow key.
func (t *Turn) IsKeysWay(shift pixels.Point) bool { return t.IsArrow() && signOf(shift) == t.way }

// WentKeysWay returns the pieces that moved the way of the arrow key.
func (t *Turn) WentKeysWay(o *Outcome) (pieces []int) {
	for i, fate := range o.Fates {
		if t.IsKeysWay(fate.Shift) {
			pieces = append(pieces, i)
		}
	}
	return pieces
}

// Aim adds the facts about what a piece meets if it goes some way.
func (t *Turn) Aim(i int, way pixels.Point) {
	t.ways[i] = way
	if way == (pixels.Point{}) {
		return
	}
	p := &t.Board.Pieces[i]
	picture := t.Board.Scene.Picture
	path := pathOf(p.Cover, way)
	colors := picture.PaletteOf(path)
	for c := range colors.All() {
		t.note(i, term.ColorAhead.Color(c), true)
		t.note(i, term.OnlyColorAhead.Color(c), colors.Count() == 1)
	}
	_, isThrown := t.memory.throws.Get(t.throwKey(i))
	t.note(i, term.KnowsThrow.Plain(), isThrown)
	target := p.Box().Move(way)
	t.note(i, term.EdgeAhead.Plain(), leavesScreen(p.Box(), way))
	t.note(i, term.MiddleLeaves.Plain(), !middleOf(target).In(pixels.Screen))

	for other := range t.Board.piecesOn(path) {
		t.noteOnce(i, term.KindAhead.Of(other.Kind))
		if other.Rigid {
			t.addBeyondFacts(i, other)
		}
	}
}

// piecesOn yields the pieces that show in some pixels.
func (b *Board) piecesOn(some shape.Patch) iter.Seq[*Piece] {
	return func(yield func(*Piece) bool) {
		box := some.Box()
		for i := range b.Pieces {
			if box.Meets(b.Pieces[i].Box()) && some.Overlaps(b.Scene.Shown[i]) && !yield(&b.Pieces[i]) {
				return
			}
		}
	}
}

// addOnwardFacts adds what a piece would meet if it repeated its last move.
func (t *Turn) addOnwardFacts(i int) {
	p := &t.Board.Pieces[i]
	if p.heading == (pixels.Point{}) {
		return
	}
	picture := t.Board.Scene.Picture
	path := pathOf(p.Cover, p.heading)
	t.note(i, term.EdgeOnward.Plain(), leavesScreen(p.Box(), p.heading))
	for c := range picture.PaletteOf(path).All() {
		t.note(i, term.ColorOnward.Color(c), true)
	}
	for c := range picture.PaletteOf(pathOf(p.Cover.Moved(p.heading), p.heading)).All() {
		t.note(i, term.ColorFurtherOn.Color(c), true)
	}
	for other := range t.Board.piecesOn(path) {
		t.noteOnce(i, term.KindOnward.Of(other.Kind))
	}
}

// addBeyondFacts adds what a piece in the way would meet if it were pushed.
func (t *Turn) addBeyondFacts(i int, pushed *Piece) {
	way := t.ways[i]
	if leavesScreen(pushed.Box(), way) {
		t.noteOnce(i, term.EdgeBeyond.Plain())
	}
	for c := range t.Board.Scene.Picture.PaletteOf(pathOf(pushed.Cover, way)).All() {
		t.noteOnce(i, term.ColorBeyond.Color(c))
	}
}

// leavesScreen reports whether a shift takes a box over the edge toward which it goes.
func leavesScreen(box pixels.Box, by pixels.Point) bool {
	to := box.Move(by)
	return by.Row < 0 && to.Top < 0 || by.Col < 0 && to.Left < 0 ||
		by.Row > 0 && to.Bottom() > pixels.Size || by.Col > 0 && to.Right() > pixels.Size
}

// pathOf returns the other pixels that some pass over on a straight way, or land on at the end of a slanting one.
func pathOf(cover shape.Patch, way pixels.Point) shape.Patch {
	path := cover.Moved(way)
	if way.Row == 0 || way.Col == 0 {
		// A solid piece covers all the way if it is put down once in each of its own lengths.
		box := cover.Box()
		step := pixels.Point{Row: signOf(way).Row * box.Height, Col: signOf(way).Col * box.Width}
		for by := step; lengthOf(step) > 0 && lengthOf(by) < lengthOf(way); by = by.Add(step) {
			path = path.With(cover.Moved(by))
		}
	}
	return path.Without(cover)
}

func signOf(p pixels.Point) pixels.Point {
	return pixels.Point{Row: min(max(p.Row, -1), 1), Col: min(max(p.Col, -1), 1)}
}

// lengthOf returns the longer side of a shift.
func lengthOf(p pixels.Point) int { return max(p.Row, -p.Row, p.Col, -p.Col) }
