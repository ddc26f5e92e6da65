package gamefile_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn/gamefile"
)

// withRemark returns each way to put a comment into a text: above a line, or after it.
func withRemark(text, remark string) (texts []string) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		indent := strings.TrimSuffix(line, strings.TrimLeft(line, " "))
		for _, changed := range []string{line + " " + remark, indent + remark + "\n" + line, remark + "\n\n" + line} {
			texts = append(texts, strings.Join(slices.Replace(slices.Clone(lines), i, i+1, changed), "\n"))
		}
	}
	return texts
}

func TestACommentSurvivesLearningWhereverItIs(t *testing.T) {
	const remark = "# my remark"
	bases := []string{
		strings.Replace(stored(t), "pinned: true", "pinned: false", 1),
		"version: 1\ngame:\nhud:\n  pinned: false\n  bars: []\n  counters:\nkinds: []\n",
		"kinds:\n- looks:\n  - art:\n    - 11\n    - 22\n  moves:\n  name: a\nhud: {bars: [[0, 0, 1, 9]]}\nversion: 1\n",
		"version: 1\nhud:\nkinds: [\n  {name: a, looks: [art: 1]},\n  {name: b, looks: [art: 2]}\n]\n",
	}
	for _, base := range bases {
		for seed, text := range withRemark(base, remark) {
			f, err := gamefile.Parse([]byte(text))
			if err != nil {
				continue // the comment is inside a block of art
			}
			r := rand.New(rand.NewPCG(uint64(seed), 0))
			written, err := f.With("maze", grown(r, f.Game()))
			testkit.Must(t, err)
			if strings.Count(string(written), remark) != 1 {
				t.Errorf("from\n%s\ngot\n%s", text, written)
			}
			checkGrows(t, r, f)
		}
	}
}
