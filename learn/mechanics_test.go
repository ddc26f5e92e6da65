package learn_test

import (
	"testing"

	"arcparse/pixels"
)

// walk is a way through a board of 3 by 4 cells, with turns and a crossing.
var walk = []pixels.Point{
	{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 0, Col: 2}, {Row: 1, Col: 2}, {Row: 2, Col: 2}, {Row: 2, Col: 1},
	{Row: 1, Col: 1}, {Row: 1, Col: 0}, {Row: 2, Col: 0}, {Row: 2, Col: 1}, {Row: 2, Col: 2}, {Row: 2, Col: 3},
}

// walker returns a picture at some step of the walk, which begins at row and column 20.
func walker(picture *pixels.ColorSprite, step, stride int) sprite {
	at := walk[step].Times(stride)
	return put(picture, 20+at.Row, 20+at.Col)
}

func tilesAndCursor(step int) (sprites []sprite) {
	for i := range 12 {
		sprites = append(sprites, put(block(4, 4, pixels.Color(8+i*i%5)), 21+6*(i/4), 21+6*(i%4)))
	}
	return append(sprites, walker(art("000000 0....0 0....0 0....0 0....0 000000"), step, 6))
}

// pushed returns a picture in row 20 that stands at some column until something pushes it on to another.
func pushed(picture *pixels.ColorSprite, col, to int) sprite { return put(picture, 20, max(col, to)) }

// From some step on, each sprite of these games must be a piece with an id that lasts.
var mechanics = []struct {
	name    string
	from    int
	sprites func(step int) []sprite
}{
	{"a small walker on a panel", 0, func(step int) []sprite {
		return []sprite{put(block(15, 18, 1), 17, 17), walker(art("eee e0e eee"), step, 3)}
	}},
	{"a walker with two pictures", 0, func(step int) []sprite {
		pictures := []string{".cc. 9999 .99. 9..9", ".cc. 9999 .99. .99."}
		return []sprite{put(key, 50, 50), walker(art(pictures[step%2]), step, 8)}
	}},
	{"a walker with three faces", 0, func(step int) []sprite {
		faces := []string{
			"99999 90909 99999 99999 9.9.9", "99999 99099 99999 99999 .9.9.", "99999 99999 99999 99999 9.9.9",
		}
		return []sprite{put(key, 50, 50), walker(art(faces[step%3]), step, 6)}
	}},
	{"a cursor that begins on a tile", 1, tilesAndCursor},
	{"twins that are pushed in a row", 0, func(step int) []sprite {
		front := 10 + 4*step
		return []sprite{put(block(4, 4, 9), 20, front-4), pushed(crate, 14, front), pushed(crate, 27, front+5)}
	}},
	{"blocks of one colour that are pushed together", 0, func(step int) []sprite {
		front := 8 + 3*step
		return []sprite{
			put(block(3, 3, 9), 20, front-3), pushed(block(3, 6, 12), 14, front), pushed(block(6, 3, 12), 26, front+6),
		}
	}},
}

func TestPiecesAreFollowedThroughCommonMechanics(t *testing.T) {
	for _, game := range mechanics {
		t.Run(game.name, func(t *testing.T) {
			v := newViewer(t)
			ids := map[int]int{}
			for step := range walk {
				sprites := game.sprites(step)
				v.see(sprites...)
				if step < game.from {
					continue
				}
				v.wantPieces(sprites...)
				for i, s := range sprites {
					id := v.piece(s).ID
					if step > game.from && id != ids[i] {
						v.fail("want %v to be piece %d", s, ids[i])
					}
					ids[i] = id
				}
			}
		})
	}
}

func TestAWalkerGoesUnderABridge(t *testing.T) {
	bridge := put(block(20, 8, 14), 12, 18)
	v := newViewer(t)
	v.see(put(hero, 20, 5), bridge)
	was := v.piece(put(hero, 20, 5))
	for col := 8; col <= 23; col += 3 {
		v.see(put(hero, 20, col), bridge)
		isHidden := col == 20
		if !isHidden {
			v.wantSame(put(hero, 20, col), was)
		}
	}
}

func TestARodThatIsDrawnInKeepsNoHiddenEnd(t *testing.T) {
	v := newViewer(t)
	for _, length := range []int{9, 12, 15, 18, 15, 12} {
		v.see(put(block(3, length, 14), 20, 10), put(art("ddd ddd d0d"), 20, 10+length))
	}
	v.piece(put(block(3, 12, 14), 20, 10))
}
