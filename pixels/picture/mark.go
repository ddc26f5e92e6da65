package picture

// A picture that this package draws says so in a comment, with its size. It is
// then known to be the whole board, and to be no user's only copy of a frame.
// The size gives away a crop that kept the comment.

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
)

// markReach is how far into a file the comment can lie.
const markReach = 1024

// pngHeaderLength covers the signature and the first chunk.
const pngHeaderLength = 33

func mark(size image.Point) []byte { return fmt.Appendf(nil, "arcparse board %dx%d;", size.X, size.Y) }

// IsDrawn reports whether a file begins like one from [PNGWriter] or [GIFWriter].
func IsDrawn(head []byte) bool {
	head = head[:min(len(head), markReach)]
	return bytes.Contains(head, mark(statedSize(head)))
}

// statedSize returns the size in the header of a PNG or GIF file, or else zero.
func statedSize(head []byte) image.Point {
	const pngSizeAt, gifSizeAt = 16, 6
	switch {
	case len(head) < pngHeaderLength:
	case bytes.HasPrefix(head, []byte(pngMagic)):
		size := head[pngSizeAt:]
		return image.Pt(int(binary.BigEndian.Uint32(size)), int(binary.BigEndian.Uint32(size[4:])))
	case bytes.HasPrefix(head, []byte("GIF8")):
		size := head[gifSizeAt:]
		return image.Pt(int(binary.LittleEndian.Uint16(size)), int(binary.LittleEndian.Uint16(size[2:])))
	}
	return image.Point{}
}

// pngMark returns the mark as a chunk of a PNG file.
func pngMark(size image.Point) []byte {
	const kind, key = "tEXt", "Software\x00"
	body := append([]byte(kind+key), mark(size)...)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(kind)))
	chunk = append(chunk, body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

// gifMark returns the mark as a comment of a GIF file.
func gifMark(size image.Point) []byte {
	const commentLabel = 0xfe
	text := mark(size)
	comment := append([]byte{gifExtension, commentLabel, byte(len(text))}, text...)
	return append(comment, 0)
}
