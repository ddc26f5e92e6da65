package objects

import (
	"cmp"
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// mostGlimpses bounds the looks that are kept of one piece.
const mostGlimpses = 16

// A trail is what one piece did during an animation.
type trail struct {
	// first is the piece in the frame before, and last in the latest grid. Each is nil if it does not show there.
	first, last *world.Piece
	route       route
	glimpses    []glimpse // of each sprite that it had where neither frame has it

	goneAt  int // the grid in which it first vanished, or never
	blinked bool
}

const never = -1

// A glimpse is a piece as one grid showed it.
type glimpse struct {
	world.Piece
	grid int
}

func newTrail(f *fate) *trail {
	t := &trail{goneAt: never}
	if f.Was != nil {
		t.first = new(*f.Was)
	}
	return t
}

// follow notes what the piece did on the way to a grid, where it may show as in neither frame.
func (t *trail) follow(f *fate, grid int, isNovel bool) {
	if f.Now == nil {
		t.last = nil
		if t.goneAt == never && !f.Hidden {
			t.goneAt = grid
		}
		return
	}
	t.last = new(*f.Now)
	t.blinked = t.goneAt != never
	known := slices.ContainsFunc(t.glimpses, func(g glimpse) bool { return g.Sprite.Equal(f.Now.Sprite) })
	if isNovel && !known && len(t.glimpses) < mostGlimpses {
		t.glimpses = append(t.glimpses, glimpse{*f.Now, grid})
	}
}

// tell adds what the frames round the animation do not show of the piece. If the step
// opens a level, the frame after shows nothing of it.
func (t *trail) tell(a *Animation, after *world.World, opening bool) {
	if opening {
		t.last = nil
	}
	piece := t.settled(after)
	if piece == nil {
		t.tellVisitor(a)
		return
	}
	through := t.route.turningPoints()
	isPlain := len(through) <= 2 && t.first != nil && t.last != nil
	if len(through) > 0 && !isPlain {
		a.Paths = append(a.Paths, Path{Thing: piece.ID, Kind: piece.Look.Kind, Through: through})
	}
	start := len(a.Flashes)
	add := func(how How, color pixels.Color, box pixels.Box, grid int) {
		flash := Flash{How: how, Thing: piece.ID, Kind: piece.Look.Kind, Color: int(color), Box: box, Grid: grid}
		isSame := func(told Flash) bool { return told.How == flash.How && told.Color == flash.Color }
		if !slices.ContainsFunc(a.Flashes[start:], isSame) {
			a.Flashes = append(a.Flashes, flash)
		}
	}
	if t.blinked {
		add(Blinked, censusOf(piece.Sprite).main, piece.Box(), t.goneAt)
	}
	for _, g := range t.glimpses {
		if how, color, ok := t.flashOf(g.Sprite); ok {
			add(how, color, g.Box(), g.grid)
		}
	}
}

// settled returns the piece as a settled frame has it, or nil if neither does.
func (t *trail) settled(after *world.World) *world.Piece {
	for i := range after.Pieces {
		p := &after.Pieces[i]
		if t.last != nil && p.At == t.last.At && p.Sprite.Equal(t.last.Sprite) {
			return p
		}
	}
	return t.first
}

// tellVisitor tells of a piece that only the animation has.
func (t *trail) tellVisitor(a *Animation) {
	if len(t.glimpses) == 0 {
		return
	}
	first := t.glimpses[0]
	flash := Flash{How: Came, Kind: first.Look.Kind, Color: int(censusOf(first.Sprite).main), Grid: first.grid}
	flash.Box = first.Box()
	through := t.route.turningPoints()
	if len(through) > 0 {
		a.Paths = append(a.Paths, Path{Kind: flash.Kind, Through: through})
	} else {
		for _, g := range t.glimpses {
			flash.Box = flash.Box.Union(g.Box())
		}
	}
	a.Flashes = append(a.Flashes, flash)
}

// flashOf says what it means that the piece had some sprite for a while, if anything.
func (t *trail) flashOf(sprite *pixels.ColorSprite) (how How, color pixels.Color, ok bool) {
	start := cmp.Or(t.first, t.last).Sprite
	end := cmp.Or(t.last, t.first).Sprite
	if sprite.Equal(start) || sprite.Equal(end) {
		return "", 0, false
	}
	d := compareSprites(start, sprite)
	if d.recolored() {
		// The colour that it ends with is no news.
		return Recolored, d.to, start.Equal(end) || censusOf(end).counts[d.to] == 0
	}
	how = Reshaped
	if d.turn != "" {
		how = Turned
	}
	// Nor are the stages by which it came to a new shape, or how it looked on its way somewhere.
	return how, censusOf(sprite).main, t.first != nil && start.Equal(end) && len(t.route) == 0
}
