package verify

// The checker sorts records into runs (runs.go), and gives each run a follower: one
// that replays it on the game's engine (follow.go), one that has only the rules (rulesonly.go), one
// that has those of a game file (learned.go), or one that asks a user's model (model_follow.go).
// What holds in any game it checks itself: that the world is valid,
// that it draws back exactly, and that the counters can follow one another.

import (
	"context"
	"errors"
	"fmt"
	"io"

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
	last     *checkedRun // of the last record, or nil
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

// A ModelError is the cause when a user's model gave no verdict. It is no fault of the input.
type ModelError struct{ Err error }

func (e *ModelError) Error() string { return e.Err.Error() }
func (e *ModelError) Unwrap() error { return e.Err }

// NewChecker returns a checker that has seen no record.
func (v *Verifier) NewChecker() *Checker { return &Checker{verifier: v, report: newReport()} }

// Check checks all of an input. If an error or ctx ends that early, the report
// is of the steps so far, and its outcome is [Incomplete].
func (v *Verifier) Check(ctx context.Context, records *parse.Reader) (*Report, error) {
	checker := v.NewChecker()
	for ctx.Err() == nil {
		_, _, err := checker.Next(records)
		if errors.Is(err, io.EOF) {
			return checker.Report(), nil
		}
		if err != nil {
			return checker.Report(), err
		}
	}
	checker.report.brokeOff = true
	return checker.Report(), ctx.Err()
}

// Report sums up the steps so far. It stays the checker's own.
func (c *Checker) Report() *Report { return &c.report }

// Next checks the next settled record of records, and returns it with its
// verdict. Both are valid until the next call. A stored world with an impossible
// value fails its step, and has no World. Errors are those of [parse.Reader.Next]
// or a [*ModelError], and any but io.EOF makes the report [Incomplete]. With [ErrNoEngine], the record is returned too.
func (c *Checker) Next(records *parse.Reader) (*parse.Record, *Verdict, error) {
	record, err := c.checkNext(records)
	if err == nil {
		return record, &c.verdict, nil
	}
	if !errors.Is(err, io.EOF) {
		c.report.brokeOff = true
	}
	return record, nil, err
}

func (c *Checker) checkNext(records *parse.Reader) (*parse.Record, error) {
	record, err := records.Next()
	for err == nil && !record.Settled() {
		record, err = records.Next()
	}
	if invalid, ok := errors.AsType[*parse.InvalidError](err); ok && !invalid.Learned {
		c.failInvalid(invalid)
		return &parse.Record{Header: invalid.Header}, nil
	}
	if err != nil {
		return nil, err
	}
	if _, err := c.Check(record); err != nil {
		return record, recording.Fault(records.Step(), err)
	}
	return record, nil
}

func (c *Checker) failInvalid(invalid *parse.InvalidError) {
	run, _ := c.begin(&invalid.Header)
	c.verdict.Engine = notApplicable(badWorld)
	c.verdict.fail(Failure{Check: worldCheck, Message: "no frame can show " + invalid.Error()})
	if run.follower != nil {
		run.follower.skip(&invalid.Header)
	}
	c.end(run, &invalid.Header)
}

// Check takes the next settled record, whose world must be valid and stay
// unchanged. The verdict is valid until the next call.
func (c *Checker) Check(r *parse.Record) (*Verdict, error) {
	if r.Learned && len(c.verifier.Learned) == 0 && c.verifier.Model == nil {
		return nil, c.verifier.noEngine(r)
	}
	run, missing := c.begin(&r.Header)
	if run.learned != r.Learned {
		run.follower = nil // the run turns out to be of a game with a reader of its own
	}
	isFirst := run.follower == nil
	// An empty reply before any frame may not even tell the game.
	if isFirst && r.Game == "" && r.World == nil {
		c.verdict.Engine = notApplicable(noOpening)
		c.end(run, &r.Header)
		return &c.verdict, nil
	}
	if isFirst {
		if err := c.beginRun(run, r); err != nil {
			return nil, err
		}
	}
	if r.Unexplained > 0 {
		c.verdict.fail(Failure{Check: pixelsCheck, Message: "the frame has " + r.Flaw()})
	}
	run.follower.follow(r, missing, &c.verdict)
	if c.verdict.err != nil {
		return nil, &ModelError{c.verdict.err}
	}
	// Next to a failure, wrong counters would only be the same fault again.
	nearFailure := run.failed || len(c.verdict.Failures) > 0
	if !isFirst && !nearFailure && !c.verdict.Repeat {
		c.checkCounters(run, r, missing)
	}
	c.end(run, &r.Header)
	return &c.verdict, nil
}

func (c *Checker) beginRun(run *checkedRun, first *parse.Record) error {
	game := first.Game
	run.game = game
	run.learned = first.Learned
	if c.verifier.Model != nil {
		run.tally = c.report.tallyOf(GameReport{Game: game, Model: true, Rules: blankModelReports(c.verifier.Model)})
		run.follower = c.verifier.newModelFollower(first)
		return nil
	}
	if first.Learned {
		blank := blankLearnedReports(c.verifier.Learned)
		run.tally = c.report.tallyOf(GameReport{Game: game, Learned: true, Rules: blank})
		run.follower = newLearnedFollower(c.verifier.games.Learning().Options, c.verifier.Learned)
		return nil
	}
	m := c.verifier.models[game]
	if m == nil {
		return fmt.Errorf("the game %.40q has %w, and no rule was added to it", game, ErrNoEngine)
	}
	run.tally = c.report.tallyOf(GameReport{Game: game, Rules: m.rules.blankReports()})
	if m.engine == nil {
		run.follower = &rulesFollower{game: m.game, judge: m.rules.newJudge(c.verifier.Published)}
	} else {
		run.follower = newEngineFollower(m, c.verifier.Published)
	}
	return nil
}

func (c *Checker) checkCounters(run *checkedRun, r *parse.Record, missing int) {
	mismatch := impossibleCounters(&run.last, r, missing)
	if mismatch == nil {
		return
	}
	c.verdict.fail(Failure{
		Check:      countersCheck,
		Message:    "no game could go on like this",
		Mismatches: []model.Mismatch{*mismatch},
	})
}

// begin starts a step's verdict. It returns the step's run, and how many of its steps may be missing.
func (c *Checker) begin(h *arc.Header) (run *checkedRun, missing int) {
	c.verdict = Verdict{
		Source: h.Source, Run: h.Run, Step: h.Step, Action: h.Action,
		// The lists keep their memory from step to step.
		Rules: c.verdict.Rules[:0], Inferred: c.verdict.Inferred[:0],
	}
	if h.Click != nil {
		c.verdict.Click = new(*h.Click)
	}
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
	c.last = run
	run.last = *h
	run.failed = len(c.verdict.Failures) > 0
	c.report.count(&c.verdict, run.tally)
}
