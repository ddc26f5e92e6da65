package learn

import (
	"arcparse/learn/hud"
	"arcparse/pixels"
)

// A Game is what a learner knows beyond any one level. A game file holds it.
type Game struct {
	Kinds []Kind
	HUD   hud.Layout
}

// A Kind is a sort of piece, under a name that no other has.
type Kind struct {
	Name string
	// Moves says that such a piece was seen to move as one. Its looks are then picked
	// out even where they touch other things.
	Moves bool
	Looks []Look // at least one
}

// A Look is one of the pictures of a kind, and the scale at which it is usually drawn.
type Look struct {
	Picture *pixels.ColorSprite
	Scale   int // from 1
}

// Options says what a learner starts from. The zero value is to start from nothing.
type Options struct {
	Game Game
	// Strict keeps the worlds to the looks of Game. What those do not cover is left
	// out, so that it does not draw back.
	Strict bool
}
