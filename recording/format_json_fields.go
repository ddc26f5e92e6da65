package recording

// Recorders differ in their keys, and a log holds much that is no step. So all
// keys of an object, and of the object under "data", are read in one pass, in
// whatever order and case they come. Only then is it decided what the object is.
// A bad value is an error only if the object turns out to be a step.

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"arcparse/arc"
)

// An objectKind is what a JSON object turns out to be.
type objectKind uint8

const (
	otherObject   objectKind = iota // a footer, a token log, an analysis
	gameReply                       // a step
	errorReply                      // the server's answer to a request that failed
	framelessStep                   // an action without its frame
	worldRecord                     // what "parse world" writes
	objectsRecord                   // what "parse objects" writes
)

// fields is what an object says, apart from its grids.
type fields struct {
	kind   objectKind
	step   arc.Step // of a gameReply; a framelessStep has its GUID
	npy    []byte   // of a gameReply whose grid came as a NumPy file
	record string   // the text of a worldRecord
}

// A keyReader gathers what the keys of one object say.
type keyReader struct {
	step    arc.Step
	npy     []byte
	display string // the action in words, as Duck logs have it
	frames  int
	err     error // about the first bad value

	// These are the signs of what the object is.
	recordKind objectKind
	hasAction  bool
	hasError   bool
	isAnalysis bool

	inData bool
}

// readFields reads valid JSON of an object, out of which the scanner took a number of frames.
func readFields(text string, frames int) (*fields, error) {
	r := keyReader{step: blankStep(), frames: frames}
	r.readKeys(gjson.Parse(text))
	if r.err == nil && r.step.Click == nil {
		r.err = readDisplayedClick(r.display, &r.step)
	}
	switch {
	case r.isAnalysis:
		return &fields{kind: otherObject}, nil
	case r.frames == 0 && r.recordKind == worldRecord:
		return &fields{kind: worldRecord, record: text}, nil
	case r.frames == 0 && r.recordKind == objectsRecord:
		return &fields{kind: objectsRecord}, nil
	case r.frames > 1 && r.err == nil:
		return nil, errors.New("the object has more than one frame")
	case r.hasError && r.step.State == arc.UnknownState:
		return &fields{kind: errorReply}, nil
	case r.frames > 0:
		return &fields{kind: gameReply, step: r.step, npy: r.npy}, r.err
	case r.hasAction:
		return &fields{kind: framelessStep, step: arc.Step{GUID: r.step.GUID}}, nil
	}
	return &fields{kind: otherObject}, nil
}

func (r *keyReader) readKeys(object gjson.Result) {
	object.ForEach(func(key, value gjson.Result) bool {
		err := r.readKey(strings.ToLower(key.Str), value)
		if err != nil && r.err == nil {
			r.err = fmt.Errorf("%s: %w", key.Str, err)
		}
		return true // the keys to come may show that this is no step at all
	})
}

func (r *keyReader) readKey(key string, value gjson.Result) (err error) {
	step := &r.step
	switch key {
	case "data":
		if !r.inData && value.IsObject() {
			r.inData = true
			r.readKeys(value)
			r.inData = false
		}
	case "world":
		r.recordKind = worldRecord
	case "hash_epoch":
		r.recordKind = objectsRecord
	case "game_id":
		id := strings.ToLower(strings.TrimSpace(value.Str))
		step.Game, _, _ = strings.Cut(id, "-") // the version follows
	case "guid":
		step.GUID = value.Str
	case "full_reset":
		step.FullReset = value.Bool()
	case "state":
		return step.State.UnmarshalJSON([]byte(value.Raw))
	case "levels_completed":
		return step.Levels.UnmarshalJSON([]byte(value.Raw))
	case "score":
		r.readScore(value)
	case "action_input":
		r.hasAction = true
		return r.readActionInput(value)
	case "action_name":
		r.hasAction = true
		return r.readActionIfUnknown(value)
	case "action":
		return r.readActionIfUnknown(value)
	case "action_display":
		r.display = value.Str
	case "type":
		r.isAnalysis = strings.EqualFold(value.Str, "analysis")
		if strings.EqualFold(value.Str, "initial") {
			step.Action = arc.Reset
		}
	case "reasoning":
		step.Reasoning = value.String()
	case "error":
		r.hasError = value.Type != gjson.Null && value.Type != gjson.False && value.String() != ""
	case "npy":
		r.frames++
		r.npy, err = base64.StdEncoding.DecodeString(value.Str)
	case "frame", "board":
		// The scanner has counted each list, and left "[]" in its place.
		if value.Raw != "[]" && value.Type != gjson.Null {
			r.frames++
			return fmt.Errorf("want a list of grids, got %.40s", value.Raw)
		}
	}
	return err
}

// readScore reads the older name of levels_completed.
func (r *keyReader) readScore(value gjson.Result) {
	if r.step.Levels != arc.UnknownCount {
		return
	}
	var levels arc.Count
	// Newer files use the key for a percentage, so what is no count is no error.
	if err := levels.UnmarshalJSON([]byte(value.Raw)); err == nil {
		r.step.Levels = levels
	}
}

func (r *keyReader) readAction(value gjson.Result) error {
	return r.step.Action.UnmarshalJSON([]byte(value.Raw))
}

func (r *keyReader) readActionIfUnknown(value gjson.Result) error {
	if r.step.Action != arc.UnknownAction {
		return nil
	}
	return r.readAction(value)
}

// readActionInput reads an action by itself, or as in {"id": 6, "data": {"x": 3, "y": 9}}.
func (r *keyReader) readActionInput(input gjson.Result) (err error) {
	if !input.IsObject() {
		return r.readAction(input)
	}
	var data gjson.Result
	input.ForEach(func(key, value gjson.Result) bool {
		switch strings.ToLower(key.Str) {
		case "id":
			err = r.readAction(value)
		case "data":
			data = value
		case "reasoning":
			r.step.Reasoning = value.String()
		}
		return err == nil
	})
	if err != nil || r.step.Action != arc.Action6 {
		return err
	}
	r.step.Click, err = readClick(data)
	return err
}

// validJSON returns text if it is JSON, or can be made so by withoutNaN.
func validJSON(text string) (string, error) {
	if gjson.Valid(text) {
		return text, nil
	}
	text = withoutNaN(text)
	if gjson.Valid(text) {
		return text, nil
	}
	// This library is slower, but says what is wrong.
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	return "", fmt.Errorf("not JSON: %w", err)
}

// stringOrNaN matches strings too, so that nothing is found inside one.
var stringOrNaN = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|-?Infinity`)
})

// withoutNaN puts null for what Python's json writes of an agent's odd floats.
func withoutNaN(text string) string {
	return stringOrNaN().ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '"' {
			return token
		}
		return "null"
	})
}
