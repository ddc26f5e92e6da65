package picture

import (
	"bytes"
	"encoding/binary"

	"arcparse/pixels"
)

// An orientation says how a viewer turns or mirrors a stored picture.
type orientation uint16

// These are in the order in which EXIF numbers them. Turns are clockwise.
const (
	upright orientation = iota + 1
	mirroredLeftRight
	halfTurned
	mirroredTopBottom
	transposed
	quarterTurned
	transversed // mirrored in the other diagonal
	threeQuartersTurned
)

// stored returns the place in the stored picture of a cell that shows at p.
func (o orientation) stored(p pixels.Point) pixels.Point {
	const last = pixels.Size - 1
	switch o {
	case mirroredLeftRight:
		return pixels.Point{Row: p.Row, Col: last - p.Col}
	case halfTurned:
		return pixels.Point{Row: last - p.Row, Col: last - p.Col}
	case mirroredTopBottom:
		return pixels.Point{Row: last - p.Row, Col: p.Col}
	case transposed:
		return pixels.Point{Row: p.Col, Col: p.Row}
	case quarterTurned:
		return pixels.Point{Row: last - p.Col, Col: p.Row}
	case transversed:
		return pixels.Point{Row: last - p.Col, Col: last - p.Row}
	case threeQuartersTurned:
		return pixels.Point{Row: p.Col, Col: last - p.Row}
	}
	return p
}

// show returns a stored grid as it shows.
func (o orientation) show(stored *pixels.Grid) (shown pixels.Grid) {
	for i := range cellCount {
		from := o.stored(cellAt(i))
		shown.Bytes()[i] = stored.At(from)
	}
	return shown
}

// store is the inverse of show.
func (o orientation) store(shown *pixels.Grid) (stored pixels.Grid) {
	for i, color := range shown.Bytes() {
		to := o.stored(cellAt(i))
		stored.Set(to, color)
	}
	return stored
}

// forStoredGrids returns a Redrawer like redraw that takes and gives grids as they are stored.
func (o orientation) forStoredGrids(redraw Redrawer) Redrawer {
	if redraw == nil {
		return nil
	}
	return func(stored, drawn *pixels.Grid) bool {
		shown := o.show(stored)
		var drawnAsShown pixels.Grid
		found := redraw(&shown, &drawnAsShown)
		*drawn = o.store(&drawnAsShown)
		return found
	}
}

// orientationOf reads the EXIF data of a PNG, JPEG or WebP file.
func orientationOf(file []byte) orientation {
	const exifPrefix = "Exif\x00\x00"
	for name, data := range chunks(file) {
		// JPEG keeps other data under the same marker, so there the prefix is a must.
		tiff, prefixed := bytes.CutPrefix(data, []byte(exifPrefix))
		inJPEG := name == jpegExif && prefixed
		if name == "eXIf" || name == "EXIF" || inJPEG {
			return orientationIn(tiff)
		}
	}
	return upright
}

// The layout of TIFF data. The header gives the byte order and the place of the
// first directory, which is a count and that many entries. Each begins with its tag.
const (
	tiffHeaderSize     = 8
	tiffDirectoryAt    = 4 // in the header
	tiffCountSize      = 2
	tiffEntrySize      = 12
	tiffValueAt        = 8 // in an entry
	tiffOrientationTag = 0x0112
)

// orientationIn looks through the first directory of TIFF data.
func orientationIn(tiff []byte) orientation {
	if len(tiff) < tiffHeaderSize {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' { // for Intel
		order = binary.LittleEndian
	}
	// Neither the place nor the count is trusted to keep within the data.
	start := int64(order.Uint32(tiff[tiffDirectoryAt:]))
	start = min(start, int64(len(tiff)-tiffCountSize))
	count := int(order.Uint16(tiff[start:]))
	entries := tiff[start+tiffCountSize:]
	for range min(count, len(entries)/tiffEntrySize) {
		tag := order.Uint16(entries)
		o := orientation(order.Uint16(entries[tiffValueAt:]))
		if tag == tiffOrientationTag && o >= upright && o <= threeQuartersTurned {
			return o
		}
		entries = entries[tiffEntrySize:]
	}
	return upright
}
