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

func (tr87Dialect) actions() []string {
	return []string{"turnBack", "turnForward", "focusBack", "focusForward"}
}

// hopeless holds for a fixed legend, of which the solver and the model judge alike.
func (tr87Dialect) hopeless(w parse.World) bool { return w.(*tr87.World).Focus.Kind == tr87.OnAnswer }

func shapes(r tr87.Run) string { return list(r.Shapes, strconv.Itoa) }

func (tr87Dialect) view(world parse.World) string {
	w := world.(*tr87.World)
	legend := list(w.Legend, func(r tr87.Rule) string {
		return fmt.Sprintf("⟨%s, %s, %d⟩", shapes(r.Key), shapes(r.Val), r.Val.Color)
	})
	return fmt.Sprintf("⟨%s, %s, %d, %d⟩", shapes(w.Answer), legend, w.Focus.Index, w.HUD.Filled)
}

func (d tr87Dialect) level(world parse.World, steps []step) string {
	w, budget := world.(*tr87.World), engine.Budgets[0]
	// The second press reveals the budget.
	if len(steps) > 1 && steps[1].action != arc.Reset && steps[1].status != model.Cleared {
		for _, other := range engine.Budgets {
			if steps[1].world.(*tr87.World).HUD.Filled == 2*pixels.Size/other {
				budget = other
			}
		}
	}
	return fmt.Sprintf("  prompt := %s\n  view := %s\n  color := %d\n  onLegend := %t\n  budget := %d\n",
		shapes(w.Prompt), d.view(w), w.Answer.Color, w.Focus.Kind == tr87.OnLegend, budget)
}
