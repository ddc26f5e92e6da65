package rules_test

// This file has small made-up games, and a player that shows them to a model.

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// A game is played on cells, each of which is a letter.
type game struct {
	cells map[pixels.Point]byte // but for the floor
	ticks int
	act   func(g *game, action arc.Action)
}

const pitch = 8

var inks = map[byte][2]pixels.Color{
	'#': {3, 3}, '@': {9, 12}, 'c': {13, 11}, 'o': {11, 0}, 'e': {8, 6}, 'b': {14, 0}, 'd': {15, 7},
	'1': {8, 8}, '2': {14, 14}, '3': {11, 11}, '4': {10, 10},
}

func newGame(layout string, act func(*game, arc.Action)) *game {
	g := &game{cells: map[pixels.Point]byte{}, act: act}
	for row, line := range strings.Fields(layout) {
		for col, letter := range []byte(line) {
			if letter != '.' {
				g.cells[pixels.Point{Row: row, Col: col}] = letter
			}
		}
	}
	return g
}

func (g *game) clone() *game {
	clone := *g
	clone.cells = maps.Clone(g.cells)
	return &clone
}

func (g *game) play(action arc.Action) {
	g.ticks++
	g.act(g, action)
}

// frame draws walls over their whole cells, and anything else as a ring round a dot, with a gap between cells.
func (g *game) frame() *pixels.Grid {
	frame := new(pixels.Grid)
	frame.Fill(pixels.Screen, 5)
	for at, letter := range g.cells {
		box := pixels.Box{Top: at.Row * pitch, Left: at.Col * pitch, Height: pitch, Width: pitch}
		if letter != '#' {
			box = box.Grow(-1)
		}
		frame.Fill(box, inks[letter][0])
		frame.Fill(pixels.Box{Top: box.Top + 1, Left: box.Left + 1, Height: 1, Width: int(letter)%3 + 1}, inks[letter][1])
	}
	return frame
}

func (g *game) find(letter byte) pixels.Point {
	for at, other := range g.cells {
		if other == letter {
			return at
		}
	}
	return pixels.Point{Row: -1}
}

func (g *game) move(from, by pixels.Point) {
	g.cells[from.Add(by)] = g.cells[from]
	delete(g.cells, from)
}

var (
	arrows = arc.Presses(arc.Action1, arc.Action2, arc.Action3, arc.Action4)
	ways   = map[arc.ActionID]pixels.Point{
		arc.Action1: {Row: -1}, arc.Action2: {Row: 1}, arc.Action3: {Col: -1}, arc.Action4: {Col: 1},
	}
)

const yard = `
	########
	#@..#..#
	#......#
	#.#..#.#
	#......#
	#..#...#
	#......#
	########`

// walk moves the player, who pushes crates.
func walk(g *game, action arc.Action) {
	way, ok := ways[action.ID]
	at := g.find('@')
	next := at.Add(way)
	if ok && g.cells[next] == 'c' && g.cells[next.Add(way)] == 0 {
		g.move(next, way)
	}
	if ok && g.cells[next] == 0 {
		g.move(at, way)
	}
}

// walkBesidePatrol also has an enemy go to and fro.
func walkBesidePatrol(g *game, action arc.Action) {
	walk(g, action)
	const length = 5
	g.move(g.find('e'), pixels.Point{Col: 1 - 2*((g.ticks-1)/length%2)})
}

// cycle gives the clicked tile the next of three colours.
func cycle(g *game, action arc.Action) {
	at := pixels.Point{Row: action.Click.Row / pitch, Col: action.Click.Col / pitch}
	if g.cells[at] != 0 {
		g.cells[at] = '1' + (g.cells[at]-'1'+1)%3
	}
}

// turnRing has a button pass each tile of a row on to the next place.
func turnRing(g *game, action arc.Action) {
	if g.cells[pixels.Point{Row: action.Click.Row / pitch, Col: action.Click.Col / pitch}] != 'b' {
		return
	}
	const row, first, last = 2, 1, 6
	carried := g.cells[pixels.Point{Row: row, Col: last}]
	for col := first; col <= last; col++ {
		at := pixels.Point{Row: row, Col: col}
		g.cells[at], carried = carried, g.cells[at]
	}
}

// clickCell returns a click on the middle of a cell that is not floor.
func (g *game) clickCell(r *rand.Rand) arc.Action {
	cells := slices.SortedFunc(maps.Keys(g.cells), func(a, b pixels.Point) int { return 64*(a.Row-b.Row) + a.Col - b.Col })
	at := cells[r.IntN(len(cells))].Times(pitch)
	return arc.Click(at.Add(pixels.Point{Row: pitch / 2, Col: pitch / 2}))
}

func anyArrow(_ *game, r *rand.Rand) arc.Action { return arrows[r.IntN(len(arrows))] }

// A player shows a model the steps of one run.
type player struct {
	learner *learn.Learner
	model   *rules.Model
	level   arc.Count
	random  *rand.Rand
}

func newPlayer(options rules.Options) *player {
	return &player{learner: learn.New(learn.Options{}), model: rules.New(options), random: rand.New(rand.NewPCG(1, 2))}
}

func (p *player) see(frame *pixels.Grid, action arc.Action, state arc.State) rules.Review {
	header := arc.Header{Action: action.ID, Levels: p.level, State: state}
	if action.HasClick {
		header.Click = &action.Click
	}
	p.learner.Read(frame)
	return p.model.See(&header, p.learner)
}

func (p *player) open(g *game) { p.see(g.frame(), arc.Press(arc.Reset), arc.NotFinished) }

func (p *player) take(g *game, action arc.Action) rules.Review {
	g.play(action)
	return p.see(g.frame(), action, arc.NotFinished)
}

// wander takes some actions, and returns how many of them it predicted wrongly, or not at all.
func (p *player) wander(g *game, steps int, choose func(*game, *rand.Rand) arc.Action) (wrong int) {
	for range steps {
		action := choose(g, p.random)
		predicted := p.model.Predict(action).Frame
		p.take(g, action)
		if predicted == nil || *predicted != *g.frame() {
			wrong++
		}
	}
	return wrong
}
