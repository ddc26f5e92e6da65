package rules_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

func TestEachMechanicIsLearned(t *testing.T) {
	games := []struct {
		name, layout string
		act          func(*game, arc.Action)
		choose       func(*game, *rand.Rand) arc.Action
	}{
		{"walls", yard, walk, anyArrow},
		{"crates", "######## #@.....# #..c...# #...c..# #.c....# #......# ######## ", walk, anyArrow},
		{"a patrol", "######## #@.....# #......# #......# ######## #e.....# ########", walkBesidePatrol, anyArrow},
		{"a cycle of colours", ". .1.2.3 . .3.1.1 . .2.2.3", cycle, (*game).clickCell},
		{"a ring", ". . .121343 . . ...b", turnRing, (*game).clickCell},
	}
	for _, c := range games {
		t.Run(c.name, func(t *testing.T) {
			g, p := newGame(c.layout, c.act), newPlayer(rules.Options{})
			p.open(g)
			p.wander(g, 150, c.choose)
			if wrong := p.wander(g, 100, c.choose); wrong > 2 {
				t.Errorf("%d of 100 predictions are wrong, by\n%s", wrong, sentences(p.model.Rules()))
			}
		})
	}
}

func sentences(all []rules.Rule) (text string) {
	for _, rule := range all {
		text += rule.Sentence() + "\n"
	}
	return text
}

// trained returns a player who knows the yard.
func trained() (*player, *game) {
	g, p := newGame(yard, walk), newPlayer(rules.Options{})
	p.open(g)
	p.wander(g, 100, anyArrow)
	return p, g
}

func TestRulesHoldInTheNextLevel(t *testing.T) {
	p, _ := trained()
	g := newGame("######## #..#...# #....#.# ##.@...# #...#..# #......# ##.....# ########", walk)
	p.level++
	p.see(g.frame(), arrows[0], arc.NotFinished)
	if wrong := p.wander(g, 60, anyArrow); wrong > 0 {
		t.Errorf("%d predictions are wrong, by\n%s", wrong, sentences(p.model.Rules()))
	}
}

func TestAChainEndsWherePlayDoes(t *testing.T) {
	p, g := trained()
	var chain []arc.Action
	ahead := g.clone()
	for range 30 {
		chain = append(chain, anyArrow(g, p.random))
		ahead.play(chain[len(chain)-1])
		got := p.model.Predict(chain...)
		var drawn pixels.Grid
		got.World.Draw(&drawn)
		if *got.Frame != *ahead.frame() || drawn != *got.Frame || len(got.Rules) == 0 {
			t.Fatalf("after %v, by %v", chain, got.Rules)
		}
	}
}

func TestAskingChangesNothing(t *testing.T) {
	const layout = "######## #@.....# #..c...# #.c.c..# ######## #e.....# ########"
	g, asker, quiet := newGame(layout, walkBesidePatrol), newPlayer(rules.Options{}), newPlayer(rules.Options{})
	asker.open(g)
	quiet.open(g)
	for step := range 150 {
		for range 3 {
			asker.model.Predict(anyArrow(g, asker.random), g.clickCell(asker.random), arc.Press(arc.Reset))
			asker.model.Predict(anyArrow(g, asker.random), anyArrow(g, asker.random))
			asker.model.Hints()
		}
		action := anyArrow(g, quiet.random)
		got, want := asker.take(g, action), quiet.see(g.frame(), action, arc.NotFinished)
		isSameWorld := slices.Equal(asker.learner.World().AppendJSON(nil), quiet.learner.World().AppendJSON(nil))
		if !reflect.DeepEqual(got, want) || !isSameWorld || !reflect.DeepEqual(asker.model.Rules(), quiet.model.Rules()) {
			t.Fatalf("step %d differs", step)
		}
	}
}

func TestWhatCannotBeToldIsUnknown(t *testing.T) {
	want := func(p rules.Prediction, reason string) {
		t.Helper()
		if !strings.Contains(p.Unknown, reason) || p.Frame != nil || p.Sure {
			t.Errorf("got %q, want %q", p.Unknown, reason)
		}
	}
	want(rules.New(rules.Options{}).Predict(arrows[0]), "no frame")
	p, g := trained()
	want(p.model.Predict(arrows[0], arc.Press(arc.Action5), arrows[1]), "ACTION5 has not been tried")
	p.see(g.frame(), arrows[0], arc.GameOver)
	want(p.model.Predict(arrows[0]), "only RESET")
	if got := p.model.Predict(arc.Press(arc.Reset)); *got.Frame != *newGame(yard, walk).frame() {
		t.Error("RESET does not lead to the opening")
	}
}

func TestSurenessMustBeEarned(t *testing.T) {
	g, p := newGame(yard, walk), newPlayer(rules.Options{})
	p.open(g)
	p.take(g, arrows[3])
	if p.model.Predict(arrows[1]).Sure {
		t.Error("sure after one step")
	}
	p.wander(g, 100, anyArrow)
	if !p.model.Predict(arrows[1]).Sure {
		t.Error("not sure after 100 steps")
	}
}

func TestATeleportIsASurprise(t *testing.T) {
	p, _ := trained()
	g := newGame(yard, walk)
	p.open(g)
	g.move(g.find('@'), pixels.Point{Row: 3, Col: 3})
	review := p.see(g.frame(), arrows[3], arc.NotFinished)
	got := review.Surprise.Differences[0]
	if !review.Fails() || got.Expected != "moves right 8" || got.Seen != "moves down 24 and right 24" {
		t.Errorf("got %+v", review.Surprise)
	}
}

func written(t *testing.T, effect string, facts ...string) rules.Rule {
	does, err := rules.ParseEffect(effect)
	testkit.Must(t, err)
	rule := rules.Rule{Name: "mine", Does: does}
	for _, text := range facts {
		fact, err := rules.ParseFact(text)
		testkit.Must(t, err)
		rule.If = append(rule.If, fact)
	}
	return rule
}

func TestARuleIsNotBlamedForWhatHappensElsewhere(t *testing.T) {
	rule := written(t, "a new `coin` appears right 32 from the clicked piece", "the action is ACTION6")
	rule.Does = rule.Does.WithPicture(pixels.Block(2, 2).Picture(11, 11, 0))
	g, p := newGame(". .b . . ..e", nil), newPlayer(rules.Options{Rules: []rules.Rule{rule}, Fixed: true})
	p.open(g)
	g.move(g.find('e'), pixels.Point{Row: 1})
	frame := g.frame()
	frame.Fill(pixels.Box{Top: 11, Left: 43, Height: 2, Width: 2}, 11)
	review := p.see(frame, arc.Click(pixels.Point{Row: 12, Col: 12}), arc.NotFinished)
	if review.Fails() || review.Unchecked != rules.NotAll {
		t.Errorf("got %+v", review.Checks)
	}
}

func TestARuleOnTheEndingSpeaksOfAnUntriedAction(t *testing.T) {
	p := newPlayer(rules.Options{Rules: []rules.Rule{written(t, "the level is cleared", "the action is ACTION5")}})
	p.open(newGame(yard, walk))
	got := p.model.Predict(arc.Press(arc.Action5))
	if !got.Cleared || got.Sure {
		t.Errorf("got %+v", got.Unknown)
	}
}

func TestAnEndingThatWouldNotBeRecordedIsUnchecked(t *testing.T) {
	for _, c := range []struct {
		ending string
		levels arc.Count
		state  arc.State
		fails  bool
	}{
		{"the game is lost", 0, arc.UnknownState, false},
		{"the game is lost", arc.UnknownCount, arc.NotFinished, true},
		{"the level is cleared", arc.UnknownCount, arc.NotFinished, false},
		{"the level is cleared", 0, arc.UnknownState, true},
	} {
		given := []rules.Rule{written(t, c.ending, "the action is ACTION5")}
		g, p := newGame(yard, walk), newPlayer(rules.Options{Rules: given, Fixed: true})
		p.level = c.levels
		p.open(g)
		review := p.see(g.frame(), arc.Press(arc.Action5), c.state)
		if review.Fails() != c.fails || (review.Unchecked == rules.NoEnding) == c.fails {
			t.Errorf("%+v: got %q and %+v", c, review.Unchecked, review.Checks)
		}
	}
}

func TestAPredictedLossIsNotToldAsARealOne(t *testing.T) {
	p := newPlayer(rules.Options{Rules: []rules.Rule{written(t, "the game is lost", "the action is ACTION5")}})
	p.open(newGame(yard, walk))
	got := p.model.Predict(arc.Press(arc.Action5), arrows[0])
	if !strings.HasPrefix(got.Unknown, "action 1 of the list is expected to lose") {
		t.Errorf("got %q", got.Unknown)
	}
}

func TestHintsNameTheBlockedKeys(t *testing.T) {
	p, _ := trained()
	p.open(newGame(yard, walk))
	hints := p.model.Hints()
	if !slices.Equal(hints.Blocked, []arc.ActionID{arc.Action1, arc.Action3}) || len(hints.Unclicked) == 0 ||
		!strings.Contains(sentences(hints.Known), "moves that way by 8") {
		t.Errorf("got %+v", hints)
	}
}

func TestEveryPhraseReadsBack(t *testing.T) {
	check := func(phrases []string, parse func(string) (rules.Phrase, error)) {
		for _, text := range phrases {
			for _, typed := range []string{text, " " + strings.ReplaceAll(strings.ToUpper(text), " ", "  ") + "."} {
				got, err := parse(typed)
				if err != nil || got.String() != text {
					t.Errorf("%q reads as %q, %v", typed, got, err)
				}
			}
		}
	}
	check(rules.Facts(), rules.ParseFact)
	check(rules.Effects(), rules.ParseEffect)
}

// Any rule that can be written must be safe to apply to any step.
func FuzzAnyRuleCanBeApplied(f *testing.F) {
	for i, effect := range rules.Effects() {
		f.Add(effect, rules.Facts()[i%len(rules.Facts())])
		f.Add(strings.NewReplacer("1", "127", "2", "127", "[0,0]", "[-128,127]").Replace(effect), "")
		f.Add(strings.NewReplacer("1", "0", "2", "0").Replace(effect), "")
	}
	f.Fuzz(func(t *testing.T, effect, fact string) {
		does, err := rules.ParseEffect(effect)
		if err != nil {
			return
		}
		if does.NeedsPicture() {
			does = does.WithPicture(pixels.Block(2, 3).Picture(9, 9, 0))
		}
		rule := rules.Rule{Name: "any", Does: does}
		if condition, err := rules.ParseFact(fact); err == nil {
			rule.Unless = append(rule.Unless, condition)
		}
		g, p := newGame(yard, walk), newPlayer(rules.Options{Rules: []rules.Rule{rule}})
		p.open(g)
		offScreen := arc.Click(pixels.Point{Row: -5000, Col: 1 << 30})
		for _, action := range append(slices.Clone(arrows), g.clickCell(p.random), offScreen, arrows[1], arrows[3]) {
			got := p.model.Predict(action, action)
			if got.Unknown == "" && got.World.Validate() != nil {
				t.Fatalf("%s gives a world that is not valid", rule.Sentence())
			}
			p.take(g, action)
		}
	})
}

func liveHeap() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// In this game an enemy jumps at random, so there is always something to learn, and never a rule for it.
func TestMemoryStaysFlat(t *testing.T) {
	p := newPlayer(rules.Options{})
	jump := func(g *game, action arc.Action) {
		walk(g, action)
		from, to := g.find('e'), pixels.Point{Row: 1 + p.random.IntN(6), Col: 1 + p.random.IntN(6)}
		if g.cells[to] == 0 {
			g.move(from, to.Sub(from))
		}
	}
	var heaps []int
	for range 4 {
		for range 50 {
			g := newGame(strings.Replace(yard, "#......#", "#...c.e#", 1), jump)
			p.level++
			p.open(g)
			for range 50 {
				p.take(g, anyArrow(g, p.random))
			}
		}
		heaps = append(heaps, liveHeap())
	}
	if heaps[3] > heaps[1]+1<<20 {
		t.Errorf("the heap grows: %v", heaps)
	}
	runtime.KeepAlive(p)
}

func BenchmarkAStepOfPlay(b *testing.B) {
	steps := testkit.Steps(b, testkit.Path("fixtures/anygame/wa30.jsonl.zst"))
	for b.Loop() {
		p := newPlayer(rules.Options{})
		for _, step := range steps {
			if step.Grid != nil {
				p.model.Predict(step.Taken())
				p.learner.Read(step.Grid)
				p.model.See(&step.Header, p.learner)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(steps)), "µs/step")
}

func ExampleModel() {
	g, p := newGame(yard, walk), newPlayer(rules.Options{})
	p.open(g)
	p.wander(g, 100, anyArrow)

	fmt.Println(p.model.Rules()[0].Sentence())
	prediction := p.model.Predict(arc.Press(arc.Action2), arc.Press(arc.Action4))
	fmt.Println(prediction.Rules, prediction.Sure)
	// Output:
	// On an arrow key, `blue_orange_6x6` moves that way by 8, unless it would run into dark grey.
	// [blue_orange_6x6_moves] true
}

func TestTheManualListsEveryPhrase(t *testing.T) {
	manual, err := os.ReadFile(testkit.Path("docs/game-files.md"))
	testkit.Must(t, err)
	_, section, _ := strings.Cut(string(manual), "## Phrases")
	examples := strings.NewReplacer(
		"`KIND`", "`KIND`", "COLOUR", "red", "SHIFT", "up 1", "WAY", "that way", "EDGE", "top", "ORDER", "sideways first",
		"AXES", "row", "NEAR", "on", "HALF", "left", "SIDE", "above", "ACTION", "ACTION1", "N", "2")
	parsers := map[string]func(string) (rules.Phrase, error){"Effects": rules.ParseEffect, "Facts": rules.ParseFact}
	var parse func(string) (rules.Phrase, error)
	listed := map[int]bool{}
	for line := range strings.Lines(section) {
		cells := strings.Split(line, " | ")
		if len(cells) != 2 {
			continue
		}
		if cells[1] == "Phrases |\n" || cells[1] == "One of |\n" {
			parse = parsers[cells[0][2:]]
			continue
		}
		for text := range strings.SplitSeq(strings.TrimSuffix(cells[1], " |\n"), "; ") {
			if parse != nil {
				phrase, err := parse(examples.Replace(text))
				testkit.Must(t, err)
				listed[phrase.Op()] = true
			}
		}
	}
	if want := len(rules.Facts()) + len(rules.Effects()); len(listed) != want {
		t.Errorf("%d sorts of phrase are listed, of %d", len(listed), want)
	}
}
