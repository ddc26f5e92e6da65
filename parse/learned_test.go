package parse_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

var alwaysLearning = parse.Default().WithLearning(parse.Learning{Always: true})

func fromText(text []byte) *recording.Reader {
	return recording.NewReader(bytes.NewReader(text), "-", recording.Options{Animation: true})
}

// learnedStream returns what parse world --learned writes, and the frames behind it.
func learnedStream(t *testing.T, steps *recording.Reader, allFrames bool) (text []byte, frames []pixels.Grid) {
	t.Helper()
	records := alwaysLearning.NewReader(steps)
	records.AllFrames = allFrames
	var encoder parse.Encoder
	for {
		record, err := records.Next()
		if errors.Is(err, io.EOF) {
			return text, frames
		}
		testkit.Must(t, err)
		text = append(encoder.Append(text, record), '\n')
		if records.Frame() != nil {
			frames = append(frames, *records.Frame())
		}
	}
}

func checkRedrawn(t *testing.T, name string, text []byte, want []pixels.Grid) {
	t.Helper()
	frames := parse.Default().NewFrames(fromText(text))
	for {
		step, err := frames.Next()
		if errors.Is(err, io.EOF) && len(want) == 0 {
			return
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if step.Grid == nil {
			continue
		}
		if *step.Grid != want[0] {
			t.Fatalf("%s: line %d is drawn differently", name, step.Line)
		}
		want = want[1:]
	}
}

// checkFilesRedrawn holds the stream of each file against its frames, and returns the mean size of a record.
func checkFilesRedrawn(t *testing.T, paths []string, allFrames bool) int {
	t.Helper()
	size, records := 0, 0
	for _, path := range paths {
		steps, err := recording.Open(path, recording.Options{Animation: allFrames})
		testkit.Must(t, err)
		text, frames := learnedStream(t, steps, allFrames)
		testkit.Must(t, steps.Close())
		checkRedrawn(t, path, text, frames)
		size += len(text)
		records += bytes.Count(text, []byte{'\n'})
	}
	return size / records
}

func TestFramesAreRedrawnFromLearnedRecordsAlone(t *testing.T) {
	others := []string{testkit.Path("fixtures/anygame/ls20.jsonl.zst"), testkit.Path("fixtures/anygame/wa30.jsonl.zst")}
	size := checkFilesRedrawn(t, others, false)
	if size > 3000 {
		t.Errorf("a record takes %d bytes on the mean", size)
	}
	checkFilesRedrawn(t, []string{testkit.Fixture("g50t-win"), testkit.Fixture("tr87-win")}, true)
}

func TestTheCorpusIsRedrawnFromLearnedRecordsAlone(t *testing.T) {
	checkFilesRedrawn(t, testkit.Corpus(t, "play/*.recording.*"), true)
	checkFilesRedrawn(t, testkit.Corpus(t, "[gt][5r]*/*.recording.*"), false) // g50t and tr87
	for _, folder := range []string{"play", "community", "anygame"} {
		size := checkFilesRedrawn(t, testkit.Corpus(t, folder+"/*.recording.*"), false)
		t.Logf("%s: %d bytes a step", folder, size)
		if size > 3000 {
			t.Errorf("in %s, a record takes %d bytes on the mean", folder, size)
		}
	}
}

func TestLearnedRunsMayBeInterleavedJoinedAndPickedOut(t *testing.T) {
	ls20 := testkit.Lines(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))
	tr87 := testkit.Lines(t, testkit.Fixture("tr87-win"))[:20]
	mixed := testkit.Interleave(rand.New(rand.NewPCG(1, 1)),
		testkit.WithGUID(ls20[:30], "a"), testkit.WithGUID(ls20[99:130], "b"), tr87)
	mixed = slices.Insert(mixed, 40, []byte(`{"guid":"a","frame":[],"state":"GAME_OVER"}`))
	text, frames := learnedStream(t, fromText(bytes.Join(mixed, []byte{'\n'})), true)
	n := bytes.Count(text, []byte(`"terrain"`))
	if n != 3 {
		t.Errorf("three runs send %d terrains", n)
	}
	joined := slices.Concat(text, []byte(`{"error":"bad","line":3}`+"\n"), text)
	checkRedrawn(t, "joined", joined, slices.Concat(frames, frames))

	var picked []byte
	for line := range bytes.Lines(text) {
		if bytes.Contains(line, []byte(`"game":"tr87"`)) {
			picked = append(picked, line...)
		}
	}
	_, frames = learnedStream(t, fromText(bytes.Join(tr87, []byte{'\n'})), true)
	checkRedrawn(t, "picked out", picked, frames)
}

func TestARunThatComesBackAfterTooManyOthersStandsAlone(t *testing.T) {
	record, err := parse.Default().NewParser().Frame(plainFrame(3))
	testkit.Must(t, err)
	var encoder parse.Encoder
	decoder := parse.Default().NewDecoder()
	for step := range 2 * (arc.MaxRuns + 1) {
		record.Step, record.Run = step, step%(arc.MaxRuns+1)
		testkit.Must(t, decoder.Decode(string(encoder.Append(nil, record)), new(parse.Record)))
	}
}

func TestAnimationGridsLeaveLearnedWorldsAlone(t *testing.T) {
	lines := bytes.Join(testkit.Lines(t, testkit.Fixture("g50t-win"))[:60], []byte{'\n'})
	settledOnly, _ := learnedStream(t, fromText(lines), false)
	all, _ := learnedStream(t, fromText(lines), true)
	settled := slices.DeleteFunc(stored(t, all), func(r *parse.Record) bool { return !r.Settled() })
	sameWorld := func(a, b *parse.Record) bool { return worldText(a) == worldText(b) }
	if !slices.EqualFunc(settled, stored(t, settledOnly), sameWorld) {
		t.Error("the settled worlds differ")
	}
}

func TestWhichReaderARunGets(t *testing.T) {
	g50t, odd := testkit.Steps(t, testkit.Fixture("g50t-win"))[0].Grid, plainFrame(3)
	type step struct {
		id, guid string
		run      int
		grid     *pixels.Grid
	}
	blanks := slices.Repeat([]step{{grid: odd}}, 40)
	for name, c := range map[string]struct {
		steps []step
		want  string // the run, game and learned of the last two
	}{
		"an id is kept": {[]step{{id: "ls20", grid: odd}, {grid: odd}}, "0 ls20 true, 0 ls20 true"},
		"an id outweighs the pixels": {
			[]step{{id: "ls20", grid: g50t}, {id: "ls20", grid: g50t}}, "0 ls20 true, 0 ls20 true",
		},
		"an id comes late":               {[]step{{grid: odd}, {id: "ls20", grid: odd}}, "0  true, 0 ls20 true"},
		"a RESET to another board":       {[]step{{grid: odd}, {grid: plainFrame(4)}}, "0  true, 0  true"},
		"g50t by its id stays":           {[]step{{id: "g50t", grid: odd}, {grid: odd}}, "0 g50t false, 0 g50t false"},
		"g50t by its pixels stays":       {[]step{{grid: g50t}, {grid: odd}}, "0 g50t false, 0 g50t false"},
		"an odd first frame":             {[]step{{guid: "a", grid: odd}, {guid: "a", grid: g50t}}, "0  true, 0 g50t false"},
		"g50t follows another game":      {append(blanks, step{grid: g50t}), "0  true, 1 g50t false"},
		"another run follows g50t's":     {[]step{{grid: g50t}, {run: 1, grid: odd}}, "0 g50t false, 1  true"},
		"g50t follows in another run":    {[]step{{grid: odd}, {run: 1, grid: g50t}}, "0  true, 1 g50t false"},
		"an empty reply of another game": {[]step{{id: "ls20"}, {id: "ls20", grid: odd}}, "0 ls20 true, 0 ls20 true"},
	} {
		parser := parse.Default().NewParser()
		var got []string
		for i, s := range c.steps {
			var record parse.Record
			header := arc.Header{Step: i, Game: s.id, Run: s.run, Action: arc.Reset}
			testkit.Must(t, parser.Step(&arc.Step{Header: header, GUID: s.guid, Grid: s.grid}, &record))
			got = append(got, fmt.Sprintf("%d %s %v", record.Run, record.Game, record.Learned))
		}
		last := strings.Join(got[len(got)-2:], ", ")
		if last != c.want {
			t.Errorf("%s: got %q, want %q", name, last, c.want)
		}
	}
}

// A shyGame counts the frames that it is tried on, and takes none.
type shyGame struct {
	paintGame
	tries *int
}

func (g shyGame) Plausible(*paintWorld) bool {
	*g.tries++
	return false
}

func TestALearnedRunSeldomTriesTheOtherGames(t *testing.T) {
	const frames = 320
	tries := 0
	games, err := parse.NewGames(configs.Default(),
		parse.DefineLearner("shy", func(*configs.Config) (shyGame, error) { return shyGame{tries: &tries}, nil }))
	testkit.Must(t, err)
	parser := games.NewParser()
	for i := range frames {
		_, err := parser.Frame(plainFrame(pixels.Color(i % pixels.Colors)))
		testkit.Must(t, err)
	}
	if tries < frames/20 || tries > frames/10 {
		t.Errorf("it was tried on %d of %d frames", tries, frames)
	}
}

// testdata/learned1.* are as a release wrote them, with every optional key. They never change.
func TestStoredLearnedRecordsOpenWholeAndKeepToTheSchema(t *testing.T) {
	old, err := os.ReadFile("testdata/learned1.jsonl")
	testkit.Must(t, err)
	var frames []pixels.Grid
	for _, step := range testkit.Steps(t, "testdata/learned1.hex.gz") {
		frames = append(frames, *step.Grid)
	}
	checkRedrawn(t, "learned1", old, frames)

	opening := testkit.Lines(t, testkit.Fixture("tr87-win"))[:20]
	now, _ := learnedStream(t, fromText(bytes.Join(opening, []byte{'\n'})), true)
	all := slices.Concat(old, now)
	for record, err := range parse.File("testdata/learned1.jsonl") {
		testkit.Must(t, err)
		if _, ok := record.World.(*world.World); ok {
			alone := append(record.AppendJSON(nil), '\n')
			checkRedrawn(t, "alone", alone, frames[:1])
			frames = frames[1:]
			all = append(all, alone...)
		}
	}
	schema, err := jsonschema.NewCompiler().Compile(testkit.Path("docs/world.schema.json"))
	testkit.Must(t, err)
	for line := range bytes.Lines(all) {
		value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(line))
		testkit.Must(t, schema.Validate(value))
	}
	misspelt := bytes.ReplaceAll(now[:bytes.IndexByte(now, '\n')], []byte(`"click":[`), []byte(`"tap":[`))
	bad, _ := jsonschema.UnmarshalJSON(bytes.NewReader(misspelt))
	if schema.Validate(bad) == nil {
		t.Error("the schema lets a piece without a click pass")
	}
}
