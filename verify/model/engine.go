package model

import (
	"context"

	"arcparse/arc"
)

// A Status says how a level stands.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Cleared
	Lost
)

// A State is a moment of a game with worlds W, including what the screen does
// not show. S is the state's own type. Its methods leave it as it is.
//
// A state that can look like more than one world also has the method below, so that
// no prediction of it is called sure.
//
//	HasOneLook() bool
type State[W, S any] interface {
	*S
	// Step returns the state after an action. RESET restarts the level. It
	// returns nil if it cannot tell, as for a RESET where the opening is not known.
	Step(arc.Action) *S
	Status() Status
	// Fresh reports whether no action was taken since the level began.
	Fresh() bool
	// Shows returns the state, narrowed by what w reveals, or nil if it cannot look like w.
	Shows(w *W) *S
	// World returns what the state looks like. Where that is open, it follows
	// seen, which may be nil.
	World(seen *W) *W
	// Adopt returns a state that looks like w, and keeps as much else as it can, or nil.
	Adopt(w *W) *S
	Equal(*S) bool
}

// An Engine is what the verifier needs of a game beside its states.
type Engine[W, S any] interface {
	// Actions lists what is tried where a step's action is not known: the game's
	// keys, without RESET, and one click for each thing that a click can do.
	Actions() []arc.Action
	// Open returns the states of a level that opens with w, at least one. If w
	// cannot be an opening, the error is a [*Mismatch].
	Open(w *W) ([]*S, error)
	// Resume returns every state that could be behind a world whose past is
	// unknown but for the action before it, or nil if there are too many.
	Resume(w *W, after arc.Action) []*S
	// SameBoard reports whether two worlds agree in all that stays fixed through a level.
	SameBoard(a, b *W) bool
	// Solve searches a winning line from any state of a level that goes on. It gives up soon after ctx is done.
	Solve(ctx context.Context, from *S) Solution
	Rules() []Rule[W, S]
}

// A Solution is the outcome of a search.
type Solution struct {
	Result  Result       `json:"result"`
	Actions []arc.Action `json:"actions"` // nil unless solved
	Reason  string       `json:"reason,omitempty"`
}

// A Result says how a search ended.
type Result string

// The results.
const (
	Solved     Result = "solved"
	Unwinnable Result = "unwinnable" // everything was searched
	GaveUp     Result = "gave_up"
)
