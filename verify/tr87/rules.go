package tr87

import (
	"cmp"
	"slices"

	"arcparse/arc"
	sight "arcparse/parse/tr87"
	"arcparse/verify/model"
)

type (
	// A Rule is one sentence about tr87.
	Rule = model.Rule[sight.World, State]
	// A Transition is one step of a tr87 recording.
	Transition = model.Transition[sight.World, State]
)

// Rules returns the published rules, under their published names.
func (e Engine) Rules() []Rule {
	return []Rule{focusStep, phaseStep, winExact, frameRest, hudTick, levelStart, e.orientKept()}
}

var inLevel = model.All(model.InLevel[sight.World, State], func(t *Transition) string {
	return model.Unless(t.Before.Focus != sight.Focus{}, "no focus shows")
})

var isTurn = model.All(inLevel, func(t *Transition) string {
	return model.Unless(turning(t.Action.ID) != 0, "the action turns no glyph")
})

// focused returns the glyphs under the focus of Before, in both worlds.
func focused(t *Transition) (before, after sight.Run, m *model.Mismatch) {
	if !sameLayout(t.Before, t.After) {
		return before, after, &model.Mismatch{Field: "layout", Expected: "the same runs", Seen: "others"}
	}
	run, from, to := t.Before.Under(t.Before.Focus)
	part := func(r *sight.Run) sight.Run { return sight.Run{Shapes: r.Shapes[from:to], Turns: r.Turns[from:to]} }
	return part(t.Before.Run(run)), part(t.After.Run(run)), model.Want("focus", t.Before.Focus, t.After.Focus)
}

var focusStep = Rule{
	Name:      "focus_step",
	Statement: "ACTION3 and ACTION4 take the focus one stop back and forward, and round from one end to the other.",
	Scope: model.All(inLevel, func(t *Transition) string {
		return model.Unless(moving(t.Action.ID) != 0, "the action does not move the focus")
	}),
	Check: func(t *Transition) *model.Mismatch {
		want, stops := t.Before.Focus, t.Before.Stops(t.Before.Focus.Kind)
		want.Index = (want.Index + moving(t.Action.ID) + stops) % stops
		return model.Want("focus", want, t.After.Focus)
	},
}

var phaseStep = Rule{
	Name:      "phase_step",
	Statement: "ACTION1 and ACTION2 take each shape under the focus one place back and forward in its ring.",
	Scope:     isTurn,
	Check: func(t *Transition) *model.Mismatch {
		before, after, m := focused(t)
		want := make([]int, 0, 16)
		for _, shape := range before.Shapes {
			want = append(want, shifted(shape, turning(t.Action.ID)))
		}
		return model.First(m, model.WantAll("the focused shapes", want, after.Shapes))
	},
}

var winExact = Rule{
	Name:      "win_exact",
	Statement: "A press ends the level if, and only if, it leaves the answer equal to a rewriting of the prompt by the legend.",
	Scope: func(t *Transition) string {
		return cmp.Or(model.Unless(t.Action.ID != arc.Reset, model.IsReset),
			model.Unless(t.Was != nil, "the engine could not follow the step"),
			model.Unless(t.Action.ID <= FocusForward, "the game has no such key"))
	},
	Except: []model.Exclusion[sight.World, State]{
		{Reason: "the game looks for a win only after ACTION1 or ACTION2", When: func(t *Transition) bool {
			return turning(t.Action.ID) == 0 && t.Now.solvedAnyhow()
		}},
		{Reason: "the answer need only begin with the result", When: func(t *Transition) bool {
			if t.Now.status != model.Cleared {
				return false
			}
			result, _, _ := t.Now.rewrite(nil)
			return len(result) < len(t.Before.Answer.Shapes)
		}},
		{Reason: "the game takes the first rule that matches, and never another", When: func(t *Transition) bool {
			return turning(t.Action.ID) != 0 && t.Now.solvedAnyhow() != (t.Now.status == model.Cleared)
		}},
	},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("level cleared", t.Now.solvedAnyhow(), t.Cleared)
	},
}

var frameRest = Rule{
	Name:      "frame_rest",
	Statement: "A press changes nothing on screen but the focus or the glyphs under it, and the counter bar.",
	Scope:     inLevel,
	Check: func(t *Transition) *model.Mismatch {
		if _, _, m := focused(t); m != nil && (moving(t.Action.ID) == 0 || m.Field == "layout") {
			return m
		}
		run, from, to := t.Before.Under(t.Before.Focus)
		for i := range t.Before.Runs() {
			before, after := t.Before.Run(i), t.After.Run(i)
			for j := range before.Shapes {
				if (i != run || j < from || j >= to || turning(t.Action.ID) == 0) && (before.Shapes[j] != after.Shapes[j] || before.Turns[j] != after.Turns[j]) {
					field := sight.RunField(i)
					return model.First(model.WantAll(field+".shapes", before.Shapes, after.Shapes), model.WantAll(field+".turns", before.Turns, after.Turns))
				}
			}
		}
		return model.Want("focus.kind", t.Before.Focus.Kind, t.After.Focus.Kind)
	},
}

var hudTick = Rule{
	Name:      "hud_tick",
	Statement: "A press eats one more cell of the counter bar, or none.",
	Scope:     inLevel,
	Check: func(t *Transition) *model.Mismatch {
		was, is := t.Before.HUD.Filled, t.After.HUD.Filled
		return model.Want("hud.filled", min(max(is, was), was+1), is)
	},
}

var levelStart = Rule{
	Name:      "level_start",
	Statement: "A new level has the focus on its first stop, and a whole counter bar.",
	Scope: func(t *Transition) string {
		return model.Unless(t.Action.ID != arc.Reset && t.Cleared, "the step does not end a level")
	},
	Except: []model.Exclusion[sight.World, State]{{Reason: "the winning screen follows the last level", When: func(t *Transition) bool {
		return t.After.Focus == sight.Focus{} && sameLayout(t.Before, t.After) && slices.Equal(t.Before.Prompt.Shapes, t.After.Prompt.Shapes)
	}}},
	Check: func(t *Transition) *model.Mismatch { return notStart(t.After) },
}

func (e Engine) orientKept() Rule {
	l := level{game: e.game}
	return Rule{
		Name:      "orient_kept",
		Statement: "A glyph keeps its rotation when ACTION1 or ACTION2 changes its shape.",
		Scope:     isTurn,
		Check: func(t *Transition) *model.Mismatch {
			before, after, m := focused(t)
			for i, shape := range before.Shapes {
				if m == nil && l.rotations(shape, before.Turns[i])&l.rotations(after.Shapes[i], after.Turns[i]) == 0 {
					m = model.Want("the focused glyph's turns", before.Turns[i]%e.game.Period(after.Shapes[i]), after.Turns[i])
				}
			}
			return m
		},
	}
}
