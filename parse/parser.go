package parse

import (
	"cmp"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/pixels"
)

// A Parser reads the frames of one input in order. It remembers the level's
// fixed board from earlier pixels, and never looks at the actions to read one.
// It serves one goroutine.
type Parser struct {
	games      Games
	*run       // of the last step
	runs       recent.List[run]
	highestRun int // in the steps' headers
	newRuns    int // that only the pixels told of
	left       []level
	before     World // the last world of the run's step before

	best      reading
	drawn     pixels.Grid
	drawnFrom World
	diff      pixels.Mask
}

// A reading is a world, and the pixels that it does not explain.
type reading struct {
	world World
	wrong pixels.Mask
	count int
}

// mostUnexplained is how far a frame may be from a game's to pass as one of its.
const mostUnexplained = pixels.Size * pixels.Size / 8

// NewParser returns a parser that has seen no frame.
func (games Games) NewParser() *Parser { return &Parser{games: games, run: new(run)} }

// Frame reads the next settled grid of a game that is told from the pixels. The
// record is the caller's to keep and to change.
func (p *Parser) Frame(frame *pixels.Grid) (*Record, error) {
	step := arc.Step{Grid: frame}
	step.Step, step.Levels, step.Schema = p.header.Step, arc.UnknownCount, arc.Schema
	if p.game != nil {
		step.Step++
	}
	var record Record
	err := p.Step(&step, &record)
	return p.games.Clone(&record), err
}

// Step fills record from the settled grid of the next step. The world shares
// memory with the parser; see [Games.Clone]. The only error is [ErrNoWorld].
func (p *Parser) Step(step *arc.Step, record *Record) (err error) {
	*record = Record{Header: step.Header}
	known := p.turnTo(step)
	was := p.game
	otherGame := step.Game != "" && (was == nil || was.Name != step.Game)
	if otherGame {
		p.leave()
	}
	if p.before, p.guid = p.last, cmp.Or(step.GUID, p.guid); otherGame {
		if p.game, err = p.games.Named(step.Game); err != nil {
			return err
		}
	}
	if step.Grid != nil {
		if err := p.read(step.Grid, step.Game == ""); err != nil {
			return err
		}
		record.show(&p.best)
		if known && was != nil && (p.game != was || p.restarted(step)) {
			p.renumber()
		}
	}
	if p.game != nil {
		record.Game = p.game.Name
	}
	p.header, record.Run = step.Header, p.number
	return nil
}

// restarted notices a new run in an input without run ids: another board that
// neither a level-up nor a key press led to.
func (p *Parser) restarted(step *arc.Step) bool {
	return step.GUID == "" && step.Action <= arc.Reset && step.Levels != arc.UnknownCount &&
		step.Levels <= p.header.Levels && p.before != nil && !p.game.sameLevel(p.before, p.last)
}

// read leaves the best reading of frame in p.best.
func (p *Parser) read(frame *pixels.Grid, anyGame bool) error {
	sketch := frame.Sketch()
	p.best.world = nil
	if p.recall(&sketch); p.last != nil {
		p.follow(p.last, frame)
	}
	if p.game != nil && !p.exact() {
		p.try(p.game, p.game.read(p.last, frame), frame)
		if p.recognised() && (p.last == nil || !p.game.sameLevel(p.last, p.best.world)) && p.enter(p.best.world) {
			p.best.world = nil // what is known of the level may settle more
			p.try(p.game, p.game.read(p.last, frame), frame)
		}
	}
	for _, game := range p.games {
		if anyGame && game != p.game && !p.recognised() {
			if w := game.read(nil, frame); game.plausible(w) && p.differs(game, w, frame) <= mostUnexplained {
				p.leave()
				p.game, p.before, p.best.world = game, nil, nil
				p.try(game, w, frame)
			}
		}
	}
	switch {
	case p.recognised():
		p.last, p.sketch = p.best.world, sketch
	case p.game == nil:
		return fmt.Errorf("the frame does not look like %s, so it has %w; parse objects reads any game", p.games.names(" or "), ErrNoWorld)
	}
	return nil
}

func (p *Parser) exact() bool { return p.best.world != nil && p.best.count == 0 }

func (p *Parser) recognised() bool {
	return p.best.world != nil && p.best.count <= mostUnexplained && p.game.plausible(p.best.world)
}

// follow reads frame as a later moment of the level that last shows.
func (p *Parser) follow(last World, frame *pixels.Grid) {
	p.try(p.game, p.game.follow(last, frame), frame)
}

// differs draws w, and counts the pixels in which that is not frame.
func (p *Parser) differs(game *Game, w World, frame *pixels.Grid) int {
	if p.drawnFrom != w {
		game.Draw(w, &p.drawn)
		p.drawnFrom = w
	}
	if p.drawn == *frame {
		return 0
	}
	p.diff = p.drawn.Diff(frame)
	return p.diff.Count()
}

// try keeps w if it explains more of frame than the best reading so far.
func (p *Parser) try(game *Game, w World, frame *pixels.Grid) {
	if w == nil {
		return
	}
	if count := p.differs(game, w, frame); p.best.world == nil || count < p.best.count {
		p.best.world, p.best.count = w, count
		if count > 0 {
			p.best.wrong = p.diff
		}
	}
}

// glance puts an animation grid of the step just read into record. On a
// level-up the grid can belong to either level.
func (p *Parser) glance(frame *pixels.Grid, settled World, record *Record) {
	p.best.world = nil
	for _, w := range [...]World{p.before, settled} {
		if w != nil && !p.exact() {
			p.follow(w, frame)
		}
		if w != nil && !p.exact() {
			p.try(p.game, p.game.glance(w, frame), frame)
		}
	}
	record.show(&p.best)
}
