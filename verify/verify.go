// Package verify says whether a recording obeys its game, and exactly where it
// does not. It holds every step against the game's rules, and against its engine
// if it has one.
//
// A [Verifier] knows the engines and rules, by the name of their game. Its [Checker]
// gives each step a [Verdict], and sums those up in a [Report]. The built-in engines,
// rules and solvers are in the folders below this one.
package verify

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/learn/rules"
	"arcparse/parse"
	g50tscreen "arcparse/parse/g50t"
	tr87screen "arcparse/parse/tr87"
	"arcparse/verify/g50t"
	"arcparse/verify/model"
	"arcparse/verify/tr87"
	"arcparse/verify/usermodel"
)

// builtIn is the one list of the games that have an engine.
var builtIn = []Definition{
	Define(g50tscreen.Name, g50t.NewEngine),
	Define(tr87screen.Name, tr87.NewEngine),
}

// ErrNoEngine is the cause when there is nothing to hold a record against, as with a learned world without rules.
var ErrNoEngine = errors.New("no engine")

// A Verifier holds the engines and rules of some games. Once set up, it is
// safe for concurrent use.
type Verifier struct {
	// Published lifts the rules' exclusions, so that their counterexamples fail.
	Published bool

	// Learned holds the rules of a game file. With any, learned worlds are checked against them.
	Learned []rules.Rule

	// Model, if set, stands in for all engines and rules. The verifier then serves one goroutine.
	Model *usermodel.Model

	games  parse.Games
	models map[string]*gameModel // by the game's name
}

// A gameModel is what a game's steps are held against.
type gameModel struct {
	game   *parse.Game
	engine engine // or nil if there are only rules
	rules  ruleBook
}

// A Definition is an engine that is yet to be given its game.
type Definition struct {
	name string
	bind func(*parse.Game) (*gameModel, error)
}

// Define describes the engine of the game with a name. newEngine takes that game's
// own value, [parse.Game.Codec].
func Define[C any, E model.Engine[W, S], W, S any, P model.State[W, S]](name string, newEngine func(C) E) Definition {
	bind := func(game *parse.Game) (*gameModel, error) {
		codec, ok := game.Codec.(C)
		if !ok || !hasWorlds[W](game) {
			return nil, fmt.Errorf("the engine for %.40q does not fit that game, which is a %T", name, game.Codec)
		}
		own := newEngine(codec)
		return &gameModel{game: game, engine: typedEngine[W, S, P]{own}, rules: newRuleBook(own.Rules())}, nil
	}
	return Definition{name: name, bind: bind}
}

func hasWorlds[W any](game *parse.Game) bool {
	_, ok := game.Codec.(parse.Drawer[W])
	return ok
}

// New returns a verifier of some games, with the built-in engines and any more. It
// panics if one of more names no game, or does not fit it.
func New(games parse.Games, more ...Definition) *Verifier {
	v := &Verifier{games: games, models: map[string]*gameModel{}}
	for _, definition := range builtIn {
		_ = v.bind(definition) // a set of games may lack this one, or read it in another way
	}
	for _, definition := range more {
		if err := v.bind(definition); err != nil {
			panic("verify: " + err.Error())
		}
	}
	return v
}

func (v *Verifier) bind(definition Definition) error {
	game, err := v.games.Named(definition.name)
	if err != nil {
		return err
	}
	bound, err := definition.bind(game)
	if err != nil {
		return err
	}
	v.models[game.Name] = bound
	return nil
}

// noEngine words why a learned record cannot be checked, and what can be done with it.
func (v *Verifier) noEngine(r *parse.Record) error {
	const advice = "to check it by learned rules, run parse learn RUN -o GAME.yaml, then parse verify --game GAME.yaml" +
		"; for rules of your own, give --model"
	known := strings.Join(slices.Sorted(maps.Keys(v.models)), ", ")
	switch {
	case v.models[r.Game] != nil:
		return fmt.Errorf("a learned world has %w; give the recording, or the worlds made without --learned and --game",
			ErrNoEngine)
	case r.Game == "":
		return fmt.Errorf("the frame looks like none of %s, so it has %w; %s", known, ErrNoEngine, advice)
	default:
		return fmt.Errorf("the game %.40q has %w (there is one for %s); %s", r.Game, ErrNoEngine, known, advice)
	}
}

// Add adds a rule to the game with a name, before any checker is made. A rule whose
// state S is [model.NoState] fits any game with worlds W, also one without an engine.
func Add[W, S any](v *Verifier, name string, rule model.Rule[W, S]) error {
	game, err := v.games.Named(name)
	if err != nil {
		return err
	}
	if !hasWorlds[W](game) {
		return fmt.Errorf("the rule %.40q speaks of a %T, which is no world of %.40q", rule.Name, new(W), name)
	}
	if rule.Check == nil {
		return fmt.Errorf("the rule %.40q has no Check", rule.Name)
	}
	known := v.models[name]
	if known == nil {
		known = &gameModel{game: game, rules: newRuleBook[W, model.NoState](nil)}
	}
	isNamesake := func(other RuleReport) bool { return other.Name == rule.Name }
	if slices.ContainsFunc(known.rules.blankReports(), isNamesake) {
		return fmt.Errorf("the game %.40q has a rule %.40q already", name, rule.Name)
	}
	if !known.rules.add(rule) {
		return fmt.Errorf("the rule %.40q speaks of a %T, which is no engine's state in %.40q", rule.Name, new(S), name)
	}
	v.models[name] = known
	return nil
}
