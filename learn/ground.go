package learn

// Pieces stand out, and ground is what they stand out from. Of the pixels that no piece
// explains, a patch of one colour is ground if it is vast, if it runs on into the terrain,
// or if it has a colour of the terrain and lies where ground would show.

import (
	"slices"

	"arcparse/pixels"
)

const (
	// vastArea is the area from which a patch is too large to be a piece at first sight.
	vastArea = pixels.Size * pixels.Size / 10
	// A patch that reaches over most of the screen is vast from this area on. A thin line is not.
	vastReach    = pixels.Size * 9 / 16
	vastLongArea = 2 * pixels.Size
)

var screenSides = []patch{
	boxPatch(pixels.Box{Height: 1, Width: pixels.Size}),
	boxPatch(pixels.Box{Height: pixels.Size, Width: 1}),
	boxPatch(pixels.Box{Top: pixels.Size - 1, Height: 1, Width: pixels.Size}),
	boxPatch(pixels.Box{Left: pixels.Size - 1, Height: pixels.Size, Width: 1}),
}

func isVast(p patch) bool {
	area := p.area()
	if area < pixels.Size-1 {
		return false
	}
	box := p.box()
	// A strip is a margin if it runs along the screen's side, and may be a thing anywhere else.
	isMargin := slices.ContainsFunc(screenSides, func(side patch) bool { return side.shared(p) >= vastReach })
	return area >= vastArea || isMargin || area >= vastLongArea && longSide(box) >= vastReach && shortSide(box) > tileSide
}

// vastParts returns the pixels of a set that are in vast patches of one colour.
func (d *draft) vastParts(set *pixels.Mask) (vast pixels.Mask) {
	if set.Count() < pixels.Size-1 {
		return vast
	}
	for _, part := range d.now.parts(set, bySides) {
		if isVast(part) {
			part.addTo(&vast)
		}
	}
	return vast
}

// takeGround leaves the open pixels that are ground to the terrain.
func (d *draft) takeGround() {
	if d.open.Empty() {
		return
	}
	vast := d.vastParts(&d.open)
	d.leaveToTerrain(patchOf(&vast))
	d.takeTextures()
	// A level whose ground is in known colours is likely to use the others in the same way.
	if d.ground&^d.before.formerGround == 0 {
		d.ground |= d.before.formerGround
	}
	// Ground that was just found may lead on to more.
	for open := (pixels.Mask{}); open != d.open; {
		open = d.open
		d.takeGroundColors()
	}
}

// takeTextures leaves to the terrain the textures that spread over the board.
func (d *draft) takeTextures() {
	if d.open.Count() < vastLongArea {
		return
	}
	var textures []*group
	for heap := range islands(d.open, byCorners) {
		if !isTile(heap.box()) {
			textures = append(textures, d.now.textures(heap, d.now.paletteOf(heap))...)
		}
	}
	for _, t := range textures {
		all := joined(slices.DeleteFunc(slices.Clone(textures), func(other *group) bool { return other.colors != t.colors }))
		isWide := shortSide(t.bounds) > tileSide && all.size >= vastLongArea && all.parts >= 12
		if isWide || isVast(t.patch) {
			d.leaveToTerrain(t.patch)
		}
	}
}

// takeGroundColors leaves to the terrain the open patches that have its colours and lie where it would show.
func (d *draft) takeGroundColors() {
	// shows is where the terrain is known to show.
	shows := d.bare
	shows.Remove(&d.open)
	var pockets, rest []patch
	candidates := d.now.colored(d.ground)
	candidates.Keep(&d.open)
	for _, part := range d.now.parts(&candidates, bySides) {
		unseen := !part.meets(&d.before.terrain.Seen)
		switch {
		case d.now.seams(part, &shows) > 0:
			d.leaveToTerrain(part)
		case unseen && part.grown().meets(&shows):
			d.leaveToTerrain(part)
		case unseen:
			pockets = append(pockets, part)
		default:
			rest = append(rest, part)
		}
	}
	// Where the terrain is changing anyway, ground of another colour is more of that change.
	changing := d.now.grid.Diff(&d.before.terrain.Grid)
	changing.Keep(&d.before.terrain.Seen)
	changing.Keep(&d.bare)
	for _, part := range rest {
		if part.grown().meets(&changing) {
			d.leaveToTerrain(part)
		}
	}
	d.takePockets(pockets)
}

// takePockets leaves to the terrain those patches that pieces shut in, and that have the colour which lies round those.
func (d *draft) takePockets(pockets []patch) {
	if len(pockets) == 0 {
		return
	}
	shows := d.bare
	shows.Remove(&d.open)
	things := shows.Inverted()
	things.Remove(&d.now.blind)
	for heap := range islands(things, byCorners) {
		around := d.now.paletteOf(heap.grown().within(&shows))
		for _, pocket := range pockets {
			if pocket.shared(heap) > 0 && around&d.now.paletteOf(pocket) != 0 {
				d.leaveToTerrain(pocket)
			}
		}
	}
}

func (d *draft) leaveToTerrain(some patch) {
	some.removeFrom(&d.open)
	some.addTo(&d.bare)
	d.ground |= d.now.paletteOf(some)
}
