package verify_test

// The game here is played by clicks, and has rules but no engine. A click lights
// the pixel under it, and the lamp that was lit goes out.

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/model"
)

type lampWorld struct {
	Lit pixels.Point `json:"lit"`
}

func (*lampWorld) Validate() error { return nil }

type lampCodec struct{}

const lampColor = 11

func (lampCodec) Read(_ *lampWorld, frame *pixels.Grid) *lampWorld {
	at := max(slices.Index(frame.Bytes()[:], lampColor), 0)
	return &lampWorld{pixels.Point{Row: at / pixels.Size, Col: at % pixels.Size}}
}

func (lampCodec) Draw(w *lampWorld, frame *pixels.Grid) {
	frame.Fill(pixels.Screen, 0)
	frame.Set(w.Lit, lampColor)
}

func (lampCodec) Follow(*lampWorld, *pixels.Grid) *lampWorld { return nil }
func (lampCodec) Plausible(*lampWorld) bool                  { return true }
func (lampCodec) SameLevel(_, _ *lampWorld) bool             { return true }
func (lampCodec) Regions(*lampWorld) []pixels.Region         { return nil }

func lampGames(t *testing.T) parse.Games {
	t.Helper()
	open := func(*configs.Config) (lampCodec, error) { return lampCodec{}, nil }
	games, err := parse.NewGames(configs.Default(), parse.Define("lamp", open))
	testkit.Must(t, err)
	return games
}

// reply returns a line of a recording, which shows a world.
func reply(games parse.Games, name, action string, w parse.World) string {
	var frame pixels.Grid
	game, _ := games.Named(name)
	game.Draw(w, &frame)
	grid := strings.ReplaceAll(fmt.Sprint(frame), " ", ",")
	const line = `{"game_id":%q,"frame":[%s],"action_input":%s,"state":"NOT_FINISHED","levels_completed":0}` + "\n"
	return fmt.Sprintf(line, name, grid, action)
}

func recordsOf(games parse.Games, lines ...string) *parse.Reader {
	text := strings.NewReader(strings.Join(lines, ""))
	return games.NewReader(recording.NewReader(text, "run", recording.Options{}))
}

func clickOn(row, col int) string {
	return fmt.Sprintf(`{"id":"ACTION6","data":{"x":%d,"y":%d}}`, col, row)
}

func lampAt(row, col int) *lampWorld { return &lampWorld{pixels.Point{Row: row, Col: col}} }

type lampTransition = model.Transition[lampWorld, model.NoState]

func isClick(t *lampTransition) string {
	return model.Unless(t.Action.HasClick, "the action is no click")
}

var clickLights = model.Rule[lampWorld, model.NoState]{
	Name:      "click_lights",
	Statement: "A click lights the pixel under it.",
	Scope:     model.All(model.InLevel, isClick),
	Check:     func(t *lampTransition) *model.Mismatch { return model.Want("lit", t.Action.Click, t.After.Lit) },
}

func TestAClickGameIsCheckedByRulesAlone(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games)
	testkit.Must(t, verify.Add(verifier, "lamp", clickLights))
	var earlierClicks []string
	testkit.Must(t, verify.Add(verifier, "lamp", model.Rule[lampWorld, model.NoState]{
		Name: "looks_back",
		Check: func(t *lampTransition) *model.Mismatch {
			earlierClicks = nil
			for _, moment := range t.Earlier {
				earlierClicks = append(earlierClicks, moment.Action.String())
			}
			return nil
		},
	}))

	report, err := verifier.Check(t.Context(), recordsOf(games,
		reply(games, "lamp", `{"id":"RESET"}`, lampAt(0, 0)),
		reply(games, "lamp", clickOn(3, 9), lampAt(3, 9)),
		reply(games, "lamp", `{"id":"ACTION1"}`, lampAt(3, 9)),
		reply(games, "lamp", clickOn(5, 7), lampAt(7, 5)), // row and column mixed up
		reply(games, "lamp", clickOn(1, 2), lampAt(1, 2)),
	))
	testkit.Must(t, err)

	rule := report.Games[0].Rules[0]
	if report.Outcome() != verify.Failed || rule.Applied != 3 || rule.False != 1 || report.RulesOnly != 4 {
		t.Fatalf("got %s", report)
	}
	failure := report.Failures[0]
	if failure.Step != 3 || failure.Mismatches[0].Error() != "lit: expected [5,7], seen [7,5]" || failure.Picture == nil {
		t.Errorf("got %s", &failure)
	}
	if want := []string{"ACTION6 at [3,9]", "ACTION1", "ACTION6 at [5,7]"}; !slices.Equal(earlierClicks, want) {
		t.Errorf("the last step looks back at %q, want %q", earlierClicks, want)
	}
}

func TestRulesAloneNeverPassWhatTheyDidNotSee(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games)
	opening := reply(games, "lamp", `{"id":"RESET"}`, lampAt(0, 0))
	if _, err := verifier.Check(t.Context(), recordsOf(games, opening)); !strings.Contains(fmt.Sprint(err), "has no engine") {
		t.Errorf("with neither rules nor an engine: got %v", err)
	}

	testkit.Must(t, verify.Add(verifier, "lamp", clickLights))
	frameless := `{"game_id":"lamp","action_input":{"id":"ACTION1"}}` + "\n"
	for name, lines := range map[string][]string{
		"an unknown action": {opening, reply(games, "lamp", "null", lampAt(1, 1))},
		"a gap":             {opening, frameless, reply(games, "lamp", clickOn(2, 2), lampAt(1, 1))},
	} {
		report, err := verifier.Check(t.Context(), recordsOf(games, lines...))
		if err != nil || report.Outcome() != verify.Incomplete || report.Failed > 0 {
			t.Errorf("%s: got %v, %s", name, err, report)
		}
	}
	record := &parse.Record{Game: "lamp", World: lampAt(0, 0)}
	if _, err := verifier.Solve(t.Context(), record); !strings.Contains(fmt.Sprint(err), "has no engine") {
		t.Errorf("solving: got %v", err)
	}
}

// A lampState is the game's engine, for the test that an engine gets the click too.
type lampState struct{ lit pixels.Point }

func (s *lampState) Step(a arc.Action) *lampState {
	if a.Click == s.lit {
		return s // nothing changes
	}
	return &lampState{a.Click}
}

func (s *lampState) Shows(w *lampWorld) *lampState {
	if s.lit != w.Lit {
		return nil
	}
	return s
}

func (*lampState) Status() model.Status          { return model.Playing }
func (*lampState) Fresh() bool                   { return true }
func (s *lampState) World(*lampWorld) *lampWorld { return &lampWorld{s.lit} }
func (*lampState) Adopt(w *lampWorld) *lampState { return &lampState{w.Lit} }
func (s *lampState) Equal(other *lampState) bool { return *s == *other }

type lampEngine struct {
	model.Engine[lampWorld, lampState] // for what a run that is recorded whole does not call
}

func (lampEngine) Actions() []arc.Action                      { return []arc.Action{arc.Click(pixels.Point{})} }
func (lampEngine) Open(w *lampWorld) ([]*lampState, error)    { return []*lampState{{w.Lit}}, nil }
func (lampEngine) Resume(*lampWorld, arc.Action) []*lampState { return nil }
func (lampEngine) SameBoard(_, _ *lampWorld) bool             { return true }
func (lampEngine) Rules() []model.Rule[lampWorld, lampState]  { return nil }

func TestAnEngineGetsTheClick(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games, verify.Define("lamp", func(lampCodec) lampEngine { return lampEngine{} }))
	testkit.Must(t, verify.Add(verifier, "lamp", clickLights)) // which needs none, and works beside one
	report, err := verifier.Check(t.Context(), recordsOf(games,
		reply(games, "lamp", `{"id":"RESET"}`, lampAt(0, 0)),
		reply(games, "lamp", clickOn(3, 9), lampAt(3, 9)),
		reply(games, "lamp", clickOn(5, 7), lampAt(7, 5)),
	))
	testkit.Must(t, err)
	var checks []string
	for _, failure := range report.Failures {
		checks = append(checks, fmt.Sprint(failure.Step, " ", failure.Check))
	}
	if report.Agreed != 1 || !slices.Equal(checks, []string{"2 engine", "2 click_lights"}) {
		t.Errorf("got %q, %s", checks, report)
	}
}

func TestAnotherClickIsNoRepeatOfTheLastReply(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games, verify.Define("lamp", func(lampCodec) lampEngine { return lampEngine{} }))
	report, err := verifier.Check(t.Context(), recordsOf(games,
		reply(games, "lamp", `{"id":"RESET"}`, lampAt(0, 0)),
		reply(games, "lamp", clickOn(3, 9), lampAt(3, 9)),
		reply(games, "lamp", clickOn(5, 7), lampAt(3, 9)),
	))
	if err != nil || report.Failed != 1 {
		t.Errorf("got %v, %s", err, report)
	}
}

func TestRulesGetTheStatesOfAStepThatChangesNothing(t *testing.T) {
	games := lampGames(t)
	verifier := verify.New(games, verify.Define("lamp", func(lampCodec) lampEngine { return lampEngine{} }))
	testkit.Must(t, verify.Add(verifier, "lamp", model.Rule[lampWorld, lampState]{
		Name: "has_states",
		Check: func(t *model.Transition[lampWorld, lampState]) *model.Mismatch {
			return model.Want("states", true, t.Was != nil && t.Now != nil)
		},
	}))
	report, err := verifier.Check(t.Context(), recordsOf(games,
		reply(games, "lamp", `{"id":"RESET"}`, lampAt(3, 9)),
		reply(games, "lamp", clickOn(3, 9), lampAt(3, 9)),
	))
	if err != nil || report.Failed > 0 || report.Games[0].Rules[0].Applied != 1 {
		t.Errorf("got %v, %s", err, report)
	}
}
