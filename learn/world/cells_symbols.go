package world

// Whoever plays from a map learns what its symbols mean. So a tile keeps the symbol that it had
// in the map before, however common it has become. New tiles take the free symbols in order,
// the commonest first.

import (
	"slices"
	"strings"
)

// symbols are the characters of the tiles, in the order in which they are given out.
const symbols = ".#abcdefghijklmnopqrstuvwxyz"

// dealSymbols gives each tile of a legend a symbol of its own. last may be nil.
func dealSymbols(legend []Tile, last *CellMap) {
	var old []Tile
	if last != nil {
		old = last.Legend
	}
	free := strings.Split(symbols, "")
	for i := range legend {
		for _, was := range old {
			place := slices.Index(free, was.Symbol)
			if place >= 0 && was.looksLike(legend[i]) {
				legend[i].Symbol = was.Symbol
				free = slices.Delete(free, place, place+1)
				break
			}
		}
	}
	for i := range legend {
		if legend[i].Symbol == "" {
			legend[i].Symbol = free[0]
			free = free[1:]
		}
	}
}

// looksLike reports whether a legend says the same of two tiles, but for their symbols.
func (t Tile) looksLike(other Tile) bool {
	if t.Art == nil || other.Art == nil {
		return t.Art == other.Art && t.Color == other.Color
	}
	return t.Art.Equal(other.Art)
}
