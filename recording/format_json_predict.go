package recording

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"arcparse/arc"
	"arcparse/pixels"
)

// MaxPredicted is the limit on the actions of one line that asks for a prediction.
const MaxPredicted = 1000

// A Question is a line {"predict": ACTION}, or the same with a list of actions. It is no step.
type Question struct {
	Line    int
	Actions []arc.Action
	// Err says what is wrong with it, if anything is.
	Err error
}

func readQuestion(r Request) Question {
	line := r.Line
	if r.Err != nil {
		return Question{Line: line, Err: r.Err}
	}
	value := gjson.Parse(r.Value)
	items := []gjson.Result{value}
	if value.IsArray() {
		items = value.Array()
	}
	if len(items) == 0 || len(items) > MaxPredicted {
		return Question{Line: line, Err: fmt.Errorf("predict: want an action, or a list of 1 to %d", MaxPredicted)}
	}
	q := Question{Line: line}
	for _, item := range items {
		action, err := readAskedAction(item)
		if err != nil {
			return Question{Line: line, Err: fmt.Errorf("predict: %w", err)}
		}
		q.Actions = append(q.Actions, action)
	}
	return q
}

func readAskedAction(value gjson.Result) (action arc.Action, err error) {
	var keys keyReader
	err = keys.readActionInput(value)
	action = keys.step.Taken()
	switch {
	case err != nil:
		return action, err
	case action.ID == arc.UnknownAction:
		return action, errors.New(`want an action, such as "ACTION1" or {"id": "ACTION1"}`)
	case action.ID == arc.Action6 && !action.HasClick:
		return action, errors.New(`a click needs its place, as in {"id": "ACTION6", "data": {"x": 3, "y": 9}}`)
	case action.HasClick && !action.Click.In(pixels.Screen):
		return action, fmt.Errorf("a click's x and y are from 0 to %d", pixels.Size-1)
	default:
		return action, nil
	}
}
