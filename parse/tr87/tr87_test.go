package tr87

import (
	"encoding/json"
	"testing"

	"arcparse/configs"
	"arcparse/pixels"
)

func TestARunsJSONKeepsToTheTagsWhateverItsNumbers(t *testing.T) {
	for n := -2; n <= 300; n++ {
		for _, r := range []Run{
			{Color: n, Shapes: []int{1}, Turns: []int{0}},
			{Shapes: []int{20, n}, Turns: []int{n, 3}, Ink: []int{n, 0}},
			{Shapes: []int{}, Turns: []int{}, At: pixels.Point{Row: n}, Framed: true},
			{Shapes: []int{}, Turns: []int{}, At: pixels.Point{Col: n}},
		} {
			want, err := json.Marshal(r)
			if err != nil {
				t.Fatal(err)
			}
			if got := r.appendJSON([]byte("before")); string(got) != "before"+string(want) {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
	}
}

func TestReadyPicturesEqualTilesDrawnInColors(t *testing.T) {
	g, err := New(configs.Default())
	if err != nil {
		t.Fatal(err)
	}
	for shape := range Families * Ring {
		// The later shapes run off the right and the bottom of the screen.
		at := pixels.Point{Row: 3 * shape, Col: 3 * shape}
		r := Run{Color: g.tileOf[shape], Shapes: []int{shape, shape, shape, shape}, Turns: []int{0, 1, 2, 3}, At: at}
		var got, want pixels.Grid
		g.drawRun(&r, &got)
		g.drawTilesInColors(&r, &want)
		if got != want {
			t.Errorf("shape %d: got\n%swant\n%s", shape, got.AppendHex(nil), want.AppendHex(nil))
		}
	}
}
