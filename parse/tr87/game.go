package tr87

import (
	"errors"
	"fmt"
	"slices"

	"arcparse/configs"
	"arcparse/pixels"
)

// Name is the game's id, and its section in the settings.
const Name = "tr87"

// glyphMargin is the number of pixels between a glyph and each side of its tile.
const glyphMargin = 1

// A Game reads and draws frames in one look. It is safe for concurrent use.
type Game struct {
	look
	tiles  [Families]pixels.Color                   // by family
	tileOf [Families * Ring]int                     // the same by shape, which spares drawing a division
	glyphs [Families * Ring][fullTurn]pixels.Sprite // by shape and quarter turns
	// pictures holds the same in the usual ink, on a tile of their family.
	pictures [Families * Ring][fullTurn]pixels.ColorSprite
}

// look mirrors configs/tr87.yaml.
type look struct {
	Colors struct {
		Blue, Pink, Yellow, Ink, InkWon                      pixels.Color
		Upper, Lower, Connector, Focus, Frame, Bar, BarEaten pixels.Color
	}
	Geometry struct{ Tile, FocusGap, BarRow int }
	Glyphs   struct{ Blue, Pink, Yellow []pixels.Sprite }
}

// New returns the game as config describes it.
func New(config *configs.Config) (*Game, error) {
	g := &Game{}
	if err := config.Section(Name, &g.look); err != nil {
		return nil, err
	}
	g.tiles = [...]pixels.Color{g.Colors.Blue, g.Colors.Pink, g.Colors.Yellow}
	if len(g.Glyphs.Blue) != Ring || len(g.Glyphs.Pink) != Ring || len(g.Glyphs.Yellow) != Ring {
		return nil, fmt.Errorf("setting tr87.glyphs: each family has %d", Ring)
	}
	side := g.Geometry.Tile - 2*glyphMargin
	for shape, sprite := range slices.Concat(g.Glyphs.Blue, g.Glyphs.Pink, g.Glyphs.Yellow) {
		if sprite.Height != side || sprite.Width != side {
			return nil, errors.New("setting tr87.glyphs: each is two pixels lower and narrower than tr87.geometry.tile")
		}
		tile := g.tiles[shape/Ring]
		g.tileOf[shape] = int(tile)
		for turns := range fullTurn {
			g.glyphs[shape][turns] = sprite
			g.pictures[shape][turns] = *sprite.Picture(g.Colors.Ink, tile, glyphMargin)
			sprite = sprite.Turned()
		}
	}
	return g, nil
}

// Period returns the fewest quarter turns after which a shape looks the same: 1, 2 or 4.
func (g *Game) Period(shape int) int {
	turned := &g.glyphs[shape]
	for _, period := range [...]int{1, 2} {
		if turned[period] == turned[0] {
			return period
		}
	}
	return fullTurn
}

// Inks returns the usual colour of glyphs, and that of matched ones on the winning screen.
func (g *Game) Inks() (usual, won int) { return int(g.Colors.Ink), int(g.Colors.InkWon) }
