package learn_test

import (
	"slices"
	"testing"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

func TestStillThingsThatStandOutArePieces(t *testing.T) {
	door := art("88888 8...8 8...8 8...8")
	button := block(3, 3, 14)
	glyph := art("00000 0.... 0000. 0.... 0....")
	things := []sprite{put(key, 10, 10), put(door, 10, 40), put(button, 40, 12), put(glyph, 40, 40), put(hero, 25, 25)}

	t.Run("on a plain floor", func(t *testing.T) {
		v := newViewer(t)
		v.see(things...)
		v.wantPieces(things...)
	})
	t.Run("among walls, which are terrain", func(t *testing.T) {
		v := newViewer(t)
		v.read(paintOn(rooms(), things...))
		v.wantPieces(things...)
	})
}

// rooms returns a floor with a wall round it, and two that reach into it.
func rooms() *pixels.Grid {
	const wallColor = 3
	return paint(
		put(block(64, 64, wallColor), 0, 0),
		put(block(56, 56, floorColor), 4, 4),
		put(block(16, 4, wallColor), 4, 32),
		put(block(4, 20, wallColor), 48, 40),
	)
}

func TestAKindHasManyColorsAndTransparentPixels(t *testing.T) {
	// The ring walks from one floor to another, which shows through it.
	ground := paint(put(block(64, 32, 2), 0, 32))
	v := newViewer(t)
	v.read(paintOn(ground, put(ring, 20, 18)))
	first := v.piece(put(ring, 20, 18))
	for col := 22; col <= 38; col += 4 {
		v.read(paintOn(ground, put(ring, 20, col)))
		v.wantPieces(put(ring, 20, col))
		v.wantSame(put(ring, 20, col), first)
	}
	if v.world.Terrain.Grid != *ground {
		v.fail("the terrain is not the two floors")
	}
}

func TestTerrainGrowsAsAPieceUncoversIt(t *testing.T) {
	start := hero.At(pixels.Point{Row: 20, Col: 20})
	v := newViewer(t)
	v.see(put(hero, 20, 20))
	if v.world.Terrain.Seen.CountIn(start) != 0 {
		v.fail("the terrain under the hero is said to be seen")
	}
	v.see(put(hero, 20, 25))
	if v.world.Terrain.Seen.Count() != pixels.Screen.Area() {
		v.fail("not all of the terrain is seen")
	}
}

func TestAPieceKeepsItsLookInAnotherPose(t *testing.T) {
	own := world.OwnColors
	colors := own
	colors[11] = 14
	allColors := colors
	allColors[8] = 6
	tests := []struct {
		name string
		step int // to the right, at the same time
		pose world.Pose
	}{
		{"turned right", 0, world.Pose{Turns: 1, Scale: 1, Colors: own}},
		{"turned about", 0, world.Pose{Turns: 2, Scale: 1, Colors: own}},
		{"turned left", 0, world.Pose{Turns: 3, Scale: 1, Colors: own}},
		{"mirrored", 0, world.Pose{Mirrored: true, Scale: 1, Colors: own}},
		{"mirrored and turned", 0, world.Pose{Mirrored: true, Turns: 1, Scale: 1, Colors: own}},
		{"recoloured in part", 0, world.Pose{Scale: 1, Colors: colors}},
		{"recoloured all over", 0, world.Pose{Scale: 1, Colors: allColors}},
		{"turned and recoloured", 0, world.Pose{Turns: 1, Scale: 1, Colors: colors}},
		{"twice as large", 0, world.Pose{Scale: 2, Colors: own}},
		{"three times as large", 0, world.Pose{Scale: 3, Colors: own}},
		{"turned as it moves", 5, world.Pose{Turns: 1, Scale: 1, Colors: own}},
		{"mirrored as it moves", 5, world.Pose{Mirrored: true, Scale: 1, Colors: own}},
		{"recoloured in part as it moves", 5, world.Pose{Scale: 1, Colors: colors}},
		{"recoloured all over as it moves", 5, world.Pose{Scale: 1, Colors: allColors}},
		{"turned and recoloured as it moves", 5, world.Pose{Turns: 1, Scale: 1, Colors: colors}},
		{"twice as large as it moves", 5, world.Pose{Scale: 2, Colors: own}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			still := put(key, 50, 50)
			v := newViewer(t)
			v.see(still, put(flag, 20, 15))
			v.see(still, put(flag, 20, 20))
			was := v.piece(put(flag, 20, 20))

			posed := put(test.pose.Apply(flag), 20, 20+test.step)
			v.see(still, posed)
			v.wantPieces(still, posed)
			v.wantSame(posed, was)
			v.wantChanges("yellow_red_4x4 changes")
			now := v.piece(posed)
			if now.Look != was.Look || now.Pose != test.pose {
				v.fail("got look %d in pose %v, want the first in %v", now.Look.Index, now.Pose, test.pose)
			}
		})
	}
}

func TestPosesSideBySideAreOneKind(t *testing.T) {
	flags := []sprite{
		put(flag, 10, 10),
		put(flag.Turned(), 10, 30),
		put(flag.Mirrored(), 10, 50),
		put(recolored(flag, 11, 14), 40, 10),
		put(scaled(flag, 2), 40, 30),
	}
	v := newViewer(t)
	v.see(flags...)
	v.wantPieces(flags...)
	if len(v.Game().Kinds) != 1 {
		v.fail("want one kind")
	}
}

func TestAPieceKeepsItsIDThroughChangesOfShape(t *testing.T) {
	tests := []struct {
		name   string
		shapes []*pixels.ColorSprite
	}{
		{"a beam grows", []*pixels.ColorSprite{block(3, 4, 8), block(3, 7, 8), block(3, 10, 8), block(3, 13, 8)}},
		{"a beam shrinks", []*pixels.ColorSprite{block(3, 13, 8), block(3, 10, 8), block(3, 7, 8), block(3, 4, 8)}},
		{"a line turns a corner", []*pixels.ColorSprite{art("9999"), art("999999"), art("999999 .....9 .....9")}},
		{"a bite is taken", []*pixels.ColorSprite{crate, art("ddd.. d77.. d777d d777d ddddd")}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			still := put(key, 50, 50)
			v := newViewer(t)
			v.see(still, put(test.shapes[0], 20, 20))
			first := v.piece(put(test.shapes[0], 20, 20))
			for _, shape := range test.shapes[1:] {
				v.see(still, put(shape, 20, 20))
				v.wantPieces(still, put(shape, 20, 20))
				v.wantSame(put(shape, 20, 20), first)
				v.wantChanges(first.Look.Kind + " changes")
			}
		})
	}
}

func TestPiecesLieInLayers(t *testing.T) {
	t.Run("the hero walks over a crate", func(t *testing.T) {
		still := put(crate, 22, 25)
		v := newViewer(t)
		for col := 12; col <= 36; col += 3 {
			v.see(still, put(hero, 20, col))
			v.wantPieces(still, put(hero, 20, col))
			if col == 24 {
				v.wantAbove(put(hero, 20, col), still)
			}
		}
	})
	t.Run("the hero walks under a crate", func(t *testing.T) {
		still := put(crate, 22, 25)
		v := newViewer(t)
		for col := 12; col <= 36; col += 3 {
			v.see(put(hero, 20, col), still)
			v.wantPieces(still, put(hero, 20, col))
			if col == 24 {
				v.wantAbove(still, put(hero, 20, col))
			}
		}
	})
	t.Run("a coin shows through a ring", func(t *testing.T) {
		still := put(coin, 21, 26)
		v := newViewer(t)
		for col := 15; col <= 35; col += 5 {
			v.see(still, put(ring, 20, col))
			v.wantPieces(still, put(ring, 20, col))
		}
	})
}

func TestAHiddenPieceComesBackWithItsID(t *testing.T) {
	t.Run("from under another", func(t *testing.T) {
		still := put(coin, 21, 26)
		v := newViewer(t)
		v.see(still, put(hero, 20, 15))
		was := v.piece(still)
		v.see(still, put(hero, 20, 20))
		v.see(still, put(hero, 20, 25))
		v.wantPieces(put(hero, 20, 25))
		v.wantChanges("blue_orange_5x5 moves [0,5]", "light_blue_purple_3x3 is covered")
		v.see(still, put(hero, 20, 30))
		v.wantSame(still, was)
		v.wantChanges("blue_orange_5x5 moves [0,5]", "light_blue_purple_3x3 is uncovered")
	})
	t.Run("after it blinks", func(t *testing.T) {
		blinker := put(coin, 40, 40)
		v := newViewer(t)
		v.see(blinker, put(hero, 20, 10))
		was := v.piece(blinker)
		v.see(put(hero, 20, 15))
		v.wantChanges("blue_orange_5x5 moves [0,5]", "light_blue_purple_3x3 goes")
		v.see(put(hero, 20, 20))
		v.see(blinker, put(hero, 20, 25))
		v.wantSame(blinker, was)
		v.wantChanges("blue_orange_5x5 moves [0,5]", "light_blue_purple_3x3 comes")
	})
	t.Run("out of a tunnel", func(t *testing.T) {
		roof := put(block(9, 14, 2), 18, 24)
		v := newViewer(t)
		v.see(put(hero, 20, 10), roof)
		was := v.piece(put(hero, 20, 10))
		for col := 15; col <= 40; col += 5 {
			v.see(put(hero, 20, col), roof)
		}
		v.wantSame(put(hero, 20, 40), was)
	})
}

func TestAPieceComesBackFromBeyondTheEdge(t *testing.T) {
	still := put(key, 50, 20)
	v := newViewer(t)
	v.see(still, put(hero, 20, 52))
	was := v.piece(put(hero, 20, 52))
	for _, col := range []int{55, 58, 61, 64, 61, 58} {
		v.see(still, put(hero, 20, col))
		if col < pixels.Size {
			v.wantSame(put(hero, 20, col), was)
		}
	}
}

func TestACoinThatWasTakenIsGone(t *testing.T) {
	v := newViewer(t)
	v.see(put(coin, 21, 26), put(hero, 20, 15))
	v.see(put(coin, 21, 26), put(hero, 20, 20))
	v.see(put(hero, 20, 25))
	v.see(put(hero, 20, 30))
	v.wantPieces(put(hero, 20, 30))
	v.wantChanges("blue_orange_5x5 moves [0,5]")
}

func TestPiecesThatTouchStayApart(t *testing.T) {
	tests := []struct {
		name         string
		mover, still *pixels.ColorSprite
	}{
		{"of other colours", hero, crate},
		{"that share a colour", hero, block(5, 5, 9)},
		{"that are twins", hero, hero},
		{"that are plain twins", block(5, 5, 8), block(5, 5, 8)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			still := put(test.still, 20, 30)
			v := newViewer(t)
			v.see(still, put(test.mover, 20, 15))
			wasStill := v.piece(still)
			wasMover := v.piece(put(test.mover, 20, 15))
			// It comes up to the other, and goes round it without letting go.
			for _, at := range [][2]int{{20, 20}, {20, 25}, {25, 25}, {25, 30}, {30, 30}} {
				mover := put(test.mover, at[0], at[1])
				v.see(still, mover)
				v.wantPieces(still, mover)
				v.wantSame(still, wasStill)
				v.wantSame(mover, wasMover)
			}
		})
	}
}

func TestPiecesThatTouchFromTheStartComeApart(t *testing.T) {
	// The block has the colour of the hero's feet.
	for _, still := range []sprite{put(crate, 25, 20), put(block(5, 5, 9), 25, 20)} {
		v := newViewer(t)
		v.see(still, put(hero, 20, 20))
		v.see(still, put(hero, 15, 20))
		v.wantPieces(still, put(hero, 15, 20))
		v.wantChanges(v.piece(put(hero, 15, 20)).Look.Kind + " moves [-5,0]")
	}
}

func TestPartsThatMoveAsOneAreOnePiece(t *testing.T) {
	tests := []struct{ name, art string }{
		{"a head on a body", ".bb... .bb... 666666 666666 666666"},
		{"the four corners of a cursor", "00...00 0.....0 ....... ....... ....... 0.....0 00...00"},
		{"a dot in a frame", "8888888 8.....8 8.....8 8..b..8 8.....8 8.....8 8888888"},
		{"like blocks in a row", "888999eee 888999eee 888999eee"},
		{"like blocks corner to corner", "888... 888... 888... ...999 ...999 ...999"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			whole := art(test.art)
			still := put(key, 50, 50)
			v := newViewer(t)
			v.see(still, put(whole, 10, 10))
			v.see(still, put(whole, 10, 20))
			v.see(still, put(whole, 20, 20))
			v.wantPieces(still, put(whole, 20, 20))
			v.wantChanges(v.piece(put(whole, 20, 20)).Look.Kind + " moves [10,0]")
		})
	}
}

func TestAPushedCrateIsAPieceOfItsOwn(t *testing.T) {
	v := newViewer(t)
	v.see(put(hero, 20, 10), put(crate, 20, 20))
	wasHero := v.piece(put(hero, 20, 10))
	wasCrate := v.piece(put(crate, 20, 20))
	for col := 15; col <= 35; col += 5 {
		v.see(put(hero, 20, col), put(crate, 20, col+5))
		v.wantSame(put(hero, 20, col), wasHero)
		v.wantSame(put(crate, 20, col+5), wasCrate)
	}
	v.wantChanges("blue_orange_5x5 moves [0,5]", "maroon_pink_5x5 moves [0,5]")
	v.see(put(hero, 25, 35), put(crate, 20, 40))
	v.wantChanges("blue_orange_5x5 moves [5,0]")
}

func TestTwinsKeepTheirIDs(t *testing.T) {
	// Each has a list of places for each twin.
	tests := []struct {
		name  string
		paths [][][2]int
	}{
		{"one moves", [][][2]int{{{10, 10}, {10, 15}, {10, 20}}, {{10, 30}, {10, 30}, {10, 30}}}},
		{"they take turns", [][][2]int{{{10, 10}, {15, 10}, {15, 10}}, {{10, 30}, {10, 30}, {15, 30}}}},
		{"they move alike", [][][2]int{{{10, 10}, {15, 10}, {20, 10}}, {{10, 30}, {15, 30}, {20, 30}}}},
		{"they mirror each other", [][][2]int{{{10, 10}, {10, 15}, {10, 20}}, {{10, 40}, {10, 35}, {10, 30}}}},
		{"they pass", [][][2]int{{{10, 10}, {10, 15}, {10, 20}, {10, 25}}, {{16, 25}, {16, 20}, {16, 15}, {16, 10}}}},
		{"three go in file", [][][2]int{
			{{10, 10}, {10, 14}, {10, 18}},
			{{10, 20}, {10, 24}, {10, 28}},
			{{10, 30}, {10, 34}, {10, 38}},
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			v := newViewer(t)
			var firsts []world.Piece
			for step := range test.paths[0] {
				var twins []sprite
				for _, path := range test.paths {
					twins = append(twins, put(crate, path[step][0], path[step][1]))
				}
				v.see(append(twins, put(key, 50, 50))...)
				for i, twin := range twins {
					if step == 0 {
						firsts = append(firsts, v.piece(twin))
					}
					v.wantSame(twin, firsts[i])
				}
			}
		})
	}
}

// Every scene checks its clicks, by way of flawOf. In these the middle of the box would not do.
func TestAClickIsWhereThePieceShows(t *testing.T) {
	tests := []struct {
		name          string
		before, after []sprite // of which the first is clicked
	}{
		{"hollow", []sprite{put(ring, 20, 15)}, []sprite{put(ring, 20, 20)}},
		{"mostly off screen", []sprite{put(hero, 20, 1)}, []sprite{put(hero, 20, -3)}},
		{
			"covered in the middle",
			[]sprite{put(crate, 20, 20), put(coin, 21, 15)},
			[]sprite{put(crate, 20, 20), put(coin, 21, 21)},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			v := newViewer(t)
			v.see(test.before...)
			v.see(test.after...)
			click := v.piece(test.after[0]).Click
			without := paint(test.after[1:]...)
			if paint(test.after...).At(click) == without.At(click) {
				v.fail("the piece does not show at %v", click)
			}
		})
	}
}

func TestABlockThatLeavesAGrilleIsAChange(t *testing.T) {
	solid, grille := block(4, 4, 9), art("9.9. .9.9 9.9. .9.9")
	v := newViewer(t)
	v.see(put(solid, 20, 20), put(grille, 40, 40))
	v.see(put(grille, 20, 20), put(solid, 40, 40))
	for _, at := range []pixels.Point{{Row: 20, Col: 20}, {Row: 40, Col: 40}} {
		if !slices.ContainsFunc(v.Changes(), func(c learn.Change) bool { return c.Now != nil && c.Now.At == at }) {
			v.fail("no change tells what is now at %v", at)
		}
	}
}
