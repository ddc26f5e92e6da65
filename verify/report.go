package verify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/arc"
	"arcparse/internal/plain"
)

// MostFailures bounds the failures that a report spells out. All are counted.
const MostFailures = 1000

// mostSources bounds the sources that a report remembers.
const mostSources = 1 << 16

// A Report sums up the verdicts of one input.
type Report struct {
	Steps int `json:"steps"`
	// Agreed counts the steps that the engine replayed, and Failed those that fail any check.
	Agreed int `json:"agreed"`
	Failed int `json:"failed"`
	// Missing counts the steps that the input lacks, by its own numbers.
	Missing int `json:"missing"`
	// Inferred counts the steps whose actions were not recorded, but worked out.
	Inferred int `json:"inferred"`
	// Unchecked counts by reason the steps that the engine could not replay. Of
	// those, RulesOnly counts the ones to which some rule applied all the same.
	Unchecked map[string]int `json:"unchecked"`
	RulesOnly int            `json:"rules_only"`
	Games     []*GameReport  `json:"games"`
	Failures  []Failure      `json:"failures"`

	// checked says for each source whether any of its steps could be. Records
	// from several recordings can come down one pipe.
	checked map[string]bool
	settled string // a source that is known to be checked
}

// An Outcome is what a report comes to.
type Outcome string

// The outcomes.
const (
	OK     Outcome = "ok"
	Failed Outcome = "failed"
	// Incomplete says that no step failed, but that the engine lost a run, or
	// that nothing in some source could be checked.
	Incomplete Outcome = "incomplete"
)

// A GameReport says how each rule of a game fared.
type GameReport struct {
	Game  string       `json:"game"`
	Rules []RuleReport `json:"rules"`
}

// A RuleReport counts the steps to which a rule applied, and those it was false on.
type RuleReport struct {
	Name      string `json:"name"`
	Statement string `json:"statement"`
	Applied   int    `json:"applied"`
	False     int    `json:"false"`
	// Excluded counts by reason the steps that only an exclusion kept it from.
	Excluded map[string]int `json:"excluded,omitempty"`
}

func (r *Report) count(v *Verdict, game *GameReport) {
	r.Steps++
	r.Missing += v.Missing
	applied := false
	for i, ruling := range v.Rules {
		switch rule := &game.Rules[i]; {
		case ruling.Excluded:
			add(&rule.Excluded, ruling.Reason)
		case ruling.Result == False:
			rule.False++
			fallthrough
		case ruling.Result == True:
			rule.Applied, applied = rule.Applied+1, true
		}
	}
	switch v.Engine.Result {
	case True:
		r.Agreed++
	case NotApplicable:
		if add(&r.Unchecked, v.Engine.Reason); applied {
			r.RulesOnly++
		}
	case False:
	}
	r.Inferred, r.Failed = r.Inferred+min(len(v.Inferred), 1), r.Failed+min(len(v.Failures), 1)
	r.Failures = append(r.Failures, v.Failures[:min(len(v.Failures), MostFailures-len(r.Failures))]...)
	r.countSource(v.Source, applied || v.Engine.Result != NotApplicable || len(v.Failures) > 0)
}

func (r *Report) countSource(source string, checked bool) {
	if source == r.settled && source != "" {
		return
	}
	if r.checked == nil {
		r.checked = map[string]bool{}
	}
	if len(r.checked) > mostSources {
		maps.DeleteFunc(r.checked, func(_ string, checked bool) bool { return checked })
	}
	if _, known := r.checked[source]; !known && len(r.checked) > mostSources {
		return // there are enough to name
	}
	r.checked[source] = r.checked[source] || checked
	if checked {
		r.settled = source
	}
}

// tallyOf returns the counts of a game's rules.
func (r *Report) tallyOf(name string, game anyGame) *GameReport {
	for _, tally := range r.Games {
		if tally.Game == name {
			return tally
		}
	}
	r.Games = append(r.Games, game.newTally())
	return r.Games[len(r.Games)-1]
}

func add(counts *map[string]int, key string) {
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[key]++
}

// NothingChecked returns the sources in which no step could be checked.
func (r *Report) NothingChecked() (sources []string) {
	for source, checked := range r.checked {
		if !checked {
			sources = append(sources, source)
		}
	}
	slices.Sort(sources)
	return sources
}

// Outcome says whether the steps so far pass.
func (r *Report) Outcome() Outcome {
	switch {
	case len(r.NothingChecked()) > 0:
		return Incomplete
	case r.Failed > 0:
		return Failed
	case r.Unchecked[tooManyStates] > 0:
		return Incomplete
	}
	return OK
}

// Whole reports whether the engine replayed every step but the first of each run.
func (r *Report) Whole() bool { return r.Agreed+r.Unchecked[firstFrame] == r.Steps }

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

// String words the report for people, without its failures.
func (r *Report) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, r.Summary())
	for _, reason := range byCount(r.Unchecked) {
		fmt.Fprintf(&b, "%s left unchecked by the engine: %s\n", plain.Count(r.Unchecked[reason], "step"), reason)
	}
	if r.RulesOnly > 0 {
		fmt.Fprintf(&b, "%d of those were checked by the rules that need no history\n", r.RulesOnly)
	}
	for _, game := range r.Games {
		fmt.Fprintf(&b, "\n%-30s %8s %6s\n", game.Game+" rule", "applied", "false")
		for _, rule := range game.Rules {
			fmt.Fprintf(&b, "%-30s %8d %6d", rule.Name, rule.Applied, rule.False)
			if rule.Applied == 0 {
				b.WriteString("  never applied")
			}
			for _, reason := range byCount(rule.Excluded) {
				fmt.Fprintf(&b, "\n    %d excluded: %s", rule.Excluded[reason], reason)
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func byCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
}

// String words the failure for people, in a few lines.
func (f *Failure) String() string {
	action := cmp.Or(f.Action.String(), "action unknown")
	if f.Inferred {
		action = "closest is " + action
	}
	lines := []string{fmt.Sprintf("step %d (%s): %s: %s", f.Step, action, f.Check, f.Message)}
	for _, m := range f.Mismatches {
		lines = append(lines, m.Error())
	}
	return strings.Join(append(lines, f.Picture...), "\n")
}

// String words the verdict for people, in one line.
func (v *Verdict) String() string {
	action := v.Action.String()
	if v.Action == arc.UnknownAction {
		action = "action unknown"
	}
	for i, a := range v.Inferred {
		action = map[bool]string{true: "inferred", false: action + " or"}[i == 0] + " " + a.String()
	}
	engine := map[Result]string{True: "engine agrees", False: "engine DISAGREES", NotApplicable: "unchecked, as " + v.Engine.Reason}[v.Engine.Result]
	line := fmt.Sprintf("step %d (%s): %s", v.Step, action, engine)
	for _, result := range []Result{False, True} {
		title := "; " + string(result) + ":"
		for _, ruling := range v.Rules {
			if ruling.Result == result {
				line, title = line+title+" "+ruling.Rule, ""
			}
		}
	}
	return line
}
