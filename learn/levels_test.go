package learn_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/pixels"
)

// A land is a level that is larger than the screen: walls that hang together, and things between them.
type land struct{ walls, things []sprite }

func newLand() (l land) {
	const (
		pitch     = 16
		wallColor = 3
	)
	r := rand.New(rand.NewPCG(1, 1))
	for row := -pitch; row < 3*pixels.Size; row += pitch {
		for col := -pitch; col < 3*pixels.Size; col += pitch {
			if r.IntN(2) == 0 {
				l.walls = append(l.walls, put(block(4, pitch+4, wallColor), row, col))
			} else {
				l.walls = append(l.walls, put(block(pitch+4, 4, wallColor), row, col))
			}
		}
	}
	l.things = []sprite{put(key, 40, 39), put(crate, 23, 7), put(flag, 39, 71)}
	return l
}

// from returns where a sprite of a level lies on the screen in some view.
func (s sprite) from(view pixels.Point) sprite { return sprite{s.picture, s.at.Sub(view)} }

func (l land) from(view pixels.Point) *pixels.Grid {
	var onScreen []sprite
	for _, s := range slices.Concat(l.walls, l.things) {
		onScreen = append(onScreen, s.from(view))
	}
	return paint(onScreen...)
}

func TestScrollingMovesTheViewAndNoPiece(t *testing.T) {
	steps := map[string]pixels.Point{
		"right":    {Col: 4},
		"down":     {Row: 4},
		"up":       {Row: -3},
		"aslant":   {Row: 2, Col: 3},
		"by pixel": {Col: 1},
	}
	for name, step := range steps {
		t.Run(name, func(t *testing.T) {
			l := newLand()
			v := newViewer(t)
			v.read(l.from(pixels.Point{}))
			was := v.piece(l.things[0])
			for n := 1; n <= 5; n++ {
				view := step.Times(n)
				v.read(l.from(view))
				v.wantScene(0)
				v.wantSame(l.things[0].from(view), was)
				if v.world.View != view {
					v.fail("want view %v", view)
				}
				// A change has places on the screen, where what stands still goes against the view.
				for _, c := range v.Changes() {
					if c.Was != nil && c.Now != nil && c.Now.At != c.Was.At.Sub(step) {
						v.fail("piece %d is said to move in the level", c.Now.ID)
					}
				}
			}
		})
	}
}

func TestTerrainGrowsAsTheViewScrolls(t *testing.T) {
	l := newLand()
	bare := land{walls: l.walls}
	v := newViewer(t)
	for col := 0; col <= 40; col += 4 {
		view := pixels.Point{Col: col}
		v.read(l.from(view))
		wrong := v.world.Terrain.Grid.Diff(bare.from(view))
		if !wrong.Empty() {
			v.fail("the terrain is not the walls and the floor in %v", wrong.Bounds())
		}
	}
}

func TestAPieceThatScrollsBackHasItsID(t *testing.T) {
	l := newLand()
	v := newViewer(t)
	v.read(l.from(pixels.Point{}))
	was := v.piece(l.things[1])
	for _, col := range []int{8, 16, 24, 16, 8, 0} {
		v.read(l.from(pixels.Point{Col: col}))
	}
	v.wantSame(l.things[1], was)
}

func TestTheViewFollowsTheHero(t *testing.T) {
	l := newLand()
	middle := put(hero, 27, 30)
	v := newViewer(t)
	v.read(paintOn(l.from(pixels.Point{}), put(hero, 27, 26)))
	v.read(paintOn(l.from(pixels.Point{}), middle))
	was := v.piece(middle)
	for col := 4; col <= 20; col += 4 {
		view := pixels.Point{Col: col}
		v.read(paintOn(l.from(view), middle))
		v.wantSame(middle, was)
		if v.world.View != view {
			v.fail("want view %v", view)
		}
	}
}

// hall returns another ground than that of [rooms], in the same colours.
func hall() *pixels.Grid {
	const wallColor = 3
	return paint(
		put(block(64, 64, wallColor), 0, 0),
		put(block(20, 48, floorColor), 8, 8),
		put(block(48, 20, floorColor), 8, 22),
	)
}

// playFirstLevel returns a viewer that has seen the hero take two steps.
func playFirstLevel(t *testing.T) *viewer {
	v := newViewer(t)
	for col := 10; col <= 20; col += 5 {
		v.read(paintOn(rooms(), put(key, 40, 12), put(crate, 30, 40), put(hero, 25, col)))
		v.wantScene(0)
	}
	return v
}

func TestANewBoardIsANewLevel(t *testing.T) {
	grounds := map[string]*pixels.Grid{"other walls": hall(), "another floor": paint(put(block(64, 64, 1), 0, 0))}
	for name, ground := range grounds {
		t.Run(name, func(t *testing.T) {
			v := playFirstLevel(t)
			for row := 40; row >= 30; row -= 5 {
				things := []sprite{put(key, 12, 44), put(crate, 12, 12), put(hero, row, 30)}
				v.read(paintOn(ground, things...))
				v.wantScene(1)
				v.wantPieces(things...)
			}
			v.wantChanges("blue_orange_5x5 moves [-5,0]")
		})
	}
}

func TestGoingBackToTheStartIsNoNewLevel(t *testing.T) {
	v := playFirstLevel(t)
	was := v.piece(put(hero, 25, 20))
	v.read(paintOn(rooms(), put(key, 40, 12), put(crate, 30, 40), put(hero, 25, 10)))
	v.wantScene(0)
	v.wantSame(put(hero, 25, 10), was)
}

func TestALevelOutlastsAFlashOfTheScreen(t *testing.T) {
	v := playFirstLevel(t)
	was := v.piece(put(hero, 25, 20))
	v.see(put(block(64, 64, 8), 0, 0))
	v.read(paintOn(rooms(), put(key, 40, 12), put(crate, 30, 40), put(hero, 25, 20)))
	v.wantScene(0)
	v.wantSame(put(hero, 25, 20), was)
}

func TestKindsLastFromLevelToLevel(t *testing.T) {
	tests := []struct {
		name             string
		key, crate, hero sprite
	}{
		{"as they were", put(key, 12, 44), put(crate, 12, 12), put(hero, 40, 30)},
		{"turned", put(key.Turned(), 12, 44), put(crate, 12, 12), put(hero.Turned(), 40, 30)},
		{"larger", put(scaled(key, 2), 12, 40), put(scaled(crate, 2), 12, 12), put(scaled(hero, 2), 40, 26)},
		{"recoloured", put(recolored(key, 11, 6), 12, 44), put(crate, 12, 12), put(recolored(hero, 9, 14), 40, 30)},
		{"touching", put(key, 12, 44), put(crate, 35, 30), put(hero, 40, 30)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			v := playFirstLevel(t)
			v.read(paintOn(hall(), test.key, test.crate, test.hero))
			v.wantScene(1)
			v.wantKind(test.key, "yellow_3x6")
			v.wantKind(test.crate, "maroon_pink_5x5")
			v.wantKind(test.hero, "blue_orange_5x5")
			if len(v.Game().Kinds) != 3 {
				v.fail("want just three kinds")
			}
		})
	}
}

func TestAThingThatScrollsInIsOnePiece(t *testing.T) {
	l := newLand()
	v := newViewer(t)
	for col := 0; col <= 40; col += 4 {
		v.read(l.from(pixels.Point{Col: col}))
	}
	v.wantPieces(l.things[0].from(v.world.View), l.things[2].from(v.world.View))
}
