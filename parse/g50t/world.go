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

	memo *memo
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
	Ghost  Piece = "ghost"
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

// Incomplete reports whether w lacks what only drawing needs, as a golden answer may.
func (w *World) Incomplete() bool {
	return w.GoalOpens == 0 && slices.ContainsFunc(w.Terrain, func(row string) bool { return strings.ContainsRune(row, Goal) })
}

// Doubts names the fields that the frames so far leave open. Unsettled ones
// hold no value. Assumed ones hold the likeliest.
func (w *World) Doubts() (unsettled, assumed []string) {
	if w.memo == nil || !w.memo.doubtful {
		return nil, nil
	}
	for i, doubt := range w.memo.doubts {
		switch {
		case w.Rails[i].Home == Nowhere:
			unsettled = append(unsettled, fmt.Sprintf("rails[%d].home", i))
		case doubt != Nowhere:
			assumed = append(assumed, fmt.Sprintf("rails[%d].home", i))
		}
		if slices.ContainsFunc(w.Wires, func(wire Wire) bool { return len(wire.Buttons) > 1 && wire.Buttons[0] == w.Rails[i].Button }) {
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
	clone.Board = Board{slices.Clone(w.Terrain), slices.Clone(w.Rails), slices.Clone(w.Wires), w.GoalOpens, nil}
	for i, wire := range w.Wires {
		clone.Wires[i] = Wire{wire.Color, slices.Clone(wire.Buttons), slices.Clone(wire.Portals), slices.Clone(wire.Carts), slices.Clone(wire.Path)}
	}
	clone.Ghosts, clone.Carts, clone.Between = slices.Clone(w.Ghosts), slices.Clone(w.Carts), slices.Clone(w.Between)
	return &clone
}

// Equal reports whether two boards are the same in every field.
func (b *Board) Equal(other *Board) bool {
	if b.GoalOpens != other.GoalOpens || len(b.Wires) != len(other.Wires) || !same(b.Terrain, other.Terrain) || !same(b.Rails, other.Rails) {
		return false
	}
	for i := range b.Wires {
		x, y := &b.Wires[i], &other.Wires[i]
		if x.Color != y.Color || !same(x.Buttons, y.Buttons) || !same(x.Portals, y.Portals) || !same(x.Carts, y.Carts) || !same(x.Path, y.Path) {
			return false
		}
	}
	return true
}

// same is slices.Equal, but quick with what the worlds of a level share.
func same[T comparable](a, b []T) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.Equal(a, b))
}

// A memo holds what was worked out once about a board that was read from pixels.
type memo struct {
	board    Board // by which to notice that a caller has replaced a field
	text     []byte
	game     *Game
	picture  pixels.Grid // the board with nothing on it
	stands   []stand
	doubts   []Cell // for each rail, the cart's cell while its home is in doubt
	doubtful bool
}

// known returns the memo if it still describes b.
func (b *Board) known() *memo {
	if b.memo == nil || !b.Equal(&b.memo.board) {
		return nil
	}
	return b.memo
}
