package parse

// A step may have many grids. The last is the settled frame, on which the game came to
// rest, and those before it are animation. For each step, the parser does four things.
//
//  1. It finds the step's run, as an input may interleave several (runs.go).
//  2. It works out the game: by the recorded id, or else by which game's reader explains the
//     frame. The learner takes all other runs (choose.go).
//  3. It has the run's reader read the frame (levels.go, runreader.go), and proves
//     the world by drawing it back (proof.go).
//  4. It notices where the pixels show that a new run has begun, though no id says so.
//
// Worlds come from pixels alone. Actions are looked at only in 4 and by learned rules, or else the
// verifier would be checking itself.

import (
	"cmp"

	"arcparse/arc"
	"arcparse/pixels"
)

// A Parser reads the frames of one input in order. It serves one goroutine.
type Parser struct {
	games Games
	// learner is the game of the runs that no other takes, or nil.
	learner *Game
	runs    runTable
	run     *run // of the last step
	levels  levelMemory
	prover  prover
}

// A frameReader reads the frames of one run of one game, and proves each reading.
type frameReader interface {
	// read reads the run's next settled frame.
	read(frame *pixels.Grid) reading
	// readAnimation reads a grid that led up to the last settled frame.
	readAnimation(frame *pixels.Grid) reading
}

// NewParser returns a parser that has seen no frame.
func (games Games) NewParser() *Parser {
	p := &Parser{games: games, learner: games.learner(), run: new(run)}
	if games.Learning().Always {
		p.games = Games{p.learner}
	}
	return p
}

// Frame reads the next settled grid of a game that is recognised from the pixels. The
// record is the caller's to keep and to change.
func (p *Parser) Frame(frame *pixels.Grid) (*Record, error) {
	header := arc.Header{Levels: arc.UnknownCount, Schema: arc.Schema}
	// Steps count from the first frame that was of some game.
	if p.run.game != nil {
		header.Step = p.run.header.Step + 1
	}
	var record Record
	err := p.Step(&arc.Step{Header: header, Grid: frame}, &record)
	return p.games.Clone(&record), err
}

// Step fills record from the settled grid of the next step. The world shares
// memory with the parser; see [Games.Clone]. The only error is [ErrNoWorld],
// from games that lack the learner.
func (p *Parser) Step(step *arc.Step, record *Record) error {
	*record = Record{Header: step.Header}
	lastGame := p.run.game // which a new run is likely to be of too
	run := p.runs.find(&step.Header, lastGame)
	p.run = run
	run.guid = cmp.Or(step.GUID, run.guid)

	// Naming and reading may change the run's game and its last world.
	before := *run
	if err := p.useNamedGame(step.Game); err != nil {
		return err
	}
	if step.Grid != nil {
		seen, err := p.read(step.Grid, step.Game != "")
		if err != nil {
			return err
		}
		if run.beginsAnew(&before, step) {
			seen = p.splitRun(step.Grid, seen)
		}
		record.show(seen)
		record.Surprise = run.surprise(&step.Header)
	}
	record.Game = run.name
	record.Learned = run.game.isLearner()
	record.Run = run.number
	run.header = step.Header
	run.begun = true
	return nil
}

// splitRun makes the frame that was just read the first of a new run, and returns its reading as such.
func (p *Parser) splitRun(frame *pixels.Grid, seen reading) reading {
	run := p.run
	p.runs.renumber(run)
	if !run.game.learns {
		return seen
	}
	// What was learned from the old run must not reach the new one.
	run.reader = run.game.newReader(p)
	seen = run.reader.read(frame)
	run.last = seen.world
	return seen
}

// readAnimation puts an animation grid of the step just read into record.
func (p *Parser) readAnimation(frame *pixels.Grid, record *Record) {
	record.show(p.run.reader.readAnimation(frame))
}
