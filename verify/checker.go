package verify

import (
	"errors"
	"fmt"

	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify/model"
)

// A Checker follows the records of one input in order, for one goroutine.
type Checker struct {
	verifier  *Verifier
	followers map[string]follower
	follower  follower
	last      recording.Header
	faulty    bool // whether last failed
	verdict   Verdict
	report    Report
}

// A follower checks the runs of one game.
type follower interface {
	// follow fills v from a record that comes after some missing steps, or begins a run.
	follow(r *parse.Record, missing int, newRun bool, v *Verdict)
	// skip passes over a step whose world cannot be used.
	skip(h *recording.Header)
	report() *GameReport
}

// NewChecker returns a checker that has seen no record.
func (v *Verifier) NewChecker() *Checker {
	return &Checker{verifier: v, followers: map[string]follower{}}
}

// Next checks the next settled record of records, and returns it with its
// verdict. Both are valid until the next call. A stored world with an impossible
// value fails its step, and has no World. Errors are those of [parse.Reader.Next].
func (c *Checker) Next(records *parse.Reader) (*parse.Record, *Verdict, error) {
	for {
		r, err := records.Next()
		if invalid, ok := errors.AsType[*parse.InvalidError](err); ok {
			c.begin(&invalid.Header)
			c.verdict.Engine = notApplicable(badWorld)
			c.verdict.fail(Failure{Check: "world", Message: "no frame can show " + invalid.Error()})
			if c.last = invalid.Header; c.follower != nil {
				c.follower.skip(&invalid.Header)
			}
			c.report.count(&c.verdict, nil)
			return &parse.Record{Header: invalid.Header}, &c.verdict, nil
		}
		if err != nil {
			return nil, nil, err
		}
		if r.Settled() {
			verdict, err := c.Check(r)
			if err != nil {
				return nil, nil, records.Step().Fault(err)
			}
			return r, verdict, nil
		}
	}
}

func (c *Checker) begin(h *recording.Header) {
	c.verdict = Verdict{Source: h.Source, Run: h.Run, Step: h.Step, Action: h.Action, Rules: c.verdict.Rules[:0], Inferred: c.verdict.Inferred[:0]}
}

// Check takes the next settled record, whose world must be valid and stay
// unchanged. The verdict is valid until the next call.
func (c *Checker) Check(r *parse.Record) (*Verdict, error) {
	c.begin(&r.Header)
	if r.Game == "" && r.World == nil && c.follower == nil { // an empty reply before any frame
		c.verdict.Engine = notApplicable(noOpening)
		c.report.count(&c.verdict, nil)
		return &c.verdict, nil
	}
	was := c.follower
	if r.Game != "" && (was == nil || r.Game != c.last.Game) {
		if c.followers[r.Game] == nil {
			game, err := c.verifier.game(r.Game)
			if err != nil {
				return nil, err
			}
			c.followers[r.Game] = game.newFollower(c.verifier.Published)
			c.report.Games = append(c.report.Games, c.followers[r.Game].report())
		}
		c.follower = c.followers[r.Game]
	}
	if r.Unexplained > 0 {
		c.verdict.fail(Failure{Check: "pixels", Message: fmt.Sprintf("the frame has %s", r.Flaw())})
	}
	newRun := c.follower != was || r.Source != c.last.Source || r.Run != c.last.Run || r.Step < max(c.last.Step, 1)
	missing := max(r.Step-c.last.Step-1, 0) + r.Missed
	if c.follower.follow(r, missing, newRun, &c.verdict); !newRun && missing > 0 {
		c.verdict.Missing, c.report.Missing = missing, c.report.Missing+missing
	}
	if m := impossibleCounters(&c.last, &r.Header, missing, r.World == nil); m != nil && !newRun && !c.faulty && len(c.verdict.Failures) == 0 {
		c.verdict.fail(Failure{Check: "counters", Message: "no game could go on like this", Mismatches: []model.Mismatch{*m}})
	}
	c.last, c.faulty = r.Header, len(c.verdict.Failures) > 0
	c.report.count(&c.verdict, c.follower.report())
	return &c.verdict, nil
}

// Report sums up the steps so far. It stays the checker's own.
func (c *Checker) Report() *Report { return &c.report }
