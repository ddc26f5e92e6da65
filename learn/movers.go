package learn

// A thing that has moved as one is a piece for certain, so its look is worth searching for: in a new
// level it is then picked out even where it touches others. The search goes by edges, not colours,
// so it also finds the look recoloured.

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

const (
	// mostMovers is how many sprites are searched for. They are those that moved last.
	mostMovers = 48
	// mostFinds bounds the places at which one sprite is proposed.
	mostFinds = 256
	// A look in colours that it never had must stand out: at most one part in this many of its contour is seam.
	seamlessParts = 8
)

// addMover records that a sprite has moved as one.
func (c *catalog) addMover(g *guise) {
	if c.base != nil {
		return
	}
	g.look.moves = true
	s := g.sprite
	isSame := func(other *sprite) bool {
		return other == s || other.height*other.width == s.height*s.width && other.form() == s.form()
	}
	if i := slices.IndexFunc(c.movers, isSame); i >= 0 {
		c.movers = slices.Delete(c.movers, i, i+1)
	}
	c.movers = append(c.movers, s)
	if len(c.movers) > mostMovers+c.givenLooks() {
		c.movers = slices.Delete(c.movers, 0, 1)
	}
}

// dropMover records that a look has come apart.
func (c *catalog) dropMover(l *look) {
	if c.base != nil || l.given {
		return
	}
	l.moves = false
	c.movers = slices.DeleteFunc(c.movers, func(s *sprite) bool { return s.form() == l.small.form() })
}

// proposeKnown proposes new pieces wherever the look of a mover is in the open.
func (d *draft) proposeKnown() (proposals []*placement) {
	if len(d.catalog.movers) == 0 {
		return nil
	}
	free := d.open
	vast := d.vastParts(&free)
	free.Remove(&vast)
	room := patchOf(&free)
	area := room.area()
	for _, mover := range d.catalog.movers {
		// A speck or a dash is found in too many things to be told by its look.
		if mover.opaque.area() > area || shortSide(mover.at(pixels.Point{})) < 2 {
			continue
		}
		var tried []art
		for _, s := range append([]*sprite{mover}, mover.turnings()...) {
			pattern := s.numbered()
			if slices.Contains(tried, pattern) {
				continue
			}
			tried = append(tried, pattern)
			for _, at := range d.now.findPattern(s, room) {
				cover := s.opaque.moved(at)
				if found := d.asMover(cover, pattern); found != nil {
					proposals = append(proposals, &placement{sprite: found, at: at, agrees: cover})
				}
			}
		}
	}
	var found pixels.Mask
	for _, p := range proposals {
		p.agrees.addTo(&found)
	}
	rest := d.open
	rest.Remove(&found)
	return slices.DeleteFunc(proposals, func(p *placement) bool { return !d.comesAway(p, &rest) })
}

// comesAway reports whether a find can be taken out of what has its colours, given the pixels that no find covers.
func (d *draft) comesAway(p *placement, rest *pixels.Mask) bool {
	own := d.now.colored(p.sprite.palette)
	own.Keep(&d.open)
	p.agrees.removeFrom(&own)
	if !p.agrees.grown().meets(&own) {
		return true
	}
	seams := d.now.seams(p.agrees, &d.open)
	box := p.sprite.at(p.at)
	switch {
	case p.agrees.opened(2).empty() && len(p.sprite.inks) == 1:
		// Thin lines may cross others, but one that runs on past its end is a longer line.
		var inner pixels.Mask
		inner.Set(box.Grow(-1))
		runsOn := p.agrees.outside(&inner).grown().outside(&inner).meets(&own)
		return shortSide(box) > tileSide && (!runsOn || !p.agrees.holes().empty()) || seams == 0 && !p.agrees.holes().empty()
	case len(p.sprite.inks) > 1 && box.Height == box.Width && box.Height > speckSide:
		// Its pattern tells it, so it may stand in a row of its like.
		return d.now.seams(p.agrees, rest) <= box.Height
	}
	if p.sprite.plain() && box.Height == box.Width && box.Height > speckSide && d.now.seams(p.agrees, rest) == 0 {
		// A few squares side by side are likelier than one thing that is built of them.
		for part := range islands(d.now.colors[p.sprite.mainColor()], bySides) {
			if part.shared(p.agrees) > 0 {
				return part.area()%box.Area() == 0 && part.area() <= 4*box.Area() && part.box().Height%box.Height == 0 && part.box().Width%box.Height == 0
			}
		}
	}
	// One colour can be cut in any way, so only a thinner line may hang on it.
	return hangsLoose(p.agrees, seams)
}

// hangsLoose reports whether some seams are much narrower than most of a patch.
func hangsLoose(p patch, seams int) bool {
	return seams == 0 || 2*p.opened(seams+2).area() > p.area()
}

// asMover returns some pixels as a sprite if they are credibly a mover with some numbered art, or else nil.
func (d *draft) asMover(cover patch, pattern art) *sprite {
	contour := d.now.contour(cover)
	seams := d.now.seams(cover, &d.open)
	if 2*seams > contour || cover.liesIn(&d.bare) {
		return nil
	}
	s, _ := d.now.cut(cover)
	if s.numbered() != pattern {
		return nil
	}
	g := d.catalog.recognize(s, nil)
	if g == nil || !g.look.moves {
		return nil
	}
	hasKnownColors := g.drawn != nil || s.palette == g.look.small.palette
	if !hasKnownColors && seamlessParts*seams > contour {
		return nil
	}
	return g.sprite
}

// findPattern returns the corners from which a sprite lies in some room, with the edges inside it
// just where the picture has edges.
func (p *picture) findPattern(s *sprite, room patch) (found []pixels.Point) {
	for top := room.top; top+s.height <= room.bottom() && len(found) < mostFinds; top++ {
		// lefts has a bit for each column at which the sprite can still begin.
		lefts := bitrow.Span(0, pixels.Size-s.width+1)
		for at := range s.opaque.points() {
			row := top + at.Row
			fits := room.row(row)
			fits &= likeEdge(s, at, pixels.Point{Col: -1}, p.left[row])
			fits &= likeEdge(s, at, pixels.Point{Row: -1}, p.above[row])
			lefts &= fits >> at.Col
			if lefts == 0 {
				break
			}
		}
		for ; lefts != 0; lefts &= lefts - 1 {
			found = append(found, pixels.Point{Row: top, Col: bits.TrailingZeros64(lefts)})
		}
	}
	return found
}

// likeEdge returns the pixels of a row that have an edge to some side if and only if a pixel of a sprite has.
func likeEdge(s *sprite, at, side pixels.Point, edges uint64) uint64 {
	switch s.pixel(at.Add(side)) {
	case pixels.Transparent:
		return ^uint64(0)
	case s.pixel(at):
		return ^edges
	}
	return edges
}
