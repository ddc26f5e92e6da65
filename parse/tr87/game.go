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

// A Game reads and draws frames in one look. It is safe for concurrent use.
type Game struct {
	look
	tiles  [Families]pixels.Color
	glyphs [Families * Ring][4]pixels.Sprite // by shape and quarter turns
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
	for shape, glyph := range slices.Concat(g.Glyphs.Blue, g.Glyphs.Pink, g.Glyphs.Yellow) {
		if side := g.Geometry.Tile - 2; glyph.Height != side || glyph.Width != side {
			return nil, errors.New("setting tr87.glyphs: each is two pixels lower and narrower than tr87.geometry.tile")
		}
		for turns := range g.glyphs[shape] {
			g.glyphs[shape][turns], glyph = glyph, glyph.Turned()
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
	return 4
}

// Inks returns the usual colour of glyphs, and that of matched ones on the winning screen.
func (g *Game) Inks() (usual, won int) { return int(g.Colors.Ink), int(g.Colors.InkWon) }

// tilesOf returns the box of the tiles from:to of r.
func (g *Game) tilesOf(r *Run, from, to int) pixels.Box {
	tile := g.Geometry.Tile
	return pixels.Box{Top: r.At.Row, Left: r.At.Col + from*tile, Height: tile, Width: (to - from) * tile}
}

func (g *Game) box(r *Run) pixels.Box { return g.tilesOf(r, 0, len(r.Shapes)) }

func (g *Game) glyphBox(r *Run, i int) pixels.Box { return g.tilesOf(r, i, i+1).Grow(-1) }

// connector returns the line from a rule's key to its value.
func (g *Game) connector(rule *Rule) pixels.Box {
	key := g.box(&rule.Key)
	return pixels.Box{Top: key.Top + key.Height/2, Left: key.Right(), Height: 1, Width: rule.Val.At.Col - key.Right()}
}

// brackets returns the box whose top and bottom rows mark a focus.
func (g *Game) brackets(w *World, f Focus) pixels.Box {
	run, from, to := w.Under(f)
	b, gap := g.tilesOf(w.Run(run), from, to), g.Geometry.FocusGap
	return pixels.Box{Top: b.Top - gap, Left: b.Left + 1, Height: b.Height + 2*gap, Width: b.Width - 2}
}

// bar returns the counter bar's last n cells.
func (g *Game) bar(n int) pixels.Box {
	return pixels.Box{Top: g.Geometry.BarRow, Left: pixels.Size - n, Height: 1, Width: n}
}

// Regions says where each field of w shows, from the bottom up.
func (g *Game) Regions(w *World) []pixels.Region {
	regions := []pixels.Region{
		{Field: "backdrop", Layer: "hud", Box: pixels.Box{Top: w.Backdrop, Height: 1, Width: pixels.Size}},
		{Field: "hud", Layer: "hud", Box: g.bar(pixels.Size)},
	}
	if w.Focus != (Focus{}) {
		regions = append(regions, pixels.Region{Field: "focus", Layer: "hud", Box: g.brackets(w, w.Focus)})
	}
	for i := range w.Runs() {
		r := w.Run(i)
		regions = append(regions, pixels.Region{Field: RunField(i), Layer: "runs", Box: g.box(r)})
		for j, shape := range r.Shapes {
			field := fmt.Sprintf("%s.shapes[%d]", RunField(i), j)
			regions = append(regions, pixels.Region{Field: field, Layer: "glyphs", Box: g.glyphBox(r, j), Text: fmt.Sprint(shape)})
		}
	}
	return regions
}
