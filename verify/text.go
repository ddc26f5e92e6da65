package verify

// This file words reports, failures and verdicts for people.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/internal/plain"
)

const unknownAction = "action unknown"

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
	fmt.Fprintf(&b, "%s: the engine agrees with %d", plain.Count(r.Steps, "step"), r.Agreed)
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
	for _, reason := range commonestFirst(r.Unchecked) {
		fmt.Fprintf(&b, "%s left unchecked by the engine: %s\n", plain.Count(r.Unchecked[reason], "step"), reason)
	}
	switch {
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

func (g *GameReport) writeTable(b *strings.Builder) {
	fmt.Fprintf(b, "\n%-30s %8s %6s\n", g.Game+" rule", "applied", "false")
	for _, rule := range g.Rules {
		fmt.Fprintf(b, "%-30s %8d %6d", rule.Name, rule.Applied, rule.False)
		if rule.Applied == 0 {
			b.WriteString("  never applied")
		}
		for _, reason := range commonestFirst(rule.Excluded) {
			fmt.Fprintf(b, "\n    %d excluded: %s", rule.Excluded[reason], reason)
		}
		b.WriteByte('\n')
	}
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}

// String words the failure in a few lines.
func (f *Failure) String() string {
	action := cmp.Or(f.Action.String(), unknownAction)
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

func (v *Verdict) actionText() string {
	if len(v.Inferred) == 0 {
		return cmp.Or(v.Action.String(), unknownAction)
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
		return "engine agrees"
	case False:
		return "engine DISAGREES"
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
