package arc

import "github.com/tidwall/gjson"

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

// IsOver reports whether the game is won or lost.
func (s State) IsOver() bool { return s == Win || s == GameOver }

// IsUnplayed reports whether the game has not begun.
func (s State) IsUnplayed() bool { return s == NotPlayed || s == NotStarted }

// MarshalJSON implements [encoding/json.Marshaler].
func (s State) MarshalJSON() ([]byte, error) { return appendName(nil, s.String()), nil }

// UnmarshalJSON accepts a name in either case, or null.
func (s *State) UnmarshalJSON(text []byte) error {
	index, err := lookUp(gjson.ParseBytes(text), "a state", stateNames)
	*s = State(index)
	return err
}
