package learn

// A draft is one account of how a frame follows from the scene before it. It works only where
// the frame changed, and takes the cheap explanations first:
//
//  1. Pieces that the change did not touch stay as they are.
//  2. The others are looked for, where they were or elsewhere, and so are known looks (place.go).
//  3. What is still open and looks like ground goes to the terrain (ground.go).
//  4. The rest joins a piece that it continues (attach.go), or is cut into new pieces (cut.go).
//  5. New pieces take over the ids of those that were not found (identity.go).
//  6. The pieces are put in layers, so that the frame draws back exactly (layers.go).

import (
	"arcparse/pixels"
)

type draft struct {
	catalog    *catalog
	ballots    *ballotBox
	before     *scene
	now        *picture
	seeksGiven bool

	// changed is where the frame differs from the one before, or shows what that did not.
	changed pixels.Mask
	// open is what nothing explains yet.
	open pixels.Mask
	// bare is where the terrain shows, or is likely to: it is unseen there, and the colour is one of the ground.
	bare pixels.Mask
	// ground holds the colours of the terrain.
	ground palette

	// novel is where pieces show something that was not known.
	novel pixels.Mask

	pieces []*piece // found so far
	lost   []*piece // of the scene before, and not found yet
	fresh  []*piece // found, but without an id so far

	// broken holds the looks that turned out not to move as one.
	broken []*look

	cost float64
	// novelty is the part of the cost that is for things that were not known.
	novelty float64
	// upheaval measures how much of what had stood still did not. It is no part of the cost
	// of a step, but speaks for another level or view.
	upheaval float64
	after    *scene
}

// follow returns the finished draft of a frame after some scene.
func (l *Learner) follow(before *scene, now *picture) *draft {
	d := l.draft(before, now, false)
	if len(l.catalog.stills) > 0 && d.unknownArea() > 0 {
		other := l.draft(before, now, true)
		if other.unknownArea() == 0 || l.options.Strict && other.unknownArea() < d.unknownArea() {
			return other
		}
	}
	return d
}

func (d *draft) unknownArea() (n int) {
	for i, p := range d.after.pieces {
		if !d.after.shown[i].meets(&d.changed) && p.guise != nil && p.guise.sprite == p.sprite {
			continue
		}
		if g := d.catalog.recognize(p.sprite, p.look()); g == nil || !g.look.given {
			n += d.after.shown[i].area()
		}
	}
	return n
}

func (l *Learner) draft(before *scene, now *picture, seeksGiven bool) *draft {
	d := &draft{catalog: l.catalog, ballots: l.ballots, before: before, now: now, ground: before.ground, seeksGiven: seeksGiven}
	d.keepUntouched()
	d.placePieces()
	d.mendBroken()
	d.takeGround()
	d.attachRest()
	d.cutRest()
	d.identify()
	d.doubtFirstMoves()
	d.finish()
	return d
}

// keepUntouched keeps the pieces that no change contradicts, and works out what they and the terrain leave open.
func (d *draft) keepUntouched() {
	d.changed = d.now.grid.Diff(&d.before.picture.grid)
	d.changed.Add(&d.before.picture.blind)
	d.changed.Remove(&d.now.blind)

	terrain := d.before.terrain
	d.open = d.now.grid.Diff(&terrain.Grid)
	unseen := terrain.Seen.Inverted()
	d.open.Add(&unseen)
	d.bare = d.now.colored(d.ground)
	d.bare.Keep(&unseen)
	explained := d.open.Inverted()
	d.bare.Add(&explained)

	// disturbed is where the scene before may no longer hold.
	disturbed := d.changed
	d.pieces = make([]*piece, 0, len(d.before.pieces))
	for _, p := range d.before.pieces {
		if p.cover.meets(&d.changed) && d.contradicts(p) {
			d.lost = append(d.lost, p)
			p.cover.addTo(&disturbed)
		} else {
			d.pieces = append(d.pieces, p)
		}
	}
	d.open.Keep(&disturbed)
	for _, p := range d.pieces {
		if p.cover.meets(&disturbed) {
			p.cover.within(&disturbed).addTo(&d.open)
		}
	}
	for _, p := range d.pieces {
		if p.cover.meets(&disturbed) {
			p.agreement(d.now).removeFrom(&d.open)
		}
		p.cover.removeFrom(&d.bare)
	}
	d.open.Remove(&d.now.blind)
	d.bare.Remove(&d.now.blind)
}

// contradicts reports whether the change goes against a piece's being where it was.
func (d *draft) contradicts(p *piece) bool {
	// A piece that has been hidden all along is put to the test when what hid it changes.
	return p.disagreement(d.now).meets(&d.changed)
}

// claim records that a piece shows in some pixels.
func (d *draft) claim(shown patch) {
	shown.removeFrom(&d.open)
	shown.removeFrom(&d.bare)
}

// payForNovelty adds a cost for something that was not known.
func (d *draft) payForNovelty(cost float64) {
	d.cost += cost
	d.novelty += cost
}

// payForEdit adds the cost of a piece's having changed in some pixels.
func (d *draft) payForEdit(p *piece, edit patch) {
	if d.catalog.recognize(p.sprite, p.look()) != nil {
		d.payForNovelty(poseCost)
	} else {
		d.payForNovelty(lookCost + d.now.length(edit))
		edit.addTo(&d.novel)
	}
}

// lookPrice returns the cost of describing a piece's sprite, which is nothing if it is known.
func (d *draft) lookPrice(p *piece) float64 {
	if d.catalog.known(p.sprite.art) != nil {
		return 0
	}
	if d.catalog.recognize(p.sprite, p.look()) != nil {
		return poseCost
	}
	// The pixels that stayed as they were need no telling.
	return lookCost + d.now.length(p.agreement(d.now).within(&d.changed))
}
