package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The names that chunks gives to some segments of a JPEG file: their markers.
const (
	jpegBaseline    = "\xc0"
	jpegExtended    = "\xc1"
	jpegProgressive = "\xc2"
	jpegScan        = "\xda"
	jpegExif        = "\xe1"
)

const (
	pngMagic = "\x89PNG\r\n\x1a\n"
	// A chunk of a PNG or WebP file begins with two fields, its size and its name.
	// One of a PNG ends with a third, its checksum.
	fieldSize = 4
	// chunkHeadSize also covers the head of a JPEG's segment.
	chunkHeadSize = 2 * fieldSize
)

// chunks yields the name and the data of each chunk of a PNG or WebP file, or of
// each segment before the pixels of a JPEG. It stops where the file is damaged.
func chunks(file []byte) iter.Seq2[string, []byte] {
	const riffHeaderSize, jpegHeaderSize = 12, 2
	headerSize, layoutOf := jpegHeaderSize, jpegSegmentLayout
	switch {
	case bytes.HasPrefix(file, []byte(pngMagic)):
		headerSize = len(pngMagic)
		layoutOf = pngChunkLayout
	case bytes.HasPrefix(file, []byte("RIFF")):
		headerSize = riffHeaderSize
		layoutOf = riffChunkLayout
	}
	rest := file[min(len(file), headerSize):]
	return func(yield func(string, []byte) bool) {
		for len(rest) >= chunkHeadSize {
			chunk := layoutOf(rest)
			left := int64(len(rest))
			end := chunk.head + chunk.size
			if chunk.size < 0 || end > left {
				return
			}
			if !yield(chunk.name, rest[chunk.head:end]) {
				return
			}
			rest = rest[min(end+chunk.tail, left):]
		}
	}
}

// A chunkLayout gives the bytes in a chunk's head, data and tail. A size below 0 ends the chunks.
type chunkLayout struct {
	name             string
	head, size, tail int64
}

func pngChunkLayout(chunk []byte) chunkLayout {
	name := string(chunk[fieldSize:chunkHeadSize])
	size := int64(binary.BigEndian.Uint32(chunk))
	return chunkLayout{name: name, head: chunkHeadSize, size: size, tail: fieldSize}
}

func riffChunkLayout(chunk []byte) chunkLayout {
	name := string(chunk[:fieldSize])
	size := int64(binary.LittleEndian.Uint32(chunk[fieldSize:]))
	padding := size % 2 // as chunks begin at even places
	return chunkLayout{name: name, head: chunkHeadSize, size: size, tail: padding}
}

func jpegSegmentLayout(segment []byte) chunkLayout {
	const markerStart, markerSize, lengthSize = 0xff, 2, 2
	isMarker := segment[0] == markerStart && segment[1] != markerStart && segment[1] != 0
	if !isMarker {
		return chunkLayout{head: 1} // padding, which decoders pass over
	}
	name := string(segment[1:markerSize])
	if name == jpegScan {
		return chunkLayout{size: -1}
	}
	// The length counts its own two bytes.
	length := int64(binary.BigEndian.Uint16(segment[markerSize:]))
	return chunkLayout{name: name, head: markerSize + lengthSize, size: length - lengthSize}
}
