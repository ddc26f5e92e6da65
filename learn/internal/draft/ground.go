package draft

// Pieces stand out, and ground is what they stand out from. Of the pixels that no piece
// explains, a part of one colour is ground if it is vast, if it runs on into the terrain,
// or if it has a colour of the terrain and lies where ground would show. So is a wide texture.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// vastArea is the area from which a part is too large to be a piece at first sight.
	vastArea = pixels.Size * pixels.Size / 10
	// A part that reaches over more than half the screen is vast from wideArea on, unless it is a strip.
	farReach = pixels.Size * 9 / 16
	wideArea = 2 * pixels.Size
	// A strip that reaches as far along the screen's side is a margin from this area on.
	marginArea = pixels.Size - 1
	// floorParts is how many parts a texture has to have to be a floor.
	floorParts = 12
)

var screenSides = []shape.Patch{
	shape.BoxPatch(pixels.Box{Height: 1, Width: pixels.Size}),
	shape.BoxPatch(pixels.Box{Height: pixels.Size, Width: 1}),
	shape.BoxPatch(pixels.Box{Top: pixels.Size - 1, Height: 1, Width: pixels.Size}),
	shape.BoxPatch(pixels.Box{Left: pixels.Size - 1, Height: pixels.Size, Width: 1}),
}

func isVast(p shape.Patch) bool {
	area := p.Area()
	if area < marginArea {
		return false
	}
	box := p.Box()
	isWide := area >= wideArea && shape.LongSide(box) >= farReach && shape.ShortSide(box) > cut.TileSide
	isMargin := slices.ContainsFunc(screenSides, func(side shape.Patch) bool { return side.Shared(p) >= farReach })
	return area >= vastArea || isWide || isMargin
}

// vastParts returns those of some pixels that are in vast parts of one colour.
func (d *Draft) vastParts(some shape.Patch) (vast shape.Patch) {
	for c := range d.now.Palette.All() {
		if some.CountIn(d.now.Color(c)) < marginArea {
			continue
		}
		for part := range some.Within(d.now.Color(c)).Islands(shape.BySides) {
			if isVast(part) {
				vast = vast.With(part)
			}
		}
	}
	return vast
}

// takeGround leaves the open pixels that are ground to the terrain.
func (d *Draft) takeGround() {
	if d.open.Empty() {
		return
	}
	d.takeVast()
	d.takeTextures()
	// A level whose ground is in known colours is likely to use the others in the same way.
	if d.ground.IsPartOf(d.Before.FormerGround) {
		d.ground = d.Before.FormerGround
	}
	// Ground that was just found may lead on to more.
	for open := (pixels.Mask{}); open != d.open && !d.open.Empty(); {
		open = d.open
		d.takeGroundColors()
	}
}

func (d *Draft) leaveToTerrain(some shape.Patch) {
	some.RemoveFrom(&d.open)
	some.AddTo(&d.bare)
	d.ground |= d.now.PaletteOf(some)
}

// takeVast leaves the vast parts to the terrain.
func (d *Draft) takeVast() {
	vast := d.vastParts(shape.PatchOf(&d.open))
	known := d.ground
	d.leaveToTerrain(vast)
	// A thin line along the side is no reason to take other things of its colour for ground.
	inside := shape.BoxPatch(pixels.Screen.Grow(-cut.SpeckSide))
	d.ground = known | d.now.PaletteOf(vast.And(inside))
}

// takeTextures leaves to the terrain the textures that spread over the board.
func (d *Draft) takeTextures() {
	if d.open.Count() < wideArea {
		return
	}
	var textures []cut.Texture
	for heap := range shape.PatchOf(&d.open).Islands(shape.ByCorners) {
		if !cut.IsTile(heap.Box()) {
			textures = append(textures, cut.Textures(d.now, heap)...)
		}
	}
	// Pieces may cut a floor into stretches, so those of the same colours count together.
	areas, parts := map[shape.Palette]int{}, map[shape.Palette]int{}
	for _, t := range textures {
		areas[t.Colors] += t.Area
		parts[t.Colors] += t.Parts
	}
	for _, t := range textures {
		isFloor := shape.ShortSide(t.Box) > cut.TileSide && areas[t.Colors] >= wideArea && parts[t.Colors] >= floorParts
		if isFloor || isVast(t.Pixels) {
			d.leaveToTerrain(t.Pixels)
		}
	}
}

// terrainShows returns where the terrain is known to show.
func (d *Draft) terrainShows() pixels.Mask {
	shows := d.bare
	shows.Remove(&d.open)
	return shows
}

// takeGroundColors leaves to the terrain the open parts that have its colours and lie where it would show.
func (d *Draft) takeGroundColors() {
	shows := d.terrainShows()
	candidates := d.now.Colored(d.ground)
	candidates.Keep(&d.open)
	var pockets, newcomers []shape.Patch
	for _, part := range d.now.Parts(shape.PatchOf(&candidates), shape.BySides) {
		isUnseen := !part.Meets(&d.Before.Terrain.Seen)
		switch {
		case d.now.Seams(part, &shows) > 0, isUnseen && part.Grown().Meets(&shows):
			d.leaveToTerrain(part)
		case isUnseen:
			pockets = append(pockets, part)
		default:
			newcomers = append(newcomers, part)
		}
	}
	// Where the terrain is changing anyway, ground of another colour is more of that change.
	changing := d.Before.Altered(d.now)
	changing.Keep(&d.bare)
	for _, part := range newcomers {
		if part.Grown().Meets(&changing) {
			d.leaveToTerrain(part)
		}
	}
	d.takePockets(pockets)
}

// takePockets leaves to the terrain those parts that pieces shut in, and that have the colour which lies round those.
func (d *Draft) takePockets(pockets []shape.Patch) {
	if len(pockets) == 0 {
		return
	}
	shows := d.terrainShows()
	things := shape.PatchOf(new(shows.Inverted())).Outside(&d.now.Blind)
	for heap := range things.Islands(shape.ByCorners) {
		around := d.now.PaletteOf(heap.Grown().Within(&shows))
		for _, pocket := range pockets {
			if pocket.Overlaps(heap) && d.now.PaletteOf(pocket).IsPartOf(around) {
				d.leaveToTerrain(pocket)
			}
		}
	}
}
