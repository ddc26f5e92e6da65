package parse

// A step's header numbers its run by the guids and game ids in the input. Where
// those are missing, the pixels may show more runs than the header knows of. Each
// such run takes the next free number, and the runs that come later move up.

import (
	"arcparse/arc"
	"arcparse/internal/recent"
)

// A run is what a parser remembers of one of the runs in its input.
type run struct {
	number int        // in its records
	guid   string     // or "" if none was recorded
	header arc.Header // of its last step
	begun  bool       // whether it has had a step

	game   *Game       // or nil if that is not known
	name   string      // of the game in its records, or "" if it is learned and has no id
	reader frameReader // or nil before the game's first frame
	last   World       // of the last frame that passed as one of the game's
	// guessed says that game is only that of the run before: no id or frame has borne it out.
	guessed bool
	lookout lookout // while it is learned
}

// use changes the run to another game.
func (r *run) use(game *Game, reader frameReader) {
	r.game = game
	r.name = ""
	if game != nil {
		r.name = game.Name
	}
	r.reader = reader
	r.last = nil
	r.guessed = false
}

// beginsAnew reports whether the frame just read is the first of another run,
// though its header does not say so. before is the run as it was before that frame.
func (r *run) beginsAnew(before *run, step *arc.Step) bool {
	if !before.begun || before.game == nil || before.guessed {
		return false
	}
	if r.game != before.game {
		// Under one guid, the frames that went to the learner were only odd ones of this game.
		wasOdd := before.game.isLearner() && before.name == "" && r.guid != ""
		return !wasOdd
	}
	// The learner takes any board for a level of its game.
	if step.GUID != "" || before.last == nil || r.game.isLearner() {
		return false
	}
	// Within a run, only a key or a level-up leads to another board.
	mayBeLevelUp := step.Levels == arc.UnknownCount || step.Levels > before.header.Levels
	if step.Action.IsPlay() || mayBeLevelUp {
		return false
	}
	return !r.game.SameLevel(before.last, r.last)
}

// A runTable holds the runs that are under way.
type runTable struct {
	open    recent.List[run]
	highest int // of the numbers in headers
	extra   int // the runs that only the pixels told of
}

// find returns the run of a step. If that is new, likely is the first game to try for it.
func (t *runTable) find(h *arc.Header, likely *Game) *run {
	found := t.open.Find(func(r *run) bool { return r.header.SameRun(h) })
	if found != nil {
		return found
	}
	begun := &run{number: h.Run + t.extra, header: *h}
	if likely != nil && !likely.isLearner() {
		begun.use(likely, nil)
		begun.guessed = true
	}
	t.open.Add(begun, arc.MaxRuns)
	t.highest = max(t.highest, h.Run)
	return begun
}

// renumber makes what follows of a run a new one.
func (t *runTable) renumber(r *run) {
	t.extra++
	r.number = t.highest + t.extra
}
