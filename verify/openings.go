package verify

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

// ErrNoOpening is the cause when an input that was read whole has nothing to solve from.
var ErrNoOpening = errors.New("it holds no level's opening to solve from")

// Openings finds the distinct openings of levels in one input, for one goroutine.
type Openings struct {
	checker *Checker
	records *parse.Reader
	seen    map[openingKey]bool
}

type openingKey struct {
	levels arc.Count
	world  string // as JSON
}

// An Opening is a step from which a level can be solved.
type Opening struct {
	Record *parse.Record
	// Assumed says that the frame only looks like an opening: what led to it is not known.
	Assumed bool
	// Failure, if set, says why the step's world cannot be trusted, so that it is not to be solved.
	Failure *Failure
}

// A Line is a solution from one step, with its place in the input.
type Line struct {
	Level   arc.Count `json:"level"` // from 1
	Game    string    `json:"game"`
	Source  string    `json:"source"`
	Step    int       `json:"step"`
	Assumed bool      `json:"assumed_opening,omitempty"`
	model.Solution
}

// NewOpenings returns the openings among records.
func (v *Verifier) NewOpenings(records *parse.Reader) *Openings {
	return &Openings{checker: v.NewChecker(), records: records, seen: map[openingKey]bool{}}
}

// Next returns the next opening, which is valid until the next call. Errors are
// those of [parse.Reader.Next], with [ErrNoOpening] in place of io.EOF if there was none.
func (o *Openings) Next(ctx context.Context) (*Opening, error) {
	for ctx.Err() == nil {
		record, verdict, err := o.checker.Next(o.records)
		if err != nil {
			return nil, o.ending(err)
		}
		opens := verdict.Opening || verdict.MayOpen
		// A step without a valid world may have been an opening, so it is not passed over in silence.
		hasNoWorld := record.World == nil && len(verdict.Failures) > 0
		isMisread := opens && record.Unexplained > 0
		if hasNoWorld || isMisread {
			return &Opening{Record: record, Failure: &verdict.Failures[0]}, nil
		}
		if opens && o.isNew(record) {
			return &Opening{Record: record, Assumed: !verdict.Opening}, nil
		}
	}
	return nil, ctx.Err()
}

func (o *Openings) isNew(record *parse.Record) bool {
	key := openingKey{levels: record.Levels, world: string(parse.AppendWorld(nil, record.World))}
	if o.seen[key] {
		return false
	}
	o.seen[key] = true
	return true
}

func (o *Openings) ending(err error) error {
	readWhole := errors.Is(err, io.EOF) && !o.checker.report.brokeOff
	if readWhole && len(o.seen) == 0 {
		return &recording.Error{Source: o.records.Name(), Err: ErrNoOpening}
	}
	return err
}

// Solve is [Verifier.Solve] for an opening from [Openings.Next].
func (o *Openings) Solve(ctx context.Context, opening *Opening) (*Line, error) {
	record := opening.Record
	solution, err := o.checker.verifier.Solve(ctx, record)
	if err != nil {
		return nil, &recording.Error{Source: o.records.Name(), Err: fmt.Errorf("step %d: %w", record.Step, err)}
	}
	line := newLine(&record.Header, solution)
	line.Assumed = opening.Assumed
	return line, nil
}

func newLine(from *arc.Header, solution model.Solution) *Line {
	return &Line{Level: from.Level(), Game: from.Game, Source: from.Source, Step: from.Step, Solution: solution}
}
