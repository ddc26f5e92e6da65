package world

import "arcparse/pixels"

// A sheet is a terrain as a stream carries it: one grid, which is [pixels.Transparent] where unseen.
type sheet struct{ pixels.Grid }

// mostPatches bounds the patches of one world. The last covers all that the others leave.
const mostPatches = 32

func sheetOf(t *Terrain) sheet {
	s := sheet{t.Grid}
	unseen := t.Seen.Inverted()
	s.Paint(&unseen, pixels.Transparent)
	return s
}

// terrain is the reverse of [sheetOf].
func (s *sheet) terrain(background pixels.Color) *Terrain {
	blank := blankSheet()
	t := &Terrain{Grid: s.Grid, Seen: s.Diff(&blank.Grid), Background: background}
	unseen := t.Seen.Inverted()
	t.Grid.Paint(&unseen, background)
	return t
}

func blankSheet() (s sheet) {
	everything := new(pixels.Mask).Inverted()
	s.Paint(&everything, pixels.Transparent)
	return s
}

// scroll moves the view over the sheet. What comes on screen is unseen.
func (s *sheet) scroll(by pixels.Point) {
	if by == (pixels.Point{}) {
		return
	}
	old := s.Grid
	*s = blankSheet()
	kept := pixels.Screen.Move(by.Times(-1)).Intersect(pixels.Screen)
	for row := kept.Top; row < kept.Bottom(); row++ {
		copy(s.Grid[row][kept.Left:kept.Right()], old[row+by.Row][kept.Left+by.Col:])
	}
}

// patchesTo returns boxes that cover the pixels in which two sheets differ.
func (s *sheet) patchesTo(next *sheet) []pixels.Box {
	changed := s.Diff(&next.Grid)
	boxes := changed.Boxes(mostPatches)
	area := 0
	for _, box := range boxes {
		area += box.Area()
	}
	// Boxes that overlap may come to more than one round them all.
	bounds := changed.Bounds()
	if area > bounds.Area() {
		return []pixels.Box{bounds}
	}
	return boxes
}

// patch replaces the box of a picture, also where that is transparent.
func (s *sheet) patch(at pixels.Point, picture *pixels.ColorSprite) {
	var box pixels.Mask
	box.Set(picture.At(at))
	s.Paint(&box, pixels.Transparent)
	s.Draw(at, picture)
}
