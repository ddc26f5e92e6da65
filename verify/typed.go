package verify

// A game's engine speaks of its own types of world and state, W and S. The checker
// serves all games at once, so it speaks of the interfaces here, which translate.

import (
	"context"
	"errors"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// An engine is a [model.Engine] of any types.
type engine interface {
	Actions() []arc.Action
	Open(w parse.World) ([]state, error)
	Resume(w parse.World, after arc.Action) []state
	SameBoard(a, b parse.World) bool
	Solve(ctx context.Context, from state) model.Solution
	// IsWorld reports whether w is a world of the engine's type, which nil is not.
	IsWorld(w parse.World) bool
}

// A state is a [model.State] of any types. It is nil where the game's own is.
type state interface {
	Step(a arc.Action) state
	Status() model.Status
	Fresh() bool
	Shows(w parse.World) state
	World(seen parse.World) parse.World
	Adopt(w parse.World) state
	Equal(other state) bool
	// Own returns the game's own value, a *S.
	Own() any
}

// ownWorld returns the *W that w holds, or nil.
func ownWorld[W any](w parse.World) *W {
	own, _ := any(w).(*W)
	return own
}

// ownState returns the *S that s holds, or nil.
func ownState[S any](s state) *S {
	if s == nil {
		return nil
	}
	return s.Own().(*S)
}

type typedEngine[W, S any, P model.State[W, S]] struct{ own model.Engine[W, S] }

func (e typedEngine[W, S, P]) Actions() []arc.Action { return e.own.Actions() }

func (e typedEngine[W, S, P]) Open(w parse.World) ([]state, error) {
	states, err := e.own.Open(ownWorld[W](w))
	if err == nil && len(states) == 0 {
		return nil, errors.New("the engine has no state for the level's opening")
	}
	return wrapStates[W, S, P](states), err
}

func (e typedEngine[W, S, P]) Resume(w parse.World, after arc.Action) []state {
	return wrapStates[W, S, P](e.own.Resume(ownWorld[W](w), after))
}

func (e typedEngine[W, S, P]) SameBoard(a, b parse.World) bool {
	return e.own.SameBoard(ownWorld[W](a), ownWorld[W](b))
}

func (e typedEngine[W, S, P]) Solve(ctx context.Context, from state) model.Solution {
	return e.own.Solve(ctx, ownState[S](from))
}

func (e typedEngine[W, S, P]) IsWorld(w parse.World) bool { return ownWorld[W](w) != nil }

type typedState[W, S any, P model.State[W, S]] struct{ own P }

func wrapState[W, S any, P model.State[W, S]](own *S) state {
	if own == nil {
		return nil
	}
	return typedState[W, S, P]{own}
}

func wrapStates[W, S any, P model.State[W, S]](own []*S) []state {
	states := make([]state, len(own))
	for i := range own {
		states[i] = wrapState[W, S, P](own[i])
	}
	return states
}

func (s typedState[W, S, P]) Step(a arc.Action) state { return wrapState[W, S, P](s.own.Step(a)) }

func (s typedState[W, S, P]) Status() model.Status { return s.own.Status() }

func (s typedState[W, S, P]) Fresh() bool { return s.own.Fresh() }

func (s typedState[W, S, P]) Shows(w parse.World) state {
	return wrapState[W, S, P](s.own.Shows(ownWorld[W](w)))
}

func (s typedState[W, S, P]) World(seen parse.World) parse.World {
	return any(s.own.World(ownWorld[W](seen))).(parse.World)
}

func (s typedState[W, S, P]) Adopt(w parse.World) state {
	return wrapState[W, S, P](s.own.Adopt(ownWorld[W](w)))
}

func (s typedState[W, S, P]) Equal(other state) bool { return s.own.Equal(ownState[S](other)) }

func (s typedState[W, S, P]) Own() any { return (*S)(s.own) }
