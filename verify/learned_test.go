package verify_test

import (
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/verify"
)

var ls20 = testkit.Path("fixtures/anygame/ls20.jsonl.zst")

// learnedVerifier returns one with the kinds and rules of a recording.
func learnedVerifier(t *testing.T, path string) (*verify.Verifier, parse.Games) {
	study := gamefile.NewStudy("", learn.Options{})
	defer study.Close()
	for _, step := range testkit.Steps(t, path) {
		testkit.Must(t, study.Add(&step))
	}
	_, game, _ := study.Result()
	learned, _, err := study.Rules(t.Context(), nil)
	testkit.Must(t, err)
	games := parse.Default().WithLearning(parse.Learning{Options: learn.Options{Game: game}, NoRules: true})
	v := verify.New(games)
	v.Learned = learned
	return v, games
}

func checkSteps(t *testing.T, v *verify.Verifier, games parse.Games, steps []arc.Step) *verify.Report {
	parser, checker := games.NewParser(), v.NewChecker()
	for i := range steps {
		var record parse.Record
		testkit.Must(t, parser.Step(&steps[i], &record))
		_, err := checker.Check(&record)
		testkit.Must(t, err)
	}
	return checker.Report()
}

// withPlayerMoved returns ls20's frame with the player moved by some shift, or nil if it would leave the screen.
func withPlayerMoved(record *parse.Record, by pixels.Point) *pixels.Grid {
	w := record.World.(*world.World).Clone()
	i := slices.IndexFunc(w.Pieces, func(p world.Piece) bool { return p.Look.Kind == "blue_orange_5x5" })
	if i < 0 || !w.Pieces[i].Box().Move(by).In(pixels.Box{Height: 60, Width: 64}) {
		return nil
	}
	w.Pieces[i].At = w.Pieces[i].At.Add(by)
	frame := new(pixels.Grid)
	w.Draw(frame)
	return frame
}

// catchSeededFaults puts the player of ls20 in a wrong place in one step after another.
func catchSeededFaults(t *testing.T, learnedFrom string, every int) {
	v, games := learnedVerifier(t, learnedFrom)
	steps, records := testkit.Steps(t, ls20), testkit.Records(t, ls20)
	if clean := checkSteps(t, v, games, steps); clean.Failed > 0 || clean.Agreed < 340 {
		t.Fatalf("the recording as it is: %v", clean)
	}
	ways := map[arc.ActionID]pixels.Point{
		arc.Action1: {Row: -5}, arc.Action2: {Row: 5}, arc.Action3: {Col: -5}, arc.Action4: {Col: 5},
	}
	seeded := map[string]int{}
	for n := 10; n < len(steps); n += every {
		isPlain := func(s arc.Step) bool { return s.State == arc.NotFinished && s.Action.IsPlay() && s.Grid != nil }
		if !isPlain(steps[n]) || !isPlain(steps[n-1]) || records[n-1].World.(*world.World).Bars[0].Fill == 0 {
			continue
		}
		fault, by := "teleport", pixels.Point{Row: -10, Col: 10}
		if slices.Equal(steps[n].Grid[:60], steps[n-1].Grid[:60]) {
			fault, by = "wall", ways[steps[n].Action]
		}
		faulty := slices.Clone(steps[:n+1])
		faulty[n].Grid = withPlayerMoved(records[n], by)
		if faulty[n].Grid == nil {
			continue
		}
		seeded[fault]++
		failures := checkSteps(t, v, games, faulty).Failures
		if len(failures) == 0 || failures[0].Step != n || len(failures[0].Picture) == 0 ||
			!strings.HasPrefix(failures[0].Mismatches[0].Field, "blue_orange_5x5 #") {
			t.Errorf("a %s in step %d gives %v", fault, n, failures)
		}
	}
	t.Log(seeded)
	if seeded["teleport"] == 0 || seeded["wall"] == 0 {
		t.Errorf("only %v were seeded", seeded)
	}
}

func TestLearnedRulesCatchSeededFaults(t *testing.T) { catchSeededFaults(t, ls20, 13) }

func TestRulesFromTheCorpusCatchSeededFaults(t *testing.T) {
	catchSeededFaults(t, testkit.Corpus(t, "play/ls20.recording.jsonl.gz")[0], 1)
}

func TestAStepThatNoRuleCoversIsUnchecked(t *testing.T) {
	v, games := learnedVerifier(t, ls20)
	steps := testkit.Steps(t, ls20)[:20]
	steps[10].Action = arc.Action5
	report := checkSteps(t, v, games, steps)
	if report.Unchecked["no rule covers it"] != 1 || report.Failed > 0 || report.Whole() {
		t.Errorf("got %v", report)
	}
}

func TestAnEngineIsRightWhereItIsSure(t *testing.T) {
	for _, name := range testkit.Fixtures {
		checker := verify.New(parse.Default()).NewChecker()
		steps := testkit.Steps(t, testkit.Fixture(name))
		sure := 0
		for i, record := range testkit.Records(t, testkit.Fixture(name)) {
			step := &steps[i]
			got := checker.Predict(step.Taken())
			if got.Sure && step.Grid != nil && step.Action.IsPlay() && step.Run == steps[i-1].Run {
				sure++
				if *got.Frame != *step.Grid {
					t.Errorf("%s, step %d: another frame came", name, i)
				}
			}
			_, err := checker.Check(record)
			testkit.Must(t, err)
		}
		if sure < len(steps)/2 {
			t.Errorf("%s: sure of %d of %d", name, sure, len(steps))
		}
	}
}
