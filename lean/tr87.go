package lean

import (
	"fmt"
	"strconv"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/verify/model"
	engine "arcparse/verify/tr87"
)

type tr87Dialect struct{}

var tr87Keys = map[arc.ActionID]string{
	engine.TurnBack:     "turnBack",
	engine.TurnForward:  "turnForward",
	engine.FocusBack:    "focusBack",
	engine.FocusForward: "focusForward",
}

func (tr87Dialect) key(id arc.ActionID) string { return tr87Keys[id] }

// provesUnwinnable holds for a fixed legend, of which the solver and the model judge alike.
func (tr87Dialect) provesUnwinnable(w parse.World) bool {
	return w.(*tr87.World).Focus.Kind == tr87.OnAnswer
}

func (tr87Dialect) view(world parse.World) string {
	w := world.(*tr87.World)
	return fmt.Sprintf("⟨%s, %s, %d, %d⟩", shapes(w.Answer), list(w.Legend, legendRule), w.Focus.Index, w.HUD.Filled)
}

const tr87Level = `  prompt := %s
  view := %s
  color := %d
  onLegend := %t
  budget := %d
`

func (d tr87Dialect) level(world parse.World, steps []step) string {
	w := world.(*tr87.World)
	onLegend := w.Focus.Kind == tr87.OnLegend
	return fmt.Sprintf(tr87Level, shapes(w.Prompt), d.view(w), w.Answer.Color, onLegend, tr87Budget(steps))
}

// revealingPress is the first press after which the bar differs between the budgets.
const revealingPress = 2

// tr87Budget returns the budget that an attempt's steps reveal, or else the usual one.
func tr87Budget(steps []step) int {
	usual := engine.Budgets[0]
	if len(steps) < revealingPress {
		return usual
	}
	s := steps[revealingPress-1]
	// Either of these shows another bar than the one that the presses ate.
	if s.action == arc.Reset || s.status == model.Cleared {
		return usual
	}
	filled := s.world.(*tr87.World).HUD.Filled
	for _, budget := range engine.Budgets {
		if filled == revealingPress*pixels.Size/budget {
			return budget
		}
	}
	return usual
}

func shapes(r tr87.Run) string { return list(r.Shapes, strconv.Itoa) }

func legendRule(r tr87.Rule) string {
	return fmt.Sprintf("⟨%s, %s, %d⟩", shapes(r.Key), shapes(r.Val), r.Val.Color)
}
