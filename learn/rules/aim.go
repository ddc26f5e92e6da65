package rules

// Some facts depend on the rules. What is in a piece's way depends on where it is going, which is
// where its most general rule would take it. And other pieces may go by the player's move, so that
// is settled first. The player is the piece that the arrow keys steer.

import (
	"slices"

	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// aim finds the facts of a turn that depend on the rules. To learn from a step, seen has what
// happened in it, and stands in for the rules where they know nothing yet. Else it is nil.
func (m *Model) aim(t *board.Turn, seen *board.Outcome) {
	steered := m.aimPieces(t, seen)
	if seen != nil && steered == nil {
		steered = t.WentKeysWay(seen)
	}
	if steered == nil {
		t.Lead(t.Player, pixels.Point{})
		return
	}
	player := t.Player
	if !slices.Contains(steered, player) {
		player = steered[0]
	}
	if seen != nil {
		t.Lead(player, seen.Fates[player].Shift)
		return
	}
	shift, _ := m.moveOf(t, player, m.pieces.Rules)
	t.Lead(player, shift)
}

// aimPieces finds what is in each piece's way, and returns the pieces that a rule steers.
func (m *Model) aimPieces(t *board.Turn, seen *board.Outcome) (steered []int) {
	guides := m.pieces.Possible(t.Shared, term.Late)
	guides = slices.DeleteFunc(guides, func(r *induce.Rule) bool { return !isGuide(r) })
	for i := range t.Board.Pieces {
		facts := factsOf(t, i)
		guide := slices.IndexFunc(guides, func(r *induce.Rule) bool { return r.Fits(facts, term.Ahead|term.Late) })
		switch {
		case guide >= 0:
			t.Aim(i, t.Shift(i, guides[guide].Effect))
			if t.IsArrow() && isSteering(guides[guide]) {
				steered = append(steered, i)
			}
		case seen != nil && t.IsKeysWay(seen.Fates[i].Shift):
			t.Aim(i, seen.Fates[i].Shift)
		default:
			t.Aim(i, t.LikelyWay(i))
		}
	}
	return steered
}

// isGuide reports whether a rule can say where a piece is going before it is known where the player is.
func isGuide(r *induce.Rule) bool {
	isTooLate := func(fact term.Term) bool { return fact.Is(term.Late) && fact.Op != term.PlayerMoves }
	return r.Effect.Is(term.Guides) && !slices.ContainsFunc(r.If, isTooLate)
}

// isSteering reports whether a rule moves a piece by the key that is pressed.
func isSteering(r *induce.Rule) bool {
	isKey := func(fact term.Term) bool { return fact.Op == term.Action }
	return r.Effect.Steers() || slices.ContainsFunc(r.If, isKey) && !r.Mentions(term.Late)
}

// moveOf returns by how much some rules move a piece, and the claim of the one that decides that, if any does.
func (m *Model) moveOf(t *board.Turn, piece int, rules []*induce.Rule) (by pixels.Point, c claim) {
	facts := factsOf(t, piece)
	c = claim{rule: ruling(rules, term.Place.Plain(), facts), piece: piece}
	switch {
	case c.rule == nil:
		c.rule = blocking(rules, facts)
		c.blocked = true
	case m.isWary(c.rule, facts):
		c.blocked = true
		c.wary = true
	default:
		by = t.Shift(piece, c.rule.Effect)
	}
	return by, c
}

// blocking returns the rule that would move a piece if nothing were in its way, or nil.
func blocking(rules []*induce.Rule, facts induce.Facts) *induce.Rule {
	for _, r := range rules {
		if r.Effect.Is(term.Guides) && r.Fits(facts, term.Ahead) && slices.ContainsFunc(r.Unless, facts.Has) {
			return r
		}
	}
	return nil
}

// isWary reports whether a piece is being steered where none has gone yet: off the screen, or onto
// terrain of a new colour. That is more often a wall than a floor.
func (m *Model) isWary(r *induce.Rule, facts induce.Facts) bool {
	if r.Given || !r.Effect.Steers() {
		return false
	}
	isTerrain := !slices.ContainsFunc(facts.Own, func(fact term.Term) bool { return fact.Op == term.KindAhead })
	return slices.ContainsFunc(facts.Own, func(fact term.Term) bool {
		isRisk := fact.Op == term.EdgeAhead || fact.Op == term.MiddleLeaves || fact.Op == term.ColorAhead && isTerrain
		return isRisk && !m.pieces.HasMet(r, fact)
	})
}
