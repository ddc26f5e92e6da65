package verify_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	g50tscreen "arcparse/parse/g50t"
	tr87screen "arcparse/parse/tr87"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
	"arcparse/verify/tr87"
)

func check(t *testing.T, published bool, records []*parse.Record) *verify.Report {
	t.Helper()
	verifier := verify.New(parse.Default())
	verifier.Published = published
	checker := verifier.NewChecker()
	for _, record := range records {
		_, err := checker.Check(record)
		testkit.Must(t, err)
	}
	return checker.Report()
}

func wantPass(t *testing.T, name string, report *verify.Report) {
	t.Helper()
	if report.Failed > 0 {
		t.Fatalf("%s: %s", name, &report.Failures[0])
	}
}

func wantAllAgreed(t *testing.T, path string) {
	t.Helper()
	records := testkit.Records(t, path)
	report := check(t, false, records)
	wantPass(t, path, report)
	if report.Agreed != len(records)-records[len(records)-1].Run-1 {
		t.Errorf("%s: more than each run's first frame is unchecked: %s", path, report)
	}
}

func TestTheEngineAgreesWithEveryStepOfTheFixtures(t *testing.T) {
	for _, name := range testkit.Fixtures {
		wantAllAgreed(t, testkit.Fixture(name))
	}
}

func TestTheEngineAgreesWithEveryStepOfTheCorpus(t *testing.T) {
	for _, pattern := range []string{"[gt]*/*.recording.*", "wild/*.recording.*", "wild/*-png"} {
		for _, path := range testkit.Corpus(t, pattern) {
			wantAllAgreed(t, path)
		}
	}
}

func TestPublishedRulesHaveCounterexamples(t *testing.T) {
	var broken []string
	rules := check(t, true, testkit.Records(t, testkit.Fixture("g50t-rare"))).Games[0].Rules
	for _, rule := range rules {
		if rule.False > 0 {
			broken = append(broken, rule.Name)
		}
	}
	for _, name := range []string{"me_steps_if_free", "hud_cursor_cycle", "switch_restarts_round"} {
		if !slices.Contains(broken, name) || len(rules) != 13 {
			t.Errorf("%s is not among the %v of %d that fail", name, broken, len(rules))
		}
	}
}

func TestUnknownActionsAreInferred(t *testing.T) {
	for _, name := range []string{"g50t-win", "g50t-rare", "tr87-wander"} {
		checker := verify.New(parse.Default()).NewChecker()
		for _, record := range testkit.Records(t, testkit.Fixture(name)) {
			action := record.Action
			record.Action = arc.UnknownAction
			verdict, err := checker.Check(record)
			testkit.Must(t, err)
			wantPass(t, name, checker.Report())
			if record.Step > 0 && record.World != nil && !slices.Contains(verdict.Inferred, action) {
				t.Fatalf("%s, step %d: %v is not among %v", name, record.Step, action, verdict.Inferred)
			}
		}
	}
}

// Genuine play never fails, wherever its recording begins and whatever is missing from it.
func TestExcerptsPass(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	paths := map[string]string{"stalls": testkit.Case("verify/g50t-stall-on-last-undo.jsonl.gz")}
	for _, name := range append(slices.Clone(testkit.Fixtures), "stalls") {
		if paths[name] == "" {
			paths[name] = testkit.Fixture(name)
		}
		steps := testkit.Steps(t, paths[name])
		for round := range 300 {
			from, parser := r.IntN(len(steps)-40), parse.Default().NewParser()
			if round == 0 { // at a level-up, and in a stalled rewind that looks like plain steps
				from = map[string]int{"g50t-win": 244, "g50t-rare": 726}[name]
			}
			var records []*parse.Record
			for _, step := range steps[from : from+40] {
				if round%3 == 1 {
					step.Action, step.State, step.Levels = arc.UnknownAction, arc.UnknownState, arc.UnknownCount
				}
				if round%3 != 2 || r.IntN(10) > 0 {
					records = append(records, new(parse.Record))
					testkit.Must(t, parser.Step(&step, records[len(records)-1]))
				}
			}
			wantPass(t, name+" from "+strings.TrimSpace(string(records[0].AppendKeys(nil))), check(t, false, records))
		}
	}
}

// play returns the records of random play on an engine, as read back from its pixels.
func play[W, S any, P model.State[W, S]](t *testing.T, game string, engine model.Engine[W, S], opening parse.World, r *rand.Rand) (records []*parse.Record) {
	t.Helper()
	states, err := engine.Open(any(opening).(*W))
	testkit.Must(t, err)
	state, action, parser := P(states[r.IntN(len(states))]), arc.Press(arc.Reset), parse.Default().NewParser()
	for n := range 200 {
		step := arc.Step{Grid: testkit.Draw(game, any(state.World(nil)).(parse.World))}
		step.Step, step.Action, step.State = n, action.ID, [...]arc.State{arc.NotFinished, arc.Win, arc.GameOver}[state.Status()]
		if step.State == arc.Win {
			step.Levels++
		}
		records = append(records, new(parse.Record))
		testkit.Must(t, parser.Step(&step, records[n]))
		if step.State == arc.Win {
			break
		}
		if keys := engine.Actions(); state.Status() == model.Lost {
			action = arc.Press(arc.Reset)
		} else if action.ID == arc.Reset || r.IntN(3) > 0 {
			action = keys[r.IntN(len(keys))]
		}
		state = state.Step(action)
	}
	return records
}

// The exclusions must cover all that the engine can do, not just what the fixtures hold.
func TestNoRuleIsFalseOnRandomPlay(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(8, 8))
	glyphs, _ := parse.Default().Named(tr87screen.Name)
	var published []parse.World
	for _, frame := range testkit.Openings(t)[:7] {
		record, _ := parse.Default().NewParser().Frame(frame)
		published = append(published, record.World)
	}
	for round := range 600 {
		for _, level := range []parse.World{testkit.Level(g50tscreen.Name, r), published[round%len(published)]} {
			records := play(t, g50tscreen.Name, g50t.Engine{}, level, r)
			wantPass(t, string(records[0].AppendJSON(nil)), check(t, false, records))
		}
		records := play(t, tr87screen.Name, tr87.NewEngine(glyphs.Codec.(*tr87screen.Game)), testkit.Level(tr87screen.Name, r), r)
		wantPass(t, string(records[0].AppendJSON(nil)), check(t, false, records))
	}
}

func TestSolvedLinesAreShort(t *testing.T) {
	t.Parallel()
	lengths := []int{17, 31, 64, 31, 50, 49, 43, 14, 25, 21, 21, 14, 23} // as docs/verify.md promises
	verifier, parser := verify.New(parse.Default()), parse.Default().NewParser()
	for i, frame := range testkit.Openings(t) {
		record, err := parser.Frame(frame)
		testkit.Must(t, err)
		solution, err := verifier.Solve(t.Context(), record)
		if err != nil || solution.Result != model.Solved || len(solution.Actions) != lengths[i] {
			t.Errorf("opening %d: got %+v, %v; want %d actions", i, solution, err, lengths[i])
		}
	}
}

func TestUnwinnableScenesAreNeverWonByChance(t *testing.T) {
	t.Parallel()
	r, verifier, results := rand.New(rand.NewPCG(9, 9)), verify.New(parse.Default()), map[model.Result]int{}
	glyphs, _ := parse.Default().Named(tr87screen.Name)
	for range 300 {
		opening := &parse.Record{World: testkit.Level(tr87screen.Name, r)}
		opening.Game = tr87screen.Name
		solution, err := verifier.Solve(t.Context(), opening)
		testkit.Must(t, err)
		results[solution.Result]++
		if solution.Result == model.Solved {
			continue
		}
		records := play(t, tr87screen.Name, tr87.NewEngine(glyphs.Codec.(*tr87screen.Game)), opening.World, r)
		if records[len(records)-1].State == arc.Win || solution.Reason == "" {
			t.Errorf("%+v, but random play wins %s", solution, opening.AppendJSON(nil))
		}
	}
	if results[model.Solved] < 30 || results[model.Unwinnable] < 30 || results[model.GaveUp] > 0 {
		t.Errorf("got %v", results)
	}
}

func TestFalseCountersFailAlsoAfterAGapOrWithoutAnOpening(t *testing.T) {
	for name, spoil := range map[string]func(r []*parse.Record) []*parse.Record{
		"a loss after a gap": func(r []*parse.Record) []*parse.Record {
			r[9].State = arc.GameOver
			return slices.Delete(r[:10], 3, 4)
		},
		"levels leapt in a gap":     func(r []*parse.Record) []*parse.Record { r[130].Step = 6; return append(r[:5], r[130]) },
		"play after a loss":         func(r []*parse.Record) []*parse.Record { r[8].State = arc.GameOver; return r[8:12] },
		"a win without a new level": func(r []*parse.Record) []*parse.Record { r[11].State = arc.Win; return r[8:12] },
	} {
		for _, fixture := range []string{"g50t-win", "tr87-win"} {
			if report := check(t, false, spoil(testkit.Records(t, testkit.Fixture(fixture)))); report.Failed != 1 {
				t.Errorf("%s, %s: %s", fixture, name, report.Summary())
			}
		}
	}
}

// Only the last level ends on a winning screen, but each other's animation ends on what it would be.
func TestTheEngineKnowsEveryLevelsWinningScreen(t *testing.T) {
	steps, err := testkit.ReadFile(t, testkit.Fixture("tr87-win"), recording.Options{Animation: true})
	testkit.Must(t, err)
	game, _ := parse.Default().Named(tr87screen.Name)
	var state *tr87.State
	for n, record := range testkit.Records(t, testkit.Fixture("tr87-win")) {
		if n > 0 {
			state = state.Step(record.Taken())
			if state.Status() != model.Cleared || record.State == arc.Win {
				continue
			}
			last := &steps[n].Animation[len(steps[n].Animation)-1]
			if seen, _ := parse.Default().NewParser().Frame(last); seen.Unexplained > 0 || state.Shows(seen.World.(*tr87screen.World)) == nil {
				t.Errorf("step %d, with %d unexplained:\n got %s\nwant %s", n, seen.Unexplained, state.World(nil).AppendJSON(nil), parse.AppendWorld(nil, seen.World))
			}
		}
		state, err = tr87.NewEngine(game.Codec.(*tr87screen.Game)).Start(record.World.(*tr87screen.World), tr87.Budgets[0])
		testkit.Must(t, err)
	}
}
