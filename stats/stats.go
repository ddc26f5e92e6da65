// Package stats counts how each level of each run was played, in any game.
//
// It needs no worlds. A board is a frame without its bars and counters, as package hud finds them,
// so it is what the hash of an objects record stands for.
package stats

import (
	"cmp"
	"slices"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/parse"
)

// A Row is one level of one run. An action counts in the level in which it was taken.
type Row struct {
	Source string
	Run    int
	Game   string
	Level  arc.Count // from 1; unknown if the run has no count of levels
	// Actions counts all steps but RESET, and but the frame that a run opens with.
	Actions, Resets, Losses int
	Cleared                 bool
	// Unchanged counts the actions that left the board as it was. Revisits counts those that
	// led back to another board that the level has shown.
	Unchanged, Revisits int
}

// MaxBoards is the limit on the boards that a counter remembers. Past it, it forgets them all.
const MaxBoards = 1 << 20

// MaxLevels is the limit on the levels of a run that are open at once. Past it, the oldest is given out.
const MaxLevels = 1024

// A Counter counts the steps of one input, for one goroutine.
type Counter struct {
	games parse.Games
	give  func(Row)

	runs   recent.List[run]
	begun  int // the runs so far
	boards map[board]struct{}
}

// NewCounter returns a counter that calls give with each row, once no later step can add to it.
// The games serve to name a run that has no id.
func NewCounter(games parse.Games, give func(Row)) *Counter {
	return &Counter{games: games, give: give, boards: map[board]struct{}{}}
}

// Add counts the next step.
func (c *Counter) Add(step *arc.Step) {
	r := c.runs.Find(func(r *run) bool { return step.SameRun(&r.last) })
	if r != nil && r.endsBefore(step) {
		c.runs.Drop(func(other *run) bool { return other == r })
		c.finish(r)
		r = nil
	}
	if r == nil {
		r = newRun(c.begun, &step.Header)
		c.begun++
		c.finish(c.runs.Add(r, arc.MaxRuns))
	}
	r.game = cmp.Or(step.Game, r.game)
	if r.game == "" && step.Grid != nil && !r.begun {
		r.game = c.games.Recognize(step.Grid)
	}
	if len(c.boards) >= MaxBoards {
		clear(c.boards)
	}
	r.count(step, c.boards)
	if len(r.rows) > MaxLevels {
		c.giveRow(r, r.rows[0])
		r.rows = r.rows[1:]
	}
}

// Flush gives the rows that are still held, in the order in which their runs began.
func (c *Counter) Flush() {
	var open []*run
	c.runs.Drop(func(r *run) bool {
		open = append(open, r)
		return true
	})
	slices.SortFunc(open, func(a, b *run) int { return a.serial - b.serial })
	for _, r := range open {
		c.finish(r)
	}
}

// finish gives the rows of a run, which may be nil.
func (c *Counter) finish(r *run) {
	if r == nil {
		return
	}
	slices.SortFunc(r.rows, func(a, b *Row) int { return cmp.Compare(a.Level, b.Level) })
	for _, row := range r.rows {
		c.giveRow(r, row)
	}
}

func (c *Counter) giveRow(r *run, row *Row) {
	row.Game = r.game
	if row.Game == "" {
		row.Game = nameFromPath(row.Source)
	}
	c.give(*row)
}
