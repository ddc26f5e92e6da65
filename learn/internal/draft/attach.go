package draft

// This file adds to the pieces that were found the open pixels that are more of them: what
// has taken another colour, has come out from hiding, or has grown.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
)

func (d *Draft) attachRest() {
	for _, moreOf := range [...]func(*scene.Piece) shape.Patch{d.repainted, d.scrolledIn, d.uncovered, d.grown} {
		if d.open.Empty() {
			break
		}
		// The pieces that were found last come first, as a change is likeliest to be theirs.
		for i, p := range slices.Backward(d.pieces) {
			if p == nil || d.open.CountIn(p.Box().Grow(1)) == 0 {
				continue
			}
			more := moreOf(p)
			if !more.Empty() {
				d.attach(i, more)
			}
		}
	}
	d.dropNilPieces()
}

// attach adds some open pixels to the piece at an index.
func (d *Draft) attach(index int, more shape.Patch) {
	p := d.pieces[index]
	wasHidden := more.LiesIn(new(d.hiddenBefore(p)))
	// If they run on into another piece that never moved, then what hid them had cut one piece in two.
	all := more
	var halves []int
	for i, other := range d.pieces {
		if wasHidden && i != index && other != nil && !other.Rigid && other.RunsOn(more, d.now) {
			halves = append(halves, i)
			all = all.With(other.Agreement(d.now))
		}
	}
	larger := p.Painted(all, d.now)
	if larger == nil {
		return
	}
	d.pieces[index] = larger
	for _, i := range halves {
		d.pieces[i] = nil
	}
	d.claim(more)
	if wasHidden {
		// It was there all along, so it costs as terrain that is seen for the first time.
		d.cost += float64(d.now.InnerEdges(more))
	} else {
		d.payForLook(larger, more)
	}
}

// repainted returns the open pixels that are new details of a piece.
func (d *Draft) repainted(p *scene.Piece) (more shape.Patch) {
	near := shape.BoxPatch(p.Box().Grow(1)).Within(&d.open)
	for heap := range near.Islands(shape.ByCorners) {
		box := heap.Box()
		isInside := box.In(p.Box())
		if cut.LiesOnPanel(p.Box(), box) || !isInside && !p.Rigid {
			continue
		}
		if !isInside {
			// Something open beside it does not keep a piece of a sure shape from being repainted.
			more = more.With(heap.And(p.Cover))
			continue
		}
		isInHole := heap.Touches(p.Cover) && heap.IsPartOf(p.Cover.Holes())
		isNewStroke := cut.IsSmall(p.Box()) && p.RunsOn(heap, d.now)
		if heap.Overlaps(p.Cover) || isInHole || isNewStroke {
			more = more.With(heap)
		}
	}
	return more
}

// scrolledIn returns the open pixels that were off screen, and would have been cut out as one with a piece.
func (d *Draft) scrolledIn(p *scene.Piece) (more shape.Patch) {
	blind := &d.Before.Picture.Blind
	if p.Rigid || blind.CountIn(p.Box().Grow(1)) == 0 {
		return more
	}
	own := p.Agreement(d.now)
	for heap := range shape.PatchOf(&d.open).Within(blind).Islands(shape.ByCorners) {
		if !heap.Touches(own) {
			continue
		}
		groups, _ := cut.Up(d.now, heap.With(own))
		if len(groups) == 1 {
			more = more.With(heap)
		}
	}
	return more
}

// uncovered returns the open pixels that continue a piece in its colours, where it could not show before.
func (d *Draft) uncovered(p *scene.Piece) (more shape.Patch) {
	hidden := d.hiddenBefore(p)
	hidden.Keep(&d.open)
	hidden.Keep(new(d.now.Colored(p.Sprite.Palette)))
	for heap := range shape.PatchOf(&hidden).Islands(shape.ByCorners) {
		// A piece that has moved has shown its outline, so it takes more to believe that it goes on.
		if p.RunsOn(heap, d.now) || !p.Rigid && p.Cover.Touches(heap) {
			more = more.With(heap)
		}
	}
	return more
}

// grown returns the open pixels that continue a piece in its colours, and are not a thing of their own.
func (d *Draft) grown(p *scene.Piece) (more shape.Patch) {
	lost := scene.Covered(d.lost)
	for heap := range shape.PatchOf(&d.open).Islands(shape.ByCorners) {
		if !p.RunsOn(heap, d.now) || heap.Meets(&lost) {
			continue
		}
		colors := d.now.PaletteOf(heap)
		if !colors.IsPartOf(p.Sprite.Palette) || !colors.Has(p.Sprite.MainColor()) {
			continue
		}
		s, _ := d.now.Cut(heap)
		if d.catalog.Known(s.Art) == nil {
			more = more.With(heap)
		}
	}
	return more
}
