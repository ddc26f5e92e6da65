package objects

import "testing"

func TestFoldingKeepsWhereThingsAre(t *testing.T) {
	picture := pieceAt(1, "555555 555555 511.15 511115 511225 555555", 0, 0).Sprite
	const heading = "Each line gives the row where it begins, then a digit for the columns from "
	for unknown, want := range map[bool]string{
		true:  heading + "0 1 3 5:\n 0 5555\n 2 5115\n 4 5125\n 5 5555\n",
		false: heading + "0 1 3 4 5:\n 0 55555\n 2 51.15\n 3 51115\n 4 51225\n 5 55555\n",
	} {
		got, exact := foldToFit(picture, unknown, len(want))
		if got != want || !exact {
			t.Errorf("got\n%swant\n%s", got, want)
		}
		got, exact = foldToFit(picture, unknown, len(want)-1)
		if len(got) >= len(want) || exact {
			t.Errorf("with less room, got\n%s", got)
		}
	}
}
