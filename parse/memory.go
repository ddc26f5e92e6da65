package parse

import (
	"slices"

	"arcparse/pixels"
)

// mostLevels bounds the levels that are put aside, over all runs of an input.
const mostLevels = 64

// A levelMemory holds the levels that runs have left, oldest first.
type levelMemory struct{ left []leftLevel }

// A levelOwner is the run that a level belongs to.
type levelOwner struct {
	game *Game
	guid string
}

type leftLevel struct {
	level
	owner levelOwner
}

// put puts a level aside, if there is one.
func (m *levelMemory) put(owner levelOwner, l level) {
	// Without a guid, a level that looks the same may be another run's.
	if l.last == nil || owner.guid == "" {
		return
	}
	if len(m.left) == mostLevels {
		m.left = m.left[1:]
	}
	m.left = append(m.left, leftLevel{level: l, owner: owner})
}

// take removes and returns the oldest of a run's levels that matches, or else no level.
func (m *levelMemory) take(owner levelOwner, matches func(*level) bool) level {
	for i := range m.left {
		if m.left[i].owner == owner && matches(&m.left[i].level) {
			return m.swap(i, level{})
		}
	}
	return level{}
}

// swapForNearer returns the level of a run that is nearest to a sketch, and keeps
// current in its place. If none is nearer than distance, it returns current.
func (m *levelMemory) swapForNearer(owner levelOwner, current level, sketch *pixels.Sketch, distance int) level {
	nearest := -1
	for i := range m.left {
		if m.left[i].owner != owner {
			continue
		}
		d := m.left[i].sketch.Distance(sketch)
		if d < distance {
			nearest, distance = i, d
		}
	}
	if nearest < 0 {
		return current
	}
	return m.swap(nearest, current)
}

// swap returns the level at an index, and leaves another there, or none.
func (m *levelMemory) swap(i int, other level) level {
	taken := m.left[i].level
	if other.last == nil {
		m.left = slices.Delete(m.left, i, i+1)
	} else {
		m.left[i].level = other
	}
	return taken
}
