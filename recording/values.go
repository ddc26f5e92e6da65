package recording

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
)

// An Action is a key that the player pressed. The zero value means unknown,
// and is null in JSON.
type Action uint8

// The actions.
const (
	UnknownAction Action = iota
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

func (a Action) String() string { return actionNames[a] }

// MarshalJSON implements [encoding/json.Marshaler].
func (a Action) MarshalJSON() ([]byte, error) { return appendName(nil, a.String()), nil }

// UnmarshalJSON accepts a name in either case, a number with 0 for RESET, or null.
func (a *Action) UnmarshalJSON(text []byte) error { return a.set(gjson.ParseBytes(text)) }

func (a *Action) set(value gjson.Result) error {
	if id := value.String(); len(id) == 1 && id[0] >= '0' && id[0] <= '7' {
		*a = Reset + Action(id[0]-'0')
		return nil
	}
	i, err := lookUp(value, "an action", actionNames)
	*a = Action(i)
	return err
}

// A State says whether the game goes on. The zero value means unknown, and is
// null in JSON.
type State uint8

// The states. NotStarted is an older name of NotPlayed.
const (
	UnknownState State = iota
	NotFinished
	Win
	GameOver
	NotPlayed
	NotStarted
)

var stateNames = []string{"", "NOT_FINISHED", "WIN", "GAME_OVER", "NOT_PLAYED", "NOT_STARTED"}

func (s State) String() string { return stateNames[s] }

// MarshalJSON implements [encoding/json.Marshaler].
func (s State) MarshalJSON() ([]byte, error) { return appendName(nil, s.String()), nil }

// UnmarshalJSON accepts a name in either case, or null.
func (s *State) UnmarshalJSON(text []byte) error { return s.set(gjson.ParseBytes(text)) }

func (s *State) set(value gjson.Result) error {
	i, err := lookUp(value, "a state", stateNames)
	*s = State(i)
	return err
}

// lookUp also takes a name as Python prints an enum, such as GameState.WIN.
func lookUp(value gjson.Result, what string, names []string) (int, error) {
	name := strings.TrimSpace(value.String())
	if value.Type == gjson.String {
		name = name[strings.LastIndexByte(name, '.')+1:]
	}
	for i, known := range names {
		if len(name) == len(known) && strings.EqualFold(name, known) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%.40s is not %s; want one of %s", value.Raw, what, strings.Join(names[1:], ", "))
}

func appendName(dst []byte, name string) []byte {
	if name == "" {
		return append(dst, "null"...)
	}
	return append(append(append(dst, '"'), name...), '"')
}

// A Count is a number that an input may lack.
type Count int

// UnknownCount is null in JSON.
const UnknownCount Count = -1

func (c Count) appendJSON(dst []byte) []byte {
	if c == UnknownCount {
		return append(dst, "null"...)
	}
	return jsonio.Int(dst, int(c))
}

// MarshalJSON implements [encoding/json.Marshaler].
func (c Count) MarshalJSON() ([]byte, error) { return c.appendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (c *Count) UnmarshalJSON(text []byte) error { return c.set(gjson.ParseBytes(text)) }

func (c *Count) set(value gjson.Result) error {
	n, err := value.Num, error(nil)
	switch value.Type {
	case gjson.Null:
		*c = UnknownCount
		return nil
	case gjson.Number:
	default:
		n, err = strconv.ParseFloat(strings.TrimSpace(value.Str), 64)
	}
	if err != nil || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
		return fmt.Errorf("%.40s is not a count", value.Raw)
	}
	*c = Count(n)
	return nil
}
