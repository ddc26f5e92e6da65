package golden_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/golden"
	"arcparse/parse"
	"arcparse/recording"
)

func TestLearnedAnswers(t *testing.T) {
	open := func(text []byte) *recording.Reader {
		return recording.NewReader(bytes.NewReader(text), "x", recording.Options{})
	}
	lines := testkit.Lines(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))[:2]
	frames := bytes.Join(lines, []byte{'\n'})
	var stream bytes.Buffer
	_, err := golden.Write(t.Context(), &stream, parse.Default().NewReader(open(frames)))
	testkit.Must(t, err)
	var alone []byte
	for _, record := range testkit.RecordsOf(t, lines) {
		alone = append(record.AppendJSON(alone), '\n')
	}
	without := func(pattern string) []byte { return regexp.MustCompile(pattern).ReplaceAll(stream.Bytes(), nil) }

	for name, c := range map[string]struct {
		answers []byte
		report  string
	}{
		"a stream":             {stream.Bytes(), ""},
		"that stand alone":     {alone, ""},
		"cut down":             {without(`,"click":\[\d+,\d+\]`), ""},
		"that draws otherwise": {without(`,"patches":\[.*?\]\}\]`), "step 1: world: expected the same picture"},
	} {
		result, err := golden.Check(t.Context(), parse.Default(), open(frames), open(c.answers))
		testkit.Must(t, err)
		report := strings.Join(result.Report, "\n")
		if !strings.HasPrefix(report, c.report) || (result.Wrong > 0) != (c.report != "") {
			t.Errorf("%s: got %q, want %q", name, report, c.report)
		}
	}
}
