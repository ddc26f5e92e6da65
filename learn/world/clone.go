package world

import "slices"

// Clone returns a copy that shares nothing with w but the sprites, which nothing changes.
func (w *World) Clone() *World {
	clone := *w
	clone.Terrain = new(*w.Terrain)
	if w.Lattice != nil {
		clone.Lattice = new(*w.Lattice)
	}
	clone.Bars = slices.Clone(w.Bars)
	clone.Counters = slices.Clone(w.Counters)
	clone.Pieces = slices.Clone(w.Pieces)
	// Pieces that shared a look still do.
	looks := map[*Look]*Look{}
	for i, p := range w.Pieces {
		if looks[p.Look] == nil {
			looks[p.Look] = new(*p.Look)
		}
		clone.Pieces[i].Look = looks[p.Look]
	}
	return &clone
}
