package learn_test

// This file makes up games and noise. Nobody knows their right pieces, but much must hold of any worlds.

import (
	"math/rand/v2"
	"slices"

	"arcparse/pixels"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func randomColor(r *rand.Rand) pixels.Color { return pixels.Color(r.IntN(pixels.Colors)) }

// randomPicture returns a picture of up to three colours, which may have transparent pixels.
func randomPicture(r *rand.Rand, height, width int) *pixels.ColorSprite {
	colors := []pixels.Color{randomColor(r), randomColor(r), pixels.Transparent, randomColor(r)}
	colors = colors[:1+r.IntN(len(colors))]
	return pixels.NewColorSprite(height, width, func(pixels.Point) pixels.Color { return colors[r.IntN(len(colors))] })
}

// A toy is a game that does, at random, all that games do to their sprites.
type toy struct {
	r       *rand.Rand
	kinds   []*pixels.ColorSprite
	floor   pixels.Color
	walls   []sprite
	sprites []sprite // from the bottom layer up
	view    pixels.Point
	hasBar  bool
	spent   int // of the bar
}

func newToy(r *rand.Rand) *toy {
	g := &toy{r: r, hasBar: r.IntN(2) == 0}
	for range 4 {
		g.kinds = append(g.kinds, scaled(randomPicture(r, 1+r.IntN(5), 1+r.IntN(5)), 1+r.IntN(2)))
	}
	g.newLevel()
	return g
}

func (g *toy) newLevel() {
	g.floor = randomColor(g.r)
	g.view = pixels.Point{}
	g.spent = 0
	g.walls = nil
	wallColor := randomColor(g.r)
	for range g.r.IntN(8) {
		g.walls = append(g.walls, g.somewhere(block(2+g.r.IntN(30), 2+g.r.IntN(30), wallColor)))
	}
	g.sprites = nil
	for range 1 + g.r.IntN(10) {
		g.addSprite()
	}
}

// somewhere puts a picture on a lattice, so that sprites often touch and cover each other. It may be off screen.
func (g *toy) somewhere(picture *pixels.ColorSprite) sprite {
	return put(picture, 4*g.r.IntN(17)-2, 4*g.r.IntN(17)-2)
}

func (g *toy) addSprite() {
	g.sprites = append(g.sprites, g.somewhere(g.kinds[g.r.IntN(len(g.kinds))]))
}

func (g *toy) stride() pixels.Point {
	return []pixels.Point{{Row: 4}, {Row: -4}, {Col: 4}, {Col: -4}, {Row: 1, Col: -1}}[g.r.IntN(5)]
}

// toyActions is the number of actions that a toy tells apart. Most move a sprite.
const toyActions = 24

// act does one thing to the sprite with some index, or to the whole game.
func (g *toy) act(action, index int) {
	index %= len(g.sprites)
	s := &g.sprites[index]
	size := s.picture.At(pixels.Point{})
	switch action % toyActions {
	case 0:
		s.picture = s.picture.Turned()
	case 1:
		s.picture = s.picture.Mirrored()
	case 2:
		s.picture = recolored(s.picture, s.picture.Pixel(pixels.Point{})%pixels.Colors, randomColor(g.r))
	case 3:
		if 2*max(size.Height, size.Width) <= pixels.Size {
			s.picture = scaled(s.picture, 2)
		}
	case 4: // It grows or shrinks.
		old := s.picture
		s.picture = pixels.NewColorSprite(size.Height, 1+g.r.IntN(12), func(at pixels.Point) pixels.Color {
			return old.Pixel(pixels.Point{Row: at.Row, Col: at.Col % size.Width})
		})
	case 5:
		g.addSprite()
	case 6:
		if len(g.sprites) > 1 {
			g.sprites = slices.Delete(g.sprites, index, index+1)
		}
	case 7: // It trades layers with the lowest.
		g.sprites[0], *s = *s, g.sprites[0]
	case 8: // It goes to another, to touch or cover it.
		s.at = g.sprites[g.r.IntN(len(g.sprites))].at.Add(g.stride())
	case 9: // Several move as one.
		by := g.stride()
		for i := range g.sprites[:index+1] {
			g.sprites[i].at = g.sprites[i].at.Add(by)
		}
	case 10, 11:
		g.view = g.view.Add(g.stride())
	case 12:
		g.newLevel()
	case 13:
		g.spent = 0
	default:
		s.at = s.at.Add(g.stride())
	}
}

// frame ends a step, and returns what the screen then shows.
func (g *toy) frame() *pixels.Grid {
	frame := new(pixels.Grid)
	frame.Fill(pixels.Screen, g.floor)
	for _, s := range slices.Concat(g.walls, g.sprites) {
		frame.Draw(s.at.Sub(g.view), s.picture)
	}
	if g.hasBar {
		pixels.Bar{Row: pixels.Size - 1, Length: pixels.Size, Full: 14, Spent: 3}.Draw(frame, g.spent)
		g.spent = (g.spent + 1) % pixels.Size
	}
	return frame
}

// toyFrames returns some steps of a random game, in each of which up to two things happen.
func toyFrames(seed, steps int) (frames []*pixels.Grid) {
	r := seeded(seed)
	g := newToy(r)
	for range steps {
		frames = append(frames, g.frame())
		for range r.IntN(3) {
			g.act(r.IntN(toyActions), r.IntN(len(g.sprites)))
		}
	}
	return frames
}

func frameOf(colorAt func(pixels.Point) pixels.Color) *pixels.Grid {
	return paint(put(pixels.NewColorSprite(pixels.Size, pixels.Size, colorAt), 0, 0))
}

// noises are the sorts of frame in which there is nothing to find, and so the most to search.
var noises = []struct {
	name  string
	frame func(*rand.Rand) *pixels.Grid
}{
	{"pure", pureNoise},
	{"sparse", sparseNoise},
	{"two-colour", twoColorNoise},
	{"blocks", blockNoise},
	{"tiled", tiledNoise},
	{"new-sprites", newSprites},
}

func pureNoise(r *rand.Rand) *pixels.Grid {
	return frameOf(func(pixels.Point) pixels.Color { return randomColor(r) })
}

func sparseNoise(r *rand.Rand) *pixels.Grid {
	frame := paint()
	for range 200 {
		frame[r.IntN(pixels.Size)][r.IntN(pixels.Size)] = randomColor(r)
	}
	return frame
}

func twoColorNoise(r *rand.Rand) *pixels.Grid {
	return frameOf(func(pixels.Point) pixels.Color { return pixels.Color(r.IntN(2)) })
}

// blockNoise is pure noise at four times the scale.
func blockNoise(r *rand.Rand) *pixels.Grid {
	small := pureNoise(r)
	return frameOf(func(at pixels.Point) pixels.Color { return small[at.Row/4][at.Col/4] })
}

// tiledNoise fills the screen with a few tiles, in a new order each time.
func tiledNoise(r *rand.Rand) *pixels.Grid {
	tiles := []*pixels.ColorSprite{flag, flag.Turned(), coin, art("9999 9cc9 9cc9 9999")}
	frame := paint()
	for row := 0; row < pixels.Size; row += 4 {
		for col := 0; col < pixels.Size; col += 4 {
			frame.Draw(pixels.Point{Row: row, Col: col}, tiles[r.IntN(len(tiles))])
		}
	}
	return frame
}

// newSprites has sprites that stand apart, and that no frame had before.
func newSprites(r *rand.Rand) *pixels.Grid {
	frame := paint()
	for row := 4; row < pixels.Size; row += 12 {
		for col := 4; col < pixels.Size; col += 12 {
			frame.Draw(pixels.Point{Row: row, Col: col}, randomPicture(r, 4+r.IntN(3), 4+r.IntN(3)))
		}
	}
	return frame
}
