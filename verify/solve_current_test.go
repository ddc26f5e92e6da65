package verify_test

import (
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/verify"
	"arcparse/verify/model"
)

// linesAlong solves from some of the steps of a fixture, and wants each line to clear its level on the engine.
func linesAlong(t *testing.T, name string, wanted func(*parse.Record) bool) map[int]*verify.Line {
	t.Helper()
	lines := map[int]*verify.Line{}
	checker := verify.New(parse.Default()).NewChecker()
	for _, record := range testkit.Records(t, testkit.Fixture(name)) {
		_, err := checker.Check(record)
		testkit.Must(t, err)
		if !wanted(record) {
			continue
		}
		line, err := checker.SolveCurrent(t.Context())
		testkit.Must(t, err)
		lines[record.Step] = line
		if record.State == arc.Win {
			continue
		}
		if line.Result != model.Solved || !checker.Predict(line.Actions...).Cleared {
			t.Errorf("%s, step %d: got %+v", name, record.Step, line.Solution)
		}
	}
	return lines
}

func TestALineFromAWinningRunIsNoLongerThanTheRestOfIt(t *testing.T) {
	for name, every := range map[string]int{"g50t-win": 13, "tr87-win": 1} {
		records := testkit.Records(t, testkit.Fixture(name))
		for step, line := range linesAlong(t, name, func(r *parse.Record) bool { return r.Step%every == 0 }) {
			left := 0
			for step+left+1 < len(records) && records[step+left].Levels == records[step].Levels {
				left++
			}
			if len(line.Actions) > left {
				t.Errorf("%s, step %d: %d actions, where the run took %d", name, step, len(line.Actions), left)
			}
		}
	}
}

func TestALostOrSpoiltLevelIsSolvedAfterAReset(t *testing.T) {
	for name, every := range map[string]int{"g50t-rare": 211, "tr87-wander": 23} {
		wanted := func(r *parse.Record) bool {
			return r.Step%every == 0 || r.State == arc.GameOver && r.Levels < 2
		}
		resets := 0
		for step, line := range linesAlong(t, name, wanted) {
			if len(line.Actions) == 0 || line.Actions[0].ID != arc.Reset {
				continue
			}
			resets++
			if line.Reason == "" {
				t.Errorf("%s, step %d: nothing says why the line begins with RESET", name, step)
			}
		}
		if resets == 0 {
			t.Errorf("%s: no line begins with RESET", name)
		}
	}
}
