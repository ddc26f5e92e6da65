package world_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn/world"
)

const goodPiece = `{"id":1,"kind":"dot","box":[4,5,1,2],"click":[4,5]}`

var (
	goodFirst = `{"builds_on":0,"scene":0,"view":[0,0],"background":0,"lattice":null,` +
		`"pieces":[],"bars":[],"counters":[],` +
		`"terrain":[` + strings.Repeat(`"`+strings.Repeat("3", 64)+`",`, 63) + `"` + strings.Repeat(".", 64) + `"]}`
	goodSecond = `{"builds_on":1,"scene":0,"view":[0,0],"background":0,"lattice":{"pitch":4,"offset":[0,0]},` +
		`"pieces":[` + goodPiece + `],"bars":[{"box":[63,0,1,3],"fill":0.5,"color":2,"ticked":true,"art":["223"]}],` +
		`"counters":[{"box":[0,0,1,1],"art":["8"]}],"looks":[{"kind":"dot","art":["9C"]}],` +
		`"patches":[{"at":[1,1],"art":["55"]}]}`
)

func TestABadStoredWorldGetsItsCause(t *testing.T) {
	_, err := decoded(goodFirst, goodSecond)
	testkit.Must(t, err)
	huge := `{"id":1,"kind":"dot","box":[0,0,32,64],"click":[4,5],"scale":32}`
	for _, c := range []struct{ old, new, cause string }{
		{`"builds_on":1`, `"builds_on":2`, "some are missing or out of order"},
		{`"builds_on":1`, `"builds_on":0`, "terrain: is missing"},
		{`"builds_on":1`, `"builds_on":-1`, "builds_on: want 0"},
		{`"scene":0`, `"scene":-1`, "scene: want 0"},
		{`"background":0`, `"background":256`, "background: want a colour"},
		{`"pitch":4`, `"pitch":0`, "lattice.pitch"},
		{`"id":1`, `"id":0`, "pieces[0]: want an id"},
		{goodPiece, goodPiece + "," + goodPiece, "pieces[1]: want an id"},
		{`"id":1`, `"id":1,"look":1`, `sent look 1 of the kind "dot"`},
		{`"id":1`, `"id":1,"turns":4`, "pieces[0].turns"},
		{`"id":1`, `"id":1,"turns":1`, "its picture covers [4,5,2,1]"},
		{`"id":1`, `"id":1,"scale":0`, "pieces[0].scale"},
		{`"id":1`, `"id":1,"scale":2000000000`, "want 1 to 32"},
		{`"id":1`, `"id":1,"colors":[[9,16]]`, "pieces[0].colors[0]"},
		{`"id":1`, `"id":1,"colors":[[]]`, "pieces[0].colors[0]"},
		{`"id":1`, `"id":1,"at":[-2000000000,0]`, "its picture covers"},
		{`"click":[4,5]`, `"click":[9,9]`, "is not in its box"},
		{goodPiece, strings.Repeat(huge+",", 4000) + huge, "limit of 1024 screens"},
		{`["9C"]`, `[]`, "looks[0].art: want from 1 to 64"},
		{`["9C"]`, `["9c","9"]`, "looks[0].art: row 1"},
		{`["9C"]`, `["9g9"]`, "looks[0].art: row 0"},
		{`["9C"]`, `["` + strings.Repeat("9", 65) + `"]`, "want from 1 to 64"},
		{`"kind":"dot","art"`, `"kind":"","art"`, "looks[0]: want a kind"},
		{`"at":[1,1]`, `"at":[1,63]`, "patches[0]: it leaves the screen"},
		{`"patches"`, `"terrain":["0"],"patches"`, "terrain: want 64 rows"},
		{`"fill":0.5`, `"fill":2`, "bars[0]: want a fill"},
		{`"color":2`, `"color":16`, "bars[0].color"},
		{`["223"]`, `["22"]`, "bars[0].art: want 1 rows and 3 columns"},
		{`[0,0,1,1]`, `[64,0,1,1]`, "counters[0]: its box"},
	} {
		_, err := decoded(goodFirst, strings.Replace(goodSecond, c.old, c.new, 1))
		if !strings.Contains(fmt.Sprint(err), c.cause) {
			t.Errorf("with %.60s: got %v, want %q", c.new, err, c.cause)
		}
	}
	if _, err := decoded(goodSecond); !strings.Contains(fmt.Sprint(err), "the beginning of the stream is cut off") {
		t.Errorf("without the first: got %v", err)
	}
}

// Whatever is accepted can be drawn, and written so that it reads back the same.
// A refusal does no harm to what follows.
func FuzzDecode(f *testing.F) {
	f.Add(goodSecond, goodSecond)
	lines := encoded(randomRun(rand.New(rand.NewPCG(6, 6)), 6)...)
	for i := range lines[1:] {
		f.Add(lines[i], lines[i+1])
	}
	f.Fuzz(func(t *testing.T, second, third string) {
		var decoder world.Decoder
		var history world.History
		for _, line := range []string{goodFirst, second, third, goodFirst, goodSecond} {
			if !json.Valid([]byte(line)) {
				continue
			}
			w, err := decoder.Decode(line, &history)
			if line == goodFirst {
				testkit.Must(t, err)
			}
			if err != nil || w.Validate() != nil {
				continue
			}
			again, err := decoded(encoded(w)...)
			testkit.Must(t, err)
			if drawn(again[0]) != drawn(w) {
				t.Fatalf("it reads back as %s", again[0].AppendJSON(nil))
			}
		}
	})
}
