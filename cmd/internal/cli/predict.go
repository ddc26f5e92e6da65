package cli

import (
	"arcparse/arc"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
)

// A predictFunc says what some actions would do after the last step that was read.
type predictFunc func(actions ...arc.Action) parse.Prediction

// answer answers a line that asks for a prediction.
func (t *task) answer(q recording.Question) {
	if q.Err != nil {
		bad := &recording.Error{Source: t.steps.Name(), Line: q.Line, Err: q.Err}
		t.addErrorRecord(bad)
		t.Say(bad.Error())
		t.app.exit(unusable)
		return
	}
	prediction := t.predict(q.Actions...)
	t.Data = append(prediction.AppendJSON(t.Data), '\n')
	_ = t.Wrote() // the next record's write reports a failure
}

// A predictor follows the world records of one input, to predict each game by its engine or its learned rules.
type predictor struct {
	records *parse.Reader
	checker *verify.Checker
	learned bool // whether the last record was
}

func (p *predictor) follow(record *parse.Record) {
	p.learned = record.Learned
	if !record.Learned {
		_, _ = p.checker.Check(record) // a game without an engine gets its reason when it is asked about
	}
}

func (p *predictor) predict(actions ...arc.Action) parse.Prediction {
	if p.learned {
		return p.records.Predict(actions...)
	}
	return p.checker.Predict(actions...)
}
