// Package g50t reads and draws the worlds of g50t, the game in which a pawn
// reaches the goal with the help of stand-ins that replay its earlier moves.
package g50t

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/pixels"
)

// A World is everything that one frame shows. The worlds of a level share
// memory, so treat one as read-only, or Clone it first.
type World struct {
	Board
	Me     Cell   `json:"me"`     // the pawn
	Ghosts []Cell `json:"ghosts"` // the distinct cells in which a stand-in shows, sorted
	Walker Cell   `json:"walker"`
	Carts  []Cart `json:"carts"` // in the order of Rails
	HUD    HUD    `json:"hud"`
	Spent  int    `json:"spent"`   // grey cells of the counter bar
	BarGap int    `json:"bar_gap"` // cells at the bar's right end that are not drawn
	// Between holds the pieces that an animation grid shows between two cells.
	Between []Mover `json:"between,omitempty"`
}

// A Board is the part of a world that stays the same through a level.
type Board struct {
	Terrain   Terrain `json:"terrain"`
	Rails     []Rail  `json:"rails"` // sorted by home
	Wires     []Wire  `json:"wires"` // sorted by button
	GoalOpens Dir     `json:"goal_opens,omitempty"`

	cache *boardCache // nil unless the board was read from pixels
}

// Terrain says what lies in each cell, also under a piece or a cart. It has
// [Side] rows of [Side] letters.
type Terrain []string

// The letters of [Terrain].
const (
	Wall      = '#'
	Floor     = '.'
	Goal      = 'G'
	Button    = 'B'
	Portal    = 'P'
	Unsettled = '?' // covered, and no frame so far tells what is under the cover
)

// At returns the letter of a cell. Off the board it is Wall.
func (t Terrain) At(c Cell) byte {
	if !c.OnBoard() {
		return Wall
	}
	return t[c.Row][c.Col]
}

// A Kind is the way in which a cart answers its button.
type Kind string

// The kinds of cart.
const (
	Spring Kind = "spring" // is out while the button is held
	Latch  Kind = "latch"  // changes ends at each press
)

// A Rail is the track of one cart.
type Rail struct {
	// Home and Fwd are its two cells, or Nowhere while no frame has settled
	// at which end the cart stands. Only then is Facing set.
	Home   Cell `json:"home"`
	Fwd    Cell `json:"fwd"`
	Button Cell `json:"button"`
	Kind   Kind `json:"kind"`
	Facing Dir  `json:"facing,omitempty"`
}

// Dir returns the direction in which the cart gives way.
func (r Rail) Dir() Dir {
	for _, d := range Dirs {
		if r.Home.Next(d) == r.Fwd {
			return d
		}
	}
	return r.Facing
}

// A Wire is a network that joins buttons to portals and carts.
type Wire struct {
	Color   int    `json:"color"`
	Buttons []Cell `json:"buttons"`
	Portals []Cell `json:"portals"`
	Carts   []Cell `json:"carts"` // their homes
	// Path holds the wire's straight stretches, each one pixel thick.
	Path []pixels.Box `json:"path,omitempty"`
}

// A Cart blocks the cell in which it stands.
type Cart struct {
	Cell Cell `json:"cell"`
	Kind Kind `json:"kind"`
	// At is the cart's middle pixel in an animation grid that shows it between
	// its two cells. Cell is then the nearer one.
	At pixels.Point `json:"at,omitzero"`
}

// HUD is the row of slots at the top left.
type HUD struct {
	N      int `json:"n"`
	Cursor int `json:"cursor"`
}

// A Piece is something that walks.
type Piece string

// The pieces.
const (
	Pawn   Piece = "me"
	Ghost  Piece = "ghost" // a stand-in
	Walker Piece = "walker"
)

// A Mover is a piece on its way from one cell to the next.
type Mover struct {
	Piece Piece        `json:"piece"`
	At    pixels.Point `json:"at"` // its middle pixel
}

// Holds reports whether a piece shows in c.
func (w *World) Holds(c Cell) bool {
	return w.Me == c || w.Walker == c || slices.Contains(w.Ghosts, c)
}

// Untouched reports whether slots and bar are as at a level's opening, which
// they still are for the first 1+2×BarGap ticks.
func (w *World) Untouched() bool {
	return w.Spent == 0 && w.HUD.Cursor == 0 && len(w.Ghosts) == 0 && w.Me != Nowhere
}

// Incomplete reports whether w lacks what only drawing needs, as a golden answer
// may: the direction in which its goal opens.
func (w *World) Incomplete() bool {
	hasGoal := func(row string) bool { return strings.ContainsRune(row, Goal) }
	return w.GoalOpens == 0 && slices.ContainsFunc(w.Terrain, hasGoal)
}

// Doubts names the fields that the frames so far leave open. Unsettled ones
// hold no value. Assumed ones hold the likeliest.
func (w *World) Doubts() (unsettled, assumed []string) {
	if w.cache == nil || !w.cache.anyDoubt {
		return nil, nil
	}
	for i, inDoubt := range w.cache.homeInDoubt {
		rail := w.Rails[i]
		switch {
		case rail.Home == Nowhere:
			unsettled = append(unsettled, fmt.Sprintf("rails[%d].home", i))
		case inDoubt:
			assumed = append(assumed, fmt.Sprintf("rails[%d].home", i))
		}
		// Where wires of one colour cross, no frame shows which button works which cart.
		oneOfSeveral := func(wire Wire) bool { return len(wire.Buttons) > 1 && wire.Buttons[0] == rail.Button }
		if slices.ContainsFunc(w.Wires, oneOfSeveral) {
			assumed = append(assumed, fmt.Sprintf("rails[%d].button", i))
		}
	}
	for c := range cells {
		if w.Terrain.At(c) == Unsettled {
			unsettled = append(unsettled, fmt.Sprintf("terrain[%d][%d]", c.Row, c.Col))
		}
	}
	return unsettled, assumed
}

// Clone returns a copy that shares no memory with w.
func (w *World) Clone() *World {
	clone := *w
	clone.cache = nil // which could not notice a change made in place
	clone.Terrain = slices.Clone(w.Terrain)
	clone.Rails = slices.Clone(w.Rails)
	clone.Wires = slices.Clone(w.Wires)
	for i := range clone.Wires {
		wire := &clone.Wires[i]
		wire.Buttons = slices.Clone(wire.Buttons)
		wire.Portals = slices.Clone(wire.Portals)
		wire.Carts = slices.Clone(wire.Carts)
		wire.Path = slices.Clone(wire.Path)
	}
	clone.Ghosts = slices.Clone(w.Ghosts)
	clone.Carts = slices.Clone(w.Carts)
	clone.Between = slices.Clone(w.Between)
	return &clone
}

// Equal reports whether two boards are the same in every field.
func (b *Board) Equal(other *Board) bool {
	if b.GoalOpens != other.GoalOpens || !same(b.Terrain, other.Terrain) || !same(b.Rails, other.Rails) {
		return false
	}
	return shared(b.Wires, other.Wires) || slices.EqualFunc(b.Wires, other.Wires, Wire.equal)
}

func (w Wire) equal(other Wire) bool {
	sameEnds := same(w.Buttons, other.Buttons) && same(w.Portals, other.Portals) && same(w.Carts, other.Carts)
	return sameEnds && w.Color == other.Color && same(w.Path, other.Path)
}

// same is slices.Equal, but quick with what the worlds of a level share.
func same[T comparable](a, b []T) bool { return shared(a, b) || slices.Equal(a, b) }

// shared reports whether two slices are the very same memory.
func shared[T any](a, b []T) bool { return len(a) == len(b) && len(a) > 0 && &a[0] == &b[0] }
