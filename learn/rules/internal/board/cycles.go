package board

// This file is the part of the memory that holds which look follows which. A piece may go through a
// cycle of its own. Or looks may be handed on round a ring of places, and which place each comes from
// is then narrowed down from one turn of the ring to the next.

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// nextLook returns what this cause has made of a piece's picture, or else of its shape in other colours.
// Failing that, the cycle is taken to begin again.
func (t *Turn) nextLook(i int) shape.Art {
	art := t.Board.Pieces[i].Sprite.Art
	key := lookKey{t.cause(i), art}
	if next, ok := t.memory.looks.Get(key); ok {
		return next
	}
	if pair, ok := t.memory.shapes.Get(lookKey{key.cause, t.Board.Pieces[i].shape}); ok {
		return pair[1].Recolored(colorsBetween(pair[0], art))
	}
	const longestCycle = 16
	for range longestCycle {
		earlier, ok := t.memory.earlier.Get(key)
		if !ok || key.cause.opposite() != key.cause {
			break
		}
		key.art = earlier
	}
	return key.art
}

// colorsBetween returns the recolouring that makes one art of another of the same shape.
func colorsBetween(from, to shape.Art) world.Recoloring {
	colors := world.OwnColors
	for at := range shape.BoxPatch(from.Size()).Points() {
		if from.Pixel(at) != pixels.Transparent {
			colors[from.Pixel(at)] = to.Pixel(at)
		}
	}
	return colors
}

// passedLook returns the look of the nearest piece that each use of this cause has passed on to a piece's place.
func (t *Turn) passedLook(i int) shape.Art {
	p := &t.Board.Pieces[i]
	sources, _ := t.memory.sources.Get(t.placeKey(i))
	for _, at := range sources {
		source := t.Board.pieceIn(p.Sprite.At(at))
		if source != nil {
			return source.Sprite.Art
		}
	}
	return p.Sprite.Art
}

func (b *Board) pieceIn(box pixels.Box) *Piece {
	for i := range b.Pieces {
		if b.Pieces[i].At == box.Corner() && b.Pieces[i].Box() == box && !b.Pieces[i].Hidden {
			return &b.Pieces[i]
		}
	}
	return nil
}

func (m *Memory) keepLook(c cause, from, to shape.Art) {
	m.looks.Set(lookKey{c, from}, to)
	m.earlier.Set(lookKey{c, to}, from)
	isRecoloring := from.Numbered() == to.Numbered()
	if !isRecoloring {
		m.shapes.Set(lookKey{c, from.Numbered()}, [2]shape.Art{from, to})
	}
	if c.opposite() != c {
		m.looks.guess(lookKey{c.opposite(), to}, from)
		if !isRecoloring {
			m.shapes.guess(lookKey{c.opposite(), to.Numbered()}, [2]shape.Art{to, from})
		}
	}
	// A piece that stands turned goes through the same looks, turned.
	for quarters := 1; quarters < len(ways) && from.Size() == to.Size(); quarters++ {
		m.looks.guess(lookKey{c, from.Turned(quarters)}, to.Turned(quarters))
		if c.opposite() != c {
			m.looks.guess(lookKey{c.opposite(), to.Turned(quarters)}, from.Turned(quarters))
		}
	}
}

// keepSources narrows down, for each place, the places from which its look may have come.
func (m *Memory) keepSources(t *Turn, o *Outcome) {
	for i, fate := range o.Fates {
		p := &t.Board.Pieces[i]
		if fate.now < 0 || fate.Shift != (pixels.Point{}) {
			continue
		}
		art := fate.Picture.Art()
		var sources []pixels.Point
		for _, other := range t.Board.Pieces {
			if other.Sprite.Art == art {
				sources = append(sources, other.At)
			}
		}
		known, _ := m.sources.Get(t.placeKey(i))
		isRuledOut := func(at pixels.Point) bool { return !slices.Contains(sources, at) }
		both := slices.DeleteFunc(slices.Clone(known), isRuledOut)
		if len(both) == 0 {
			both = sources
			distance := func(at pixels.Point) int {
				d := at.Sub(p.At)
				return d.Row*d.Row + d.Col*d.Col
			}
			slices.SortStableFunc(both, func(a, b pixels.Point) int { return distance(a) - distance(b) })
		}
		m.sources.Set(t.placeKey(i), both)
	}
}
