package parse

import (
	"slices"

	"arcparse/pixels"
)

// mostLevels bounds the levels that a parser remembers.
const mostLevels = 64

// A level is the latest that a run has shown of one.
type level struct {
	guid   string // of the run
	game   *Game
	last   World         // or nil if there is no level yet
	sketch pixels.Sketch // of its frame
}

// leave puts the level aside, as a run may come back to it: after a restart, or
// in steps that are out of order. Without a guid, the run is not known again.
func (p *Parser) leave() {
	if p.last != nil && p.guid != "" {
		p.left = append(p.left[max(0, len(p.left)-mostLevels+1):], p.level)
	}
	p.last = nil
}

// comeBack changes to the level of this run that is nearest by some measure, if
// any is within a distance.
func (p *Parser) comeBack(within int, distance func(*level) int) bool {
	found := -1
	for i := range p.left {
		if l := &p.left[i]; l.game == p.game && l.guid == p.guid {
			if d := distance(l); d < within {
				found, within = i, d
			}
		}
	}
	switch {
	case found < 0:
		return false
	case p.last == nil:
		p.level = p.left[found]
		p.left = slices.Delete(p.left, found, found+1)
	default:
		p.level, p.left[found] = p.left[found], p.level
	}
	return true
}

// recall changes to the level that a frame looks most like, unless that is this one.
func (p *Parser) recall(sketch *pixels.Sketch) {
	within := pixels.SketchSize / 4
	if p.last != nil {
		within = p.sketch.Distance(sketch)
	}
	if within > pixels.SketchSize/16 {
		p.comeBack(within, func(l *level) int { return l.sketch.Distance(sketch) })
	}
}

// enter leaves the level for that of w, and reports whether the run has been there.
func (p *Parser) enter(w World) bool {
	p.leave()
	return p.comeBack(1, func(l *level) int {
		if p.game.sameLevel(l.last, w) {
			return 0
		}
		return 1
	})
}
