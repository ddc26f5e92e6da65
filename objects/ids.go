package objects

// Objects get their ids from the frame before, in rounds from the surest evidence to the
// weakest. Each is looked for where its piece came from or, if it is terrain, where the view
// had it. An id is handed on at most once.

import (
	"slices"

	"arcparse/pixels"
)

// A linker hands the ids of one sight's objects on to those of the next. Its memory is reused.
type linker struct {
	before, now *sight
	moves       map[int]pixels.Point // by the ids of pieces, and 0 for the terrain
	taken       []bool               // for each object before
	open        []*Object            // those of now that have no id yet
}

// link gives ids to the objects of now that before had too. It leaves the others with 0.
func (k *linker) link(before, now *sight, change *transition) {
	k.before, k.now = before, now
	k.taken = zeroed(k.taken, len(before.labeling.objects))
	if k.moves == nil {
		k.moves = map[int]pixels.Point{}
	}
	clear(k.moves)
	k.moves[0] = change.scroll.Times(-1)
	for _, f := range change.fates {
		if f.Now != nil {
			k.moves[f.Now.ID] = f.by
		}
	}
	k.open = k.open[:0]
	for i := range now.labeling.objects {
		k.open = append(k.open, &now.labeling.objects[i])
	}
	// What moved goes first, as another object just like it may have taken its place.
	k.round(func(o *Object) {
		by := k.moves[o.piece]
		if by != (pixels.Point{}) {
			k.linkTwin(o, by)
		}
	})
	k.round(func(o *Object) { k.linkTwin(o, pixels.Point{}) })
	k.linkWithinPieces(func(o *Object) Hash { return o.Form })
	k.linkWithinPieces(func(*Object) Hash { return 0 })
	// When an object is cut in two, the larger part keeps the id.
	slices.SortStableFunc(k.open, func(a, b *Object) int { return b.Area - a.Area })
	k.round(k.linkOverlapping)
}

// round tries to link each open object.
func (k *linker) round(try func(*Object)) {
	for _, o := range k.open {
		try(o)
	}
	k.open = slices.DeleteFunc(k.open, func(o *Object) bool { return o.ID != 0 })
}

func (k *linker) take(o *Object, index int) {
	k.taken[index] = true
	o.ID = k.before.labeling.objects[index].ID
}

// linkTwin looks for an object of the same shape, from which o is some way off.
func (k *linker) linkTwin(o *Object, by pixels.Point) {
	source := o.Click.Sub(by)
	if !source.In(pixels.Screen) {
		return
	}
	index := k.before.labeling.at(source)
	old := &k.before.labeling.objects[index]
	isTwin := old.Shape == o.Shape && old.Box.Move(by) == o.Box
	// Within one piece, or within the terrain, an object may take another colour.
	mayBeSame := old.Color == o.Color || old.piece == o.piece
	if isTwin && mayBeSame && !k.taken[index] {
		k.take(o, index)
	}
}

// linkWithinPieces pairs the parts of each piece that have the same colour and trait.
func (k *linker) linkWithinPieces(trait func(*Object) Hash) {
	if len(k.open) == 0 {
		return
	}
	type key struct {
		piece, color int
		trait        Hash
	}
	free := map[key][]int{}
	for i := range k.before.labeling.objects {
		old := &k.before.labeling.objects[i]
		if old.piece != 0 && !k.taken[i] {
			key := key{old.piece, old.Color, trait(old)}
			free[key] = append(free[key], i)
		}
	}
	k.round(func(o *Object) {
		key := key{o.piece, o.Color, trait(o)}
		if len(free[key]) > 0 {
			k.take(o, free[key][0])
			free[key] = free[key][1:]
		}
	})
}

// linkOverlapping looks for the object of its colour that o shares most pixels with.
// That follows a floor, whose outline changes as things walk over it.
func (k *linker) linkOverlapping(o *Object) {
	var own pixels.Mask
	copy(own[o.Box.Top:], o.rows)
	source := own.Moved(k.moves[o.piece].Times(-1))
	var best share
	for _, share := range k.before.shares(&source) {
		old := &k.before.labeling.objects[share.object]
		if old.Color == o.Color && !k.taken[share.object] && share.count > best.count {
			best = share
		}
	}
	if best.count > 0 {
		k.take(o, best.object)
	}
}
