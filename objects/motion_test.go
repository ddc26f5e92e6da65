package objects_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

// An answer is what a game's own state says of a step.
type answer struct {
	Changed objects.Change
	Moves   []objects.Move
}

// A score counts how far the records of some games agree with their answers.
type score struct {
	games, moves, found, wrong, invented int
	steps, right                         map[objects.Change]int
}

func scoreOf(t *testing.T, answerFiles []string, recordingOf func(string) string) *score {
	t.Helper()
	s := &score{games: len(answerFiles), steps: map[objects.Change]int{}, right: map[objects.Change]int{}}
	for _, path := range answerFiles {
		var tracker objects.Tracker
		answers := testkit.Lines(t, path)
		for n, step := range testkit.Steps(t, recordingOf(path)) {
			var want answer
			testkit.Must(t, json.Unmarshal(answers[n], &want))
			s.add(tracker.Step(&step), want)
		}
	}
	return s
}

func (s *score) add(got *objects.Record, want answer) {
	if want.Changed == "" {
		return
	}
	s.steps[want.Changed]++
	if got.Changed == want.Changed {
		s.right[want.Changed]++
	}
	if want.Changed != objects.Board {
		s.invented += len(got.Moves)
	}
	for _, move := range want.Moves {
		s.moves++
		if slices.ContainsFunc(got.Moves, func(m objects.Move) bool { return overlaps(m.Box, move.Box) && m.By == move.By }) {
			s.found++
		}
		if slices.ContainsFunc(got.Moves, func(m objects.Move) bool { return overlaps(m.Box, move.Box) && m.By != move.By }) {
			s.wrong++
		}
	}
}

func overlaps(a, b pixels.Box) bool { return 3*a.Intersect(b).Area() >= a.Area()+b.Area() }

// row returns the score as a row of the manual's table.
func (s *score) row(name string) string {
	return fmt.Sprintf("| %d %s | %d of %d | %d | %d | %d of %d | %d of %d |", s.games, name,
		s.found, s.moves, s.wrong, s.invented,
		s.right[objects.BarOnly], s.steps[objects.BarOnly], s.right[objects.Board], s.steps[objects.Board])
}

// check holds the score to what the manual promises.
func (s *score) check(t *testing.T) {
	t.Helper()
	movesHold := s.moves > 0 && 100*s.found >= 97*s.moves && 100*s.wrong <= 2*s.moves && s.invented == 0
	barsHold := 100*s.right[objects.BarOnly] >= 99*s.steps[objects.BarOnly]
	othersHold := s.right[objects.Board] == s.steps[objects.Board] && s.right[objects.Nothing] == s.steps[objects.Nothing]
	if !movesHold || !barsHold || !othersHold {
		t.Error(s.row("games fall short"))
	}
}

func TestMotionInTheFixtures(t *testing.T) {
	files := []string{
		testkit.Path("fixtures/anygame/ls20.motion.jsonl.zst"),
		testkit.Path("fixtures/anygame/wa30.motion.jsonl.zst"),
	}
	scoreOf(t, files, strings.NewReplacer(".motion", "").Replace).check(t)
}

// With -v, this prints the table of docs/objects.md.
func TestMotionInTheCorpus(t *testing.T) {
	files := testkit.Corpus(t, "anygame/*.motion.*")
	recordingOf := strings.NewReplacer(".motion", ".recording").Replace
	developed, held := testkit.SetAside(files)
	all := scoreOf(t, files, recordingOf)
	fmt.Println("| Games | Moves found | Wrong | Invented | Bar-only steps called `bar` | Board changes called `board` |")
	fmt.Println("|---|--:|--:|--:|--:|--:|")
	fmt.Println(scoreOf(t, developed, recordingOf).row("used in development"))
	fmt.Println(scoreOf(t, held, recordingOf).row("set aside"))
	fmt.Println(all.row("in all"))
	all.check(t)
}
