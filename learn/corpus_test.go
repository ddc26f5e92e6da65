package learn_test

// This file scores the learner against the sprites that the games' own engines had.

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A truth is what a game's engine says of one step. Games that paint their own pictures say less.
type truth struct {
	HUD   []pixels.Box // in the first step only
	Looks int          // the same: how many pictures the game's sprites have

	Sprites *int // on screen
	Shifts  *[]shift
	Pieces  []mover
}

// A shift is a sprite's move, and the box in which it ends.
type shift struct {
	Box pixels.Box
	By  pixels.Point
}

// A mover is a sprite that moves at some time.
type mover struct {
	ID       int
	HasMoved bool         `json:"has_moved"`
	Boxes    []pixels.Box // any of which is right
}

// A play is a recording with its truths.
type play struct {
	steps  []arc.Step
	truths []truth
}

func readPlay(t *testing.T, path string) play {
	p := play{steps: testkit.Steps(t, path)}
	lines := testkit.Lines(t, strings.Replace(path, ".recording.", ".truth.", 1))
	if len(lines) != len(p.steps) {
		t.Fatalf("%s has %d steps, and %d truths", path, len(p.steps), len(lines))
	}
	p.truths = make([]truth, len(lines))
	for i, line := range lines {
		testkit.Must(t, json.Unmarshal(line, &p.truths[i]))
	}
	return p
}

// A disguise changes frames in a way that should not matter to the learner.
type disguise struct {
	name       string
	transposed bool
	colors     world.Recoloring
}

// disguises returns those to try, after the one that changes nothing.
func disguises() []disguise {
	permuted := world.Recoloring{11, 6, 14, 9, 0, 13, 3, 15, 1, 5, 2, 8, 4, 7, 12, 10}
	none := disguise{"as recorded", false, world.OwnColors}
	if testing.Verbose() {
		return []disguise{none, {"transposed", true, world.OwnColors}, {"colours permuted", false, permuted}}
	}
	// Each takes seconds, and only the table needs them apart.
	return []disguise{none, {"transposed, colours permuted", true, permuted}}
}

func (d disguise) frame(frame *pixels.Grid) *pixels.Grid {
	changed := new(pixels.Grid)
	for row := range frame {
		for col, c := range &frame[row] {
			if d.transposed {
				changed[col][row] = d.colors[c]
			} else {
				changed[row][col] = d.colors[c]
			}
		}
	}
	return changed
}

// recorded returns where a box of a disguised frame lies in the recorded one.
func (d disguise) recorded(b pixels.Box) pixels.Box {
	if d.transposed {
		return pixels.Box{Top: b.Left, Left: b.Top, Height: b.Width, Width: b.Height}
	}
	return b
}

// A figure is one column of the scores.
type figure int

const (
	exact figure = iota
	found
	foundAhead
	idKept
	falseMoves
	piecesPerSprite
	kindsPerLook
	figures // their number
)

var figureNames = [figures]string{
	"exact", "found", "found_ahead", "id_kept", "false_moves", "pieces_per_sprite", "kinds_per_look",
}

// A ratio is a figure of one game, as it is counted.
type ratio struct{ part, whole int }

func (r *ratio) count(holds bool) {
	r.whole++
	if holds {
		r.part++
	}
}

// A score has the figures of one game.
type score [figures]ratio

// A sighting is a piece's id, and a box on the recorded frame.
type sighting struct {
	id  int
	box pixels.Box
}

// A scorer follows one game.
type scorer struct {
	score
	bars   []pixels.Box
	kinds  map[string]bool
	boxes  map[int]pixels.Box // of the pieces in the last step, by their ids
	movers map[int]sighting   // for each mover, the piece that it was last found as, and its own box then
}

func scoreOf(p play, d disguise) score {
	s := scorer{bars: p.truths[0].HUD, kinds: map[string]bool{}, movers: map[int]sighting{}}
	learner := learn.New(learn.Options{})
	for i, step := range p.steps {
		frame := d.frame(step.Grid)
		w := learner.Read(frame)
		s.score[exact].count(drawn(w) == *frame)
		s.add(w, d, p.truths[i])
	}
	s.score[kindsPerLook] = ratio{len(s.kinds), p.truths[0].Looks}
	return s.score
}

func (s *scorer) add(w *world.World, d disguise, want truth) {
	var all []sighting
	onBoard := map[int]pixels.Box{}
	for _, p := range w.Pieces {
		box := d.recorded(p.Box())
		all = append(all, sighting{p.ID, box})
		if slices.ContainsFunc(s.bars, box.In) {
			continue
		}
		onBoard[p.ID] = box
		if want.Sprites != nil {
			s.kinds[p.Look.Kind] = true
		}
	}
	if want.Sprites != nil {
		s.score[piecesPerSprite].part += len(onBoard)
		s.score[piecesPerSprite].whole += *want.Sprites
	}
	if want.Shifts != nil {
		s.addMoves(onBoard, *want.Shifts)
	}
	s.boxes = onBoard
	for _, m := range want.Pieces {
		s.addMover(m, all)
	}
}

// addMoves holds each piece that has kept its size and changed its place to the shifts of the sprites.
func (s *scorer) addMoves(boxes map[int]pixels.Box, shifts []shift) {
	for id, box := range boxes {
		was := s.boxes[id]
		by := box.Corner().Sub(was.Corner())
		if was != box && was.Move(by) == box {
			isReal := slices.ContainsFunc(shifts, func(made shift) bool { return made.By == by && made.Box.Meets(box) })
			s.score[falseMoves].count(!isReal)
		}
	}
}

func (s *scorer) addMover(m mover, pieces []sighting) {
	id, ok := m.findAmong(pieces)
	if !m.HasMoved {
		s.score[foundAhead].count(ok)
		return
	}
	s.score[found].count(ok)
	if !ok {
		return
	}
	last, ok := s.movers[m.ID]
	if ok && last.box != m.Boxes[0] {
		s.score[idKept].count(last.id == id)
	}
	s.movers[m.ID] = sighting{id, m.Boxes[0]}
}

// findAmong returns the id of the piece that fits the mover best, and whether that is well enough.
func (m mover) findAmong(pieces []sighting) (id int, ok bool) {
	const leastOverlap = 0.7
	best := 0.0
	for _, p := range pieces {
		for _, box := range m.Boxes {
			shared := box.Intersect(p.box).Area()
			overlap := float64(shared) / float64(box.Area()+p.box.Area()-shared)
			if overlap > best {
				best, id = overlap, p.id
			}
		}
	}
	return id, best >= leastOverlap
}

// scoresOf returns, for each disguise, the scores of some recordings.
func scoresOf(t *testing.T, paths []string) [][]score {
	scores := make([][]score, len(disguises()))
	for _, path := range paths {
		p := readPlay(t, path)
		var all sync.WaitGroup
		for i, d := range disguises() {
			all.Go(func() { scores[i] = append(scores[i], scoreOf(p, d)) })
		}
		all.Wait()
	}
	return scores
}

// A total has the figures of several games: the mean of the shares, and the median of the ratios.
// A figure that no game has is NaN.
type total [figures]float64

func totalOf(scores []score) (all total) {
	for f := range figures {
		var values []float64
		sum := 0.0
		for _, s := range scores {
			if s[f].whole > 0 {
				value := float64(s[f].part) / float64(s[f].whole)
				values = append(values, value)
				sum += value
			}
		}
		n := len(values)
		all[f] = sum / float64(n)
		isRatio := f == piecesPerSprite || f == kindsPerLook
		if isRatio && n > 0 {
			slices.Sort(values)
			all[f] = (values[(n-1)/2] + values[n/2]) / 2
		}
	}
	return all
}

// rowOf returns the total of some games as a row of the manual's table.
func rowOf(games string, d disguise, scores []score) string {
	row := fmt.Sprintf("| %d %s | %s |", len(scores), games, d.name)
	for _, value := range totalOf(scores) {
		row += fmt.Sprintf(" %.3f |", value)
	}
	return strings.ReplaceAll(row, " NaN", "")
}

// A span is the values that a figure may have.
type span struct{ least, most float64 }

var (
	wantedOfPlay = map[figure]span{
		exact:           {1, 1},
		found:           {0.93, 1},
		foundAhead:      {0.90, 1},
		idKept:          {0.97, 1},
		falseMoves:      {0, 0.02},
		piecesPerSprite: {0, 1.3},
		kindsPerLook:    {0, 3},
	}

	// noiseOf says how far a disguise may move each figure, as ties are broken in reading order and by colour.
	noiseOf = total{
		found: 0.01, foundAhead: 0.01, idKept: 0.01, falseMoves: 0.005, piecesPerSprite: 0.05, kindsPerLook: 0.2,
	}
)

// wantTotals holds the recorded frames to what is wanted, and the disguised ones to the recorded.
func wantTotals(t *testing.T, folder string, scores [][]score, wanted map[figure]span) {
	t.Helper()
	recorded := totalOf(scores[0])
	for f, want := range wanted {
		value := recorded[f]
		isWanted := want.least <= value && value <= want.most // which NaN is not
		if !isWanted {
			t.Errorf("%s: %s is %.4f, want %v to %v", folder, figureNames[f], value, want.least, want.most)
		}
	}
	for i, d := range disguises() {
		for f, value := range totalOf(scores[i]) {
			if math.Abs(value-recorded[f]) > noiseOf[f] {
				t.Errorf("%s, %s: %s goes from %.4f to %.4f", folder, d.name, figureNames[f], recorded[f], value)
			}
		}
	}
}

// With -v, this prints the figures as a table for the manual.
func TestPiecesInTheCorpus(t *testing.T) {
	t.Parallel()
	developedPaths, asidePaths := testkit.SetAside(testkit.Corpus(t, "play/*.recording.*"))
	developed := scoresOf(t, developedPaths)
	aside := scoresOf(t, asidePaths)
	community := scoresOf(t, testkit.Corpus(t, "community/*.recording.*"))

	table := []string{
		"| Games | Frames | `" + strings.Join(figureNames[:], "` | `") + "` |",
		"|---|---|" + strings.Repeat("--:|", len(figureNames)),
	}
	official := make([][]score, len(disguises()))
	for i, d := range disguises() {
		official[i] = slices.Concat(developed[i], aside[i])
		table = append(table,
			rowOf("of `play`, used in development", d, developed[i]),
			rowOf("of `play`, set aside", d, aside[i]),
			rowOf("of `play` in all", d, official[i]),
			rowOf("of `community`", d, community[i]),
		)
	}
	t.Log("\n" + strings.Join(table, "\n"))

	wantTotals(t, "play", official, wantedOfPlay)
	wantedOfCommunity := maps.Clone(wantedOfPlay)
	wantedOfCommunity[found] = span{0.99, 1}
	delete(wantedOfCommunity, kindsPerLook) // as its truths do not count looks
	wantTotals(t, "community", community, wantedOfCommunity)
}
