package recording_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/recording"
)

func TestEmptyRepliesCarryTheLastCounters(t *testing.T) {
	const empty = `{"frame": [], "state": "GAME_OVER", "levels_completed": 0, "guid": null, "action_input": {"id": 1}}`
	steps, err := read(line(0) + empty)
	testkit.Must(t, err)
	s := steps[1]
	carriesOn := s.Levels == 2 && s.Run == 0 && s.Game == "ab12"
	if s.Grid != nil || !carriesOn {
		t.Errorf("got %+v", s)
	}
}

func TestRunsMayInterleaveUpToTheLimit(t *testing.T) {
	for runs, want := range map[int]string{arc.MaxRuns: "<nil>", arc.MaxRuns + 1: "more than the limit of 1024 runs"} {
		var text strings.Builder
		for n := range 2 * runs {
			fmt.Fprintf(&text, `{"guid": "%d", "frame": [], "state": "GAME_OVER"}`, n%runs)
		}
		steps, err := read(text.String())
		inWrongRun := func(s arc.Step) bool { return s.Run != s.Step%runs }
		if !strings.Contains(fmt.Sprint(err), want) || slices.ContainsFunc(steps, inWrongRun) {
			t.Errorf("%d runs: got %d steps and %v", runs, len(steps), err)
		}
	}
}

func TestStepsWithoutAGUIDFindTheirRun(t *testing.T) {
	step := func(game, guid, state string, levels int) string {
		return fmt.Sprintf(`{"game_id": %q, "guid": %q, "state": %q, "score": %d, "action": 1, "board": %s}`,
			game, guid, state, levels, grid(0))
	}
	a := step("x", "a", "NOT_FINISHED", 0)
	b := step("x", "b", "NOT_FINISHED", 0)
	won := step("x", "a", "WIN", 1)
	// These have no guid, and are named by their game and the levels that are done.
	x0 := step("x", "", "", 0)
	x2 := step("x", "", "", 2)
	y0 := step("y", "", "", 0)
	const empty = `{"frame": [], "state": "WIN"}`
	const frameless = `{"action_input": {"id": 1}}`
	// Each step is given as its run, with the steps that it missed after a plus.
	for text, want := range map[string]string{
		a + b + won + b + empty:   "0 1 0 1 0 ",
		a + won + b + empty:       "0 0 1 1 ",
		a + b + frameless + b + a: "0 1 1+1 0+1 ",
		x2 + y0 + x2 + y0 + x0:    "0 1 0 1 2 ",
	} {
		steps, err := read(text)
		got := ""
		for _, s := range steps {
			got += strings.TrimSuffix(fmt.Sprintf("%d+%d", s.Run, s.Missed), "+0") + " "
		}
		if err != nil || got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestAWorldRecordAmongFramesKeepsItsPlaceAndLeavesTheirRunAlone(t *testing.T) {
	const record = `{"step":7,"world":null}`
	const empty = `{"frame": [], "state": "GAME_OVER"}`
	// A RESET is held back until a real action shows, and the record must wait behind it.
	for _, first := range []string{reply(0, `"RESET"`), reply(0, `"ACTION1"`)} {
		r := recording.NewReader(strings.NewReader(first+record+empty), "in", recording.Options{})
		var got []string
		for item, err := r.NextItem(); err == nil; item, err = r.NextItem() {
			got = append(got, fmt.Sprint(item.Step.Step, " ", item.Step.Levels, " ", item.Record))
		}
		if want := []string{"0 2 ", "1 -1 " + record, "2 2 "}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
