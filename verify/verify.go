// Package verify says whether a recording obeys its game, and exactly where it
// does not. It holds every step against the game's rules and its engine.
//
// The engines, rules and solvers are in the folders below this one.
package verify

import (
	"context"
	"fmt"
	"slices"

	"arcparse/parse"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
	"arcparse/verify/tr87"
)

// builtIn is the one list of the games that have an engine.
var builtIn = []Definition{
	Define(g50t.NewEngine),
	Define(tr87.NewEngine),
}

// A Verifier holds the engines and rules of some games. Once set up, it is
// safe for concurrent use.
type Verifier struct {
	// Published lifts the rules' exclusions, so that their counterexamples fail.
	Published bool

	games map[string]anyGame
}

// anyGame is a game with the types of its worlds and states hidden.
type anyGame interface {
	newFollower(published bool) follower
	newTally() *GameReport
	solve(ctx context.Context, w parse.World) (model.Solution, error)
}

// A game is an engine, with its rules and a user's.
type game[W, S any, P model.State[W, S]] struct {
	sight  *parse.Game
	engine model.Engine[W, S]
	rules  []model.Rule[W, S]
}

// A Definition is an engine that is yet to be given its game.
type Definition struct{ bind func(*parse.Game) anyGame }

// Define describes an engine by its constructor, which takes the [parse.Codec] of its game.
func Define[G any, E model.Engine[W, S], W, S any, P model.State[W, S]](newEngine func(G) E) Definition {
	return Definition{func(sight *parse.Game) anyGame {
		own, ok := sight.Codec.(G)
		if !ok {
			return nil
		}
		engine := newEngine(own)
		return &game[W, S, P]{sight, engine, engine.Rules()}
	}}
}

// New returns a verifier of those games that have a built-in engine, or one of more.
func New(games parse.Games, more ...Definition) *Verifier {
	v := &Verifier{games: map[string]anyGame{}}
	for _, sight := range games {
		for _, define := range slices.Concat(builtIn, more) {
			if g := define.bind(sight); g != nil {
				v.games[sight.Name] = g
			}
		}
	}
	return v
}

// Add adds a rule to the game whose worlds it speaks of. It panics if there is none.
func Add[W, S any](v *Verifier, rule model.Rule[W, S]) {
	for _, g := range v.games {
		if own, ok := g.(interface{ Add(model.Rule[W, S]) }); ok {
			own.Add(rule)
			return
		}
	}
	panic(fmt.Sprintf("verify: no game has worlds of type %T", new(W)))
}

func (g *game[W, S, P]) Add(rule model.Rule[W, S]) { g.rules = append(g.rules, rule) }

func (v *Verifier) game(name string) (anyGame, error) {
	if g := v.games[name]; g != nil {
		return g, nil
	}
	return nil, fmt.Errorf("the game %.40q has no engine", name)
}
