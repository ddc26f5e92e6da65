package verify

import (
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify/model"
)

// A Checker follows the records of one input in order, for one goroutine. Each
// run in it is followed by itself, however their steps are interleaved.
type Checker struct {
	verifier *Verifier
	runs     runTable
	verdict  Verdict
	report   Report
}

// A follower checks one run.
type follower interface {
	// follow fills v from the run's next record, which comes after up to some missing steps.
	follow(r *parse.Record, missing int, v *Verdict)
	// skip passes over a step whose world cannot be used.
	skip(h *arc.Header)
}

// NewChecker returns a checker that has seen no record.
func (v *Verifier) NewChecker() *Checker { return &Checker{verifier: v} }

// Next checks the next settled record of records, and returns it with its
// verdict. Both are valid until the next call. A stored world with an impossible
// value fails its step, and has no World. Errors are those of [parse.Reader.Next].
func (c *Checker) Next(records *parse.Reader) (*parse.Record, *Verdict, error) {
	for {
		r, err := records.Next()
		if invalid, ok := errors.AsType[*parse.InvalidError](err); ok {
			c.failInvalid(invalid)
			return &parse.Record{Header: invalid.Header}, &c.verdict, nil
		}
		if err != nil {
			return nil, nil, err
		}
		if !r.Settled() {
			continue
		}
		verdict, err := c.Check(r)
		if err != nil {
			return nil, nil, recording.Fault(records.Step(), err)
		}
		return r, verdict, nil
	}
}

func (c *Checker) failInvalid(invalid *parse.InvalidError) {
	run, _ := c.begin(&invalid.Header)
	c.verdict.Engine = notApplicable(badWorld)
	c.verdict.fail(Failure{Check: "world", Message: "no frame can show " + invalid.Error()})
	if run.follower != nil {
		run.follower.skip(&invalid.Header)
	}
	c.end(run, &invalid.Header)
}

// begin starts a step's verdict. It returns the step's run, and how many of its steps may be missing.
func (c *Checker) begin(h *arc.Header) (run *checkedRun, missing int) {
	c.verdict = Verdict{Source: h.Source, Run: h.Run, Step: h.Step, Action: h.Action, Rules: c.verdict.Rules[:0], Inferred: c.verdict.Inferred[:0]}
	run, justBefore, sinceLast := c.runs.place(h)
	if run.follower == nil { // nothing is missing before a run's first frame
		return run, 0
	}
	missing = sinceLast + h.Missed
	c.verdict.Missing = justBefore + h.Missed
	c.verdict.AfterGap = missing > 0
	return run, missing
}

func (c *Checker) end(run *checkedRun, h *arc.Header) {
	run.last = *h
	run.failed = len(c.verdict.Failures) > 0
	c.report.count(&c.verdict, run.tally)
}

// Check takes the next settled record, whose world must be valid and stay
// unchanged. The verdict is valid until the next call.
func (c *Checker) Check(r *parse.Record) (*Verdict, error) {
	run, missing := c.begin(&r.Header)
	isFirst := run.follower == nil
	if isFirst && r.Game == "" && r.World == nil { // an empty reply before any frame
		c.verdict.Engine = notApplicable(noOpening)
		c.end(run, &r.Header)
		return &c.verdict, nil
	}
	if isFirst {
		game, err := c.verifier.game(r.Game)
		if err != nil {
			return nil, err
		}
		run.game, run.follower, run.tally = r.Game, game.newFollower(c.verifier.Published), c.report.tallyOf(r.Game, game)
	}
	if r.Unexplained > 0 {
		c.verdict.fail(Failure{Check: "pixels", Message: fmt.Sprintf("the frame has %s", r.Flaw())})
	}
	run.follower.follow(r, missing, &c.verdict)
	if !isFirst && !run.failed && len(c.verdict.Failures) == 0 {
		c.checkCounters(run, r, missing)
	}
	c.end(run, &r.Header)
	return &c.verdict, nil
}

func (c *Checker) checkCounters(run *checkedRun, r *parse.Record, missing int) {
	if c.verdict.Repeat {
		return
	}
	m := impossibleCounters(&run.last, &r.Header, missing, r.World == nil)
	if m != nil {
		c.verdict.fail(Failure{Check: "counters", Message: "no game could go on like this", Mismatches: []model.Mismatch{*m}})
	}
}

// Report sums up the steps so far. It stays the checker's own.
func (c *Checker) Report() *Report { return &c.report }
