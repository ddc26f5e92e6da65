package rules

// A rule's sentence is its phrases in a row. The conditions on the action open it, and
// those on the sort of piece make its subject.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcparse/arc"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
)

// Sentence words the rule, as in "On an arrow key, `player` moves that way by 5, unless it would run into `wall`."
func (r *Rule) Sentence() string {
	facts := conditions(termsOf(r.If))
	text := r.Does.String()
	if r.Does.OfPiece() {
		text = facts.takeSubject() + " " + text
	}
	trigger := facts.takeTrigger(r.Does.term)
	if trigger != "" {
		text = "on " + trigger + ", " + text
	}
	if len(facts) > 0 {
		text += ", if " + join(facts, " and ")
	}
	if len(r.Unless) > 0 {
		text += ", unless " + joinExceptions(termsOf(r.Unless))
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func join(facts []term.Term, between string) string {
	var phrases []string
	for _, fact := range facts {
		phrases = append(phrases, fact.String())
	}
	return strings.Join(phrases, between)
}

// joinExceptions says once what phrases have in common, as in "it would run into red, blue or `door`".
func joinExceptions(facts []term.Term) string {
	var openings []string
	endings := map[string][]string{}
	for _, fact := range facts {
		opening, ending := fact.Split()
		if endings[opening] == nil {
			openings = append(openings, opening)
		}
		endings[opening] = append(endings[opening], ending)
	}
	var groups []string
	for _, opening := range openings {
		all := endings[opening]
		last := len(all) - 1
		if last > 0 {
			opening += strings.Join(all[:last], ", ") + " or "
		}
		groups = append(groups, opening+all[last])
	}
	return strings.Join(groups, ", or ")
}

// conditions holds those of a rule that are not yet in its sentence.
type conditions []term.Term

// take removes and returns the first condition with an op, if there is one.
func (c *conditions) take(op term.Op) (fact term.Term, ok bool) {
	i := slices.IndexFunc(*c, func(t term.Term) bool { return t.Op == op })
	if i < 0 {
		return fact, false
	}
	fact = (*c)[i]
	*c = slices.Delete(*c, i, i+1)
	return fact, true
}

func (c *conditions) takeSubject() string {
	noun := "piece"
	kind, hasKind := c.take(term.IsKind)
	if hasKind {
		noun = "`" + kind.Name.Kind() + "`"
	}
	if _, ok := c.take(term.Clicked); ok {
		return "the clicked " + noun
	}
	if hasKind {
		return noun
	}
	return "a piece"
}

// takeTrigger returns the words for the action that a rule with some effect speaks of, or "" for any.
func (c *conditions) takeTrigger(effect term.Term) string {
	need, _ := effect.Needs()
	action, hasAction := c.take(term.Action)
	if hasAction && arc.ActionID(action.N) != arc.Action6 {
		return arc.ActionID(action.N).String()
	}
	for _, op := range [...]term.Op{term.ClickKind, term.ClickSize, term.ClickColor, term.ClickGround} {
		if fact, ok := c.take(op); ok {
			return "a click " + strings.TrimPrefix(fact.String(), "the click is ")
		}
	}
	if hasAction || need.Op == term.Action {
		return "a click"
	}
	if fact, ok := c.take(term.Axis); ok {
		return "a key for " + strings.TrimPrefix(fact.String(), "the key is ")
	}
	if _, ok := c.take(term.Arrow); ok || need.Op == term.Arrow {
		return "an arrow key"
	}
	return ""
}

// nameOf returns a name that tells what a rule is about, such as "player_moves".
func nameOf(r *induce.Rule) string {
	var subject string
	for _, fact := range r.If {
		if fact.Op == term.IsKind {
			subject = fact.Name.Kind()
		}
	}
	switch {
	case r.Effect.OfPiece():
		subject = cmp.Or(subject, "piece")
	case r.Effect.Topic().Op == term.Birth:
		subject = cmp.Or(Phrase{r.Effect}.Kind(), "patch")
	default:
		return r.Effect.Verb()
	}
	return subject + "_" + r.Effect.Verb()
}

// FreeName returns a name, with a number after it if it is taken.
func FreeName(name string, isTaken func(string) bool) string {
	free := name
	for n := 2; isTaken(free); n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	return free
}
