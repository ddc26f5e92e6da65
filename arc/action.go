package arc

import (
	"fmt"

	"github.com/tidwall/gjson"

	"arcparse/pixels"
)

// An ActionID names an action, as the game's API does. The zero value means
// unknown, and is null in JSON.
type ActionID uint8

// The actions. Action6 is a click, and the others are keys.
const (
	UnknownAction ActionID = iota
	Reset
	Action1
	Action2
	Action3
	Action4
	Action5
	Action6
	Action7
)

var actionNames = []string{"", "RESET", "ACTION1", "ACTION2", "ACTION3", "ACTION4", "ACTION5", "ACTION6", "ACTION7"}

func (id ActionID) String() string { return actionNames[id] }

// IsPlay reports whether the action is known, and is not RESET.
func (id ActionID) IsPlay() bool { return id > Reset }

// MarshalJSON implements [encoding/json.Marshaler].
func (id ActionID) MarshalJSON() ([]byte, error) { return appendName(nil, id.String()), nil }

// UnmarshalJSON accepts a name in either case, a number with 0 for RESET, or null.
func (id *ActionID) UnmarshalJSON(text []byte) error {
	value := gjson.ParseBytes(text)
	digits := value.String()
	if len(digits) == 1 && digits[0] >= '0' && digits[0] <= '7' {
		*id = Reset + ActionID(digits[0]-'0')
		return nil
	}
	index, err := lookUp(value, "an action", actionNames)
	*id = ActionID(index)
	return err
}

// An Action is all that a player did in one step. Actions can be compared with ==.
type Action struct {
	ID ActionID
	// Click is the pixel that was clicked, if HasClick is set. It may be off the screen.
	Click    pixels.Point
	HasClick bool
}

// Press returns the action of a key, or of RESET.
func Press(id ActionID) Action { return Action{ID: id} }

// Presses returns the actions of some keys.
func Presses(ids ...ActionID) []Action {
	actions := make([]Action, len(ids))
	for i, id := range ids {
		actions[i] = Press(id)
	}
	return actions
}

// Click returns the action that clicks a pixel.
func Click(at pixels.Point) Action { return Action{ID: Action6, Click: at, HasClick: true} }

func (a Action) String() string {
	if !a.HasClick {
		return a.ID.String()
	}
	return fmt.Sprintf("%s at %s", a.ID, a.Click)
}

// MarshalJSON gives the name of a key. It gives a click as the game's API takes
// it, with x for the column: {"id":"ACTION6","data":{"x":3,"y":9}}.
func (a Action) MarshalJSON() ([]byte, error) {
	if !a.HasClick {
		return a.ID.MarshalJSON()
	}
	return fmt.Appendf(nil, `{"id":"%s","data":{"x":%d,"y":%d}}`, a.ID, a.Click.Col, a.Click.Row), nil
}
