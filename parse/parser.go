package parse

// For each step, the parser does four things.
//
//  1. It finds the step's run, as an input may interleave several (runs.go).
//  2. It tells the game: by the recorded id, or else by which game's reader explains the frame.
//  3. It has the run's reader read the frame (levels.go, learning.go), and proves
//     the world by drawing it back (proof.go).
//  4. It notices where the pixels show that a new run has begun, though no id says so.
//
// Worlds come from pixels alone. Actions are looked at only in 4, or else the
// verifier would be checking itself.

import (
	"cmp"
	"fmt"

	"arcparse/arc"
	"arcparse/pixels"
)

// A Parser reads the frames of one input in order. It serves one goroutine.
type Parser struct {
	games  Games
	runs   runTable
	run    *run // of the last step
	levels levelMemory
	prover prover
}

// A frameReader reads the frames of one run of one game, and proves each reading.
type frameReader interface {
	// read reads the run's next settled frame.
	read(frame *pixels.Grid) reading
	// readAnimation reads a grid that led up to the last settled frame.
	readAnimation(frame *pixels.Grid) reading
}

// NewParser returns a parser that has seen no frame.
func (games Games) NewParser() *Parser { return &Parser{games: games, run: new(run)} }

// Frame reads the next settled grid of a game that is told from the pixels. The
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
// memory with the parser; see [Games.Clone]. The only error is [ErrNoWorld].
func (p *Parser) Step(step *arc.Step, record *Record) error {
	*record = Record{Header: step.Header}
	p.run = p.runs.find(&step.Header, p.run.game)
	run := p.run
	run.guid = cmp.Or(step.GUID, run.guid)
	before := *run

	if err := p.useNamedGame(step.Game); err != nil {
		return err
	}
	if step.Grid != nil {
		seen, err := p.read(step.Grid, step.Game != "")
		if err != nil {
			return err
		}
		record.show(seen)
		if run.beginsAnew(&before, step) {
			p.runs.renumber(run)
		}
	}
	if run.game != nil {
		record.Game = run.game.Name
	}
	record.Run = run.number
	run.header = step.Header
	run.begun = true
	return nil
}

// useNamedGame changes the run to the game that a step names, if it names one.
func (p *Parser) useNamedGame(name string) error {
	inUse := p.run.game != nil && p.run.game.Name == name
	if name == "" || inUse {
		return nil
	}
	game, err := p.games.Named(name)
	p.run.use(game, nil)
	return err
}

// read reads a settled frame of the current run. Unless its game was named, it
// changes the run to another game if the frame is one of that.
func (p *Parser) read(frame *pixels.Grid, named bool) (reading, error) {
	run := p.run
	var seen reading
	if run.game != nil {
		if run.reader == nil {
			run.reader = run.game.newReader(p)
		}
		seen = run.reader.read(frame)
		if seen.isOf(run.game) {
			run.last = seen.world
			return seen, nil
		}
	}
	if !named {
		if other, ok := p.tryOtherGames(frame); ok {
			return other, nil
		}
	}
	if run.game == nil {
		return seen, fmt.Errorf("the frame does not look like %s, so it has %w; parse objects reads any game",
			p.games.names(" or "), ErrNoWorld)
	}
	// One odd frame does not end a game's run: it is a record with unexplained pixels.
	return seen, nil
}

// tryOtherGames changes the run to the first other game that the frame is of, if there is one.
func (p *Parser) tryOtherGames(frame *pixels.Grid) (seen reading, found bool) {
	for _, game := range p.games {
		if game == p.run.game {
			continue
		}
		reader := game.newReader(p)
		seen = reader.read(frame)
		if seen.isOf(game) {
			p.run.use(game, reader)
			p.run.last = seen.world
			return seen, true
		}
	}
	return reading{}, false
}

// readAnimation puts an animation grid of the step just read into record.
func (p *Parser) readAnimation(frame *pixels.Grid, record *Record) {
	record.show(p.run.reader.readAnimation(frame))
}
