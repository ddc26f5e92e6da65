package objects

import (
	"cmp"
	"fmt"

	"arcparse/pixels"
)

// Outlines returns the boxes of the objects, but for those that are backdrop.
func (s *Scene) Outlines() (boxes []pixels.Box) {
	for i := range s.Objects {
		o := &s.Objects[i]
		if !s.isBackdrop(o) {
			boxes = append(boxes, o.Box)
		}
	}
	return boxes
}

// Regions says where each field of the scene shows.
func (s *Scene) Regions() (regions []pixels.Region) {
	add := func(layer, list string, i int, box pixels.Box, text string) {
		field := fmt.Sprintf("%s[%d]", list, i)
		regions = append(regions, pixels.Region{Field: field, Layer: layer, Box: box, Text: text})
	}
	for i := range s.Objects {
		add("objects", "objects", i, s.Objects[i].Box, "")
	}
	for i, piece := range s.Pieces {
		add("pieces", "pieces", i, piece.Box, "")
	}
	for i, bar := range s.Bars {
		add("bars", "bars", i, bar.Box, "")
	}
	for i, counter := range s.Counters {
		add("bars", "counters", i, counter.Box, "")
	}
	for i, move := range s.Moves {
		add("moves", "moves", i, move.Box, arrow(move.By))
	}
	for _, list := range s.lists() {
		for i, event := range *list.events {
			add("events", list.key, i, event.Box, "")
		}
	}
	return regions
}

var arrows = [3][3]string{
	{"↖", "↑", "↗"},
	{"←", "·", "→"},
	{"↙", "↓", "↘"},
}

func arrow(by pixels.Point) string {
	row := 1 + cmp.Compare(by.Row, 0)
	col := 1 + cmp.Compare(by.Col, 0)
	return arrows[row][col]
}

// isBackdrop reports whether o has the background's colour and spans a quarter of the screen or more.
func (s *Scene) isBackdrop(o *Object) bool {
	return o.Color == s.Background && o.Box.Area() >= pixels.Screen.Area()/4
}
