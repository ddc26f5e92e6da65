package verify

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/rules"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// A Verdict is what the checks say of one step.
type Verdict struct {
	Source string `json:"source"`
	Run    int    `json:"run"`
	Step   int    `json:"step"`
	// Missing counts the steps just before this one that the input lacks.
	Missing int `json:"missing,omitempty"`
	// AfterGap says that steps of this run may be missing before it. With interleaved
	// runs, the gap need not be just before it.
	AfterGap bool `json:"-"`
	// Action is the recorded one. If that is unknown, Inferred lists those that explain the step.
	Action   arc.ActionID   `json:"action"`
	Click    *pixels.Point  `json:"click,omitempty"`
	Inferred []arc.ActionID `json:"inferred,omitempty"`
	Engine   Ruling         `json:"engine"`
	// Rules is empty unless the step has a world, and one before it.
	Rules    []Ruling  `json:"rules"`
	Failures []Failure `json:"failures,omitempty"`
	// Opening says that the step's world is a level's opening.
	Opening bool `json:"opening,omitempty"`
	// MayOpen says that it looks like one, but that what led to it is not known.
	MayOpen bool `json:"may_open,omitempty"`
	// Repeat says that the step is the reply before it, which the toolkit sent again
	// in competition mode. With MayRepeat alone, it could also be a key that did nothing.
	Repeat    bool `json:"repeat,omitempty"`
	MayRepeat bool `json:"may_repeat,omitempty"`
	// Status is how the step leaves the level in which it was taken, if the engine agrees.
	Status model.Status `json:"-"`

	by  authority
	err error // of a user's model, which then gave no verdict
}

// An authority is what [Verdict.Engine] is the ruling of.
type authority uint8

const (
	byEngine authority = iota
	byLearnedRules
	byModel
)

// A Ruling is what one rule, or the engine, says of a step.
type Ruling struct {
	Rule   string `json:"rule,omitempty"`
	Result Result `json:"result"`
	// Reason says why it does not apply.
	Reason string `json:"reason,omitempty"`
	// Excluded says that the reason is one that [Verifier.Published] lifts.
	Excluded bool `json:"excluded,omitempty"`

	coverage *Coverage // of a simulator
}

func (r *Ruling) skip(reason string) {
	r.Result = NotApplicable
	r.Reason = reason
}

// A Result is a rule's truth.
type Result string

// The results.
const (
	True          Result = "true"
	False         Result = "false"
	NotApplicable Result = "not_applicable"
)

// A Failure is a check that a step did not pass.
type Failure struct {
	Source   string        `json:"source"`
	Step     int           `json:"step"`
	Action   arc.ActionID  `json:"action"`
	Click    *pixels.Point `json:"click,omitempty"`
	Inferred bool          `json:"inferred,omitempty"` // whether Action is only the one that comes closest
	// Check is a rule's name, "engine", "counters", "pixels" or "world".
	Check      string           `json:"check"`
	Message    string           `json:"message"`
	Mismatches []model.Mismatch `json:"mismatches,omitempty"`
	// Picture shows the cells concerned, as lines of hex digits.
	Picture []string `json:"picture,omitempty"`
	// Expected is the world that the engine came to, if the check is "engine".
	Expected parse.World `json:"-"`
	// ExpectedFrame is what a simulator came to, with what was seen where it abstains.
	ExpectedFrame *pixels.Grid `json:"-"`
}

// The checks that are no rule.
const (
	engineCheck   = "engine"
	countersCheck = "counters"
	pixelsCheck   = "pixels"
	worldCheck    = "world"
)

// The reasons for which the engine does not check a step.
const (
	firstFrame    = rules.FirstFrame
	noOpening     = "its level's opening was not recorded"
	stepsMissed   = rules.StepsMissed
	lostTrack     = "the engine lost the run at a failure"
	tooManyStates = "the engine lost the run, as it left too much open"
	noEngine      = "the game has no engine"
	badWorld      = "its world is not valid"
)

func notApplicable(reason string) Ruling { return Ruling{Result: NotApplicable, Reason: reason} }

// fail adds a failure, and gives it the step's place. Its action is kept only if none was recorded.
func (v *Verdict) fail(f Failure) {
	f.Source, f.Step, f.Click = v.Source, v.Step, v.Click
	f.Inferred = v.Action == arc.UnknownAction && f.Action != arc.UnknownAction
	if !f.Inferred {
		f.Action = v.Action
	}
	v.Failures = append(v.Failures, f)
}

// infer adds an action to those that explain the step.
func (v *Verdict) infer(id arc.ActionID) {
	if !slices.Contains(v.Inferred, id) {
		v.Inferred = append(v.Inferred, id)
	}
}
