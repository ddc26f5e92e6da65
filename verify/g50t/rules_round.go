package g50t

// These rules are about the switch, the slots, the bar and the level.

import (
	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

var hudCursorCycle = Rule{
	Name:      "hud_cursor_cycle",
	Statement: "The switch, and no other key, takes the cursor to the next slot, and from the last to the first.",
	Scope:     inLevel(),
	Except:    []exclusion{emptyTape, rewindStalls, resumesRewind, mayResumeRewind, switchMayIdle},
	Check: func(t *Transition) *model.Mismatch {
		want := t.Before.HUD
		if t.Action.ID == Switch {
			want.Cursor = (want.Cursor + 1) % want.N
		}
		return model.First(
			model.Want("hud.n", want.N, t.After.HUD.N),
			model.Want("hud.cursor", want.Cursor, t.After.HUD.Cursor))
	},
}

var switchRestartsRound = Rule{
	Name:      "switch_restarts_round",
	Statement: "The switch puts the pawn, the stand-ins and the walker back where they start.",
	Scope:     inLevel(isSwitch, hasHistory),
	Except:    []exclusion{emptyTape, rewindStalls, pawnVanishes, shortOfStart},
	Check:     wantAtStart,
}

func wantAtStart(t *Transition) *model.Mismatch {
	l := t.Was.level
	return model.First(
		model.Want("me", l.start.cell(), t.After.Me),
		model.WantAll("ghosts", nil, t.After.Ghosts), // on the start, the pawn hides them
		model.Want("walker", l.walkerStart.cell(), t.After.Walker))
}

var switchRewindsCarts = Rule{
	Name: "switch_rewinds_carts",
	Statement: "The switch puts the carts back where the round found them, " +
		"but for a latch cart whose button has a piece on it.",
	Scope:  inLevel(isSwitch, hasAnyCart, hasHistory),
	Except: []exclusion{emptyTape, rewindStalls, springLeftOut, latchNotUndone},
	Check:  func(t *Transition) *model.Mismatch { return wantCarts(t, cartAfterSwitch) },
}

func cartAfterSwitch(t *Transition, cart int) screen.Cell {
	rail := t.Before.Rails[cart]
	switch {
	case rail.Kind != screen.Latch:
		return rail.Home
	case t.Before.Holds(rail.Button):
		// On the way back the piece only steps off the button, which does not undo its press.
		return t.Before.Carts[cart].Cell
	}
	return cartCell(rail, t.Was.outAtRoundStart.has(cart))
}

var goalIsLevelup = Rule{
	Name:      "goal_is_levelup",
	Statement: "A direction key clears the level if, and only if, it takes the pawn onto the goal.",
	Scope:     model.All(isMove, hasLevelCount),
	Except:    []exclusion{pawnVanishes, fetchesPawn, stallsOnGoal},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("level cleared", targetTerrain(t) == screen.Goal, t.Cleared)
	},
}

var ghostsNeverOutnumberSlots = Rule{
	Name:      "ghosts_never_outnumber_slots",
	Statement: "There are as many stand-ins, hidden ones included, as there are slots before the cursor.",
	Scope:     inLevel(),
	Check: func(t *Transition) *model.Mismatch {
		// Without the engine, any that do not show may be hidden.
		count := t.After.HUD.Cursor
		if t.Now != nil {
			count = len(t.Now.ghostTapes)
		}
		count = max(count, len(t.After.Ghosts))
		return model.Want("stand-ins", t.After.HUD.Cursor, count)
	},
}

var barTicks = Rule{
	Name:      "bar_ticks",
	Statement: "Every second action spends one more cell of the counter bar.",
	Scope:     inLevel(isGameKey, hasBarTiming),
	Except:    []exclusion{barIsSpent},
	Check: func(t *Transition) *model.Mismatch {
		want := t.Before.Spent
		if barIsDue(t) {
			want++
		}
		return model.Want("spent", want, t.After.Spent)
	},
}

func barIsDue(t *Transition) bool {
	if t.Was == nil {
		// It moves at every other step, so it is due if it stood still at the one before.
		return stepBefore(t).World.Spent == t.Before.Spent
	}
	ticks := t.Was.Ticks()
	completesCell := (ticks+1)%screen.TicksPerCell == 0
	pastGap := ticks > screen.TicksPerCell*t.Before.BarGap
	return completesCell && pastGap
}

var resetRestoresStart = Rule{
	Name:      "reset_restores_start",
	Statement: "RESET brings back the level's opening.",
	Scope:     model.All(isReset, hasHistory),
	Except:    []exclusion{restartsGame},
	Check: func(t *Transition) *model.Mismatch {
		return model.First(
			wantAtStart(t),
			model.Want("hud.n", t.Was.level.slots, t.After.HUD.N),
			wantOpening(t.After))
	},
}
