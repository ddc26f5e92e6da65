// Package lean writes a recording as a Lean 4 file that the kernel can check.
// The models and proofs are the files in models; this adds data and statements.
package lean

import (
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/verify"
	"arcparse/verify/model"
)

// MaxSteps bounds a certificate, which is held in memory until it is whole.
const MaxSteps = 100_000

// A dialect spells one game's values in the words of its model.
type dialect interface {
	// actions returns the model's names of ACTION1 and those after it.
	actions() []string
	view(w parse.World) string
	// level spells an opening. The steps that follow may settle what it does not show.
	level(opening parse.World, steps []step) string
	// hopeless reports whether the model proves that an opening cannot be won, given that it cannot.
	hopeless(opening parse.World) bool
}

// dialects is the one list of the games that have a model.
var dialects = map[string]dialect{g50t.Name: g50tDialect{}, tr87.Name: tr87Dialect{}}

// A Certificate collects the steps of one game that its model covers.
type Certificate struct {
	verifier *verify.Verifier
	game     string
	dialect  dialect
	attempts []*attempt
	runs     recent.List[followedRun]
	steps    int
	gaps     []gap
}

// A followedRun is the part of the input that one game and guid gave.
type followedRun struct {
	last    arc.Header
	current *attempt // or nil if its steps are being left out
}

// An attempt is play from a level's opening on.
type attempt struct {
	opening parse.Record
	steps   []step
	over    bool // whether one of the steps ended play
}

type step struct {
	number int
	action arc.ActionID
	status model.Status
	world  parse.World
	// mayRepeat says that it could be the reply before it, sent again, and no step at all.
	mayRepeat bool
}

// A gap is steps in a row that are left out for one reason.
type gap struct {
	source   string
	from, to int
	reason   string
}

// ErrFailed is the cause when a step did not pass the verifier, so that Lean would reject it.
var ErrFailed = errors.New("no certificate was written")

// New returns an empty certificate.
func New(verifier *verify.Verifier) *Certificate { return &Certificate{verifier: verifier} }

// Add takes the next record with its verdict.
func (c *Certificate) Add(r *parse.Record, v *verify.Verdict) error {
	if c.game == "" && r.Game != "" {
		c.game, c.dialect = r.Game, dialects[r.Game]
	}
	switch c.steps++; {
	case len(v.Failures) > 0:
		return fmt.Errorf("%w, because of %s", ErrFailed, &v.Failures[0])
	case r.Game != c.game:
		return fmt.Errorf("step %d is of %.40q, but a certificate is of one game, here %s", r.Step, r.Game, c.game)
	case c.game != "" && c.dialect == nil:
		return fmt.Errorf("the game %s has no Lean model", c.game)
	case c.steps > MaxSteps:
		return fmt.Errorf("a certificate has at most %d steps", MaxSteps)
	}
	run := c.runs.Find(func(run *followedRun) bool { return r.SameRun(&run.last) })
	if run == nil {
		run = &followedRun{}
		c.runs.Add(run, arc.MaxRuns)
	}
	run.last = r.Header
	opens := v.Opening && r.Action != arc.UnknownAction
	switch reason := c.uncovered(run, r, v); {
	case v.Repeat && !v.AfterGap:
		c.leaveOut(r.Source, r.Step, repeated)
	case reason == "":
		run.add(step{r.Step, r.Action, v.Status, r.World, v.MayRepeat})
	case !opens:
		c.leaveOut(r.Source, r.Step, reason)
		if r.World != nil {
			run.current = nil
		}
	}
	if opens {
		run.current = &attempt{opening: *r}
		c.attempts = append(c.attempts, run.current)
	}
	return nil
}

const repeated = "it is the reply before it, sent again"

func (r *followedRun) add(s step) {
	r.current.steps = append(r.current.steps, s)
	r.current.over = r.current.over || s.status != model.Playing
	if s.status == model.Cleared {
		r.current = nil
	}
}

// dropRepeats leaves out those of an attempt's first steps that were only replies
// sent again. They look like keys that did nothing, so the later steps must tell.
func (c *Certificate) dropRepeats(a *attempt) {
	for len(a.steps) > 0 && a.steps[0].mayRepeat && !c.replays(a) {
		c.leaveOut(a.opening.Source, a.steps[0].number, repeated)
		a.steps = a.steps[1:]
	}
}

// replays reports whether the engine agrees with an attempt in which every step counts.
func (c *Certificate) replays(a *attempt) bool {
	checker := c.verifier.NewChecker()
	agrees := func(number int, s step) bool {
		record := parse.Record{World: s.world}
		record.Step, record.Game, record.Action, record.Levels = number, c.game, s.action, arc.UnknownCount
		verdict, err := checker.Check(&record)
		return err == nil && len(verdict.Failures) == 0
	}
	// After a RESET in place of the level-up, no step can pass for a repeat.
	agrees(0, step{action: arc.Reset, world: a.opening.World})
	for i, s := range a.steps {
		if s.status != model.Cleared && !agrees(1+i, s) {
			return false
		}
	}
	return true
}

// uncovered returns why a step cannot join the current attempt, or "".
func (c *Certificate) uncovered(run *followedRun, r *parse.Record, v *verify.Verdict) string {
	switch {
	case r.World == nil:
		return "an empty reply has no frame"
	case r.Action == arc.UnknownAction:
		return "the action was not recorded"
	case int(r.Action-arc.Reset) > len(c.dialect.actions()):
		return "the model has no " + r.Action.String()
	case run.current == nil:
		return "no unbroken series of steps leads there from a level's opening"
	case v.AfterGap || r.Time != nil:
		return "steps before it may be missing"
	case v.Engine.Result != verify.True:
		return v.Engine.Reason
	case r.Action == arc.Reset && c.dialect.level(r.World, nil) != c.dialect.level(run.current.opening.World, nil):
		return "it restarts the game"
	case r.Action != arc.Reset && run.current.over:
		return "the game was already over"
	}
	return ""
}

func (c *Certificate) leaveOut(source string, number int, reason string) {
	if n := len(c.gaps) - 1; n >= 0 && c.gaps[n].reason == reason && c.gaps[n].source == source && c.gaps[n].to == number-1 {
		c.gaps[n].to = number
		return
	}
	c.gaps = append(c.gaps, gap{source, number, number, reason})
}

// LeftOut says which steps the certificate does not cover, and why.
func (c *Certificate) LeftOut() (lines []string) {
	for _, a := range c.attempts {
		c.dropRepeats(a)
	}
	for _, g := range c.gaps {
		steps := fmt.Sprintf("steps %d to %d are", g.from, g.to)
		if g.from == g.to {
			steps = fmt.Sprintf("step %d is", g.from)
		}
		lines = append(lines, fmt.Sprintf("%s: %s left out: %s", g.source, steps, g.reason))
	}
	return lines
}
