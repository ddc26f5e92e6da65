package learn

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

const (
	// mostScrolls is how many shifts of the view are tried for one frame.
	mostScrolls = 2
	// mostPassed is how many earlier views of a level are remembered.
	mostPassed = 32
	// farAway is how far off screen a piece is remembered.
	farAway = 2 * pixels.Size
)

// A passedView is the terrain that was seen from some view.
type passedView struct {
	view    pixels.Point
	terrain *world.Terrain
}

// proposeScrolls returns the scene before, scrolled in the ways that most corners speak for.
func (d *draft) proposeScrolls() (scenes []*scene) {
	near := d.changed.Grown()
	before := d.before.picture
	from := before.corners(patchOf(new(before.blind.Inverted())), &near)
	to := d.now.corners(patchOf(new(d.now.blind.Inverted())), &near)
	for _, t := range d.ballots.vote(from, to, mostScrolls+1) {
		// A view that scrolls takes most of what changed along with it.
		const leastShare = 4
		if t.by != (pixels.Point{}) && leastShare*t.votes >= min(len(from), len(to)) {
			scenes = append(scenes, d.before.scrolled(t.by))
		}
	}
	return scenes
}

// scrolled returns the scene with all in it moved by some shift.
func (s *scene) scrolled(by pixels.Point) *scene {
	moved := *s
	moved.view = s.view.Sub(by)

	var grid pixels.Grid
	copyMoved(&grid, &s.picture.grid, &everywhere, by)
	seen := new(s.picture.blind.Inverted()).Moved(by)
	moved.picture = newPicture(&grid, new(seen.Inverted()))

	passed := append(slices.Clip(s.passed), passedView{s.view, s.terrain})
	moved.terrain = terrainAt(moved.view, passed)
	passed = slices.DeleteFunc(passed, func(p passedView) bool { return p.view == moved.view })
	moved.passed = passed[max(0, len(passed)-mostPassed):]

	moved.gone = piecesMoved(s.gone, by)
	return moved.withPieces(piecesMoved(s.pieces, by))
}

// terrainAt puts together the terrain in a view from earlier ones, of which the latest counts.
func terrainAt(view pixels.Point, passed []passedView) *world.Terrain {
	terrain := &world.Terrain{Background: passed[len(passed)-1].terrain.Background}
	terrain.Grid.Fill(pixels.Screen, terrain.Background)
	for _, p := range slices.Backward(passed) {
		by := p.view.Sub(view)
		adds := p.terrain.Seen.Moved(by)
		adds.Remove(&terrain.Seen)
		copyMoved(&terrain.Grid, &p.terrain.Grid, &adds, by)
		terrain.Seen.Add(&adds)
	}
	return terrain
}

// copyMoved paints some pixels of a grid as they are in another that is moved by some shift.
func copyMoved(to, from *pixels.Grid, some *pixels.Mask, by pixels.Point) {
	for at := range patchOf(some).points() {
		to[at.Row][at.Col] = from.At(at.Sub(by)) % pixels.Colors
	}
}

func piecesMoved(pieces []*piece, by pixels.Point) (moved []*piece) {
	for _, p := range pieces {
		if p.box().Move(by).Meets(pixels.Screen.Grow(farAway)) {
			moved = append(moved, p.as(p.sprite, p.at.Add(by)))
		}
	}
	return moved
}
