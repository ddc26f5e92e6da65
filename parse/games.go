// Package parse turns frames into typed worlds, and proves each by drawing it
// back. [File] is the easy way in; a [Reader] takes any stream, and a [Parser]
// takes one frame at a time.
package parse

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"arcparse/configs"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/pixels"
)

// builtIn is the one list of the games that have a hand-written reader.
var builtIn = []Definition{
	Define(g50t.Name, g50t.New),
	Define(tr87.Name, tr87.New),
}

// ErrNoWorld is the cause when no game has some name. Frames give it only with [Games] that lack the learner.
var ErrNoWorld = errors.New("no typed world")

// Games is a set of games in one look, and last the learner, which has no name. It is safe for concurrent use.
type Games []*Game

// NewGames returns the built-in games, and any more, as config describes them. No two
// may have the same name. The learner reads all others, and starts from nothing.
func NewGames(config *configs.Config, more ...Definition) (Games, error) {
	var games Games
	for _, define := range slices.Concat(builtIn, more) {
		game, err := define(config)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(games, func(other *Game) bool { return other.Name == game.Name }) {
			return nil, fmt.Errorf("two games are named %.40q", game.Name)
		}
		games = append(games, game)
	}
	return games.WithLearning(Learning{}), nil
}

// Default returns the built-in games with the embedded settings.
var Default = sync.OnceValue(func() Games {
	games, err := NewGames(configs.Default())
	if err != nil {
		panic(err) // the embedded files are broken, which no test run survives
	}
	return games
})

// Named returns the game with an id such as "g50t".
func (games Games) Named(name string) (*Game, error) {
	game := games.named(name)
	if game == nil {
		return nil, fmt.Errorf("the game %.40q has %w of its own (there is one for %s)",
			name, ErrNoWorld, games.names(", "))
	}
	return game, nil
}

func (games Games) named(name string) *Game {
	for _, game := range games {
		if game.Name == name && !game.isLearner() {
			return game
		}
	}
	return nil
}

// Of returns the game that draws the world of a record: the learner, or else the one that it names.
func (games Games) Of(r *Record) (*Game, error) {
	if !r.Learned {
		return games.Named(r.Game)
	}
	learner := games.learner()
	if learner == nil {
		return nil, fmt.Errorf("without the learner, a learned record has %w", ErrNoWorld)
	}
	return learner, nil
}

// Redraw reads a lone frame as some game's, and draws that world back. It
// reports whether the frame is near enough to any game's for that.
//
// Given as [recording.Options.Redraw], it lets the reader of a blurred picture ask
// what a game would show. That is the only call from an earlier stage to this one.
func (games Games) Redraw(frame, drawn *pixels.Grid) bool {
	game, w := games.readAlone(frame)
	if game != nil {
		game.Draw(w, drawn)
	}
	return game != nil
}

// Recognize returns the name of the game with a reader of its own whose frame this is, or "".
func (games Games) Recognize(frame *pixels.Grid) string {
	game, _ := games.readAlone(frame)
	if game == nil {
		return ""
	}
	return game.Name
}

// readAlone returns the first game that a frame is near enough to, or nil, and its world.
func (games Games) readAlone(frame *pixels.Grid) (*Game, World) {
	// A learner would draw back whatever it is shown, misread cells too.
	fixed := slices.DeleteFunc(slices.Clone(games), func(game *Game) bool { return game.learns })
	parser := fixed.NewParser()
	seen, _ := parser.tryOtherGames(frame, mostUnexplained)
	return parser.run.game, seen.world
}

func (games Games) names(between string) string {
	var names []string
	for _, game := range games {
		if !game.isLearner() {
			names = append(names, game.Name)
		}
	}
	return strings.Join(names, between)
}

// Clone returns a copy of a record that shares no memory with it.
func (games Games) Clone(r *Record) *Record {
	clone := *r
	clone.Header = r.CloneHeader()
	clone.UnexplainedAt = slices.Clone(r.UnexplainedAt)
	clone.Unsettled = slices.Clone(r.Unsettled)
	clone.Assumed = slices.Clone(r.Assumed)
	clone.Surprise = r.Surprise.Clone()
	if r.FrameIndex != nil {
		clone.FrameIndex = new(*r.FrameIndex)
	}
	if r.World != nil {
		game, _ := games.Of(r) // which gave the world
		clone.World = game.worlds.clone(r.World)
	}
	return &clone
}
