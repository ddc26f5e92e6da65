package verify_test

import (
	"fmt"
	"log"

	"arcparse/arc"
	"arcparse/parse"
	screen "arcparse/parse/g50t"
	"arcparse/verify"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
)

// A rule of one's own is checked beside the published ones.
func ExampleAdd() {
	verifier := verify.New(parse.Default())
	err := verify.Add(verifier, "g50t", g50t.Rule{
		Name:      "one_stand_in_is_enough",
		Statement: "No more than one stand-in ever shows.",
		Scope:     model.InLevel[screen.World, g50t.State],
		Check: func(t *g50t.Transition) *model.Mismatch {
			return model.Want("stand-ins", min(len(t.After.Ghosts), 1), len(t.After.Ghosts))
		},
	})
	if err != nil {
		log.Fatal(err)
	}

	checker := verifier.NewChecker()
	for record, err := range parse.File("../fixtures/g50t-win.recording.jsonl.gz") {
		if err != nil {
			log.Fatal(err)
		}
		if verdict, _ := checker.Check(record); len(verdict.Failures) > 0 {
			f := verdict.Failures[0]
			fmt.Println(f.Step, f.Check, f.Mismatches[0].Error())
			break
		}
	}
	// Output: 34 one_stand_in_is_enough stand-ins: expected 1, seen 2
}

// An engine plays on from a level's opening.
func Example_engine() {
	for opening, err := range parse.File("../fixtures/g50t-win.recording.jsonl.gz") {
		if err != nil {
			log.Fatal(err)
		}
		state, err := g50t.Start(opening.World.(*screen.World))
		if err != nil {
			log.Fatal(err)
		}
		for _, action := range []arc.ActionID{arc.Action4, g50t.Switch, arc.Action2} {
			state = state.Step(arc.Press(action))
			fmt.Println(action, state.World(nil).Me, state.Ghosts())
		}
		break
	}
	// Output:
	// ACTION4 [1,3] []
	// ACTION5 [1,2] [[1,2]]
	// ACTION2 [2,2] [[1,3]]
}
