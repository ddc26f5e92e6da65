package stats

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/hud"
)

// A run is what a counter remembers of one.
type run struct {
	serial int // among the runs of its input
	game   string
	last   arc.Header
	begun  bool // whether it has had a frame

	watch *hud.Watch
	rows  []*Row
	row   *Row // of the level that it is in
}

// A board is one that some level of some run has shown. Hashes compare only within an epoch.
type board struct {
	hash              uint64
	run, level, epoch int32
}

func newRun(serial int, first *arc.Header) *run {
	return &run{serial: serial, last: *first, watch: hud.NewWatch(hud.Layout{})}
}

// endsBefore reports whether a stored step is of another input that had the same name.
func (r *run) endsBefore(step *arc.Step) bool { return step.Step < r.last.Step }

// count takes the run's next step, and adds its board to those seen.
func (r *run) count(step *arc.Step, seen map[board]struct{}) {
	isFirst := r.row == nil
	if isFirst {
		r.enter(step)
	}
	row := r.row
	// A run's first step is its opening, unless the recorder left that out.
	isAction := step.Action.IsPlay() || step.Action == arc.UnknownAction && !isFirst
	if isAction {
		row.Actions++
	}
	if step.Action == arc.Reset && r.begun {
		row.Resets++
	}
	if step.Grid == nil { // the game is over, and takes no action
		if isAction {
			row.Unchanged++
		}
		return
	}
	r.countEnding(step)
	r.last = step.Header
	r.begun = true
	if step.State != arc.Win {
		r.enter(step)
	}

	wasSeen := r.see(step, seen)
	switch {
	case !isAction || r.row != row:
	case !r.watch.BoardChanged():
		row.Unchanged++
	case wasSeen:
		row.Revisits++
	}
}

func (r *run) countEnding(step *arc.Step) {
	wasOver := r.begun && r.last.State == step.State
	if step.State == arc.GameOver && !wasOver {
		r.row.Losses++
	}
	levelUp := r.row.Level != arc.UnknownCount && step.Level() > r.row.Level
	if levelUp || step.State == arc.Win {
		r.row.Cleared = true
	}
}

// enter makes the level of a step the current one. A step without a count stays in the level before it.
func (r *run) enter(step *arc.Step) {
	level := step.Level()
	if step.State == arc.Win { // which counts the level that it shows as completed
		level = step.Levels
	}
	switch {
	case r.row != nil && (level == r.row.Level || level == arc.UnknownCount):
		return
	case r.row != nil && r.row.Level == arc.UnknownCount:
		r.row.Level = level // the count came late
		return
	}
	i := slices.IndexFunc(r.rows, func(row *Row) bool { return row.Level == level })
	if i < 0 {
		i = len(r.rows)
		r.rows = append(r.rows, &Row{Source: step.Source, Run: step.Run, Level: level})
	}
	r.row = r.rows[i]
}

// see shows the watch a frame, and reports whether the level has shown its board before.
func (r *run) see(step *arc.Step, seen map[board]struct{}) bool {
	r.watch.See(step.Grid)
	now := board{
		hash: r.watch.Hash(),
		run:  int32(r.serial), level: int32(r.row.Level), epoch: int32(r.watch.Epoch()),
	}
	_, wasSeen := seen[now]
	seen[now] = struct{}{}
	return wasSeen
}
