package recording_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/recording"
)

func TestActionsThatWereAllSavedAsReset(t *testing.T) {
	reset := func(n int) string { return reply(n, "0") + "\n" }
	for _, c := range []struct {
		name, text string
		pipe       bool
		want       string
		notes      int
	}{
		{"lost, in a file", reset(0) + reset(0) + reset(1), false, "[  ]", 1},
		{"lost, on a pipe", reset(0) + reset(0) + reset(1) + reset(1), true, "[RESET RESET  ]", 1},
		{"after an opening without one", reply(0, "null") + reset(1) + reset(2), false, "[  ]", 1},
		{"real resets", reset(0) + reset(0) + reset(0), false, "[RESET RESET RESET]", 0},
		{"a game's restart", reset(0) + strings.Replace(reset(1), `": 2`, `": 0`, 1), false, "[RESET RESET]", 0},
		{"a key shows later", reset(0) + reset(1) + line(2), false, "[RESET RESET ACTION3]", 0},
	} {
		var src io.Reader = strings.NewReader(c.text)
		if c.pipe {
			src = io.MultiReader(src) // which cannot seek
		}
		notes := 0
		steps, err := readAll(src, recording.Options{Note: func(string) { notes++ }})
		var actions []arc.ActionID
		for _, step := range steps {
			actions = append(actions, step.Action)
		}
		if err != nil || fmt.Sprintf("%v", actions) != c.want || notes != c.notes {
			t.Errorf("%s: got %v, %d notes and %v", c.name, actions, notes, err)
		}
	}
}
