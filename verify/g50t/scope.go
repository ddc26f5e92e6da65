package g50t

// A rule's scope says which transitions it speaks of. Each condition here returns
// the reason why a transition is out of scope, or "".

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

type (
	// A Rule is one sentence about g50t.
	Rule = model.Rule[screen.World, State]
	// A Transition is one step of a g50t recording.
	Transition = model.Transition[screen.World, State]

	condition = func(*Transition) string
)

// inLevel is the scope of play within a level that meets some conditions.
func inLevel(conditions ...condition) condition {
	all := []condition{model.InLevel[screen.World, State]}
	return model.All(append(all, conditions...)...)
}

func isMove(t *Transition) string {
	return model.Unless(isDirectionKey(t.Action.ID), "the action is no direction key")
}

func isSwitch(t *Transition) string {
	return model.Unless(t.Action.ID == Switch, "the action is not the switch")
}

func isReset(t *Transition) string {
	return model.Unless(t.Action.ID == arc.Reset, "the action is not RESET")
}

func isGameKey(t *Transition) string {
	return model.Unless(!isUnusedKey(t.Action.ID), "the game has no such key")
}

func headsForPortal(t *Transition) string {
	return model.Unless(targetTerrain(t) == screen.Portal, "the pawn does not head for a portal")
}

func headsForNoPortal(t *Transition) string {
	return model.Unless(targetTerrain(t) != screen.Portal, "the pawn heads for a portal")
}

func hasLevelCount(t *Transition) string {
	return model.Unless(t.Counted, "the levels completed were not recorded")
}

func hasHistory(t *Transition) string { return model.Unless(t.Was != nil, model.NoHistory) }

// hasBarTiming asks that it be known whether the bar is due to move. Without the
// engine, the step before tells, once the bar is past its gap.
func hasBarTiming(t *Transition) string {
	if t.Was != nil {
		return ""
	}
	known := t.Before.Spent > 0 && len(t.Earlier) > 0 && !isUnusedKey(stepBefore(t).Action.ID)
	return model.Unless(known, model.NoHistory)
}

func hasAnyCart(t *Transition) string {
	return model.Unless(len(t.Before.Rails) > 0, "the level has no cart")
}

func hasRail(kind screen.Kind) condition {
	reason := "the level has no " + string(kind) + " cart"
	ofKind := func(r screen.Rail) bool { return r.Kind == kind }
	return func(t *Transition) string {
		return model.Unless(slices.ContainsFunc(t.Before.Rails, ofKind), reason)
	}
}

// hasGhost must come after hasHistory.
func hasGhost(t *Transition) string {
	some := len(t.Was.ghostTapes) > 0 || len(t.Before.Ghosts) > 0 || len(t.After.Ghosts) > 0
	return model.Unless(some, "there is no stand-in")
}

func hasWalker(t *Transition) string {
	return model.Unless(t.Before.Walker != screen.Nowhere, "no walker shows")
}

// walkerHasNoChoice must come after hasHistory.
func walkerHasNoChoice(t *Transition) string {
	pawnStays := t.Before.Me == t.After.Me
	return model.Unless(pawnStays || alongCorridor(t) != screen.Nowhere, "the walker is at a fork")
}
