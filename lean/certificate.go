// Package lean writes a recording as a Lean 4 file that the kernel can check.
//
// Give a [Certificate] each record with its verdict, and then ask for the file.
// With the errors left out:
//
//	verifier := verify.New(parse.Default())
//	checker := verifier.NewChecker()
//	certificate := lean.New(verifier)
//	for record := range parse.File("run.jsonl") {
//		verdict, _ := checker.Check(record)
//		certificate.Add(record, verdict)
//	}
//	text, _ := certificate.Bytes()
//	os.WriteFile("Game.lean", text, 0o666)
//
// The command "lean Game.lean" then checks it. [Certificate.LeftOut] names the
// steps that the file does not cover.
//
// The games' models and proofs are the files in the folder models. This package
// adds the recording, and the theorems about it.
package lean

import (
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/parse"
	"arcparse/verify"
	"arcparse/verify/model"
)

// maxSteps bounds a certificate, which is held in memory until it is whole.
const maxSteps = 100_000

// ErrFailed is the cause when a step did not pass the verifier, so that Lean would reject it.
var ErrFailed = errors.New("no certificate was written")

// A Certificate collects the steps of one game that its model covers. Only
// [Certificate.Add] changes it.
type Certificate struct {
	verifier *verify.Verifier
	game     string
	dialect  dialect
	attempts []*attempt
	runs     recent.List[followedRun]
	added    int // records, covered or not
	gaps     gapList
}

// A followedRun is the part of the input that one game and guid gave.
type followedRun struct {
	last    arc.Header
	current *attempt // or nil if its steps are being left out
}

// An attempt is play from a level's opening on, which the model recomputes as a whole.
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

// New returns an empty certificate.
func New(verifier *verify.Verifier) *Certificate { return &Certificate{verifier: verifier} }

// Add takes the next record with its verdict. If the verdict has a failure, the
// error wraps [ErrFailed].
func (c *Certificate) Add(r *parse.Record, v *verify.Verdict) error {
	if c.game == "" && r.Game != "" {
		c.game = r.Game
		c.dialect = dialects[r.Game]
	}
	c.added++
	if err := c.refusal(r, v); err != nil {
		return err
	}
	run := c.runOf(r)
	opens := v.Opening && r.Action != arc.UnknownAction
	reason := c.whyUncovered(run, r, v)
	switch {
	case v.Repeat && !v.AfterGap:
		// No step was taken, so the attempt goes on.
		c.gaps.add(r.Source, r.Step, repeatedReply)
	case reason == "":
		run.add(step{number: r.Step, action: r.Action, status: v.Status, world: r.World, mayRepeat: v.MayRepeat})
	case !opens:
		c.gaps.add(r.Source, r.Step, reason)
		// The model cannot skip a step, but an empty reply changed nothing.
		if r.World != nil {
			run.current = nil
		}
	}
	// A level-up is both the last step of one attempt and the opening of the next.
	if opens {
		run.current = &attempt{opening: *r}
		c.attempts = append(c.attempts, run.current)
	}
	return nil
}

// refusal returns why no certificate can be written of a recording with this record, or nil.
func (c *Certificate) refusal(r *parse.Record, v *verify.Verdict) error {
	switch {
	case len(v.Failures) > 0:
		return fmt.Errorf("%w, because of %s", ErrFailed, &v.Failures[0])
	case r.Game != c.game:
		return fmt.Errorf("step %d is of %.40q, but a certificate is of one game, here %s", r.Step, r.Game, c.game)
	case c.game != "" && c.dialect == nil:
		return fmt.Errorf("the game %s has no Lean model", c.game)
	case c.added > maxSteps:
		return fmt.Errorf("a certificate has at most %d steps", maxSteps)
	}
	return nil
}

// runOf returns the run that a record continues or begins. Runs may be interleaved.
func (c *Certificate) runOf(r *parse.Record) *followedRun {
	run := c.runs.Find(func(run *followedRun) bool { return r.SameRun(&run.last) })
	if run == nil {
		run = &followedRun{}
		c.runs.Add(run, arc.MaxRuns)
	}
	run.last = r.Header
	return run
}

func (r *followedRun) add(s step) {
	a := r.current
	a.steps = append(a.steps, s)
	a.over = a.over || s.status != model.Playing
	// A lost attempt stays current, as RESET can still follow.
	if s.status == model.Cleared {
		r.current = nil
	}
}

// whyUncovered returns why a step cannot join the current attempt, or "".
func (c *Certificate) whyUncovered(run *followedRun, r *parse.Record, v *verify.Verdict) string {
	switch {
	case r.World == nil:
		return "an empty reply has no frame"
	case r.Action == arc.UnknownAction:
		return "the action was not recorded"
	case actionName(c.dialect, r.Action) == "":
		return "the model has no " + r.Action.String()
	case run.current == nil:
		return "no unbroken series of steps leads there from a level's opening"
	case v.AfterGap || r.Time != nil:
		return "steps before it may be missing"
	case v.Engine.Result != verify.True:
		return v.Engine.Reason
	case r.Action == arc.Reset && !sameLevel(c.dialect, r.World, run.current.opening.World):
		return "it restarts the game"
	case r.Action != arc.Reset && run.current.over:
		return "the game was already over"
	}
	return ""
}
