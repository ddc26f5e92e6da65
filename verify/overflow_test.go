package verify_test

import (
	"testing"

	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/verify"
	"arcparse/verify/model"
)

// secretClicks is so many that two unknown ones leave more states open than are held.
const secretClicks = 30

// A secretState remembers every click, and shows none.
type secretState struct{ clicks string }

func (s *secretState) Step(a arc.Action) *secretState {
	if a.ID == arc.Reset {
		return &secretState{}
	}
	return &secretState{s.clicks + a.String()}
}

func (s *secretState) Shows(w *lampWorld) *secretState {
	if *w != (lampWorld{}) {
		return nil
	}
	return s
}

func (*secretState) Status() model.Status            { return model.Playing }
func (*secretState) Fresh() bool                     { return false }
func (*secretState) World(*lampWorld) *lampWorld     { return &lampWorld{} }
func (*secretState) Adopt(*lampWorld) *secretState   { return nil }
func (s *secretState) Equal(other *secretState) bool { return *s == *other }

type secretEngine struct {
	model.Engine[lampWorld, secretState] // for Solve, which is not called
}

func (secretEngine) Actions() (clicks []arc.Action) {
	for col := range secretClicks {
		clicks = append(clicks, arc.Click(pixels.Point{Col: col}))
	}
	return clicks
}

func (secretEngine) Open(*lampWorld) ([]*secretState, error)      { return []*secretState{{}}, nil }
func (secretEngine) Resume(*lampWorld, arc.Action) []*secretState { return nil }
func (secretEngine) SameBoard(_, _ *lampWorld) bool               { return true }
func (secretEngine) Rules() []model.Rule[lampWorld, secretState]  { return nil }

func TestARunThatIsLostIsNotExcusedByAnOldGap(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games, verify.Define("lamp", func(lampCodec) secretEngine { return secretEngine{} }))
	reset := reply(games, "lamp", `{"id":"RESET"}`, lampAt(0, 0))
	gap := `{"game_id":"lamp","action_input":{"id":"ACTION1"}}` + "\n"
	unknown := reply(games, "lamp", "null", lampAt(0, 0))
	impossible := reply(games, "lamp", clickOn(0, 0), lampAt(1, 1))

	report, err := verifier.Check(t.Context(), recordsOf(games, reset, gap, reset, unknown, unknown, impossible))
	if err != nil || report.Outcome() != verify.Incomplete {
		t.Errorf("got %v, %s: %s", err, report.Outcome(), report)
	}
}
