package verify_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	g50tscreen "arcparse/parse/g50t"
	"arcparse/verify"
	"arcparse/verify/g50t"
)

func wantWhole(t *testing.T, name string, report *verify.Report) {
	t.Helper()
	wantPass(t, name, report)
	if !report.Whole() {
		t.Errorf("%s: %s", name, report)
	}
}

func TestInterleavedRunsAreReadAndCheckedAsIfAlone(t *testing.T) {
	runs := [][][]byte{
		testkit.WithGUID(testkit.Lines(t, testkit.Fixture("g50t-win")), "a"),
		testkit.WithGUID(testkit.Lines(t, testkit.Fixture("g50t-rare"))[:600], "b"),
		testkit.WithGUID(testkit.Lines(t, testkit.Fixture("tr87-wander"))[:900], "a"), // with empty replies
		testkit.WithGUID(testkit.Lines(t, testkit.Fixture("tr87-win"))[:120], "c"),
	}
	mixed := testkit.RecordsOf(t, testkit.Interleave(rand.New(rand.NewPCG(12, 12)), runs...))
	report := check(t, false, mixed)
	wantWhole(t, "mixed", report)
	if report.Agreed != len(mixed)-len(runs) {
		t.Errorf("got %s", report)
	}
	worlds := map[int][]string{}
	for _, record := range mixed {
		worlds[record.Run] = append(worlds[record.Run], string(parse.AppendWorld(nil, record.World)))
	}
	for i, lines := range runs {
		alone := testkit.RecordsOf(t, lines)
		found := false
		for _, got := range worlds {
			found = found || slices.EqualFunc(got, alone, func(text string, r *parse.Record) bool { return text == string(parse.AppendWorld(nil, r.World)) })
		}
		if !found {
			t.Errorf("run %d is not read as it is alone", i)
		}
	}
	// A step that is left out may have been any run's.
	wantPass(t, "with gaps", check(t, false, slices.DeleteFunc(mixed, func(r *parse.Record) bool { return r.Step%37 == 36 })))
}

func TestAFullResetStartsAfresh(t *testing.T) {
	win, generated := testkit.Lines(t, testkit.Fixture("g50t-win")), testkit.Lines(t, testkit.Fixture("g50t-newlevels"))
	lines := testkit.WithGUID(slices.Concat(win[:30], win[:9], generated[:9], win[5:9], win[:30]), "one")
	report := check(t, false, testkit.RecordsOf(t, lines))
	if len(report.Failures) == 0 || report.Failures[0].Step != 48 || report.Failures[len(report.Failures)-1].Step > 51 {
		t.Errorf("want only the steps that no full reset led to to fail, got %s", report.Summary())
	}
}

func TestAFullResetExcusesOnlyAnOpening(t *testing.T) {
	for _, action := range []arc.ActionID{arc.Reset, arc.Action2} {
		steps := slices.Delete(testkit.Steps(t, testkit.Fixture("g50t-win"))[:16], 5, 12)
		steps[5].FullReset, steps[5].Action = true, action
		if report := check(t, false, parseAll(t, steps)); report.Failed == 0 {
			t.Errorf("with %v: %s", action, report.Summary())
		}
	}
}

func TestALevelUpOrAWinMayBeSentAgain(t *testing.T) {
	for _, name := range []string{"g50t-win", "tr87-win"} {
		genuine := testkit.Steps(t, testkit.Fixture(name))
		var steps []arc.Step
		for n, step := range genuine {
			steps = append(steps, step)
			if n > 0 && step.Levels > genuine[n-1].Levels {
				steps = append(steps, step, step)
			}
		}
		wantWhole(t, name, check(t, false, parseAll(t, steps)))
		for from := range len(steps) - 1 {
			if steps[from].Step == steps[from+1].Step {
				wantPass(t, name+", cut", check(t, false, parseAll(t, steps[from:])))
			}
		}
	}
}

// In its first ticks a level can look untouched although a cart is out, so that the parser has its home wrong.
func TestRandomPlayPassesFromAnyOfItsFirstTicks(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(13, 13))
	fifth, _ := parse.Default().NewParser().Frame(testkit.Openings(t)[4])
	for range 300 {
		for _, level := range []parse.World{fifth.World, testkit.Level(g50tscreen.Name, r)} {
			var steps []arc.Step
			for _, record := range play(t, g50tscreen.Name, g50t.Engine{}, level, r) {
				steps = append(steps, arc.Step{Header: record.Header, Grid: testkit.Draw(g50tscreen.Name, record.World)})
			}
			for from := 1; from < min(4, len(steps)); from++ {
				records := parseAll(t, steps[from:])
				if len(records[0].Unsettled) > 0 {
					continue // the parser has no reading to go on from
				}
				wantPass(t, string(records[0].AppendJSON(nil)), check(t, false, records))
			}
		}
	}
}
