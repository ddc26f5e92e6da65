package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The names that parts gives to some segments of a JPEG file: their markers.
const (
	jpegBaseline    = "\xc0"
	jpegExtended    = "\xc1"
	jpegProgressive = "\xc2"
	jpegScan        = "\xda"
	jpegExif        = "\xe1"
)

// parts yields the name and the data of each chunk of a PNG or WebP file, or of
// each segment before the pixels of a JPEG. It stops where the file is damaged.
func parts(file []byte) iter.Seq2[string, []byte] {
	const riffHeader, jpegHeader = 12, 2
	rest, cut := file[min(len(file), jpegHeader):], cutSegment
	switch {
	case bytes.HasPrefix(file, []byte(pngMagic)):
		rest, cut = file[len(pngMagic):], cutPNGChunk
	case bytes.HasPrefix(file, []byte("RIFF")):
		rest, cut = file[min(len(file), riffHeader):], cutRIFFChunk
	}
	return func(yield func(string, []byte) bool) {
		for len(rest) >= shortestPart {
			p := cut(rest)
			end := p.head + p.size
			if p.size < 0 || end > int64(len(rest)) || !yield(p.name, rest[p.head:end]) {
				return
			}
			rest = rest[min(end+p.tail, int64(len(rest))):]
		}
	}
}

// shortestPart covers the head of any.
const shortestPart = 8

// A part is a head, some data and a tail, each of some bytes. A size below 0 ends the parts.
type part struct {
	name             string
	head, size, tail int64
}

func cutPNGChunk(file []byte) part {
	const checksum = 4
	return part{name: string(file[4:8]), head: 8, size: int64(binary.BigEndian.Uint32(file)), tail: checksum}
}

func cutRIFFChunk(file []byte) part {
	size := int64(binary.LittleEndian.Uint32(file[4:]))
	return part{name: string(file[:4]), head: 8, size: size, tail: size % 2}
}

func cutSegment(file []byte) part {
	const markerStart = 0xff
	name := string(file[1:2])
	switch {
	case file[0] != markerStart || file[1] == markerStart || file[1] == 0:
		return part{head: 1} // padding, which decoders pass over
	case name == jpegScan:
		return part{size: -1}
	}
	// The length counts its own two bytes.
	return part{name: name, head: 4, size: int64(binary.BigEndian.Uint16(file[2:])) - 2}
}
