package learn

// This file chooses between accounts of a frame. The first draft follows from the scene as it
// stands. If that has to describe anything new, other starting points are tried: the scene
// scrolled, the scene cut up in another way, a scene that was left, and no scene at all. The
// cheapest draft wins.

import (
	"slices"
)

const (
	// mostRecuts is how many times the scene before may be cut up anew for one frame.
	mostRecuts = 4
	// mostLeft is how many scenes are remembered after they were left.
	mostLeft = 3
)

// An account is a draft, with what it took to get the scene that it starts from.
type account struct {
	*draft
	extra  float64
	broken []*look
	// leaves says that it does not start from the last scene.
	leaves bool
}

func (a account) total() float64 { return a.cost + a.extra }

// burden is the total, with what speaks against the level or the view.
func (a account) burden() float64 { return a.total() + max(0, a.upheaval-a.before.unrest) }

// choose returns the cheapest account of a frame.
func (l *Learner) choose(now *picture) account {
	if l.scene == nil {
		blank := blankScene()
		blank.opened = l.catalog.frame
		return account{draft: l.follow(blank, now), leaves: true}
	}
	first := account{draft: l.follow(l.scene, now)}
	best := first
	var left *account
	if first.total()+first.upheaval > 4*levelCost {
		left = new(l.leave(now, first.changed.Count()))
	}
	if first.total() > 2*scrollCost {
		for _, scrolled := range first.proposeScrolls() {
			other := account{draft: l.follow(scrolled, now), extra: scrollCost}
			// Pictures that are built on one lattice agree in much, however they are shifted.
			if 2*(other.total()+other.upheaval) < first.total()+first.upheaval && (left == nil || other.total()+3*other.upheaval < left.total()) {
				best = cheaper(best, other)
			}
		}
	}
	if left == nil || best.burden() < 2*left.burden() {
		best = l.withRecuts(best)
	}
	if left != nil && best.burden() > 4*levelCost {
		best = cheaper(best, *left)
	}
	best.after.unrest = max(first.upheaval, 0.875*l.scene.unrest)
	return best
}

// leave returns the cheapest account that does not start from the last scene, from which a frame differs in some pixels.
func (l *Learner) leave(now *picture, changed int) account {
	blank := blankScene()
	blank.level, blank.opened = l.levels, l.catalog.frame
	blank.formerGround = l.scene.ground
	best := account{draft: l.follow(blank, now), extra: levelCost, leaves: true}
	for _, left := range l.left {
		differ := left.picture.grid.Diff(&now.grid)
		if 2*differ.Count() < changed {
			best = cheaper(best, account{draft: l.follow(left, now), extra: levelCost, leaves: true})
		}
	}
	return best
}

func cheaper(a, b account) account {
	if b.burden() < a.burden() {
		return b
	}
	return a
}

// withRecuts cuts the scene before up anew for as long as that makes an account cheaper.
func (l *Learner) withRecuts(best account) account {
	for range mostRecuts {
		if best.novelty == 0 {
			break
		}
		start := best
		for _, r := range start.proposeRecuts(l.trialID) {
			other := account{
				draft:  l.follow(r.scene, start.now),
				extra:  start.extra + r.cost,
				broken: slices.Concat(start.broken, r.broken),
			}
			// The more stays unexplained, the likelier it is that the motion is chance.
			if other.total()+2*chanceShare*other.novelty < start.total() && other.total() < best.total() && other.bearsOut(r) {
				best = other
			}
		}
		if best.draft == start.draft {
			break
		}
	}
	return best
}

// trialID returns an id for a piece in a scene that may never be used. It is below 0, and is replaced if the scene is.
func (l *Learner) trialID() int {
	l.trials--
	return l.trials
}
