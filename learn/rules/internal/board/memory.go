package board

// Some rules hold in every level, but with details that only play reveals: a click gives a tile the next
// colour, and each level has its own cycle of colours. The memory holds such details. Each is
// written down after the step that showed it, so a rule is never credited for having seen the answer.

import (
	"arcparse/arc"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Memory holds what earlier steps showed. The zero value holds nothing.
type Memory struct {
	places   Notes[placeKey, placeNote]
	throws   Notes[throwKey, pixels.Point]
	rounds   Notes[roundKey, pixels.Point]
	looks    Notes[lookKey, shape.Art] // the next one
	earlier  Notes[lookKey, shape.Art] // the one before
	shapes   Notes[lookKey, [2]shape.Art]
	answers  Notes[placeKey, bool]
	sources  Notes[placeKey, []pixels.Point]
	layers   Notes[[2]layerKey, bool] // whether the first lies over the second
	cell     pixels.Box
	colors   Notes[pixels.Color, pixels.Color]
	repaints []repaint
}

// A cause is an action as a piece meets it: a key, a click on the piece itself, or a click on a certain other.
type cause struct {
	id     arc.ActionID
	itself bool
	row    int8
	col    int8
}

// cause returns the cause for a piece, or for the whole board if i is -1.
func (t *Turn) cause(i int) cause {
	c := cause{id: t.Action.ID}
	switch {
	case !t.isClick():
	case t.clicked < 0:
		c.row = -int8(t.clickedColor()) - 1
	case t.clicked == i:
		c.itself = true
	default:
		middle := middleOf(t.Clicked().Box())
		c.row, c.col = int8(middle.Row), int8(middle.Col)
	}
	return c
}

var opposites = map[arc.ActionID]arc.ActionID{
	arc.Action1: arc.Action2, arc.Action2: arc.Action1, arc.Action3: arc.Action4, arc.Action4: arc.Action3,
}

// opposite returns the cause that is most likely to undo c.
func (c cause) opposite() cause {
	if id, ok := opposites[c.id]; ok {
		c.id = id
	}
	return c
}

type placeKey struct {
	cause cause
	box   pixels.Box
}

type placeNote struct {
	shift pixels.Point
	level int
}

type roundKey struct {
	level       int
	picture     term.Name
	at, heading pixels.Point
}

type throwKey struct {
	level int
	box   pixels.Box
}

func (t *Turn) throwKey(i int) throwKey {
	return throwKey{t.Board.Level, t.Board.Pieces[i].Box().Move(t.ways[i])}
}

type lookKey struct {
	cause cause
	art   shape.Art
}

func (t *Turn) placeKey(i int) placeKey { return placeKey{t.cause(i), t.Board.Pieces[i].Box()} }

func (t *Turn) roundKey(i int) roundKey {
	p := &t.Board.Pieces[i]
	return roundKey{t.Board.Level, p.Picture, p.At, p.heading}
}

func (t *Turn) addMemoryFacts(i int) {
	art := t.Board.Pieces[i].Sprite.Art
	note, known := t.memory.places.Get(t.placeKey(i))
	t.note(i, term.KnowsOldPlace.Plain(), known)
	t.note(i, term.KnowsPlace.Plain(), known && note.level == t.Board.Level)
	_, known = t.memory.rounds.Get(t.roundKey(i))
	t.note(i, term.KnowsRound.Plain(), known)
	_, known = t.memory.answers.Get(t.placeKey(i))
	t.note(i, term.Answers.Plain(), known)
	t.note(i, term.KnowsLook.Plain(), t.nextLook(i) != art)
	t.note(i, term.KnowsSource.Plain(), t.passedLook(i) != art)
}

// recallShift returns the shift of an effect that goes by the memory.
func (t *Turn) recallShift(i int, op term.Op) (by pixels.Point) {
	switch op {
	case term.NextPlace, term.NextOldPlace:
		note, _ := t.memory.places.Get(t.placeKey(i))
		by = note.shift
	case term.SentOn:
		further, _ := t.memory.throws.Get(t.throwKey(i))
		by = t.ways[i].Add(further)
	case term.NextOnRound:
		by, _ = t.memory.rounds.Get(t.roundKey(i))
	}
	return by
}

// Keep writes down what a turn showed.
func (m *Memory) Keep(t *Turn, o *Outcome) {
	changed := 0
	for i, fate := range o.Fates {
		if fate.now < 0 {
			continue
		}
		m.keepMove(t, i, fate.Shift, o.after.Pieces[fate.now].Box())
		if fate.Picture != t.Board.Pieces[i].Picture {
			m.keepLook(t.cause(i), t.Board.Pieces[i].Sprite.Art, fate.Picture.Art())
			m.answers.Set(t.placeKey(i), true)
			changed++
		} else {
			m.answers.forget(t.placeKey(i))
		}
		if fate.Shift != (pixels.Point{}) {
			m.keepLayers(o.after, fate.now)
		}
	}
	if changed > 1 {
		m.keepSources(t, o)
	}
	if o.Changed {
		m.keepRepaint(t, o)
		m.keepCell(t, o)
	}
}

func (m *Memory) keepMove(t *Turn, i int, by pixels.Point, to pixels.Box) {
	key := t.placeKey(i)
	way := t.ways[i]
	if by == way {
		m.throws.forget(t.throwKey(i))
	} else if way != (pixels.Point{}) && by != (pixels.Point{}) {
		m.throws.Set(t.throwKey(i), by.Sub(way))
	}
	if by == (pixels.Point{}) {
		m.places.forget(key)
		m.rounds.forget(t.roundKey(i))
		return
	}
	m.places.Set(key, placeNote{by, t.Board.Level})
	m.rounds.Set(t.roundKey(i), by)
	if t.IsArrow() {
		m.places.guess(placeKey{key.cause.opposite(), to}, placeNote{by.Times(-1), t.Board.Level})
	}
}
