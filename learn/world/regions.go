package world

import (
	"fmt"
	"strconv"

	"arcparse/pixels"
)

// Regions says where each piece, bar and counter shows, by its path in the JSON.
// A piece is in two layers, so that names can be shown or not.
func (w *World) Regions() (regions []pixels.Region) {
	add := func(list string, index int, layer string, box pixels.Box, text string) {
		field := fmt.Sprintf("%s[%d]", list, index)
		regions = append(regions, pixels.Region{Field: field, Layer: layer, Box: box, Text: text})
	}
	for i := range w.Pieces {
		p := &w.Pieces[i]
		add("pieces", i, "pieces", p.Box(), strconv.Itoa(p.ID))
		add("pieces", i, "kinds", p.Box(), p.Look.Kind)
	}
	for i, bar := range w.Bars {
		add("bars", i, "bars", bar.Box, "")
	}
	for i, counter := range w.Counters {
		add("counters", i, "counters", counter.Box, "")
	}
	return regions
}
