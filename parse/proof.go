package parse

// No reader is trusted. Each world that one offers is drawn back and compared
// with the frame, and the pixels that differ are counted as unexplained.

import "arcparse/pixels"

// mostUnexplained is how far a frame may be from a game's to pass as one of its.
const mostUnexplained = pixels.Size * pixels.Size / 8

// A reading is a world, and how well it explains a frame. The zero value is no reading.
type reading struct {
	world       World
	unexplained int
	wrong       *pixels.Mask // the unexplained pixels, if there are any
}

func (r reading) exact() bool { return r.world != nil && r.unexplained == 0 }

// passesAs reports whether the frame can be the game's that read it: the world explains
// most of it, and has the parts of every level.
func (r reading) passesAs(game *Game) bool {
	return r.world != nil && r.unexplained <= mostUnexplained && game.worlds.plausible(r.world)
}

// better returns the reading that explains more, or the first if they are as good.
func better(first, second reading) reading {
	if second.world == nil {
		return first
	}
	if first.world == nil || second.unexplained < first.unexplained {
		return second
	}
	return first
}

// A prover holds worlds against frames.
type prover struct {
	drawn     pixels.Grid
	drawnFrom World
	drawnBy   *Game
}

// prove returns the reading that a world of some game, or nil, gives of frame.
func (p *prover) prove(game *Game, w World, frame *pixels.Grid) reading {
	if w == nil {
		return reading{}
	}
	// A reader may answer a frame in which nothing changed with the world before.
	if w != p.drawnFrom || game != p.drawnBy {
		game.Draw(w, &p.drawn)
		p.drawnFrom, p.drawnBy = w, game
	}
	if p.drawn == *frame {
		return reading{world: w}
	}
	wrong := p.drawn.Diff(frame)
	return reading{world: w, unexplained: wrong.Count(), wrong: &wrong}
}
