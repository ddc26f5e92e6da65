package tr87

// A rule's scope says which transitions it speaks of: each condition here returns
// the reason why one is out of scope, or "". An exclusion names a case that is in
// scope, but in which real play breaks the rule as it was published.

import (
	"arcparse/arc"
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
)

// inPlay is the scope of a press within a level.
var inPlay = model.All(model.InLevel[screen.World, State], showsFocus)

func showsFocus(t *Transition) string { return model.Unless(hasFocus(t.Before), "no focus shows") }

func isTurn(t *Transition) string {
	return model.Unless(isTurnKey(t.Action.ID), "the action turns no glyph")
}

func movesFocus(t *Transition) string {
	return model.Unless(isFocusKey(t.Action.ID), "the action does not move the focus")
}

func isNoReset(t *Transition) string { return model.Unless(t.Action.ID != arc.Reset, model.IsReset) }

func isGameKey(t *Transition) string {
	return model.Unless(!isUnusedKey(t.Action.ID), "the game has no such key")
}

func isFollowed(t *Transition) string {
	return model.Unless(t.Was != nil, "the engine could not follow the step")
}

func endsLevel(t *Transition) string {
	return model.Unless(t.Action.ID != arc.Reset && t.Cleared, "the step does not end a level")
}

type exclusion = model.Exclusion[screen.World, State]

var winNeedsTurn = exclusion{
	Reason: "the game looks for a win only after ACTION1 or ACTION2",
	When:   func(t *Transition) bool { return !isTurnKey(t.Action.ID) && t.Now.solvedAsPublished() },
}

var answerIsLonger = exclusion{
	Reason: "the answer need only begin with the result",
	When: func(t *Transition) bool {
		if t.Now.status != model.Cleared {
			return false
		}
		result, _, _ := t.Now.rewrite(nil)
		return len(result) < len(t.Before.Answer.Shapes)
	},
}

var firstRuleOnly = exclusion{
	Reason: "the game takes the first rule that matches, and never another",
	When: func(t *Transition) bool {
		won := t.Now.status == model.Cleared
		return isTurnKey(t.Action.ID) && t.Now.solvedAsPublished() != won
	},
}

var winningScreen = exclusion{
	Reason: "the winning screen follows the last level",
	When:   func(t *Transition) bool { return !hasFocus(t.After) && sameBoard(t.Before, t.After) },
}
