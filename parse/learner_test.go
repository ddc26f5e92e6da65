package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// A paintWorld is a frame of one colour, and the colours of its run so far.
type paintWorld struct {
	Color int   `json:"color"`
	Seen  []int `json:"seen"`
}

func (*paintWorld) Validate() error { return nil }

type paintGame struct{}

func (paintGame) Draw(w *paintWorld, frame *pixels.Grid) {
	frame.Fill(pixels.Screen, pixels.Color(w.Color))
}

func (paintGame) Plausible(*paintWorld) bool                { return true }
func (paintGame) SameLevel(a, b *paintWorld) bool           { return a.Color == b.Color }
func (paintGame) Regions(*paintWorld) []pixels.Region       { return nil }
func (paintGame) NewRunReader() parse.RunReader[paintWorld] { return &paintReader{} }

type paintReader struct{ seen []int }

func (r *paintReader) Read(frame *pixels.Grid) *paintWorld {
	r.seen = append(slices.Clone(r.seen), int(frame[0][0]))
	return r.ReadAnimation(frame)
}

func (r *paintReader) ReadAnimation(frame *pixels.Grid) *paintWorld {
	return &paintWorld{Color: int(frame[0][0]), Seen: r.seen}
}

func definePaint(name string) parse.Definition {
	return parse.DefineLearner(name, func(*configs.Config) (paintGame, error) { return paintGame{}, nil })
}

func paintGames(t *testing.T) parse.Games {
	t.Helper()
	games, err := parse.NewGames(configs.Default(), definePaint("paint"))
	testkit.Must(t, err)
	return games
}

func plainFrame(c pixels.Color) *pixels.Grid {
	frame := new(pixels.Grid)
	frame.Fill(pixels.Screen, c)
	return frame
}

func TestALearnerSeesEachFrameOfItsOwnRunOnce(t *testing.T) {
	line := func(guid string, colors ...pixels.Color) string {
		var grids []pixels.Grid
		for _, c := range colors {
			grids = append(grids, *plainFrame(c))
		}
		return fmt.Sprintf(`{"guid":%q,"frame":%s}`+"\n", guid, strings.ReplaceAll(fmt.Sprint(grids), " ", ","))
	}
	log := line("a", 1) + line("b", 7) + line("a", 9, 2) + line("b", 7)
	records := paintGames(t).NewReader(recording.NewReader(strings.NewReader(log), "log", recording.Options{Animation: true}))
	records.AllFrames = true
	var got []string
	for record, err := records.Next(); err == nil; record, err = records.Next() {
		got = append(got, fmt.Sprint(record.Run, " ", record.Game, " ", worldText(record)))
	}
	want := []string{
		`0 paint {"color":1,"seen":[1]}`,
		`1 paint {"color":7,"seen":[7]}`,
		`0 paint {"color":9,"seen":[1,2]}`,
		`0 paint {"color":2,"seen":[1,2]}`,
		`1 paint {"color":7,"seen":[7,7]}`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARunThatOnlyThePixelsShowGetsALearnerOfItsOwn(t *testing.T) {
	parser := paintGames(t).NewParser()
	var got []string
	for i, action := range []arc.ActionID{arc.Reset, arc.Action1, arc.Reset, arc.Action1} {
		var record parse.Record
		step := arc.Step{Step: i, Action: action, Grid: plainFrame(pixels.Color(i))}
		testkit.Must(t, parser.Step(&step, &record))
		got = append(got, fmt.Sprint(record.Run, record.World.(*paintWorld).Seen))
	}
	if want := []string{"0 [0]", "0 [0 1]", "1 [2]", "1 [2 3]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALearnersWorldsAreProvedToo(t *testing.T) {
	frame := plainFrame(3)
	frame[5][5] = 4
	var record parse.Record
	step := arc.Step{Game: "paint", Grid: frame}
	testkit.Must(t, paintGames(t).NewParser().Step(&step, &record))
	if record.Unexplained != 1 || !record.Fails() {
		t.Errorf("got %s", record.AppendJSON(nil))
	}
}

func TestALearnerVouchesForNoPicture(t *testing.T) {
	if paintGames(t).Redraw(plainFrame(3), new(pixels.Grid)) {
		t.Error("a frame passes as a known game's, though it was only learned")
	}
}

func TestTwoGamesCannotShareAName(t *testing.T) {
	_, err := parse.NewGames(configs.Default(), definePaint("g50t"))
	if !strings.Contains(fmt.Sprint(err), `two games are named "g50t"`) {
		t.Errorf("got %v", err)
	}
}
