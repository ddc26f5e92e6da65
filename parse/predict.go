package parse

import (
	"strconv"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// A Prediction is what some actions would lead to. It is read-only.
type Prediction struct {
	// Unknown is the reason why nothing can be said, or "". With one, the rest is empty.
	Unknown string
	Frame   *pixels.Grid
	World   World
	// Rules names those that were used.
	Rules []string
	// Sure says that the frame can be relied on.
	Sure bool
	// Cleared and Lost say that the last action is expected to end the level in that way.
	Cleared, Lost bool
}

// LearnedPrediction returns a prediction by learned rules as one of any game.
func LearnedPrediction(p rules.Prediction) Prediction {
	if p.Unknown != "" {
		return Prediction{Unknown: p.Unknown}
	}
	return Prediction{Frame: p.Frame, World: p.World, Rules: p.Rules, Sure: p.Sure, Cleared: p.Cleared, Lost: p.Lost}
}

// AppendJSON appends the answer to a line that asks for a prediction. Its world stands alone.
func (p *Prediction) AppendJSON(dst []byte) []byte {
	if p.Unknown != "" {
		return append(jsonio.String(append(dst, `{"unknown":`...), p.Unknown), '}')
	}
	dst = p.Frame.AppendJSON(append(dst, `{"frame":`...))
	dst = AppendWorld(append(dst, `,"world":`...), p.World)
	dst = jsonio.Strings(append(dst, `,"rules":`...), p.Rules)
	dst = strconv.AppendBool(append(dst, `,"sure":`...), p.Sure)
	if p.Cleared {
		dst = append(dst, `,"cleared":true`...)
	}
	if p.Lost {
		dst = append(dst, `,"lost":true`...)
	}
	return append(dst, '}')
}

// Predict returns what some actions would do after the last step, by the rules learned in its run. It changes
// nothing. A game with a reader of its own has no such rules: package verify predicts it by its engine.
func (p *Parser) Predict(actions ...arc.Action) Prediction {
	run := p.run.learned()
	switch {
	case p.run.reader == nil:
		return Prediction{Unknown: rules.NoFrame}
	case run == nil || run.rules == nil:
		return Prediction{Unknown: rules.NoneLearned}
	default:
		return LearnedPrediction(run.rules.Predict(actions...))
	}
}

// Predict is [Parser.Predict].
func (r *Reader) Predict(actions ...arc.Action) Prediction { return r.parser.Predict(actions...) }
