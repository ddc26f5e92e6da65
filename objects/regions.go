package objects

import (
	"cmp"
	"fmt"

	"arcparse/pixels"
)

// Outlines returns the boxes of the objects, but for those that are backdrop.
func (s *Scene) Outlines() (boxes []pixels.Box) {
	for i := range s.Objects {
		if o := &s.Objects[i]; !s.isBackdrop(o) {
			boxes = append(boxes, o.Box)
		}
	}
	return boxes
}

// Regions says where each field of the scene shows.
func (s *Scene) Regions() (regions []pixels.Region) {
	add := func(layer, list string, i int, box pixels.Box, text string) {
		regions = append(regions, pixels.Region{Field: fmt.Sprintf("%s[%d]", list, i), Layer: layer, Box: box, Text: text})
	}
	for i := range s.Objects {
		add("objects", "objects", i, s.Objects[i].Box, "")
	}
	for i, bar := range s.Bars {
		add("bars", "bars", i, bar.Box, "")
	}
	for i, move := range s.Moves {
		arrows := []rune("↖↑↗←·→↙↓↘")
		add("moves", "moves", i, move.Box, string(arrows[4+3*cmp.Compare(move.By.Row, 0)+cmp.Compare(move.By.Col, 0)]))
	}
	for kind, events := range [...][]Event{s.Appeared, s.Vanished, s.Turned, s.Recolored} {
		for i, event := range events {
			add("events", [...]string{"appeared", "vanished", "turned", "recolored"}[kind], i, event.Box, "")
		}
	}
	return regions
}

func (s *Scene) isBackdrop(o *Object) bool {
	return o.Color == s.Background && o.Box.Area() >= pixels.Screen.Area()/4
}
