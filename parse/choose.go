package parse

// This file decides which game reads a run. A recorded id settles that. Without one, the first
// game whose reader explains a frame takes the run, and if none does, the learner. A run may
// change from the learner to another game (lookout.go), but only an id can change it back.

import (
	"fmt"

	"arcparse/pixels"
)

// useNamedGame changes the run to the game that a step names, if it names one.
func (p *Parser) useNamedGame(name string) error {
	run := p.run
	if name == "" {
		return nil
	}
	if name == run.name {
		run.guessed = false
		return nil
	}
	game, err := p.games.Named(name)
	switch {
	case err == nil:
		run.use(game, nil)
	case p.learner == nil:
		// The run has no game, so that the one before gets no later frame without a name.
		run.use(nil, nil)
		return err
	case run.game != p.learner || run.name != "": // an id that comes late only names what was learned
		run.use(p.learner, nil)
	}
	run.name = name
	return nil
}

// read reads a settled frame of the current run. Unless its game was named, a frame
// that is another game's changes the run to that game.
func (p *Parser) read(frame *pixels.Grid, named bool) (reading, error) {
	run := p.run
	if run.game.isLearner() {
		return p.readLearned(frame, named), nil
	}
	var seen reading
	if run.game != nil {
		seen = p.readAsRun(frame)
		if seen.passesAs(run.game) {
			run.last = seen.world
			run.guessed = false
			return seen, nil
		}
	}
	if !named {
		if other, ok := p.tryOtherGames(frame, mostUnexplained); ok {
			return other, nil
		}
	}
	isRecognised := run.game != nil && !run.guessed
	if !isRecognised && p.learner != nil {
		run.use(p.learner, nil)
		return p.readAsRun(frame), nil
	}
	if run.game == nil {
		return seen, fmt.Errorf("the frame does not look like %s, so it has %w", p.games.names(" or "), ErrNoWorld)
	}
	// One odd frame does not end a game's run: it is a record with unexplained pixels.
	return seen, nil
}

// readLearned is [Parser.read] for a run that the learner has.
func (p *Parser) readLearned(frame *pixels.Grid, named bool) reading {
	if !named && p.run.lookout.isDue(frame) {
		// There is no way back, so only a frame that is explained to the last pixel will do.
		if other, ok := p.tryOtherGames(frame, 0); ok {
			return other
		}
	}
	return p.readAsRun(frame)
}

// readAsRun reads a frame as one of the run's game.
func (p *Parser) readAsRun(frame *pixels.Grid) reading {
	run := p.run
	if run.reader == nil {
		run.reader = run.game.newReader(p)
	}
	return run.reader.read(frame)
}

// tryOtherGames changes the run to the first other game, not the learner, whose frame this can be
// with up to some pixels unexplained. It reports whether there is one.
func (p *Parser) tryOtherGames(frame *pixels.Grid, tolerance int) (seen reading, found bool) {
	for _, game := range p.games {
		if game == p.run.game || game.isLearner() {
			continue
		}
		reader := game.newReader(p)
		seen = reader.read(frame)
		if seen.passesAs(game) && seen.unexplained <= tolerance {
			p.run.use(game, reader)
			p.run.last = seen.world
			return seen, true
		}
	}
	return reading{}, false
}
