package g50t

import (
	"errors"

	"arcparse/configs"
	"arcparse/pixels"
)

// Name is the game's id, and its section in the settings.
const Name = "g50t"

// A Game reads and draws frames in one look. It is safe for concurrent use.
type Game struct {
	look
	half       int           // the pixels from a cell's middle to its edge
	tile       pixels.Sprite // all of a cell, edges included
	body       pixels.Sprite // all that a piece covers
	underPiece pixels.Sprite // the pixels of a tile that a piece on it covers
	goal       byDir[pixels.Sprite]
	spring     cartLook
	latch      cartLook
	pieceLooks []pieceLook // from the bottom up
	probes     []probe     // of every cell, in reading order
}

// look mirrors configs/g50t.yaml.
type look struct {
	Colors struct {
		Wall, Floor, Pawn, Ghost, Walker, Goal, Spring, Latch, Portal pixels.Color
		SlotUsed, SlotCurrent, SlotFree, Bar, BarSpent                pixels.Color
	}
	Geometry struct{ Origin, Pitch, SlotTop, SlotLeft, SlotPitch, CursorTop, BarRow int }
	Sprites  struct{ Piece, Spring, Latch, Button, Portal, Goal, Slot, SlotFree, Cursor pixels.Sprite }
}

// A byDir holds a value for each [Dir].
type byDir[T any] [Left + 1]T

// A cartLook is how one kind of cart shows.
type cartLook struct {
	color    pixels.Color
	shapes   byDir[pixels.Sprite]       // the pixels that have that colour
	pictures byDir[*pixels.ColorSprite] // the same on a whole tile of floor
}

// A pieceLook is how one kind of piece shows. All have the same shape.
type pieceLook struct {
	piece   Piece
	color   pixels.Color
	picture *pixels.ColorSprite // opaque, with the floor's colour in its gaps
}

// New returns the game as config describes it.
func New(config *configs.Config) (*Game, error) {
	g := &Game{}
	if err := config.Section(Name, &g.look); err != nil {
		return nil, err
	}
	// A tile needs a middle pixel, and has to fit in a sprite.
	pitch := g.Geometry.Pitch
	if pitch != 4 && pitch != 6 {
		return nil, errors.New("setting g50t.geometry.pitch: want 4 or 6")
	}
	g.half = pitch / 2
	g.tile = pixels.Block(pitch+1, pitch+1)
	g.body = pixels.Block(g.Sprites.Piece.Height, g.Sprites.Piece.Width)
	if err := g.checkSizes(); err != nil {
		return nil, err
	}

	var covered pixels.Mask
	covered.Set(g.bodyBox(Cell{}))
	g.underPiece = covered.Extract(g.box(Cell{}))
	g.goal = facings(g.Sprites.Goal)
	g.spring = g.newCartLook(g.Sprites.Spring, g.Colors.Spring)
	g.latch = g.newCartLook(g.Sprites.Latch, g.Colors.Latch)
	g.pieceLooks = []pieceLook{
		g.newPieceLook(Ghost, g.Colors.Ghost),
		g.newPieceLook(Walker, g.Colors.Walker),
		g.newPieceLook(Pawn, g.Colors.Pawn),
	}
	for c := range cells {
		g.probes = append(g.probes, g.newProbe(c))
	}
	return g, nil
}

func (g *Game) checkSizes() error {
	board := g.box(Cell{}).Union(g.box(Cell{Side - 1, Side - 1}))
	if !board.In(pixels.Screen) {
		return errors.New("setting g50t.geometry.origin: the board leaves the screen")
	}
	for _, s := range []pixels.Sprite{g.Sprites.Spring, g.Sprites.Latch, g.Sprites.Portal, g.Sprites.Goal} {
		if s.Height != g.tile.Height || s.Width != g.tile.Width {
			return errors.New("setting g50t.sprites: " +
				"carts, portal and goal are one pixel higher and wider than the pitch")
		}
	}
	if g.body.Height > g.tile.Height || g.body.Width > g.tile.Width {
		return errors.New("setting g50t.sprites.piece: it is larger than a cell")
	}
	return nil
}

// facings turns a sprite that faces up to face each direction.
func facings(s pixels.Sprite) (turned byDir[pixels.Sprite]) {
	for _, d := range Dirs {
		turned[d] = s
		s = s.Turned()
	}
	return turned
}

func (g *Game) newCartLook(up pixels.Sprite, color pixels.Color) cartLook {
	cart := cartLook{color: color, shapes: facings(up)}
	for _, d := range Dirs {
		cart.pictures[d] = cart.shapes[d].Picture(color, g.Colors.Floor, 0)
	}
	return cart
}

func (g *Game) newPieceLook(piece Piece, color pixels.Color) pieceLook {
	return pieceLook{piece, color, g.Sprites.Piece.Picture(color, g.Colors.Floor, 0)}
}

func (g *Game) cartLook(kind Kind) *cartLook {
	if kind == Spring {
		return &g.spring
	}
	return &g.latch
}
