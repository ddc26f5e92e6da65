package rules

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
)

// Hints is what a player should know before the next action.
type Hints struct {
	// Known has the rules that tell most of what each action does.
	Known []Rule
	// Blocked has the keys that would move something, but for what is in its way.
	Blocked []arc.ActionID
	// Unclicked has the kinds on the board of which no piece was ever clicked.
	Unclicked []string
}

// rulesPerAction bounds the rules that hints give for each action.
const rulesPerAction = 2

// tried holds what the player has tried in the run.
type tried struct {
	actions [arc.Action7 + 1]bool
	clicked map[term.Name]bool
}

// mostClicked bounds the kinds that are remembered to have been clicked.
const mostClicked = 4096

func (t *tried) add(turn *board.Turn) {
	t.actions[turn.Action.ID] = true
	p := turn.Clicked()
	if p != nil {
		if t.clicked == nil || len(t.clicked) == mostClicked {
			t.clicked = map[term.Name]bool{}
		}
		t.clicked[p.Kind] = true
	}
}

// Hints returns what is known of the actions on the last board.
func (m *Model) Hints() (hints Hints) {
	if m.now.board == nil {
		return hints
	}
	var known []*induce.Rule
	for id := arc.Action1; id <= arc.Action7; id++ {
		for _, r := range m.bestRulesFor(id) {
			if !slices.Contains(known, r) {
				known = append(known, r)
				hints.Known = append(hints.Known, ruleOf(r))
			}
		}
		if id != arc.Action6 && m.isBlocked(id) {
			hints.Blocked = append(hints.Blocked, id)
		}
	}
	for _, p := range m.now.board.Pieces {
		if !p.Hidden && !m.tried.clicked[p.Kind] && !slices.Contains(hints.Unclicked, p.Kind.Kind()) {
			hints.Unclicked = append(hints.Unclicked, p.Kind.Kind())
		}
	}
	return hints
}

// bestRulesFor returns the proven rules about an action that have held most. That
// nothing happens is said only if nothing else is known.
func (m *Model) bestRulesFor(id arc.ActionID) []*induce.Rule {
	const leastHeldPerFailure = 4
	facts := board.FactsOfAction(id)
	rules := slices.DeleteFunc(slices.Concat(m.pieces.Rules, m.steps.Rules), func(r *induce.Rule) bool {
		isSound := r.IsProven() && r.Held >= leastHeldPerFailure*r.Failed
		return !isSound || !r.Given && !m.tried.actions[id] || r.Effect.Op == term.Halt || !isAbout(r, facts)
	})
	slices.SortStableFunc(rules, func(a, b *induce.Rule) int { return b.Held - a.Held })
	isCalm := func(r *induce.Rule) bool { return r.Effect.Op == term.Nothing }
	acting := slices.DeleteFunc(slices.Clone(rules), isCalm)
	if len(acting) > 0 {
		rules = acting
	}
	return rules[:min(len(rules), rulesPerAction)]
}

// isAbout reports whether a rule asks for an action, and one with some facts will do.
func isAbout(r *induce.Rule, action []term.Term) bool {
	asks, allows := judgeAction(r, action)
	return asks && allows
}

// judgeAction reports whether a rule asks anything of the action, and whether one with some facts will do.
func judgeAction(r *induce.Rule, action []term.Term) (asks, allows bool) {
	need, _ := r.Effect.Needs()
	for _, fact := range append(slices.Clip(r.If), need) {
		wanted, ok := fact.AsAction()
		if ok && !slices.Contains(action, wanted) {
			return true, false
		}
		asks = asks || ok
	}
	return asks, !slices.ContainsFunc(r.Unless, func(fact term.Term) bool { return slices.Contains(action, fact) })
}

func (m *Model) isBlocked(id arc.ActionID) bool {
	if !board.IsArrow(id) {
		return false
	}
	t := board.NewTurn(m.now.board, arc.Press(id), &m.memory)
	m.aim(t, nil)
	if t.Player < 0 {
		return false
	}
	_, move := m.moveOf(t, t.Player, m.pieces.Rules)
	return move.rule != nil && move.blocked && !move.wary
}
