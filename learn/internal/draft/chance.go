package draft

// Where much is new, some of it will look like something that vanished: a stroke of one glyph is
// found in the next, and a dash of one line in another. This file tells motion from such chance.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
)

// Round a thing that is clear, what is new is at most one part in this many of its area.
const clearParts = 4

// doubtFirstMoves takes back the first moves that may be chance. Such a piece vanishes, and a new one appears.
func (d *Draft) doubtFirstMoves() {
	steps := d.stepsSoFar()
	var redrawn []shape.Palette
	for i, s := range steps {
		if s.Was == s.Now || !s.Travelled() || s.Was.HasMoved() || s.Was.Box().Area() != s.Now.Box().Area() {
			continue
		}
		if redrawn == nil {
			redrawn = d.redrawnPalettes(steps)
		}
		if d.mayBeChance(s, redrawn) || turnedWithHost(s, steps) {
			d.pieces[i] = scene.NewPiece(s.Now.Sprite, s.Now.At)
			d.lost = append(d.lost, s.Was)
		}
	}
}

// turnedWithHost reports whether a piece is a stud that is found at another side of one which has turned.
func turnedWithHost(s scene.Step, steps []scene.Step) bool {
	return !s.Was.Rigid && slices.ContainsFunc(steps, func(host scene.Step) bool {
		return host.Turned() && sticksTo(s.Was, host.Was) && sticksTo(s.Now, host.Now)
	})
}

// redrawnPalettes returns the colours of each piece that came, went or changed its shape.
func (d *Draft) redrawnPalettes(steps []scene.Step) []shape.Palette {
	redrawn := []shape.Palette{}
	for _, s := range steps {
		if s.Was == nil || s.Reshaped() {
			redrawn = append(redrawn, s.Now.Sprite.Palette)
		}
	}
	hiding := scene.Covered(d.pieces)
	for _, p := range d.lost {
		if !p.Cover.LiesIn(&hiding) {
			redrawn = append(redrawn, p.Sprite.Palette)
		}
	}
	return redrawn
}

// mayBeChance reports whether the first move of a piece is not to be believed.
func (d *Draft) mayBeChance(s scene.Step, redrawn []shape.Palette) bool {
	// A block that stands alone in both frames is a thing, however small.
	isQuiet := d.novel.Empty() && s.Shifted() && s.Now.Sprite.Plain()
	if isQuiet && standsAlone(s.Was, d.Before.Pieces) && standsAlone(s.Now, d.pieces) {
		return false
	}
	isLong := shape.LongSide(s.Now.Box()) > 2*cut.TileSide
	if isScrap(s.Now) && !isLong && slices.ContainsFunc(redrawn, s.Now.Sprite.Palette.IsPartOf) {
		return true
	}
	if d.isUnmistakable(s) {
		return false
	}
	isStriking := float64(d.now.Lines(s.Now.Cover)) > chanceShare*d.novelty
	return !isStriking || !d.isClear(s.Now.Cover) || !isWorthMoving(d.now, s.Now.Cover, s.Travel())
}

// isUnmistakable reports whether a piece that has moved cannot have been taken for another.
func (d *Draft) isUnmistakable(s scene.Step) bool {
	if s.Was.Rigid || isVariantOf(s.Was, s.Now) {
		return true
	}
	return s.Shifted() && isPatterned(s.Now)
}

// isPatterned reports whether a piece has too much in it to be found anywhere by chance.
func isPatterned(p *scene.Piece) bool { return len(p.Sprite.Inks) > 1 && !isScrap(p) }

// isScrap reports whether a piece is so slight that it may be a bit of something larger.
func isScrap(p *scene.Piece) bool {
	isLine := len(p.Sprite.Inks) == 1 && p.Cover.Body(cut.SpeckSide+1).Empty() && p.Cover.Holes().Empty()
	return isLine || shape.ShortSide(p.Box()) <= cut.SpeckSide
}

// standsAlone reports whether a piece touches none of some others.
func standsAlone(p *scene.Piece, pieces []*scene.Piece) bool {
	touchesIt := func(other *scene.Piece) bool { return other != p && other.Cover.Touches(p.Cover) }
	return !slices.ContainsFunc(pieces, touchesIt)
}

// isClear reports whether little is new round some pixels.
func (d *Draft) isClear(some shape.Patch) bool {
	return clearParts*d.novel.CountIn(some.Box().Grow(cut.SpeckSide)) <= some.Area()
}

// IsCleanMove reports whether a step shows that its piece moves as one: it kept its look, mostly
// shows, and neither came from nor went into something of its colour.
func (d *Draft) IsCleanMove(s scene.Step) bool {
	shown := d.After.ShownOf(s.Now.ID)
	if !s.Shifted() || !isMostOf(shown.Area(), s.Now.Cover.Area()) || !isPatterned(s.Now) && !d.isClear(shown) {
		return false
	}
	carriesIt := func(host scene.Step) bool { return (host.Travelled() || host.Turned()) && sticksTo(s.Now, host.Now) }
	if slices.ContainsFunc(d.Steps(), carriesIt) {
		return false
	}
	return standsFree(d.now, shown) && standsFree(d.Before.Picture, d.Before.ShownOf(s.Was.ID)) && !d.isStroke(s.Now)
}

// sticksTo reports whether a piece may be a stud of another.
func sticksTo(p, host *scene.Piece) bool { return isStudOf(p, host) && p.Cover.Touches(host.Cover) }

// standsFree reports whether some pixels hardly run on into others of their colours.
func standsFree(p *shape.Picture, some shape.Patch) bool {
	seams := p.Seams(some, &shape.Everywhere)
	return hangsLoose(some, seams) || 2*cleanParts*seams <= p.Contour(some)
}

// isStroke reports whether a piece is a short line with more of its colour close by.
func (d *Draft) isStroke(p *scene.Piece) bool {
	isShortLine := len(p.Sprite.Inks) == 1 && cut.IsSmall(p.Box()) && p.Cover.Thin() && p.Cover.Holes().Empty()
	if !isShortLine || p.Sprite.Palette.IsPartOf(d.ground) {
		return false
	}
	return closeBy(p.Cover).Meets(d.now.Color(p.Sprite.MainColor()))
}

// closeBy returns the pixels that touch a patch, or are a pixel apart from it.
func closeBy(p shape.Patch) shape.Patch { return p.Grown().Grown().Without(p) }
