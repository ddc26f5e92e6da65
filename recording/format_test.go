package recording_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

func TestEveryFormatGivesTheSameSteps(t *testing.T) {
	for name, text := range replyFormats() {
		checkSamples(t, name, text, true)
	}
	for name, text := range gridFormats() {
		checkSamples(t, name, text, false)
	}
}

// checkSamples wants the samples 0 to 2, with the keys of their replies or without.
func checkSamples(t *testing.T, name, text string, wantKeys bool) {
	t.Helper()
	// A pipe may break the text anywhere.
	for _, src := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		steps, err := readAll(src, recording.Options{})
		if err != nil || len(steps) != 3 {
			t.Errorf("%s: got %d steps and %v", name, len(steps), err)
		}
		for n, s := range steps {
			hasKeys := s.Action == arc.Action3 && s.Levels == 2 && s.State == arc.NotFinished
			if s.Step != n || *s.Grid != *sample(n) || hasKeys != wantKeys {
				t.Errorf("%s: step %d is wrong: %+v", name, n, s.Header)
			}
		}
	}
}

func TestALongInputCrossesManyWindows(t *testing.T) {
	const last = 299
	var text strings.Builder
	for n := range last + 1 {
		if n%50 > 45 {
			text.WriteString(pretty(line(n)))
		} else {
			text.WriteString(line(n))
		}
	}
	steps, err := readAll(strings.NewReader(text.String()), recording.Options{Animation: true})
	testkit.Must(t, err)
	for n, step := range steps {
		if *step.Grid != *sample(n) || !slices.Equal(step.Animation, []pixels.Grid{*sample(n + 7)}) {
			t.Fatalf("step %d is wrong", n)
		}
	}
	beforeLast := strings.TrimSuffix(text.String(), pretty(line(last)))
	want := strings.Count(beforeLast, "\n") + 1
	if steps[last].Line != want {
		t.Errorf("the last step is at line %d, want %d", steps[last].Line, want)
	}
}

func TestClicksSurvive(t *testing.T) {
	var clicks []string
	for _, step := range testkit.Steps(t, testkit.Case("forms/duck-clicks.jsonl.gz")) {
		clicks = append(clicks, fmt.Sprint(step.Click))
	}
	want := []string{"<nil>", "[10,41]", "[52,3]"}
	if !slices.Equal(clicks, want) {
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

func TestAMaskIsNotTakenForFramesOfAnotherShape(t *testing.T) {
	_, err := read(npz(npy("|i1", "3, 4096", cOrder, array[int8](byRow)), npyOfSample(0)))
	if !strings.Contains(fmt.Sprint(err), "arr_0.npy is large enough to be the frames") {
		t.Errorf("got %v", err)
	}
}

func TestAFolderOfPicturesIsReadInNaturalOrder(t *testing.T) {
	dir := t.TempDir()
	names := []string{"step_1.png", "Step_2.png", "step_10.png"}
	palettes, _ := configs.Default().Palettes()
	for n, name := range names {
		file, err := os.Create(filepath.Join(dir, name))
		testkit.Must(t, err)
		drawn := picture.Render(sample(n), palettes["official"], n+1)
		testkit.Must(t, new(picture.PNGWriter).Write(file, drawn))
		testkit.Must(t, file.Close())
	}
	steps := testkit.Steps(t, dir)
	isFromFile := func(s arc.Step, name string) bool { return s.File == name && *s.Grid == *sample(s.Step) }
	if !slices.EqualFunc(steps, names, isFromFile) {
		t.Errorf("got %+v", steps)
	}
}

func TestWildFormatsOfTheCorpus(t *testing.T) {
	want := map[string]int{"actions": 0, "clicks": 400, "long": 16, "score": 106, "token": 3}
	for _, path := range testkit.Corpus(t, "wild/formats/*") {
		steps, err := testkit.ReadFile(t, path, recording.Options{Animation: true})
		name, _, _ := strings.Cut(filepath.Base(path), "-")
		wantError := want[name] == 0
		if len(steps) != want[name] || (err != nil) != wantError {
			t.Errorf("%s: got %d steps and %v, want %d", path, len(steps), err, want[name])
		}
	}
}
