package recording_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

func TestBadInputNamesLineAndCauseAfterTheGoodSteps(t *testing.T) {
	second := func(old, changed string) string {
		at := strings.LastIndex(line(1), old)
		return line(0) + line(1)[:at] + changed + line(1)[at+len(old):] + line(2)
	}
	hex := string(sample(0).AppendHex(nil))
	for _, c := range []struct {
		text string
		good int
		want string
	}{
		{line(0) + line(1)[:20000], 1, "in: line 2: the line is cut off"},
		{line(0) + line(1)[:60], 1, "in: line 2: the line is cut off"},
		{line(0) + line(1)[:20000] + "\n" + line(2), 1, "in: line 2: the line is cut off"},
		{second("0, 0]", "0]"), 1, "in: line 2: row 63 has 63 cells, want 64"},
		{second("0]", "16]"), 1, "in: line 2: row 63 has 16 in column 63, which is not a colour"},
		{second("0]", "-1]"), 1, "in: line 2: row 63 has -1 in column 63"},
		{second("]]]", "], [0]]]"), 1, "in: line 2: row 64 has 1 cells"},
		{second("ACTION3", "JUMP"), 1, `in: line 2: action_input: "JUMP" is not an action`},
		{second("null", "None"), 1, "in: line 2: not JSON"},
		{gzipped(each(line))[:300], 0, "cut off"},
		{hex + "\n" + hex[65:], 1, "in: line 66: the grid has 63 rows"},
		{hex + "\n" + hex[1:], 1, "in: line 66: row 0 has 63 cells"},
		{hex + "\n" + hex[:70] + "z" + hex[71:], 1, "in: line 67: row 1 has 'z' in column 5"},
		{strings.Repeat(strings.Repeat("b", 64)+"\n", 64), 0, "hex digits or Duck's letters"},
		{npy("|u1", "30, 30", false, make([]byte, 900)), 0, "shape is (30, 30)"},
		{npy("|u1", "2, 64, 64", false, sample(0)), 1, "grid 1: the file is cut off"},
		{`{"data": {"action_input": {"id": 1}}}`, 0, "saved without frames"},
		{`{"step": 0, "hash_epoch": 0}`, 0, "objects records keep no pixels"},
		{"# run 3\n" + line(0), 0, "in: line 2: JSON begins here"},
		{"", 0, "no frames found"},
		{"\x00\x01\x02", 0, "this is not JSON"},
	} {
		steps, err := read(c.text)
		if _, ok := errors.AsType[*recording.Error](err); !ok || len(steps) != c.good || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d steps and %v, want %d and %q", len(steps), err, c.good, c.want)
		}
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	n := copy(p, e)
	for n < len(p)/2 {
		n += copy(p[n:], p[:n])
	}
	return n, nil
}

func TestEndlessItemsAreRefused(t *testing.T) {
	for start, rest := range map[string]endless{
		`{"reasoning": "`:                   "x",
		`{"a": `:                            "[",
		`{"a": [`:                           "1,",
		`{"frame": [[[`:                     " ",
		`{"frame": [` + grid(0):             ",[[0]]",
		"\x89PNG":                           "\x00",
		"PK\x03\x04":                        "\x00",
		"a\n":                               "a\n",
		"0":                                 "0",
		"\x93NUMPY\x02\x00\xff\xff\xff\x7f": " ",
		npy("|u1", "99999, 64, 64", true, []byte{}): "\x00",
	} {
		_, err := testkit.ReadAll(recording.NewReader(io.MultiReader(strings.NewReader(start), rest), "in", recording.Options{}))
		if err == nil || !strings.Contains(err.Error(), "limit of") {
			t.Errorf("%.20q: got %v, want a limit named", start, err)
		}
	}
}

func TestEmptyRepliesCarryTheLastCounters(t *testing.T) {
	steps, err := read(line(0) + `{"frame": [], "state": "GAME_OVER", "levels_completed": 0, "guid": null, "action_input": {"id": 1}}`)
	testkit.Must(t, err)
	if s := steps[1]; s.Grid != nil || s.Levels != 2 || s.Run != 0 || s.Game != "ab12" {
		t.Errorf("got %+v", s)
	}
}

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
			src = io.MultiReader(src)
		}
		notes, actions := 0, []arc.ActionID{}
		steps, err := testkit.ReadAll(recording.NewReader(src, "in", recording.Options{Note: func(string) { notes++ }}))
		for _, step := range steps {
			actions = append(actions, step.Action)
		}
		if err != nil || fmt.Sprintf("%v", actions) != c.want || notes != c.notes {
			t.Errorf("%s: got %v, %d notes and %v", c.name, actions, notes, err)
		}
	}
}

func TestAFolderOfPicturesIsReadInNaturalOrder(t *testing.T) {
	dir, names := t.TempDir(), []string{"step_1.png", "Step_2.png", "step_10.png"}
	palettes, _ := configs.Default().Palettes()
	for n, name := range names {
		file, err := os.Create(filepath.Join(dir, name))
		testkit.Must(t, err)
		testkit.Must(t, errors.Join(new(picture.PNGWriter).Write(file, picture.Render(sample(n), palettes["official"], n+1)), file.Close()))
	}
	steps := testkit.Steps(t, dir)
	if !slices.EqualFunc(steps, names, func(s arc.Step, name string) bool { return s.File == name && *s.Grid == *sample(s.Step) }) {
		t.Errorf("got %+v", steps)
	}
}

func TestWildFormats(t *testing.T) {
	want := map[string]int{"actions": 0, "clicks": 400, "long": 16, "score": 106, "token": 3}
	for _, path := range testkit.Corpus(t, "wild/formats/*") {
		steps, err := testkit.ReadFile(t, path, recording.Options{Animation: true})
		if name, _, _ := strings.Cut(filepath.Base(path), "-"); len(steps) != want[name] || (err != nil) != (want[name] == 0) {
			t.Errorf("%s: got %d steps and %v, want %d", path, len(steps), err, want[name])
		}
	}
}

// fuzzReader asks of any bytes that reading ends, and gives only colours.
func fuzzReader(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, thorough bool) {
		r := recording.NewReader(strings.NewReader(text), "in", recording.Options{Animation: thorough, Reasoning: thorough, PerLine: thorough})
		defer r.Close()
		for range len(text) + 1000 {
			step, err := r.Next()
			if bad, ok := errors.AsType[*recording.Error](err); errors.Is(err, io.EOF) || ok && !bad.Resumable {
				return
			}
			if err == nil && step.Grid != nil && slices.Max(step.Grid.Bytes()[:]) >= pixels.Colors {
				t.Fatal("a grid holds what is no colour")
			}
		}
		t.Error("reading does not end")
	})
}

func FuzzJSON(f *testing.F) {
	forms := replyForms()
	fuzzReader(f, forms["compact"], forms["Duck"], `[{"frame":[],"state":"WIN"},{"npy":"k05VTVBZ"}]`, `{"step":0,"world":{},"unexplained":0}`)
}

func FuzzText(f *testing.F) {
	fuzzReader(f, gridForms()["hex"], gridForms()["Python rows"], gridForms()["numbered rows"])
}

func FuzzNumPy(f *testing.F) { fuzzReader(f, gridForms()["int8"], gridForms()["npz"]) }

// FuzzGridEqualsEncodingJSON splices text into the second of two grids, of which
// the scanner reuses what it can.
func FuzzGridEqualsEncodingJSON(f *testing.F) {
	f.Add(uint16(200), uint8(1), "12")
	f.Add(uint16(193), uint8(0), "\n ")
	f.Add(uint16(5), uint8(3), "")
	first, second := `{"board":`+grid(0)+"}\n", grid(1)
	f.Fuzz(func(t *testing.T, at uint16, cut uint8, insert string) {
		from := int(at) % len(second)
		text := second[:from] + insert + second[min(from+int(cut), len(second)):]
		var want [][]*float64
		if json.Unmarshal([]byte(text), &want) != nil || len(want) == 0 {
			t.Skip("it is no list of rows")
		}
		var g pixels.Grid
		valid := len(want) == pixels.Size
		for row, cells := range want {
			valid = valid && len(cells) == pixels.Size
			for col, c := range cells {
				if valid = valid && c != nil && *c >= 0 && *c < pixels.Colors && *c == float64(int(*c)); valid {
					g[row][col] = pixels.Color(*c)
				}
			}
		}
		steps, err := read(first + `{"board":` + text + "}")
		if err == nil && (!valid || *steps[1].Grid != g) || err != nil && valid && !strings.ContainsAny(insert, ".eE-") {
			t.Errorf("got %v for a grid that is valid: %t", err, valid)
		}
	})
}

func TestClicksSurvive(t *testing.T) {
	var clicks []string
	for _, step := range testkit.Steps(t, testkit.Case("forms/duck-clicks.jsonl.gz")) {
		clicks = append(clicks, fmt.Sprint(step.Click))
	}
	if want := []string{"<nil>", "[10,41]", "[52,3]"}; !slices.Equal(clicks, want) {
		t.Errorf("got %v, want %v", clicks, want)
	}
	for keys, want := range map[string]string{
		`"action_display": "mouse(col = 4, row = 9)"`:                   "[9,4]",
		`"action_input": {"id": 6, "data": {"X": "4", "Y": 9.0}}`:       "[9,4]",
		`"action_input": {"id": 6, "data": {"game_id": "ab12"}}`:        "<nil>",
		`"action_input": {"id": 6, "data": {"x": 4}}`:                   "at no pixel",
		`"action_name": "ACTION6", "action_display": "MOUSE(9, 4)"`:     "want a click such as",
		`"action_name": "ACTION1", "action_display": "UP(row=1,col=2)"`: "<nil>",
	} {
		steps, err := read(`{"board": ` + grid(0) + ", " + keys + "}")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(steps[0].Click)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestRunsMayInterleaveUpToTheLimit(t *testing.T) {
	for runs, want := range map[int]string{arc.MaxRuns: "<nil>", arc.MaxRuns + 1: "more than the limit of 1024 runs"} {
		var text strings.Builder
		for n := range 2 * runs {
			fmt.Fprintf(&text, `{"guid": "%d", "frame": [], "state": "GAME_OVER"}`, n%runs)
		}
		steps, err := read(text.String())
		if !strings.Contains(fmt.Sprint(err), want) || slices.ContainsFunc(steps, func(s arc.Step) bool { return s.Run != s.Step%runs }) {
			t.Errorf("%d runs: got %d steps and %v", runs, len(steps), err)
		}
	}
}

func TestStepsWithoutAGUIDFindTheirRun(t *testing.T) {
	step := func(game, guid, state string, levels int) string {
		return fmt.Sprintf(`{"game_id": %q, "guid": %q, "state": %q, "score": %d, "action": 1, "board": %s}`, game, guid, state, levels, grid(0))
	}
	a, b, won := step("x", "a", "NOT_FINISHED", 0), step("x", "b", "NOT_FINISHED", 0), step("x", "a", "WIN", 1)
	const empty, frameless = `{"frame": [], "state": "WIN"}`, `{"action_input": {"id": 1}}`
	for text, want := range map[string]string{
		a + b + won + b + empty:   "0 1 0 1 0 ",
		a + won + b + empty:       "0 0 1 1 ",
		a + b + frameless + b + a: "0 1 1+1 0+1 ",
		step("x", "", "", 2) + step("y", "", "", 0) + step("x", "", "", 2) + step("y", "", "", 0) + step("x", "", "", 0): "0 1 0 1 2 ",
	} {
		steps, err := read(text)
		got := ""
		for _, s := range steps {
			got += strings.TrimSuffix(fmt.Sprintf("%d+%d", s.Run, s.Missed), "+0") + " "
		}
		if err != nil || got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestAMaskIsNotTakenForFramesOfAnotherShape(t *testing.T) {
	_, err := read(npz(npy("|i1", "3, 4096", false, array[int8](byRow)), npy("|u1", "64, 64", false, sample(0))))
	if !strings.Contains(fmt.Sprint(err), "arr_0.npy is large enough to be the frames") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWhatPlainlyHoldsNoFramesIsSkipped(t *testing.T) {
	hex := string(sample(0).AppendHex(nil))
	flat := "[" + strings.Join(rows(sample(0), number, "", ",", ""), ",") + "]"
	for text, want := range map[string]bool{
		`{"obs": ` + grid(0) + "}":                                                true,
		pretty(`{"obs": ` + grid(0) + "}"):                                        true,
		`{"obs": ` + flat + "}":                                                   true,
		fmt.Sprintf(`{"obs": %q}`, hex):                                           true,
		strings.ReplaceAll(hex, "0", "⬛"):                                         true,
		"BZh91AY&SY\x00\x01":                                                      true,
		`{"action": 1, "png": "` + strings.Repeat("iVBORw0KGgo", 30) + `"}`:       true,
		`{"action": 1, "runs": [` + strings.Repeat("[5, 12], ", 99) + "[0, 1]]}":  true,
		`{"actions": [` + strings.Repeat(`"ACTION1", `, 999) + `"RESET"]}`:        false,
		strings.Repeat(strings.Repeat("=", 80)+"\naction 1\n", 99):                false,
		`{"actions": [` + strings.Repeat("1, 4, ", 999) + "0]}":                   false,
		`{"action": 1, "rle": "` + strings.Repeat("0*65 9*3 ", 99) + `"}`:         true,
		"reward\n" + strings.Repeat("0.0\n", 5000):                                false,
		strings.Repeat(strings.Repeat("0123456789abcdef", 4)+"  run.jsonl\n", 99): false,
	} {
		path := filepath.Join(t.TempDir(), "file")
		testkit.Must(t, os.WriteFile(path, []byte(text), 0o666))
		if got := (recording.Input{Path: path}).MayHoldFrames(); got != want {
			t.Errorf("%.60q: got %t", text, got)
		}
	}
}
