package picture

import (
	"bytes"
	"encoding/binary"

	"arcparse/pixels"
)

// An orientation says how a viewer turns or mirrors a stored picture, as EXIF numbers it.
type orientation uint16

// upright leaves it as it is. The others go up to lastOrientation.
const upright, lastOrientation orientation = 1, 8

// stored returns the place in the stored picture of a cell that shows at p.
func (o orientation) stored(p pixels.Point) pixels.Point {
	const last = pixels.Size - 1
	if o >= 5 {
		p.Row, p.Col = p.Col, p.Row
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		p.Row = last - p.Row
	}
	if o == 2 || o == 3 || o == 7 || o == 8 {
		p.Col = last - p.Col
	}
	return p
}

// show returns a stored grid as it shows. Turning it is far cheaper than turning the picture.
func (o orientation) show(stored *pixels.Grid) (shown pixels.Grid) {
	for i := range cellCount {
		shown.Bytes()[i] = stored.At(o.stored(cellAt(i)))
	}
	return shown
}

// asStored returns a [Reader.Redraw] that takes and gives grids as they are stored.
func (o orientation) asStored(redraw func(grid, drawn *pixels.Grid) bool) func(grid, drawn *pixels.Grid) bool {
	if redraw == nil {
		return nil
	}
	return func(grid, drawn *pixels.Grid) bool {
		var shown pixels.Grid
		found := redraw(new(o.show(grid)), &shown)
		for i, c := range shown.Bytes() {
			drawn.Set(o.stored(cellAt(i)), c)
		}
		return found
	}
}

// orientationOf reads the EXIF data of a PNG, JPEG or WebP file.
func orientationOf(file []byte) orientation {
	const exifPrefix = "Exif\x00\x00"
	for name, data := range parts(file) {
		data, prefixed := bytes.CutPrefix(data, []byte(exifPrefix))
		if name == "eXIf" || name == "EXIF" || name == jpegExif && prefixed {
			return orientationIn(data)
		}
	}
	return upright
}

// orientationIn looks through the first directory of TIFF data.
func orientationIn(tiff []byte) orientation {
	const headerSize, entrySize, valueAt, orientationTag = 8, 12, 8, 0x0112
	if len(tiff) < headerSize {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(int64(order.Uint32(tiff[4:])), int64(len(tiff)-2)):]
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		o := orientation(order.Uint16(entries[valueAt:]))
		if order.Uint16(entries) == orientationTag && o >= upright && o <= lastOrientation {
			return o
		}
		entries = entries[entrySize:]
	}
	return upright
}
