package gamefile_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/pixels"
)

const withRules = `version: 2
rules:
  - name: walks # mine
    if: it is ` + "`blue_2x2`" + `
    does: Moves that way by 5
    unless: [it would run into red, "it would run into ` + "`wall`" + `", it would leave the screen]
    held: 7
  - name: drops
    if: [the action is action5]
    does: a new ` + "`red_1x2`" + ` appears on the player
    art: "88"
kinds:
  - {name: player, learned_as: blue_2x2, looks: [art: [99, 99]]}
  - {name: wall, looks: [art: "3"]}
`

func TestRulesAreReadInTheUsersNames(t *testing.T) {
	var got []string
	for _, rule := range parsed(t, withRules).Rules() {
		got = append(got, rule.Sentence())
	}
	want := []string{
		"On an arrow key, `player` moves that way by 5, " +
			"unless it would run into red or `wall`, or it would leave the screen.",
		"On ACTION5, a new `red_1x2` appears on the player.",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRulesSurviveWritingAndRenaming(t *testing.T) {
	f := parsed(t, withRules)
	text, err := gamefile.New().With("", f.Game(), f.Rules()...)
	testkit.Must(t, err)
	if again := parsed(t, string(text)); !reflect.DeepEqual(again.Rules(), f.Rules()) {
		t.Errorf("other rules are read from\n%s", text)
	}
	for _, edit := range [][2]string{{"name: player", "name: hero"}, {"name: player", "same_as: wall"}} {
		edited := parsed(t, strings.Replace(string(text), edit[0], edit[1], 1))
		_, name, _ := strings.Cut(edit[1], " ")
		if got := edited.Rules()[0].Sentence(); !strings.Contains(got, ", `"+name+"` moves") {
			t.Errorf("with %q: %s", edit[1], got)
		}
	}
}

func TestNewCountsLeaveARuleAsItWasTyped(t *testing.T) {
	f := parsed(t, withRules)
	counted := f.Rules()[0]
	counted.Held = 9
	text, err := f.With("", learn.Game{}, counted)
	testkit.Must(t, err)
	for _, want := range []string{"walks # mine", "does: Moves that way by 5", "held: 9", "name: drops"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestANewKindDoesNotTakeTheNameThatRulesUseForAnother(t *testing.T) {
	var frame pixels.Grid
	frame.Stamp(pixels.Point{Row: 20, Col: 20}, pixels.Block(2, 2).Without(pixels.Block(1, 1)), 9)
	w := learn.New(learn.Options{Game: parsed(t, withRules).Game()}).Read(&frame)
	if len(w.Pieces) != 1 || w.Pieces[0].Look.Kind != "blue_2x2_2" {
		t.Errorf("got %s", w.AppendJSON(nil))
	}
}

func TestAKindThatComesBackCanBeRenamed(t *testing.T) {
	back := parsed(t, withRules+"  - {name: red_1x2, looks: [art: 88]}\n")
	f := parsed(t, withRules)
	text, err := f.With("", back.Game(), f.Rules()...)
	testkit.Must(t, err)
	renamed := parsed(t, strings.Replace(string(text), "name: red_1x2", "name: bomb", 1))
	if got := renamed.Rules()[1].Sentence(); !strings.Contains(got, "`bomb`") {
		t.Errorf("got %s from\n%s", got, text)
	}
}

func TestAFileOfVersion1TakesRules(t *testing.T) {
	old, err := os.ReadFile("testdata/version1.yaml")
	testkit.Must(t, err)
	f := parsed(t, string(old))
	text, err := f.With("", f.Game(), parsed(t, withRules).Rules()[1])
	testkit.Must(t, err)
	got := parsed(t, string(text))
	if len(got.Rules()) != 1 || !reflect.DeepEqual(got.Game(), f.Game()) || !strings.Contains(string(text), "version: 2") {
		t.Errorf("got\n%s", text)
	}
}

func TestABadRuleGetsItsLineAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{"Moves that way by 5", "moves that way", `line 5: "moves that way" is no phrase that is known here; the nearest is`},
		{"Moves that way by 5", "moves that way by 500", "line 5: 500 is beyond the limit of 127"},
		{"Moves that way by 5", "it is clicked", `line 5: "it is clicked" is no phrase`},
		{"`wall`", "`wal`", `line 6: no kind is named "wal"; the nearest is "wall"`},
		{"`blue_2x2`", "`blu_2x2`", `line 4: no kind is named "blu_2x2"`},
		{"name: drops", "name: walks", `line 8: the rule on line 3 is named "walks" too`},
		{"name: drops", "name: a b", "line 8: a name is one word"},
		{"    art: \"88\"\n", "", `line 10: this rule needs the "art"`},
		{"it is `blue_2x2`", "the action is ACTION5", `line 3: no action fits all of the rule "walks"`},
		{"it is `blue_2x2`", "the step is number 1 of every 5", "5 must be from 2 to 4"},
		{"name: wall,", "name: wall, learned_as: player,", `line 14: rules could mean both "player" and "wall"`},
		{"held: 7", "art: 7", `line 7: a rule that does this has no "art"`},
		{"held: 7", "held: -7", "line 7: held must be a whole number"},
		{"held: 7", "when: 7", `line 7: unknown key "when"`},
		{"the action is action5", "it is clicked", `line 9: "it is clicked" speaks of a piece, but`},
		{"    does: Moves that way by 5\n", "", `line 3: a rule needs a "name", and what it "does"`},
	} {
		_, err := gamefile.Parse([]byte(strings.Replace(withRules, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}
