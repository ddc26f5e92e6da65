package recording

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"arcparse/arc"

	"github.com/tidwall/gjson"
)

// A kind is what a JSON object turns out to be.
type kind uint8

const (
	other     kind = iota // a footer, a token log, an analysis
	reply                 // a step
	failure               // an error reply
	frameless             // an action without its frame
	record                // a world record
	scene                 // an objects record
)

// fields is what an object says, apart from its grids.
type fields struct {
	Item
	kind kind
	npy  []byte // a grid that came as a NumPy file
}

// readFields reads an object from which the scanner took frames frames.
func readFields(text string, frames int) (f fields, bad error) {
	f.Levels = arc.UnknownCount
	var acted, failed, analysis bool
	var display string
	var visit func(key, value gjson.Result) bool
	nested := false
	visit = func(key, value gjson.Result) bool {
		var err error
		switch name := strings.ToLower(key.Str); name {
		case "data":
			if !nested && value.IsObject() {
				nested = true
				value.ForEach(visit)
				nested = false
			}
		case "world":
			f.kind = record
		case "hash_epoch":
			f.kind = scene
		case "game_id":
			f.Game, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(value.Str)), "-")
		case "guid":
			f.GUID = value.Str
		case "full_reset":
			f.FullReset = value.Bool()
		case "action_display":
			display = value.Str
		case "state":
			err = f.State.UnmarshalJSON([]byte(value.Raw))
		case "levels_completed":
			err = f.Levels.UnmarshalJSON([]byte(value.Raw))
		case "score":
			if f.Levels == arc.UnknownCount && f.Levels.UnmarshalJSON([]byte(value.Raw)) != nil {
				f.Levels = arc.UnknownCount // newer files use the key for a percentage
			}
		case "action_input":
			acted, err = true, f.readAction(value)
		case "action_name", "action":
			acted = acted || name == "action_name"
			if f.Action == arc.UnknownAction {
				err = f.Action.UnmarshalJSON([]byte(value.Raw))
			}
		case "type":
			analysis = strings.EqualFold(value.Str, "analysis")
			if strings.EqualFold(value.Str, "initial") {
				f.Action = arc.Reset
			}
		case "reasoning":
			f.Reasoning = value.String()
		case "error":
			failed = value.Type != gjson.Null && value.Type != gjson.False && value.String() != ""
		case "npy":
			frames++
			f.npy, err = base64.StdEncoding.DecodeString(value.Str)
		case "frame", "board":
			if value.Raw != "[]" && value.Type != gjson.Null {
				frames, err = frames+1, fmt.Errorf("want a list of grids, got %.40s", value.Raw)
			}
		}
		if err != nil && bad == nil {
			bad = fmt.Errorf("%s: %w", key.Str, err)
		}
		return true // the keys to come may show that this is no step at all
	}
	gjson.Parse(text).ForEach(visit)
	if bad == nil && f.Click == nil {
		bad = f.readDisplay(display)
	}
	switch {
	case analysis:
		return fields{}, nil
	case f.kind == record && frames == 0:
		return fields{Item: Item{Record: text}, kind: record}, nil
	case f.kind == scene && frames == 0:
		return fields{kind: scene}, nil
	case frames > 1 && bad == nil:
		return f, errors.New("the object has more than one frame")
	case failed && f.State == arc.UnknownState:
		return fields{kind: failure}, nil
	case frames > 0:
		f.kind = reply
		return f, bad
	case acted:
		return fields{Item: Item{Step: arc.Step{GUID: f.GUID}}, kind: frameless}, nil
	}
	return fields{}, nil
}

func (f *fields) readAction(input gjson.Result) (err error) {
	if !input.IsObject() {
		return f.Action.UnmarshalJSON([]byte(input.Raw))
	}
	var data gjson.Result
	input.ForEach(func(key, value gjson.Result) bool {
		switch strings.ToLower(key.Str) {
		case "id":
			err = f.Action.UnmarshalJSON([]byte(value.Raw))
		case "data":
			data = value
		case "reasoning":
			f.Reasoning = value.String()
		}
		return err == nil
	})
	if err != nil || f.Action != arc.Action6 {
		return err
	}
	f.Click, err = readClick(data)
	return err
}

var stringOrNaN = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|-?Infinity`) })

// withoutNaN puts null for what Python's json writes of an agent's odd floats.
func withoutNaN(text string) string {
	return stringOrNaN().ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '"' {
			return token
		}
		return "null"
	})
}
