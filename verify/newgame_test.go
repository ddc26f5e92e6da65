package verify_test

// This file adds a small game from outside, as docs/adding-a-game.md says to. A
// dot walks along the top row, and wins at its end.

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/model"
)

type dotWorld struct {
	Col int `json:"col"`
}

func (w *dotWorld) Validate() error {
	if w.Col < 0 || w.Col >= pixels.Size {
		return errors.New("col: is off the screen")
	}
	return nil
}

type dotCodec struct{ Ground, Dot pixels.Color }

func newDotCodec(config *configs.Config) (*dotCodec, error) {
	s := new(dotCodec)
	return s, config.Section("dots", s)
}

func (s *dotCodec) Read(_ *dotWorld, frame *pixels.Grid) *dotWorld {
	return &dotWorld{max(slices.Index(frame[0][:], s.Dot), 0)}
}

func (s *dotCodec) Draw(w *dotWorld, frame *pixels.Grid) {
	frame.Fill(pixels.Screen, s.Ground)
	frame[0][w.Col] = s.Dot
}

func (*dotCodec) Follow(*dotWorld, *pixels.Grid) *dotWorld { return nil }
func (*dotCodec) Plausible(*dotWorld) bool                 { return true }
func (*dotCodec) SameLevel(_, _ *dotWorld) bool            { return true }
func (*dotCodec) Regions(w *dotWorld) []pixels.Region {
	return []pixels.Region{{Field: "col", Layer: "pieces", Box: pixels.Point{Col: w.Col}.Around(0)}}
}

type dotState struct{ col int }

func (s *dotState) Step(a arc.Action) *dotState {
	if a.ID == arc.Reset {
		return &dotState{}
	}
	return &dotState{min(s.col+1, pixels.Size-1)}
}

func (s *dotState) Status() model.Status {
	if s.col == pixels.Size-1 {
		return model.Cleared
	}
	return model.Playing
}

func (s *dotState) Shows(w *dotWorld) *dotState {
	if s.col != w.Col {
		return nil
	}
	return s
}

func (s *dotState) Fresh() bool                { return s.col == 0 }
func (s *dotState) World(*dotWorld) *dotWorld  { return &dotWorld{s.col} }
func (*dotState) Adopt(w *dotWorld) *dotState  { return &dotState{w.Col} }
func (s *dotState) Equal(other *dotState) bool { return *s == *other }

type dotEngine struct{}

func newDotEngine(*dotCodec) dotEngine { return dotEngine{} }

func (dotEngine) Open(w *dotWorld) ([]*dotState, error) {
	if m := model.Want("col", 0, w.Col); m != nil {
		return nil, m
	}
	return []*dotState{{}}, nil
}

func (dotEngine) Actions() []arc.Action                        { return arc.Presses(arc.Action4) }
func (dotEngine) Resume(w *dotWorld, _ arc.Action) []*dotState { return []*dotState{{w.Col}} }
func (dotEngine) SameBoard(_, _ *dotWorld) bool                { return true }
func (dotEngine) Rules() []model.Rule[dotWorld, dotState]      { return nil }
func (e dotEngine) Solve(context.Context, *dotState) model.Solution {
	return model.Solution{Result: model.Solved, Actions: slices.Repeat(e.Actions(), pixels.Size-1)}
}

func TestAddingAGame(t *testing.T) {
	config, err := configs.Load(configs.Sources{Games: fstest.MapFS{"dots.yaml": {Data: []byte("dots: {ground: 13, dot: 6}")}}})
	testkit.Must(t, err)
	games, err := parse.NewGames(config, parse.Define("dots", newDotCodec))
	testkit.Must(t, err)
	verifier := verify.New(games, verify.Define("dots", newDotEngine))

	var text []byte
	for _, col := range []int{0, 1, 2, 9, 10} {
		var frame pixels.Grid
		(&dotCodec{13, 6}).Draw(&dotWorld{col}, &frame)
		text = frame.AppendHex(text)
	}
	records := games.NewReader(recording.NewReader(strings.NewReader(string(text)), "dump", recording.Options{}))
	checker := verifier.NewChecker()
	var got []string
	for record, verdict, err := checker.Next(records); err == nil; record, verdict, err = checker.Next(records) {
		got = append(got, fmt.Sprintf("%s %s %s", record.Game, parse.AppendWorld(nil, record.World), verdict.Engine.Result))
		if verdict.Opening {
			if solution, err := verifier.Solve(t.Context(), record); err != nil || solution.Result != model.Solved {
				t.Errorf("got %v, %v", solution, err)
			}
		}
	}
	want := []string{`dots {"col":0} not_applicable`, `dots {"col":1} true`, `dots {"col":2} true`, `dots {"col":9} false`, `dots {"col":10} true`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
