package verify

// This file words reports, failures and verdicts for people.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels"
)

const unknownAction = "action unknown"

// wordings has the phrases of a report, and then those of a step.
var wordings = map[authority]struct{ agrees, unchecked, holds, fails string }{
	byEngine:       {"the engine agrees with", "left unchecked by the engine", "engine agrees", "engine DISAGREES"},
	byLearnedRules: {"the rules explain", "left unchecked", "the rules explain it", "a rule FAILS"},
	byModel:        {"the model holds in", "left unchecked", "the model holds", "the model FAILS"},
}

// Headline words the outcome. It does not say OK of a run that was not replayed whole.
func (r *Report) Headline() string {
	outcome := r.Outcome()
	if outcome == OK && !r.Whole() {
		return "ONLY PARTLY CHECKED, with no fault found"
	}
	return strings.ToUpper(string(outcome))
}

// Summary words the counts of steps in one line.
func (r *Report) Summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s %d", plain.Count(r.Steps, "step"), wordings[r.authority()].agrees, r.Agreed)
	if r.Failed > 0 {
		fmt.Fprintf(&b, ", and %d failed", r.Failed)
	}
	if r.Missing > 0 {
		fmt.Fprintf(&b, "; the input lacks %s between them", plain.Count(r.Missing, "step"))
	}
	if r.Inferred > 0 {
		fmt.Fprintf(&b, "; the actions of %d were inferred", r.Inferred)
	}
	return b.String()
}

// String words the report, without its failures.
func (r *Report) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, r.Summary())
	unchecked := wordings[r.authority()].unchecked
	for _, reason := range commonestFirst(r.Unchecked) {
		fmt.Fprintf(&b, "%s %s: %s\n", plain.Count(r.Unchecked[reason], "step"), unchecked, reason)
	}
	switch {
	case r.RulesOnly > 0 && r.authority() == byLearnedRules:
		fmt.Fprintf(&b, "in %d of those, the rules that did apply held\n", r.RulesOnly)
	case r.RulesOnly > 0 && r.Unchecked[noEngine] > 0:
		fmt.Fprintf(&b, "%d of those were checked by the rules alone\n", r.RulesOnly)
	case r.RulesOnly > 0:
		fmt.Fprintf(&b, "%d of those were checked by the rules that need no history\n", r.RulesOnly)
	}
	for _, game := range r.Games {
		game.writeTable(&b)
	}
	return b.String()
}

// authority returns what checked all the report's games. If they differ in that, it is the engine.
func (r *Report) authority() authority {
	switch {
	case len(r.Games) > 0 && r.Games[0].Model:
		return byModel
	case len(r.Games) > 0 && !slices.ContainsFunc(r.Games, func(g *GameReport) bool { return !g.Learned }):
		return byLearnedRules
	default:
		return byEngine
	}
}

// WhyNothingChecked words what kept all steps from being checked.
func (r *Report) WhyNothingChecked() string {
	for _, reason := range commonestFirst(r.Unchecked) {
		if reason == noRuleApplies || reason == noAction {
			return "for most steps, " + reason
		}
	}
	return "that takes two steps of one run in a row"
}

func (g *GameReport) writeTable(b *strings.Builder) {
	width := 30
	for _, rule := range g.Rules {
		width = max(width, utf8.RuneCountInString(rule.Name))
	}
	fmt.Fprintf(b, "\n%-*s %8s %6s\n", width, strings.TrimSpace(plain.Line(g.Game)+" rule"), "applied", "false")
	for _, rule := range g.Rules {
		fmt.Fprintf(b, "%-*s %8d %6d", width, rule.Name, rule.Applied, rule.False)
		if rule.Applied == 0 {
			b.WriteString("  never applied")
		}
		for _, reason := range commonestFirst(rule.Excluded) {
			fmt.Fprintf(b, "\n    %d excluded: %s", rule.Excluded[reason], reason)
		}
		for _, reason := range commonestFirst(rule.Skipped) {
			fmt.Fprintf(b, "\n    %d skipped: %s", rule.Skipped[reason], reason)
		}
		if rule.Coverage != nil {
			fmt.Fprintf(b, "\n    %s", rule.Coverage)
		}
		b.WriteByte('\n')
	}
}

// String words the coverage.
func (c *Coverage) String() string {
	text := fmt.Sprintf("it speaks of %s of the pixels", percent(c.Predicted, c.Pixels))
	if c.Changed > 0 {
		text += fmt.Sprintf(", and %s of those that changed", percent(c.ChangedPredicted, c.Changed))
	}
	return text
}

// percent rounds down, so that 100% is all.
func percent(part, whole int) string {
	if part > 0 && 100*part < whole {
		return "under 1%"
	}
	return fmt.Sprintf("%d%%", 100*part/whole)
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}

// String words the failure in a few lines.
func (f *Failure) String() string {
	action := actionText(f.Action, f.Click)
	if f.Inferred {
		action = "closest is " + action
	}
	lines := []string{fmt.Sprintf("step %d (%s): %s: %s", f.Step, action, f.Check, f.Message)}
	for _, m := range f.Mismatches {
		lines = append(lines, m.Error())
	}
	lines = append(lines, f.Picture...)
	return strings.Join(lines, "\n")
}

// String words the verdict in one line.
func (v *Verdict) String() string {
	head := fmt.Sprintf("step %d (%s): %s", v.Step, v.actionText(), v.engineText())
	return head + v.rulesText(False) + v.rulesText(True)
}

func actionText(id arc.ActionID, click *pixels.Point) string {
	if click != nil {
		return arc.Click(*click).String()
	}
	return cmp.Or(id.String(), unknownAction)
}

func (v *Verdict) actionText() string {
	if len(v.Inferred) == 0 {
		return actionText(v.Action, v.Click)
	}
	var names []string
	for _, id := range v.Inferred {
		names = append(names, id.String())
	}
	return "inferred " + strings.Join(names, " or ")
}

func (v *Verdict) engineText() string {
	switch v.Engine.Result {
	case True:
		return wordings[v.by].holds
	case False:
		return wordings[v.by].fails
	default:
		return "unchecked, as " + v.Engine.Reason
	}
}

// rulesText lists the rules that have some result, if there are any.
func (v *Verdict) rulesText(result Result) string {
	var names []string
	for _, ruling := range v.Rules {
		if ruling.Result == result {
			names = append(names, ruling.Rule)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("; %s: %s", result, strings.Join(names, " "))
}
