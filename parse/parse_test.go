package parse_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/golden"
	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/recording"
)

func worldText(r *parse.Record) string { return string(parse.AppendWorld(nil, r.World)) }

func checkGolden(t *testing.T, frames, answers string) {
	t.Helper()
	var readers [2]*recording.Reader
	for i, path := range []string{frames, answers} {
		r, err := recording.Open(path, recording.Options{})
		testkit.Must(t, err)
		defer r.Close()
		readers[i] = r
	}
	if result, err := golden.Check(t.Context(), parse.Default(), readers[0], readers[1]); err != nil || result.Wrong > 0 || result.Steps == 0 {
		t.Errorf("%s: %v\n%s", frames, err, strings.Join(result.Report, "\n"))
	}
}

func TestFixtures(t *testing.T) {
	for _, name := range testkit.Fixtures {
		checkGolden(t, testkit.Fixture(name), strings.Replace(testkit.Fixture(name), ".recording.", ".expected.", 1))
	}
}

func TestCorpus(t *testing.T) {
	for _, answers := range testkit.Corpus(t, "*/*.expected.*") {
		frames := strings.Replace(answers, ".expected.", ".recording.", 1)
		if folder, isFolder := strings.CutSuffix(answers, "-png.expected.jsonl.gz"); isFolder {
			frames = folder + "-png"
		}
		checkGolden(t, frames, answers)
	}
}

// The record must tell the whole truth about a frame: its JSON alone, drawn
// from scratch, differs from the frame in just the pixels that it counts.
func TestChangingOnePixelChangesTheRecord(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for _, name := range testkit.Fixtures {
		steps, records := testkit.Steps(t, testkit.Fixture(name)), testkit.Records(t, testkit.Fixture(name))
		for range 1500 {
			n := 1 + r.IntN(len(steps)-1)
			if steps[n].Grid == nil {
				continue
			}
			step, at := steps[n].Clone(), pixels.Point{Row: r.IntN(pixels.Size), Col: r.IntN(pixels.Size)}
			step.Grid.Set(at, (step.Grid.At(at)+1+pixels.Color(r.IntN(pixels.Colors-1)))%pixels.Colors)
			var clean, got parse.Record
			for step, into := range map[*arc.Step]*parse.Record{&steps[n]: &clean, step: &got} {
				parser := parse.Default().NewParser()
				if n%2 == 0 { // half of them with a frame before
					testkit.Must(t, parser.Step(&steps[n-1], new(parse.Record)))
				}
				testkit.Must(t, parser.Step(step, into))
			}
			if got.Unexplained == clean.Unexplained && worldText(&got) == worldText(&clean) {
				t.Fatalf("%s, step %d: a change at %v goes unnoticed", name, n, at)
			}
			game, _ := parse.Default().Named(records[n].Game)
			stored, err := game.Decode(worldText(&got))
			testkit.Must(t, err)
			if diff := testkit.Draw(game.Name, stored).Diff(step.Grid); diff.Count() != got.Unexplained {
				t.Fatalf("%s, step %d, pixel %v: %d pixels differ, but the record says %d", name, n, at, diff.Count(), got.Unexplained)
			}
		}
	}
}

func TestGeneratedWorldsSurviveDrawThenRead(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for _, game := range []string{g50t.Name, tr87.Name} {
		for round := range 2000 {
			want := testkit.Level(game, r)
			got, err := parse.Default().NewParser().Frame(testkit.Draw(game, want))
			testkit.Must(t, err)
			if text := string(parse.AppendWorld(nil, want)); got.Game != game || got.Unexplained > 0 || worldText(got) != text {
				t.Fatalf("round %d, with %d unexplained:\n got %s\nwant %s", round, got.Unexplained, worldText(got), text)
			}
		}
	}
}

// A frame is read as it is in its run, or else the record says what it cannot know.
func TestFramesAloneOrOutOfOrderAreNeverGuessed(t *testing.T) {
	for _, name := range testkit.Fixtures {
		steps, want := testkit.Steps(t, testkit.Fixture(name)), testkit.Records(t, testkit.Fixture(name))
		shuffled, doubts := parse.Default().NewParser(), 0
		for _, n := range rand.New(rand.NewPCG(6, 6)).Perm(len(steps)) {
			for _, parser := range []*parse.Parser{shuffled, parse.Default().NewParser()} {
				var got parse.Record
				testkit.Must(t, parser.Step(&steps[n], &got))
				doubts += min(len(got.Unsettled), 1)
				if got.Unexplained > 0 || worldText(&got) != worldText(want[n]) && len(got.Unsettled)+len(got.Assumed) == 0 {
					t.Fatalf("%s, step %d, with %d unexplained:\n got %s\nwant %s", name, n, got.Unexplained, worldText(&got), worldText(want[n]))
				}
			}
		}
		if strings.HasPrefix(name, g50t.Name) == (doubts == 0) {
			t.Errorf("%s: %d frames leave something unsettled", name, doubts)
		}
	}
}

func TestARecolouredGameParsesAfterAConfigChange(t *testing.T) {
	config, err := configs.Load(configs.Sources{Environ: []string{
		"PARSE_G50T_COLORS_WALL=4", "PARSE_G50T_COLORS_GHOST=12", "PARSE_G50T_COLORS_SLOT_USED=12",
		"PARSE_TR87_COLORS_UPPER=12", "PARSE_TR87_COLORS_FOCUS=4", "PARSE_TR87_COLORS_FRAME=4", "PARSE_TR87_COLORS_BAR_EATEN=0", "PARSE_TR87_COLORS_INK_WON=4",
	}})
	testkit.Must(t, err)
	games, err := parse.NewGames(config)
	testkit.Must(t, err)
	recolor := [pixels.Colors]pixels.Color{4, 1, 12, 3, 0, 5, 6, 7, 8, 9, 10, 11, 2, 13, 14, 15}
	for _, name := range []string{"g50t-win", "tr87-win"} {
		parser, want := games.NewParser(), testkit.Records(t, testkit.Fixture(name))
		for n, step := range testkit.Steps(t, testkit.Fixture(name))[:len(want)-1] {
			for i, c := range step.Grid.Bytes() {
				step.Grid.Bytes()[i] = recolor[c]
			}
			if got, err := parser.Frame(step.Grid); err != nil || got.Unexplained > 0 || worldText(got) != worldText(want[n]) {
				t.Fatalf("%s, step %d: %v, %+v", name, n, err, got)
			}
		}
	}
}

func allFrames(t *testing.T, name string) (records []*parse.Record) {
	t.Helper()
	steps, err := recording.Open(testkit.Fixture(name), recording.Options{Animation: true})
	testkit.Must(t, err)
	defer steps.Close()
	reader := parse.Default().NewReader(steps)
	reader.AllFrames = true
	for record, err := reader.Next(); err == nil; record, err = reader.Next() {
		records = append(records, new(*record))
	}
	return records
}

func TestAnimationGridsLeaveTheSettledWorldsAlone(t *testing.T) {
	for _, name := range []string{"g50t-win", "tr87-win"} {
		all := allFrames(t, name)
		settled := slices.DeleteFunc(slices.Clone(all), func(r *parse.Record) bool { return !r.Settled() })
		if !slices.EqualFunc(settled, testkit.Records(t, testkit.Fixture(name)), func(a, b *parse.Record) bool { return worldText(a) == worldText(b) }) {
			t.Errorf("%s: the settled worlds differ", name)
		}
		if exact := slices.DeleteFunc(slices.Clone(all), func(r *parse.Record) bool { return r.Unexplained > 0 }); len(exact) < len(all)*3/4 {
			t.Errorf("%s: only %d of %d grids are exact", name, len(exact), len(all))
		}
	}
	moving := allFrames(t, "g50t-win")[3].World.(*g50t.World)
	if want := []g50t.Mover{{Piece: g50t.Pawn, At: pixels.Point{Row: 10, Col: 18}}}; !slices.Equal(moving.Between, want) {
		t.Errorf("the pawn on its way: got %v, want %v", moving.Between, want)
	}
}

func FuzzAnyFrameGivesAValidWorld(f *testing.F) {
	openings := testkit.Openings(f)
	for n := range openings {
		f.Add(uint8(n), []byte{20, 20, 5, 5, 8, 3, 30, 7, 7, 11})
	}
	f.Fuzz(func(t *testing.T, n uint8, blots []byte) {
		opening := openings[int(n)%len(openings)]
		parser := parse.Default().NewParser()
		for frame := *opening; len(blots) >= 5; blots = blots[5:] {
			frame.Fill(pixels.Box{Top: int(blots[0] % 64), Left: int(blots[1] % 64), Height: int(blots[2] % 16), Width: int(blots[3] % 16)}, blots[4]%16)
			record, err := parser.Frame(&frame)
			testkit.Must(t, err)
			game, _ := parse.Default().Of(record)
			stored, err := game.Decode(worldText(record))
			testkit.Must(t, err)
			var drawn pixels.Grid
			game.Draw(stored, &drawn)
			diff := drawn.Diff(&frame)
			if diff.Count() != record.Unexplained {
				t.Fatalf("%d pixels differ, but the record says %d", diff.Count(), record.Unexplained)
			}
			if marshalled, _ := json.Marshal(record); !bytes.Equal(marshalled, record.AppendJSON(nil)) {
				t.Fatalf("AppendJSON differs from %s", marshalled)
			}
		}
	})
}

func TestEditingARecordChangesNoLaterOne(t *testing.T) {
	for _, name := range []string{"g50t-win", "tr87-win"} {
		want := testkit.Records(t, testkit.Fixture(name))
		for record, err := range parse.File(testkit.Fixture(name)) {
			testkit.Must(t, err)
			if worldText(record) != worldText(want[record.Step]) || record.Unexplained > 0 {
				t.Fatalf("%s, step %d: got %s", name, record.Step, record.AppendJSON(nil))
			}
			switch w := record.World.(type) {
			case *g50t.World:
				w.Terrain[0], w.Carts[0].Cell, w.Rails[0].Kind = "..........", g50t.Cell{}, g50t.Latch
				clear(w.Wires[0].Path)
			case *tr87.World:
				clear(w.Prompt.Shapes)
				clear(w.Legend[0].Key.Turns)
			}
		}
	}
}
