package draft

// This file finds the pieces that a change has touched. Each place at which one may be now is a
// placement, whose gain is the contour that it explains, less what it costs. The best placement is
// taken, the gains of those near it are worked out again, and so on while any gains.

import (
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// Taking a piece away can bare the corners of its neighbour, so a search may find more the next time.
	mostSearches = 3
	// sparePlaces is how many places are proposed for a sprite, beyond one for each lost piece.
	sparePlaces = 4
	// mostEffort is how many placements a draft may weigh. Past that the frame is so unlike the one
	// before that it is as well cut up anew.
	mostEffort = 4096
)

// A source says what comes to a placement.
type source uint8

const (
	lostPiece      source = iota // any lost piece with the placement's origin as its art
	recoloredPiece               // the placement's own piece, in other colours
	knownMover                   // a new piece, of a look that has moved
	repeatedTile                 // a new piece, like others in the frame
	givenLook                    // a new piece, of a look from a game file
)

// A placement is a sprite at a place where it may be.
type placement struct {
	source source
	origin shape.Art
	sprite *shape.Sprite
	at     pixels.Point

	agrees, differs shape.Patch

	// These change as other placements are taken.
	piece *scene.Piece // the lost one that it is cheapest to bring here
	cost  float64      // of that
	gain  float64
	sure  bool // whether it leaves nothing in doubt
}

func (d *Draft) newPlacement(from source, s *shape.Sprite, at pixels.Point) *placement {
	p := &placement{source: from, sprite: s, at: at}
	p.agrees = s.Agreement(at, d.now)
	p.differs = s.Disagreement(at, d.now)
	return p
}

// placementOf returns a placement for a lost piece, or for any other that looks like it.
func (d *Draft) placementOf(lost *scene.Piece, s *shape.Sprite, at pixels.Point) *placement {
	p := d.newPlacement(lostPiece, s, at)
	p.origin = lost.Sprite.Art
	return p
}

func (p *placement) box() pixels.Box { return p.sprite.At(p.at) }

// placePieces takes the placements that gain.
func (d *Draft) placePieces() {
	// Most steps only move pieces, and then the wider search is not needed.
	moves := d.proposeMoves(func(s *shape.Sprite) []*shape.Sprite { return []*shape.Sprite{s} })
	// Pieces that are known to move come first, as they may be all that happened to the others.
	d.takeBest(moves, func(p *placement) bool { return p.sure && p.piece.Rigid })
	d.takeBest(moves, func(p *placement) bool { return p.sure })

	for range mostSearches {
		if d.open.Empty() || d.isSpent() {
			return
		}
		proposals := append(d.proposeMoves(d.variants), d.proposeStrides()...)
		pressing := d.pressing()
		if !pressing.Empty() {
			proposals = append(proposals, d.proposeRepaints()...)
			proposals = slices.Concat(proposals, d.proposeMovers(), d.proposeReturns(), d.proposeGiven())
		}
		if !d.takeBest(proposals, anyPlacement) {
			return
		}
	}
}

// variants returns the sprites that one may have become by turning, scaling or recolouring, and itself.
func (d *Draft) variants(s *shape.Sprite) []*shape.Sprite {
	return slices.Concat(s.Turnings(), s.Scalings(), d.tints(s))
}

func (d *Draft) isSpent() bool { return d.effort > mostEffort }

func anyPlacement(*placement) bool { return true }

// proposeMoves proposes places for the lost pieces, in any of the variants that their sprites have.
func (d *Draft) proposeMoves(variants func(*shape.Sprite) []*shape.Sprite) []*placement {
	if len(d.lost) == 0 {
		return nil
	}
	proposals := d.proposeRecolorings()
	corners := d.now.Corners(shape.PatchOf(&d.open), &shape.Everywhere)
	for i, p := range d.lost {
		proposals = append(proposals, d.placementOf(p, p.Sprite, p.At))

		isLike := func(other *scene.Piece) bool { return other.Sprite.Art == p.Sprite.Art }
		if slices.ContainsFunc(d.lost[:i], isLike) {
			continue // whose places serve this one too
		}
		floor := d.floorOf(p)
		for _, s := range variants(p.Sprite) {
			for _, t := range d.ballots.Vote(s.Corners(), corners, len(d.lost)+sparePlaces) {
				if !s.ClashesIn(floor, t.By, d.now) {
					proposals = append(proposals, d.placementOf(p, s, t.By))
				}
			}
		}
	}
	return proposals
}

// proposeStrides proposes that lost pieces went as far as they last did, in any direction. One
// that has run into something of its colour may have no corner left to be found by.
func (d *Draft) proposeStrides() (proposals []*placement) {
	const directions = 4
	for _, p := range d.lost {
		if !p.HasMoved() {
			continue
		}
		floor := d.floorOf(p)
		by := p.Heading
		for range directions {
			at := p.At.Add(by)
			if !p.Sprite.ClashesIn(floor, at, d.now) {
				proposals = append(proposals, d.placementOf(p, p.Sprite, at))
			}
			by = pixels.Point{Row: by.Col, Col: -by.Row}
		}
	}
	return proposals
}

// takeBest takes the allowed placements in the order of their gains, and reports whether it took any.
func (d *Draft) takeBest(proposals []*placement, allowed func(*placement) bool) (took bool) {
	for _, p := range proposals {
		d.weigh(p)
	}
	for {
		best := bestOf(proposals, allowed)
		if best == nil || d.isSpent() {
			return took
		}
		took = true
		taken := best.piece
		known := len(d.strides)
		d.take(best)
		// A move of a new length makes all others of that length cheaper.
		isNewStride := len(d.strides) > known
		near := best.box().Grow(1)
		for _, p := range proposals {
			isPieceAffected := p.piece != nil && (p.piece == taken || p.piece.Box().Meets(near))
			if isNewStride || isPieceAffected || p.box().Meets(near) {
				d.weigh(p)
			}
		}
	}
}

// bestOf returns the allowed placement that gains most, or nil. It passes over one whose piece gains more elsewhere.
func bestOf(proposals []*placement, allowed func(*placement) bool) (best *placement) {
	for _, p := range proposals {
		if p.gain <= 0 || best != nil && p.gain <= best.gain || !allowed(p) {
			continue
		}
		isBetter := func(other *placement) bool { return other.piece == p.piece && other.gain > p.gain }
		if p.piece == nil || !slices.ContainsFunc(proposals, isBetter) {
			best = p
		}
	}
	return best
}

func (d *Draft) take(p *placement) {
	d.claim(p.agrees)
	if p.piece == nil {
		found := scene.NewPiece(p.sprite, p.at)
		found.Rigid = p.source == knownMover
		d.fresh = append(d.fresh, found)
		return
	}
	d.lost = slices.DeleteFunc(d.lost, func(lost *scene.Piece) bool { return lost == p.piece })
	d.cost += p.cost
	by := scene.ShiftBetween(p.piece.Box(), p.box())
	if by != (pixels.Point{}) {
		d.strides[catalog.StrideOf(by)]++
	}
	turnsInPlace := p.source == lostPiece && p.box() == p.piece.Box() && p.sprite.Palette == p.piece.Sprite.Palette
	if turnsInPlace && p.cost > 0 && !p.piece.Rigid {
		// A part of it may have moved instead, which is far more common.
		d.payForNovelty(lookCost)
	}
	if p.cost == 0 {
		d.pieces = append(d.pieces, p.piece)
	} else {
		d.pieces = append(d.pieces, p.piece.As(p.sprite, p.at))
	}
}
