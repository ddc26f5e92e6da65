package world

import (
	"bytes"
	"strconv"

	"arcparse/internal/jsonio"
	"arcparse/learn/hud"
	"arcparse/learn/lattice"
	"arcparse/pixels"
)

// An Encoder writes the worlds of one run as a stream (see stored.go). The zero value has
// sent nothing. It serves one goroutine, and the worlds must not change afterwards.
type Encoder struct {
	worlds, updates int // since the last world that stood alone, and with it

	looks map[lookName]*sentLook
	kept  int        // the weight of all that went into looks
	fresh []lookName // that the world at hand has to send

	terrain *Terrain
	sheet   sheet // of terrain
	view    pixels.Point
	lattice *lattice.Lattice
	cellMap *CellMap // the latest, even if the lattice has gone since
	cells   []byte   // the map that a reader has, as JSON
}

// A sentLook is the picture that a reader has under some name.
type sentLook struct {
	picture *pixels.ColorSprite
	usedIn  int // the number of the last world with such a piece
}

// Append appends the JSON of the run's next world.
func (e *Encoder) Append(dst []byte, w *World) []byte {
	if e.worlds == 0 || e.kept > mostKept {
		*e = Encoder{looks: map[lookName]*sentLook{}}
	}
	e.worlds++
	e.fresh = e.fresh[:0]

	dst = jsonio.Int(append(dst, `{"builds_on":`...), e.updates)
	dst = jsonio.Int(append(dst, `,"scene":`...), w.Scene)
	dst = w.View.AppendJSON(append(dst, `,"view":`...))
	dst = jsonio.Int(append(dst, `,"background":`...), int(w.Terrain.Background))
	dst = w.Lattice.AppendJSON(append(dst, `,"lattice":`...))
	dst = e.appendPieces(append(dst, `,"pieces":`...), w.Pieces)
	dst = jsonio.Array(append(dst, `,"bars":`...), w.Bars, appendBar)
	dst = jsonio.Array(append(dst, `,"counters":`...), w.Counters, appendCounter)

	// What follows is left out where the reader has it. If any of it is written, this world is an update.
	withoutNews := len(dst)
	if len(e.fresh) > 0 {
		dst = jsonio.Array(append(dst, `,"looks":`...), e.fresh, e.appendLook)
	}
	dst, terrainChanged := e.appendTerrain(dst, w)
	// The map takes long to make, and depends on nothing else.
	if terrainChanged || w.Lattice != e.lattice {
		dst = e.appendCells(dst, w)
	}
	if len(dst) > withoutNews || w.View != e.view {
		e.updates++
	}
	e.terrain = w.Terrain
	e.view = w.View
	e.lattice = w.Lattice
	return append(dst, '}')
}

// appendTerrain appends what a reader lacks of the terrain, and reports whether that is not as it was.
func (e *Encoder) appendTerrain(dst []byte, w *World) (_ []byte, changed bool) {
	if w.Terrain == e.terrain && w.View == e.view {
		return dst, false
	}
	old := e.sheet
	e.sheet = sheetOf(w.Terrain)
	if e.terrain == nil {
		return appendArt(append(dst, `,"terrain":`...), pixels.Screen, e.sheet.At), true
	}
	changed = old != e.sheet
	// The reader scrolls its own copy, so only what differs after that is patched.
	old.scroll(w.View.Sub(e.view))
	boxes := old.patchesTo(&e.sheet)
	if len(boxes) > 0 {
		dst = jsonio.Array(append(dst, `,"patches":`...), boxes, e.appendPatch)
	}
	return dst, changed
}

func (e *Encoder) appendPatch(box pixels.Box, dst []byte) []byte {
	dst = box.Corner().AppendJSON(append(dst, `{"at":`...))
	dst = appendArt(append(dst, `,"art":`...), box, e.sheet.At)
	return append(dst, '}')
}

// appendCells appends the cell map, if there is one and it is not that of the world before.
func (e *Encoder) appendCells(dst []byte, w *World) []byte {
	cells := w.Cells(e.cellMap)
	if cells == nil {
		e.cells = nil
		return dst
	}
	e.cellMap = cells
	start := len(dst)
	dst = cells.Origin.AppendJSON(append(dst, `,"cells":{"origin":`...))
	dst = jsonio.Int(append(dst, `,"pitch":`...), cells.Pitch)
	dst = jsonio.Strings(append(dst, `,"rows":`...), cells.Rows)
	dst = jsonio.Array(append(dst, `,"legend":`...), cells.Legend, appendTile)
	dst = append(dst, '}')
	if bytes.Equal(dst[start:], e.cells) {
		return dst[:start]
	}
	e.cells = append(e.cells[:0], dst[start:]...)
	return dst
}

func appendTile(tile Tile, dst []byte) []byte {
	dst = jsonio.String(append(dst, `{"symbol":`...), tile.Symbol)
	dst = jsonio.Int(append(dst, `,"color":`...), tile.Color)
	if tile.Art != nil {
		dst = appendPicture(append(dst, `,"art":`...), tile.Art)
	}
	return append(dst, '}')
}

func appendBar(bar hud.Bar, dst []byte) []byte {
	dst = bar.Box.AppendJSON(append(dst, `{"box":`...))
	dst = jsonio.Float(append(dst, `,"fill":`...), bar.Fill)
	dst = jsonio.Int(append(dst, `,"color":`...), bar.Color)
	dst = strconv.AppendBool(append(dst, `,"ticked":`...), bar.Ticked)
	dst = appendPicture(append(dst, `,"art":`...), bar.Picture)
	return append(dst, '}')
}

func appendCounter(counter hud.Counter, dst []byte) []byte {
	dst = counter.Box.AppendJSON(append(dst, `{"box":`...))
	dst = appendPicture(append(dst, `,"art":`...), counter.Picture)
	return append(dst, '}')
}
