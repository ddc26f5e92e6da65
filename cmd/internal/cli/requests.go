package cli

// With --per-line, a line may ask something in place of giving a step. It is answered in its turn.

import (
	"context"
	"errors"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
)

// A predictFunc says what some actions would do after the last step that was read.
type predictFunc func(actions ...arc.Action) parse.Prediction

// answer answers a line that asks for a prediction.
func (t *task) answer(q recording.Question) {
	if q.Err != nil {
		t.refuse(q.Line, q.Err)
		return
	}
	prediction := t.predict(q.Actions...)
	t.Data = append(prediction.AppendJSON(t.Data), '\n')
	_ = t.Wrote() // the next record's write reports a failure
}

// serve answers a line that asks for a winning line or a drawing.
func (t *task) serve(r recording.Request) {
	err := r.Err
	switch {
	case err != nil:
	case r.Key == "draw":
		err = t.serveDrawing(r.Value)
	default:
		err = t.serveLine()
	}
	if err != nil && !isOutputError(err) { // which the next record's write reports
		t.refuse(r.Line, err)
	}
}

func (t *task) serveDrawing(record string) error {
	frame, err := t.app.games.DrawRecord(record)
	if err != nil {
		return err
	}
	t.Data = frame.AppendJSON(append(t.Data, `{"frame":`...))
	t.Data = append(t.Data, "}\n"...)
	return t.Wrote()
}

var errNoSolver = errors.New("only g50t and tr87 can be solved, and only as worlds that are not learned")

func (t *task) serveLine() error {
	if t.solve == nil {
		return errNoSolver
	}
	if t.steps.IsBehind() {
		return errBehind
	}
	line, err := t.solve()
	if err != nil {
		return err
	}
	return jsonio.WriteLine(t, line)
}

func (t *task) refuse(line int, cause error) {
	bad := &recording.Error{Source: t.steps.Name(), Line: line, Err: cause}
	t.addErrorRecord(bad)
	t.Say(bad.Error())
	t.app.exit(unusable)
}

// An adviser follows the world records of one input, to speak of each game by its engine or its learned rules.
type adviser struct {
	records *parse.Reader
	checker *verify.Checker
	learned bool // whether the last record was
}

func (a *adviser) follow(record *parse.Record) {
	a.learned = record.Learned
	if !record.Learned {
		_, _ = a.checker.Check(record) // a game without an engine gets its reason when it is asked about
	}
}

func (a *adviser) predict(actions ...arc.Action) parse.Prediction {
	if a.learned {
		return a.records.Predict(actions...)
	}
	return a.checker.Predict(actions...)
}

func (a *adviser) solve(ctx context.Context) (*verify.Line, error) {
	if a.learned {
		return nil, errNoSolver
	}
	return a.checker.SolveCurrent(ctx)
}
