package verify_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/recording"
	"arcparse/verify"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
)

// twinGames has two games that differ in nothing but their names.
func twinGames(t *testing.T) parse.Games {
	t.Helper()
	open := func(*configs.Config) (*dotCodec, error) { return &dotCodec{Ground: 13, Dot: 6}, nil }
	games, err := parse.NewGames(configs.Default(), parse.Define("left", open), parse.Define("right", open))
	testkit.Must(t, err)
	return games
}

func dotRun(games parse.Games, name string) *parse.Reader {
	return recordsOf(games,
		reply(games, name, `{"id":"RESET"}`, &dotWorld{0}),
		reply(games, name, `{"id":"ACTION4"}`, &dotWorld{1}),
	)
}

var alwaysFalse = model.Rule[dotWorld, dotState]{
	Name:  "always_false",
	Check: func(*model.Transition[dotWorld, dotState]) *model.Mismatch { return model.Want("truth", true, false) },
}

func TestTwoGamesOfOneWorldTypeKeepTheirOwnRules(t *testing.T) {
	games := twinGames(t)
	// Many rounds, as the order of a map would go wrong only in some.
	for round := range 200 {
		ruled, other := "left", "right"
		if round%2 == 1 {
			ruled, other = other, ruled
		}
		verifier := verify.New(games, verify.Define("left", newDotEngine), verify.Define("right", newDotEngine))
		testkit.Must(t, verify.Add(verifier, ruled, alwaysFalse))
		for name, want := range map[string]verify.Outcome{ruled: verify.Failed, other: verify.OK} {
			report, err := verifier.Check(t.Context(), dotRun(games, name))
			if err != nil || report.Outcome() != want {
				t.Fatalf("%s, with a rule for %s: got %v, %s", name, ruled, err, report)
			}
		}
	}
}

func TestAnEngineIsOnlyThatOfItsOwnGame(t *testing.T) {
	games := twinGames(t)
	verifier := verify.New(games, verify.Define("left", newDotEngine))
	_, err := verifier.Check(t.Context(), dotRun(games, "right"))
	if !strings.Contains(fmt.Sprint(err), `"right" has no engine`) {
		t.Errorf("got %v", err)
	}
}

func TestARuleThatDoesNotFitIsRefused(t *testing.T) {
	verifier := verify.New(twinGames(t), verify.Define("left", newDotEngine))
	testkit.Must(t, verify.Add(verifier, "left", alwaysFalse))
	for want, err := range map[string]error{
		"already":           verify.Add(verifier, "left", alwaysFalse),
		"has no Check":      verify.Add(verifier, "left", model.Rule[dotWorld, dotState]{Name: "empty"}),
		"no typed world":    verify.Add(verifier, "lfet", alwaysFalse),
		"is no world of":    verify.Add(verifier, "left", g50t.Rule{}),
		"no engine's state": verify.Add(verifier, "right", alwaysFalse),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEngineThatDoesNotFitPanics(t *testing.T) {
	for name, want := range map[string]string{"lfet": "no typed world", "g50t": "does not fit"} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("%s: got %s, want %q", name, got, want)
				}
			}()
			verify.New(twinGames(t), verify.Define(name, newDotEngine))
		}()
	}
}

func openFixture(t *testing.T, name string) *parse.Reader {
	t.Helper()
	steps, err := recording.Open(testkit.Fixture(name), recording.Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { _ = steps.Close() })
	return parse.Default().NewReader(steps)
}

func TestLongWorkEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	verifier := verify.New(parse.Default())
	report, err := verifier.Check(ctx, openFixture(t, "g50t-win"))
	if !errors.Is(err, context.Canceled) || report.Outcome() != verify.Incomplete {
		t.Errorf("checking: got %v, %s", err, report.Outcome())
	}
	openings := verifier.NewOpenings(openFixture(t, "g50t-win"))
	opening, err := openings.Next(t.Context())
	testkit.Must(t, err)
	if _, err := openings.Solve(ctx, opening); !errors.Is(err, context.Canceled) {
		t.Errorf("solving: got %v", err)
	}
	if _, err := openings.Next(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("looking for openings: got %v", err)
	}
}

func TestConcurrentCheckersShareAVerifier(t *testing.T) {
	verifier := verify.New(parse.Default())
	var group sync.WaitGroup
	for _, name := range []string{"g50t-win", "tr87-win", "g50t-win", "tr87-win"} {
		records := openFixture(t, name)
		openings := verifier.NewOpenings(openFixture(t, name))
		group.Go(func() {
			report, err := verifier.Check(t.Context(), records)
			if err != nil || report.Outcome() != verify.OK {
				t.Errorf("%s: got %v, %s", name, err, report)
			}
			opening, err := openings.Next(t.Context())
			if err == nil {
				_, err = openings.Solve(t.Context(), opening)
			}
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
	group.Wait()
}
