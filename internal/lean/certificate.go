// Package lean writes a recording as a Lean 4 file that the kernel can check.
// The models and proofs are the files in models; this adds data and statements.
package lean

import (
	"errors"
	"fmt"

	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/recording"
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
	current  *attempt
	last     recording.Header
	steps    int
	gaps     []gap
}

// An attempt is play from a level's opening on.
type attempt struct {
	opening parse.Record
	steps   []step
	over    bool // whether one of the steps ended play
}

type step struct {
	number int
	action recording.Action
	status model.Status
	world  parse.World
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
	opens := v.Opening && r.Action != recording.UnknownAction
	if reason := c.uncovered(r, v); reason == "" {
		c.current.steps = append(c.current.steps, step{r.Step, r.Action, v.Status, r.World})
		c.current.over = c.current.over || v.Status != model.Playing
		if v.Status == model.Cleared {
			c.current = nil
		}
	} else if !opens {
		if c.leaveOut(r, reason); r.World != nil {
			c.current = nil
		}
	}
	if c.last = r.Header; opens {
		c.current = &attempt{opening: *r}
		c.attempts = append(c.attempts, c.current)
	}
	return nil
}

// uncovered returns why a step cannot join the current attempt, or "".
func (c *Certificate) uncovered(r *parse.Record, v *verify.Verdict) string {
	switch {
	case r.World == nil:
		return "an empty reply has no frame"
	case r.Action == recording.UnknownAction:
		return "the action was not recorded"
	case int(r.Action-recording.Reset) > len(c.dialect.actions()):
		return "the model has no " + r.Action.String()
	case c.current == nil || r.Run != c.last.Run || r.Source != c.last.Source:
		return "no unbroken series of steps leads there from a level's opening"
	case r.Step != c.last.Step+1 || r.Missed > 0 || r.Time != nil:
		return "steps before it may be missing"
	case v.Engine.Result != verify.True:
		return v.Engine.Reason
	case r.Action == recording.Reset && c.dialect.level(r.World, nil) != c.dialect.level(c.current.opening.World, nil):
		return "it restarts the game"
	case r.Action != recording.Reset && c.current.over:
		return "the game was already over"
	}
	return ""
}

func (c *Certificate) leaveOut(r *parse.Record, reason string) {
	if n := len(c.gaps) - 1; n >= 0 && c.gaps[n].reason == reason && c.gaps[n].source == r.Source && c.gaps[n].to == r.Step-1 {
		c.gaps[n].to = r.Step
		return
	}
	c.gaps = append(c.gaps, gap{r.Source, r.Step, r.Step, reason})
}

// LeftOut says which steps the certificate does not cover, and why.
func (c *Certificate) LeftOut() (lines []string) {
	for _, g := range c.gaps {
		steps := fmt.Sprintf("steps %d to %d are", g.from, g.to)
		if g.from == g.to {
			steps = fmt.Sprintf("step %d is", g.from)
		}
		lines = append(lines, fmt.Sprintf("%s: %s left out: %s", g.source, steps, g.reason))
	}
	return lines
}
