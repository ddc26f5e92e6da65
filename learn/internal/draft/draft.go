// Package draft explains a frame by the scene before it.
//
// A draft is one account of how the frame follows from some scene. It works only where the
// frame changed, and takes the cheap explanations first:
//
//  1. Pieces that the change did not touch stay as they are.
//  2. The others are looked for, where they were or elsewhere, and so are known looks (place.go).
//  3. What is still open and looks like ground goes to the terrain (ground.go).
//  4. The rest joins a piece that it continues (attach.go), or is cut into new pieces (fresh.go).
//  5. New pieces take over the ids of those that were not found (identity.go).
//  6. The pieces are put in layers, so that the frame draws back exactly (layers.go).
//
// Each step adds to the draft's cost (cost.go). [Chooser.Choose] makes drafts from several
// starting points, and keeps the cheapest.
package draft

import (
	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// A Draft is one account of a frame.
type Draft struct {
	// Before is the scene that it starts from, and After is that of the frame.
	Before, After *scene.Scene
	// Leaves says that Before is not the last scene, but a blank one or one that was left.
	Leaves bool
	// Broken holds the looks that turned out not to move as one.
	Broken []*catalog.Look

	catalog *catalog.Catalog
	ballots *shape.BallotBox
	now     *shape.Picture

	// strict says that only the looks of a game file will do, and seeksGiven that those are searched for.
	strict, seeksGiven bool
	// notGiven is how many pixels the draft shows in other looks, and newlyLeftOut how many of
	// those a strict draft has in pieces that changed.
	notGiven, newlyLeftOut int

	// changed is where the frame differs from the one before, or shows what that did not.
	changed pixels.Mask
	// open is what nothing explains yet.
	open pixels.Mask
	// bare is where the terrain shows. It may be open too: the terrain is unseen there, and the colour is the ground's.
	bare pixels.Mask
	// novel is where pieces show something that was not known.
	novel  pixels.Mask
	ground shape.Palette // the colours of the terrain

	pieces []*scene.Piece // found so far
	lost   []*scene.Piece // of the scene before, and not found yet
	fresh  []*scene.Piece // found, but without an id so far

	// partMoves holds the moves that were likelier made by a part of a piece.
	partMoves []motion

	// strides counts the moves of each length that were found.
	strides map[catalog.Stride]int

	// effort counts the placements that were weighed.
	effort int

	cost float64
	// novelty is the part of the cost that is for things that were not known.
	novelty float64
	// upheaval measures how much of what had stood still did not. It is no part of the cost
	// of a step, but speaks for another level or view.
	upheaval float64
	// extra is what it took to get Before from the last scene.
	extra float64
}

// total returns the cost of the whole account.
func (d *Draft) total() float64 { return d.cost + d.extra + d.leftOutCost() }

// write takes all the steps.
func (d *Draft) write() {
	d.ground = d.Before.Ground
	d.strides = map[catalog.Stride]int{}
	d.keepUntouched()
	d.placePieces()
	d.findPartMoves()
	d.mendBroken()
	d.takeGround()
	d.attachRest()
	d.cutRest()
	d.identify()
	d.doubtFirstMoves()
	d.finish()
}

// keepUntouched keeps the pieces that no change contradicts, and works out what they and the terrain leave open.
func (d *Draft) keepUntouched() {
	d.changed = d.now.Grid.Diff(&d.Before.Picture.Grid)
	d.changed.Add(&d.Before.Picture.Blind)
	d.changed.Remove(&d.now.Blind)

	// disturbed is where the scene before may no longer hold.
	disturbed := d.changed
	d.pieces = make([]*scene.Piece, 0, len(d.Before.Pieces))
	for _, p := range d.Before.Pieces {
		switch {
		case d.triesAgain(p):
			p.Cover.AddTo(&disturbed)
		// A piece that has been hidden all along is put to the test too, when what hid it changes.
		case p.Cover.Meets(&d.changed) && p.Disagreement(d.now).Meets(&d.changed):
			d.lost = append(d.lost, p)
			p.Cover.AddTo(&disturbed)
		default:
			d.pieces = append(d.pieces, p)
		}
	}

	unexplained := d.Before.Unexplained(d.now)
	kept := scene.Covered(d.pieces)
	d.bare = d.now.Colored(d.ground)
	d.bare.Remove(&d.Before.Terrain.Seen)
	d.bare.Add(new(unexplained.Inverted()))
	d.bare.Remove(&kept)
	d.bare.Remove(&d.now.Blind)

	d.open = unexplained
	d.open.Add(&kept)
	d.open.Keep(&disturbed)
	d.open.Remove(&d.now.Blind)
	d.closeWhereShown(&d.open, d.pieces)
}

// closeWhereShown removes from a set the pixels that some pieces explain.
func (d *Draft) closeWhereShown(set *pixels.Mask, pieces []*scene.Piece) {
	for _, p := range pieces {
		if p.Cover.Meets(set) {
			p.Agreement(d.now).RemoveFrom(set)
		}
	}
}

// claim records that a piece shows in some pixels.
func (d *Draft) claim(shown shape.Patch) {
	shown.RemoveFrom(&d.open)
	shown.RemoveFrom(&d.bare)
}

// pressing returns the open pixels that the terrain is unlikely to explain.
func (d *Draft) pressing() pixels.Mask {
	rest := d.open
	rest.Remove(&d.bare)
	return rest
}

// floorOf returns where the frame shows what a piece of the scene before lay on: the terrain, or a panel.
// No piece goes under that.
func (d *Draft) floorOf(p *scene.Piece) *pixels.Mask {
	floor := &d.bare
	index := d.Before.IndexOf(p.ID)
	was := d.Before.Pieces[index]
	for _, lower := range d.Before.Pieces[:index] {
		if !lower.Rigid && was.Box().In(lower.Box()) && lower.Cover.Overlaps(was.Cover) {
			floor = new(*floor)
			lower.Agreement(d.now).AddTo(floor)
		}
	}
	return floor
}

// hiddenBefore returns the pixels that, as a part of a piece, could not have shown in the frame before.
func (d *Draft) hiddenBefore(p *scene.Piece) pixels.Mask {
	index := d.Before.IndexOf(p.ID)
	hidden := scene.Covered(d.Before.Pieces[index+1:])
	if !p.Rigid {
		// Its layer is only a guess.
		hidden = scene.Covered(d.Before.Pieces)
		d.Before.Shown[index].RemoveFrom(&hidden)
	}
	hidden.Add(&d.Before.Picture.Blind)
	visible := hidden.Inverted()
	visible = visible.Moved(p.Origin().Sub(d.Before.Pieces[index].Origin()))
	return visible.Inverted()
}

// Steps pairs the pieces of the frame with those of the scene before.
func (d *Draft) Steps() []scene.Step { return scene.Steps(d.Before.Pieces, d.After.Pieces) }

// stepsSoFar is Steps for the pieces that have been found.
func (d *Draft) stepsSoFar() []scene.Step { return scene.Steps(d.Before.Pieces, d.pieces) }
