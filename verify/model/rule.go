// Package model holds what each game's engine and rules are made of.
package model

import (
	"cmp"
	"fmt"
	"slices"

	"arcparse/arc"
)

// A Rule is one sentence about a game, with worlds W and engine states S.
type Rule[W, S any] struct {
	Name      string
	Statement string
	// Scope returns the reason why the rule does not speak of a transition, or
	// "" if it does. A nil Scope takes in every transition.
	Scope func(*Transition[W, S]) string
	// Except lists what is in scope, but what real play shows the rule not to describe.
	Except []Exclusion[W, S]
	// Check returns nil if the rule holds.
	Check func(*Transition[W, S]) *Mismatch
}

// NoState is the S of a rule that speaks only of worlds and actions. Such a rule
// can be checked without an engine.
type NoState struct{}

// An Exclusion takes some transitions out of a rule's scope, for a named reason.
type Exclusion[W, S any] struct {
	Reason string
	When   func(*Transition[W, S]) bool
}

// A Transition is one step of a recording, as a rule sees it. It is read-only,
// and valid only during the call.
type Transition[W, S any] struct {
	Before, After *W
	Action        arc.Action // with its click; as recorded or inferred, never unknown
	// Cleared says whether the step ended a level, in which case After is the
	// next level's opening, or the winning screen.
	Cleared bool
	// Counted says that Cleared was recorded, and not just worked out.
	Counted bool
	// Was and Now are the engine's states before and after the step, which know
	// what the screen does not show. Both are nil where no engine follows the run for
	// sure, as after a failure or a gap, and where the game ignored the action.
	Was, Now *S
	// Earlier holds the few steps before this one in the level, oldest first.
	Earlier []Moment[W]
}

// A Moment is a world, and the action that followed it, which may be unknown.
type Moment[W any] struct {
	World  *W
	Action arc.Action
}

// A Mismatch is a field that does not have the value that it should.
type Mismatch struct {
	Field    string `json:"field"`
	Expected string `json:"expected"`
	Seen     string `json:"seen"`
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("%s: expected %s, seen %s", m.Field, m.Expected, m.Seen)
}

// Want returns nil if two values are equal.
func Want[T comparable](field string, expected, seen T) *Mismatch {
	if expected == seen {
		return nil
	}
	return &Mismatch{field, fmt.Sprint(expected), fmt.Sprint(seen)}
}

// WantAll returns nil if two lists are equal.
func WantAll[T comparable](field string, expected, seen []T) *Mismatch {
	if slices.Equal(expected, seen) {
		return nil
	}
	return &Mismatch{field, fmt.Sprint(slices.Clone(expected)), fmt.Sprint(slices.Clone(seen))}
}

// The reasons that the rules of any game share.
const (
	IsReset   = "the action is RESET"
	LevelUp   = "the step ends a level"
	NoHistory = "the level's earlier steps are not known"
)

// InLevel is the scope of a rule about play within a level.
func InLevel[W, S any](t *Transition[W, S]) string {
	switch {
	case t.Action.ID == arc.Reset:
		return IsReset
	case t.Cleared:
		return LevelUp
	}
	return ""
}

// Unless returns reason if a condition does not hold, and else "".
func Unless(holds bool, reason string) string {
	if holds {
		return ""
	}
	return reason
}

// All joins scopes: a transition is out for the first reason that any gives.
func All[W, S any](scopes ...func(*Transition[W, S]) string) func(*Transition[W, S]) string {
	return func(t *Transition[W, S]) string {
		for _, scope := range scopes {
			reason := scope(t)
			if reason != "" {
				return reason
			}
		}
		return ""
	}
}

// First returns the first mismatch that is not nil.
func First(mismatches ...*Mismatch) *Mismatch { return cmp.Or(mismatches...) }
