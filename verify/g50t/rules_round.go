package g50t

import (
	"slices"

	"arcparse/arc"
	sight "arcparse/parse/g50t"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// These rules are about the switch, the slots, the bar and the level.

var hudCursorCycle = Rule{
	Name:      "hud_cursor_cycle",
	Statement: "The switch, and no other key, takes the cursor to the next slot, and from the last to the first.",
	Scope:     scope(),
	Except: []exclusion{
		emptyTape, rewindStalls, resumesRewind, mayResume,
		when("the switch may do nothing, for a cause in the steps that are not known", func(t *Transition) bool {
			return t.Now == nil && t.Action.ID == Switch && t.After.HUD == t.Before.HUD
		}),
	},
	Check: func(t *Transition) *model.Mismatch {
		want := t.Before.HUD
		if t.Action.ID == Switch {
			want.Cursor = (want.Cursor + 1) % want.N
		}
		return model.First(model.Want("hud.n", want.N, t.After.HUD.N), model.Want("hud.cursor", want.Cursor, t.After.HUD.Cursor))
	},
}

var switchRestartsRound = Rule{
	Name:      "switch_restarts_round",
	Statement: "The switch puts the pawn, the stand-ins and the walker back where they start.",
	Scope:     scope(isSwitch, hasHistory),
	Except: []exclusion{
		emptyTape, rewindStalls, pawnVanishes,
		when("the way back leaves a stand-in or the walker short of its start", func(t *Transition) bool {
			s := t.Now
			return s.shown(walker) != s.level.walker.cell() ||
				slices.ContainsFunc(s.at[firstGhost:s.pieces()], func(at spot) bool { return at != s.level.start })
		}),
	},
	Check: wantAtStart,
}

func wantAtStart(t *Transition) *model.Mismatch {
	return model.First(
		model.Want("me", t.Was.level.start.cell(), t.After.Me),
		model.WantAll("ghosts", nil, t.After.Ghosts),
		model.Want("walker", t.Was.level.walker.cell(), t.After.Walker))
}

var switchRewindsCarts = Rule{
	Name:      "switch_rewinds_carts",
	Statement: "The switch puts the carts back where the round found them, but for a latch cart whose button has a piece on it.",
	Scope: scope(isSwitch, func(t *Transition) string {
		return model.Unless(len(t.Before.Rails) > 0, "the level has no cart")
	}, hasHistory),
	Except: []exclusion{
		emptyTape, rewindStalls,
		when("the way back leaves a spring cart's button held", func(t *Transition) bool { return strayCart(t, sight.Spring) }),
		when("the way back does not undo each press of a latch cart's button", func(t *Transition) bool { return strayCart(t, sight.Latch) }),
	},
	Check: func(t *Transition) *model.Mismatch {
		return wantCarts(t, func(i int, rail sight.Rail) sight.Cell { return rewound(t, i, rail) })
	},
}

func rewound(t *Transition, i int, rail sight.Rail) sight.Cell {
	if rail.Kind == sight.Latch && t.Before.Holds(rail.Button) {
		return t.Before.Carts[i].Cell
	}
	return end(rail, rail.Kind == sight.Latch && t.Was.roundStart>>i&1 != 0)
}

// strayCart reports whether the engine's rewind leaves a cart of some kind elsewhere.
func strayCart(t *Transition, kind sight.Kind) bool {
	for i, rail := range t.Before.Rails {
		if rail.Kind == kind && rewound(t, i, rail) != end(rail, t.Now.out>>i&1 != 0) {
			return true
		}
	}
	return false
}

var goalIsLevelup = Rule{
	Name:      "goal_is_levelup",
	Statement: "A direction key clears the level if, and only if, it takes the pawn onto the goal.",
	Scope: model.All(isMove, func(t *Transition) string {
		return model.Unless(t.Counted, "the levels completed were not recorded")
	}),
	Except: []exclusion{pawnVanishes, fetchesPawn, when("a rewind stalls with the pawn on the goal", func(t *Transition) bool {
		return t.Cleared && happened(stalled)(t)
	})},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("level cleared", t.Before.Terrain.At(target(t)) == sight.Goal, t.Cleared)
	},
}

var ghostsNeverOutnumberSlots = Rule{
	Name:      "ghosts_never_outnumber_slots",
	Statement: "There are as many stand-ins, hidden ones included, as there are slots before the cursor.",
	Scope:     scope(),
	Check: func(t *Transition) *model.Mismatch {
		// Without the engine, any that do not show may be hidden.
		count := t.After.HUD.Cursor
		if t.Now != nil {
			count = len(t.Now.tapes)
		}
		return model.Want("stand-ins", t.After.HUD.Cursor, max(count, len(t.After.Ghosts)))
	},
}

var barTicks = Rule{
	Name:      "bar_ticks",
	Statement: "Every second action spends one more cell of the counter bar.",
	Scope: scope(isKey, func(t *Transition) string {
		return model.Unless(t.Was != nil || len(t.Earlier) > 0 && t.Before.Spent > 0 && t.Earlier[len(t.Earlier)-1].Action.ID <= Switch, model.NoHistory)
	}),
	Except: []exclusion{when("the bar has no cell left to spend", func(t *Transition) bool { return t.Before.Spent+t.Before.BarGap == pixels.Size })},
	Check: func(t *Transition) *model.Mismatch {
		var due bool
		if t.Was != nil {
			due = t.Was.ticks%2 == 1 && t.Was.Ticks() > 2*t.Before.BarGap
		} else {
			due = t.Earlier[len(t.Earlier)-1].World.Spent == t.Before.Spent
		}
		if due {
			return model.Want("spent", t.Before.Spent+1, t.After.Spent)
		}
		return model.Want("spent", t.Before.Spent, t.After.Spent)
	},
}

func isKey(t *Transition) string {
	return model.Unless(t.Action.ID <= Switch, "the game has no such key")
}

var resetRestoresStart = Rule{
	Name:      "reset_restores_start",
	Statement: "RESET brings back the level's opening.",
	Scope: model.All(func(t *Transition) string {
		return model.Unless(t.Action.ID == arc.Reset, "the action is not RESET")
	}, hasHistory),
	Except: []exclusion{when("a RESET at a level's opening, or after a win, restarts the game", func(t *Transition) bool {
		return t.Now.level != t.Was.level
	})},
	Check: func(t *Transition) *model.Mismatch {
		return model.First(wantAtStart(t), model.Want("hud.n", t.Was.level.slots, t.After.HUD.N), notOpening(t.After))
	},
}
