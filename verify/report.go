package verify

import "cmp"

// MostFailures bounds the failures that a report spells out. All are counted.
const MostFailures = 1000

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

	sources  checkedSources
	brokeOff bool // whether some of the input could not be read
}

// newReport returns the report of no steps. Its lists are empty, not nil, as JSON shows the difference.
func newReport() Report {
	return Report{Unchecked: map[string]int{}, Failures: []Failure{}, sources: checkedSources{}}
}

// An Outcome is what a report comes to.
type Outcome string

// The outcomes.
const (
	OK     Outcome = "ok"
	Failed Outcome = "failed"
	// Incomplete says that the input broke off, that nothing in some source could be
	// checked, or that no step failed but the engine lost a run.
	Incomplete Outcome = "incomplete"
)

// A GameReport says how each rule of a game fared.
type GameReport struct {
	Game string `json:"game"`
	// Learned says that the rules are those of a game file, which stand in for an engine.
	Learned bool `json:"learned,omitempty"`
	// Model says that they are those of a user's model, which does so too.
	Model bool         `json:"model,omitempty"`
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
	// Skipped counts by reason the steps to which a rule of a user's model did not apply.
	Skipped map[string]int `json:"skipped,omitempty"`
	// Coverage is nil but for a simulator.
	Coverage *Coverage `json:"coverage,omitempty"`
}

// mostReasons bounds those that are counted for one rule, as a reason may hold a step's own values.
const mostReasons = 16

// count adds a step of a game, which is nil if that is not known yet.
func (r *Report) count(v *Verdict, game *GameReport) {
	r.Steps++
	r.Missing += v.Missing
	ruleApplied := false
	for i, ruling := range v.Rules {
		game.Rules[i].count(ruling)
		if ruling.Result != NotApplicable {
			ruleApplied = true
		}
	}
	engineApplied := v.Engine.Result != NotApplicable
	if v.Engine.Result == True {
		r.Agreed++
	}
	if !engineApplied {
		r.Unchecked[v.Engine.Reason]++
	}
	if ruleApplied && !engineApplied {
		r.RulesOnly++
	}
	if len(v.Inferred) > 0 {
		r.Inferred++
	}
	failed := len(v.Failures) > 0
	if failed {
		r.Failed++
		room := MostFailures - len(r.Failures)
		r.Failures = append(r.Failures, v.Failures[:min(len(v.Failures), room)]...)
	}
	r.sources.note(v.Source, ruleApplied || engineApplied || failed)
}

func (r *RuleReport) count(ruling Ruling) {
	if ruling.Excluded {
		if r.Excluded == nil {
			r.Excluded = map[string]int{}
		}
		r.Excluded[ruling.Reason]++
	}
	if ruling.Result != NotApplicable {
		r.Applied++
	} else if r.Skipped != nil {
		r.countSkipped(ruling.Reason)
	}
	if ruling.coverage != nil {
		r.Coverage = cmp.Or(r.Coverage, new(Coverage))
		r.Coverage.add(ruling.coverage)
	}
	if ruling.Result == False {
		r.False++
	}
}

func (r *RuleReport) countSkipped(reason string) {
	if r.Skipped[reason] == 0 && len(r.Skipped) >= mostReasons {
		reason = "other reasons"
	}
	r.Skipped[reason]++
}

// tallyOf returns the counts of a game's rules, which all its runs share. They begin as blank.
func (r *Report) tallyOf(blank GameReport) *GameReport {
	for _, tally := range r.Games {
		if tally.Game == blank.Game && tally.Learned == blank.Learned {
			return tally
		}
	}
	r.Games = append(r.Games, &blank)
	return &blank
}

// NothingChecked returns the sources in which no step could be checked.
func (r *Report) NothingChecked() []string { return r.sources.unchecked() }

// Outcome says whether the steps so far pass.
func (r *Report) Outcome() Outcome {
	switch {
	case r.brokeOff || len(r.NothingChecked()) > 0:
		return Incomplete
	case r.Failed > 0:
		return Failed
	case r.Unchecked[tooManyStates] > 0:
		return Incomplete
	default:
		return OK
	}
}

// Whole reports whether the engine replayed every step but the first of each run.
func (r *Report) Whole() bool { return r.Steps > 0 && r.Agreed+r.Unchecked[firstFrame] == r.Steps }
