package objects

import (
	"fmt"
	"testing"

	"arcparse/pixels"
)

// walk returns the route of some steps from the origin: Up, Down, Left and Right.
func walk(steps string) (r route, fits bool) {
	ways := map[rune]pixels.Point{'U': {Row: -1}, 'D': {Row: 1}, 'L': {Col: -1}, 'R': {Col: 1}}
	var at pixels.Point
	fits = true
	for _, step := range steps {
		fits = r.add(at, at.Add(ways[step])) && fits
		at = at.Add(ways[step])
	}
	return r, fits
}

func TestARouteKeepsOnlyItsTurns(t *testing.T) {
	for steps, want := range map[string]string{
		"RRRR":      "[[0,0] [0,4]]",
		"RDRDRDRD":  "[[0,0] [4,4]]",
		"RRRDDD":    "[[0,0] [0,3] [3,3]]",
		"RL":        "[[0,0] [0,1] [0,0]]",
		"RRRLLRRRR": "[[0,0] [0,3] [0,1] [0,5]]",
	} {
		r, _ := walk(steps)
		got := fmt.Sprint(r.turningPoints())
		if got != want {
			t.Errorf("%s: got %s, want %s", steps, got, want)
		}
	}
}

func TestARouteIsBoundedAndEndsRight(t *testing.T) {
	straight, zigzag := "", ""
	for range 500 {
		straight += "RR"
		zigzag += "RRRDDD"
	}
	r, fits := walk(straight)
	if !fits || len(r.turningPoints()) != 2 {
		t.Errorf("a long line came to %v", r)
	}
	r, fits = walk(zigzag + "UUUUUUUUU")
	if len(r) > mostTurns || r[len(r)-1] != (pixels.Point{Row: 1491, Col: 1500}) || fits {
		t.Errorf("a zigzag came to %v", r)
	}
}
