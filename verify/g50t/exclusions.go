package g50t

// The published rules are false of some real play. Each exclusion names one such
// case, so that a rule can leave it out and the report can count it. Most ask the
// engine what happened, and its states can be nil unless the scope has hasHistory.

import (
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/pixels"
	"arcparse/verify/model"
)

type exclusion = model.Exclusion[screen.World, State]

func when(reason string, holds func(*Transition) bool) exclusion {
	return exclusion{Reason: reason, When: holds}
}

// happened reports whether the engine is known to have met an event in a step.
func happened(t *Transition, e event) bool { return t.Now != nil && t.Now.events&e != 0 }

func whenEvent(reason string, e event) exclusion {
	return when(reason, func(t *Transition) bool { return happened(t, e) })
}

// About the switch and its rewind.
var (
	emptyTape     = whenEvent("the switch does nothing while the pawn's tape is empty", idleSwitch)
	rewindStalls  = whenEvent("the rewind stalls", stalled)
	resumesRewind = whenEvent("the move resumes a stalled rewind", resumed)

	mayResumeRewind = when("a stalled rewind may lie in the steps that are not known", func(t *Transition) bool {
		return t.Now == nil && !cannotResumeRewind(t)
	})
	switchMayIdle = when("the switch may do nothing, for a cause in the steps that are not known",
		func(t *Transition) bool {
			return t.Now == nil && t.Action.ID == Switch && t.After.HUD == t.Before.HUD
		})
	stallsOnGoal = when("a rewind stalls with the pawn on the goal", func(t *Transition) bool {
		return t.Cleared && happened(t, stalled)
	})
	shortOfStart = when("the way back leaves a stand-in or the walker short of its start", func(t *Transition) bool {
		s := t.Now
		offStart := func(at spot) bool { return at != s.level.start }
		return s.cellOf(walker) != s.level.walkerStart.cell() || slices.ContainsFunc(s.ghostSpots(), offStart)
	})
	springLeftOut = when("the way back leaves a spring cart's button held", func(t *Transition) bool {
		return rewindMisplacesCart(t, screen.Spring)
	})
	latchNotUndone = when("the way back does not undo each press of a latch cart's button", func(t *Transition) bool {
		return rewindMisplacesCart(t, screen.Latch)
	})
)

// About buttons and portals.
var (
	handedOver   = whenEvent("one piece leaves a button as another arrives", handover)
	listIsWrong  = whenEvent("a rewind has left a button or portal wrong about who is on it", wrongList)
	swapsWaiting = whenEvent("a portal swaps a piece that did not just step onto it", swappedWaiting)

	manyButtons = when("a cart has more than one button", func(t *Transition) bool {
		return slices.ContainsFunc(t.Before.Wires, func(w screen.Wire) bool {
			return len(w.Buttons) > 1 && len(w.Carts) > 0
		})
	})
	fetchesPawn = when("a portal fetches the pawn from afar", func(t *Transition) bool {
		if t.After.Terrain.At(t.After.Me) != screen.Portal {
			return false
		}
		// That takes a pad that lists the pawn while it is elsewhere, which only the engine can rule out.
		return t.Was == nil || t.Was.listedOn[pawn]&^t.Was.padUnder(pawn) != 0
	})
	portalUpsetsPatrol = when("a portal carries the walker, or puts the pawn back", func(t *Transition) bool {
		walkerOnPortal := t.Now.padUnder(walker)&t.Now.level.portals != 0
		// A pawn that is put back looks blocked, but its tape has the move.
		pawnPutBack := t.Now.at[pawn] == t.Was.at[pawn] && t.Now.pawnTape != t.Was.pawnTape
		return walkerOnPortal || pawnPutBack
	})
)

// About pieces that meet a cart or each other.
var (
	pawnVanishes = when("the pawn is crushed or caught", func(t *Transition) bool {
		if t.Now == nil {
			return t.After.Me == screen.Nowhere
		}
		return t.Now.pawnGone
	})
	ghostMayBeHidden = when("a cart or the walker may hide a stand-in", func(t *Transition) bool {
		s := t.Now
		return slices.ContainsFunc(s.ghostSpots(), func(at spot) bool {
			return !s.level.free(at, s.out) || at.cell() == s.cellOf(walker)
		})
	})
	walkerMayBeHidden = when("a stand-in may hide the walker", func(t *Transition) bool {
		return slices.Contains(t.Now.ghostSpots(), t.Now.at[walker])
	})
	walkerMeetsCart = when("the walker turns back at a cart", func(t *Transition) bool {
		s := t.Was
		return !s.canStep(walker, s.level.walkerWay(s.at[walker], s.heading))
	})
	crushedInHandover = when("a cart that gets home and gives way again in one step crushes", func(t *Transition) bool {
		return t.Now.walkerGone && happened(t, handover)
	})
)

// About the bar and the level.
var (
	barIsSpent = when("the bar has no cell left to spend", func(t *Transition) bool {
		return t.Before.Spent+t.Before.BarGap == pixels.Size
	})
	restartsGame = when("a RESET at a level's opening, or after a win, restarts the game", func(t *Transition) bool {
		return t.Now.level != t.Was.level
	})
)

// rewindMisplacesCart reports whether the engine's rewind leaves a cart of some
// kind elsewhere than the published rule has it.
func rewindMisplacesCart(t *Transition, kind screen.Kind) bool {
	for i, rail := range t.Before.Rails {
		if rail.Kind == kind && cartAfterSwitch(t, i) != cartCell(rail, t.Now.out.has(i)) {
			return true
		}
	}
	return false
}

// enoughPlainSteps is how many plain steps rule out a stalled rewind. One is too
// few, as a rewind can happen to end one step ahead.
const enoughPlainSteps = 5

// cannotResumeRewind reports whether a step whose past is not known cannot be
// resuming a stalled rewind: it is no free move, or since a round began there were
// only moves, or the last few were plain steps, which a rewind would have undone.
func cannotResumeRewind(t *Transition) bool {
	if !isDirectionKey(t.Action.ID) || !enterable(t.Before, target(t)) {
		return true
	}
	plainSteps := 0
	after := t.Before
	for _, earlier := range slices.Backward(t.Earlier) {
		before, key := earlier.World, earlier.Action.ID
		if before.HUD.Cursor != after.HUD.Cursor {
			return true
		}
		if !isDirectionKey(key) || after.Me != stepFrom(before, before.Me, Direction(key)) {
			return false
		}
		// A blocked move would not have resumed the rewind, so it tells nothing.
		if after.Me != before.Me && slices.Equal(after.Carts, before.Carts) {
			plainSteps++
		}
		if plainSteps == enoughPlainSteps {
			return true
		}
		after = before
	}
	return false
}
