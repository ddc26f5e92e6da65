package objects

import (
	"fmt"
	"strings"
	"testing"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// pieceAt returns a piece of its own kind, from pixel art.
func pieceAt(id int, art string, row, col int) world.Piece {
	sprite := new(pixels.ColorSprite)
	if err := sprite.UnmarshalText([]byte(art)); err != nil {
		panic(err)
	}
	look := &world.Look{Kind: fmt.Sprint("kind", id), Picture: sprite}
	p := world.Piece{ID: id, Look: look, Pose: world.AsDrawn, Sprite: sprite, At: pixels.Point{Row: row, Col: col}}
	footprint := footprintOf(&p)
	p.Click, _ = footprint.First()
	return p
}

func (d difference) String() string {
	words := []string{way(d.by), string(d.turn), string(d.reshape)}
	if d.recolored() {
		words = append(words, fmt.Sprintf("%d to %d", d.from, d.to))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestHowAPieceDiffers(t *testing.T) {
	for _, c := range []struct {
		was, now world.Piece
		want     string
	}{
		{pieceAt(1, "12 11", 9, 9), pieceAt(1, "12 11", 9, 13), "right 4"},
		{pieceAt(1, "121 111 111", 9, 9), pieceAt(1, "111 112 111", 9, 15), "right 6 clockwise"},
		{pieceAt(1, "121 111 111", 9, 9), pieceAt(1, "111 211 111", 9, 9), "anticlockwise"},
		{pieceAt(1, "121 111 111", 9, 9), pieceAt(1, "111 111 121", 9, 9), "half turn"},
		{pieceAt(1, "1. 1. 11", 9, 9), pieceAt(1, ".1 .1 11", 9, 9), "mirrored"},
		{pieceAt(1, "1 1 1", 9, 9), pieceAt(1, "111", 10, 8), "quarter turn"},
		{pieceAt(1, "1 1 1", 9, 9), pieceAt(1, "111", 9, 9), "quarter turn"},
		{pieceAt(1, "1 1 1", 9, 9), pieceAt(1, "111", 10, 14), "right 6 quarter turn"},
		{pieceAt(1, "12 11", 9, 9), pieceAt(1, "13 11", 5, 9), "up 4 2 to 3"},
		{pieceAt(1, "1. 11", 9, 9), pieceAt(1, "33 3.", 9, 9), "clockwise 1 to 3"},
		{pieceAt(1, "11", 9, 9), pieceAt(1, "1111", 9, 7), "grew"},
		{pieceAt(1, "111 111 111", 9, 9), pieceAt(1, "2", 10, 10), "shrank 1 to 2"},
		{pieceAt(1, "111 121 111", 9, 9), pieceAt(1, "211 111 112", 9, 12), "right 3 redrawn"},
		{pieceAt(1, "12", 9, 9), pieceAt(1, "3312", 9, 9), "right 2 grew"},
		{pieceAt(1, "12 33", 9, 9), pieceAt(1, "12", 10, 9), "down 1 shrank"},
		// These are cut by the screen's edge.
		{pieceAt(1, "1234", 9, 1), pieceAt(1, "34", 9, 0), "left 3"},
		{pieceAt(1, "1 2", 62, 9), pieceAt(1, "1 2 3", 60, 9), "up 2"},
		{pieceAt(1, "1 2", 62, 9), pieceAt(1, "1 2 3 4", 60, 9), "up 2"},
		{pieceAt(1, "1111", 9, 0), pieceAt(1, "111", 9, 0), "shrank"},
	} {
		got := differenceOf(&c.was, &c.now, nil).String()
		if got != c.want {
			t.Errorf("from\n%s\nto\n%s\ngot %q, want %q", c.was.Sprite, c.now.Sprite, got, c.want)
		}
	}
}

func TestAPieceThatChangesShapeMovesByWholeCells(t *testing.T) {
	was, now := pieceAt(1, "11", 9, 9), pieceAt(1, "11111", 9, 13)
	got := differenceOf(&was, &now, &Lattice{Pitch: 4}).String()
	if got != "right 4 grew" {
		t.Error(got)
	}
}
