package tr87

import (
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
)

type (
	// A Rule is one sentence about tr87.
	Rule = model.Rule[screen.World, State]
	// A Transition is one step of a tr87 recording.
	Transition = model.Transition[screen.World, State]
)

// Rules returns the published rules, under their published names.
func (e Engine) Rules() []Rule {
	return []Rule{focusStep, phaseStep, winExact, frameRest, hudTick, levelStart, e.orientKept()}
}

// wantInPlace returns nil if a step keeps the layout, so that its two worlds can be
// compared glyph by glyph, and keeps the focus unless its key is one that moves it.
func wantInPlace(t *Transition) *model.Mismatch {
	if !sameLayout(t.Before, t.After) {
		return &model.Mismatch{Field: "layout", Expected: "the same runs", Seen: "others"}
	}
	if isFocusKey(t.Action.ID) {
		return nil
	}
	return model.Want("focus", t.Before.Focus, t.After.Focus)
}

// focusedGlyphs returns the glyphs of w that are under a focus.
func focusedGlyphs(w *screen.World, focus screen.Focus) screen.Run {
	run, from, to := w.Under(focus)
	r := w.Run(run)
	return screen.Run{Shapes: r.Shapes[from:to], Turns: r.Turns[from:to]}
}

var focusStep = Rule{
	Name:      "focus_step",
	Statement: "ACTION3 and ACTION4 take the focus one stop back and forward, and round from one end to the other.",
	Scope:     model.All(inPlay, movesFocus),
	Check: func(t *Transition) *model.Mismatch {
		want := t.Before.Focus
		want.Index = stepRound(want.Index, focusSteps[t.Action.ID], t.Before.Stops(want.Kind))
		return model.Want("focus", want, t.After.Focus)
	},
}

var phaseStep = Rule{
	Name:      "phase_step",
	Statement: "ACTION1 and ACTION2 take each shape under the focus one place back and forward in its ring.",
	Scope:     model.All(inPlay, isTurn),
	Check: func(t *Transition) *model.Mismatch {
		mismatch := wantInPlace(t)
		if mismatch != nil {
			return mismatch
		}
		before := focusedGlyphs(t.Before, t.Before.Focus)
		after := focusedGlyphs(t.After, t.Before.Focus)
		want := make([]int, 0, usualGlyphs)
		for _, shape := range before.Shapes {
			want = append(want, shifted(shape, shapeSteps[t.Action.ID]))
		}
		return model.WantAll("the focused shapes", want, after.Shapes)
	},
}

var winExact = Rule{
	Name: "win_exact",
	Statement: "A press ends the level if, and only if, " +
		"it leaves the answer equal to a rewriting of the prompt by the legend.",
	Scope:  model.All(isNoReset, isFollowed, isGameKey),
	Except: []exclusion{winNeedsTurn, answerIsLonger, firstRuleOnly},
	Check: func(t *Transition) *model.Mismatch {
		// After a win the screen may show the next level, so only the engine has the glyphs that won.
		return model.Want("level cleared", t.Now.solvedAsPublished(), t.Cleared)
	},
}

var frameRest = Rule{
	Name:      "frame_rest",
	Statement: "A press changes nothing on screen but the focus or the glyphs under it, and the counter bar.",
	Scope:     inPlay,
	Check: func(t *Transition) *model.Mismatch {
		mismatch := wantInPlace(t)
		if mismatch != nil {
			return mismatch
		}
		return model.First(
			wantOtherGlyphsKept(t),
			model.Want("focus.kind", t.Before.Focus.Kind, t.After.Focus.Kind))
	},
}

// wantOtherGlyphsKept returns nil if no glyph changes but those that the press turns.
func wantOtherGlyphsKept(t *Transition) *model.Mismatch {
	isTurn := isTurnKey(t.Action.ID)
	focusedRun, from, to := t.Before.Under(t.Before.Focus)
	for i := range t.Before.Runs() {
		before := t.Before.Run(i)
		after := t.After.Run(i)
		for j := range before.Shapes {
			if before.Shapes[j] == after.Shapes[j] && before.Turns[j] == after.Turns[j] {
				continue
			}
			isFocused := i == focusedRun && from <= j && j < to
			if isTurn && isFocused {
				continue
			}
			field := screen.RunField(i)
			return model.First(
				model.WantAll(field+".shapes", before.Shapes, after.Shapes),
				model.WantAll(field+".turns", before.Turns, after.Turns))
		}
	}
	return nil
}

var hudTick = Rule{
	Name:      "hud_tick",
	Statement: "A press eats one more cell of the counter bar, or none.",
	Scope:     inPlay,
	Check: func(t *Transition) *model.Mismatch {
		before, seen := t.Before.HUD.Filled, t.After.HUD.Filled
		// Two values are right, so expect the one that is nearer to what was seen.
		want := before
		if seen > before {
			want++
		}
		return model.Want("hud.filled", want, seen)
	},
}

var levelStart = Rule{
	Name:      "level_start",
	Statement: "A new level has the focus on its first stop, and a whole counter bar.",
	Scope:     endsLevel,
	Except:    []exclusion{winningScreen},
	Check:     func(t *Transition) *model.Mismatch { return wantOpening(t.After) },
}

// orientKept is the one rule that depends on the game's look: on which shapes are symmetric.
func (e Engine) orientKept() Rule {
	return Rule{
		Name:      "orient_kept",
		Statement: "A glyph keeps its rotation when ACTION1 or ACTION2 changes its shape.",
		Scope:     model.All(inPlay, isTurn),
		Check:     e.wantRotationsKept,
	}
}

func (e Engine) wantRotationsKept(t *Transition) *model.Mismatch {
	mismatch := wantInPlace(t)
	if mismatch != nil {
		return mismatch
	}
	before := focusedGlyphs(t.Before, t.Before.Focus)
	after := focusedGlyphs(t.After, t.Before.Focus)
	for i := range before.Shapes {
		// Either shape may be symmetric, so it is enough that some rotation fits both.
		was := rotations(e.game, before.Shapes[i], before.Turns[i])
		is := rotations(e.game, after.Shapes[i], after.Turns[i])
		if was&is != 0 {
			continue
		}
		want := before.Turns[i] % e.game.Period(after.Shapes[i])
		if want != after.Turns[i] {
			return model.Want("the focused glyph's turns", want, after.Turns[i])
		}
	}
	return nil
}
