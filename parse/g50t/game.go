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
	half   int     // from a cell's middle to its edge
	stands []stand // of every cell
	tile   pixels.Sprite
	body   pixels.Sprite    // all that a piece covers
	spring [5]pixels.Sprite // by Dir, as are the next two
	latch  [5]pixels.Sprite
	goal   [5]pixels.Sprite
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

// New returns the game as config describes it.
func New(config *configs.Config) (*Game, error) {
	g := &Game{}
	if err := config.Section(Name, &g.look); err != nil {
		return nil, err
	}
	pitch, sprites := g.Geometry.Pitch, &g.Sprites
	g.half = pitch / 2
	if pitch%2 != 0 || pitch < 4 || pitch >= pixels.SpriteSize {
		return nil, errors.New("setting g50t.geometry.pitch: want 4 or 6")
	}
	g.tile, g.body = pixels.Block(pitch+1, pitch+1), pixels.Block(sprites.Piece.Height, sprites.Piece.Width)
	if !g.box(Cell{}).Union(g.box(Cell{Side - 1, Side - 1})).In(pixels.Screen) {
		return nil, errors.New("setting g50t.geometry.origin: the board leaves the screen")
	}
	for _, s := range []pixels.Sprite{sprites.Spring, sprites.Latch, sprites.Portal, sprites.Goal} {
		if s.Height != g.tile.Height || s.Width != g.tile.Width {
			return nil, errors.New("setting g50t.sprites: carts, portal and goal are one pixel higher and wider than the pitch")
		}
	}
	if g.body.Height > g.tile.Height || g.body.Width > g.tile.Width {
		return nil, errors.New("setting g50t.sprites.piece: it is larger than a cell")
	}
	for c := range cells {
		g.stands = append(g.stands, g.stand(c))
	}
	g.spring, g.latch, g.goal = facings(sprites.Spring), facings(sprites.Latch), facings(sprites.Goal)
	return g, nil
}

func facings(up pixels.Sprite) (turned [5]pixels.Sprite) {
	for _, d := range Dirs {
		turned[d], up = up, up.Turned()
	}
	return turned
}

// pieces lists the pieces from the bottom up.
var pieces = [...]Piece{Ghost, Walker, Pawn}

func (g *Game) pieceColor(p Piece) pixels.Color {
	switch p {
	case Pawn:
		return g.Colors.Pawn
	case Walker:
		return g.Colors.Walker
	}
	return g.Colors.Ghost
}

func (g *Game) cartLook(kind Kind, facing Dir) (pixels.Sprite, pixels.Color) {
	if kind == Spring {
		return g.spring[facing], g.Colors.Spring
	}
	return g.latch[facing], g.Colors.Latch
}

func (g *Game) middle(c Cell) pixels.Point {
	return pixels.Point{Row: g.Geometry.Origin + g.Geometry.Pitch*c.Row, Col: g.Geometry.Origin + g.Geometry.Pitch*c.Col}
}

// box returns a cell's tile, whose edges it shares with its neighbours.
func (g *Game) box(c Cell) pixels.Box { return g.middle(c).Around(g.half) }

// toward returns the pixel that lies some way from the middle of c.
func (g *Game) toward(c Cell, d Dir, distance int) pixels.Point {
	return g.middle(c).Add(d.offset().Times(distance))
}

func (g *Game) slot(i int) pixels.Point {
	return pixels.Point{Row: g.Geometry.SlotTop, Col: g.Geometry.SlotLeft + i*g.Geometry.SlotPitch}
}

func (g *Game) cursor(i int) pixels.Point {
	return pixels.Point{Row: g.Geometry.CursorTop, Col: g.slot(i).Col}
}

// bar returns the counter bar's spent part and its gap, which runs the whole
// height of the screen.
func (g *Game) bar(w *World) (whole, spent, gap pixels.Box) {
	row, length := g.Geometry.BarRow, pixels.Size-w.BarGap
	return pixels.Box{Top: row, Height: 1, Width: length},
		pixels.Box{Top: row, Left: length - w.Spent, Height: 1, Width: w.Spent},
		pixels.Box{Left: length, Height: pixels.Size, Width: w.BarGap}
}

// centered returns the box that s covers with its middle on p.
func centered(s pixels.Sprite, p pixels.Point) pixels.Box { return s.At(s.Centered(p)) }
