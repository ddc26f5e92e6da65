package parse

import (
	"strings"

	"arcparse/configs"
	"arcparse/pixels"
)

// A Game is a [Codec] or a [Learner] under its name, with the type of its worlds
// hidden. It is safe for concurrent use.
type Game struct {
	Name string
	// Codec is the game's own value, such as a *g50t.Game.
	Codec any

	worlds anyDrawer
	learns bool
	// learning is nil but in the game that reads any frame, which has no name (learned.go).
	learning *Learning
	// newReader returns the reader for the parser's current run.
	newReader func(p *Parser) frameReader
}

// A Definition makes a game from the settings.
type Definition func(*configs.Config) (*Game, error)

// Define describes a game by its name and by the constructor of its [Codec].
func Define[W any, P WorldPointer[W], C Codec[W]](name string, open func(*configs.Config) (C, error)) Definition {
	return func(config *configs.Config) (*Game, error) {
		codec, err := open(config)
		if err != nil {
			return nil, err
		}
		game := &Game{Name: name, Codec: codec, worlds: &typedDrawer[W, P]{codec}}
		reads := &typedCodec[W, P]{codec}
		game.newReader = func(p *Parser) frameReader {
			return &levelReader{game: game, codec: reads, run: p.run, prover: &p.prover, memory: &p.levels}
		}
		return game, nil
	}
}

// DefineLearner describes a game by its name and by the constructor of its [Learner].
func DefineLearner[W any, P WorldPointer[W], L Learner[W]](
	name string, open func(*configs.Config) (L, error),
) Definition {
	return func(config *configs.Config) (*Game, error) {
		learner, err := open(config)
		if err != nil {
			return nil, err
		}
		return newLearnerGame[W, P](name, learner), nil
	}
}

func newLearnerGame[W any, P WorldPointer[W]](name string, learner Learner[W]) *Game {
	game := &Game{Name: name, Codec: learner, worlds: &typedDrawer[W, P]{learner}, learns: true}
	game.newReader = func(p *Parser) frameReader {
		return &learningReader[W, P]{game: game, reader: learner.NewRunReader(), prover: &p.prover}
	}
	return game
}

// Draw paints the whole of frame from a valid world of this game.
func (g *Game) Draw(w World, frame *pixels.Grid) { g.worlds.draw(w, frame) }

// Frame is [Game.Draw] into a new grid.
func (g *Game) Frame(w World) *pixels.Grid {
	frame := new(pixels.Grid)
	g.Draw(w, frame)
	return frame
}

// Regions says where each field of a world of this game shows on screen.
func (g *Game) Regions(w World) []pixels.Region { return g.worlds.regions(w) }

// SameLevel reports whether two worlds of this game have the same fixed board.
func (g *Game) SameLevel(a, b World) bool { return g.worlds.sameLevel(a, b) }

// Decode reads the JSON of one world, and validates it.
func (g *Game) Decode(text string) (World, error) {
	decode := g.worlds.newDecoder()
	w, err := decode(text)
	if err != nil {
		return nil, err
	}
	return w, w.Validate()
}

// Place returns the box in which a field of w shows, such as "carts[1].cell".
// It is empty if the field has no place.
func (g *Game) Place(w World, field string) pixels.Box {
	var box pixels.Box
	if field == "" {
		return box
	}
	for _, region := range g.Regions(w) {
		// "carts[1].cell" is inside the region "carts[1]", and "carts" holds it.
		inside := strings.HasPrefix(field, region.Field)
		holds := strings.HasPrefix(region.Field, field)
		if inside || holds {
			box = box.Union(region.Box)
		}
	}
	return box
}
