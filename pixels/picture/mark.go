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

// markWithin is how far into a file the comment can lie. In a GIF it follows a colour table of up to 768 bytes.
const markWithin = 1024

// pngHeaderLength covers the signature and the first chunk.
const pngHeaderLength = 33

func mark(size image.Point) []byte { return fmt.Appendf(nil, "arcparse board %dx%d;", size.X, size.Y) }

// IsDrawn reports whether a file begins like one from [PNGWriter] or [GIFWriter].
func IsDrawn(head []byte) bool {
	head = head[:min(len(head), markWithin)]
	want := mark(statedSize(head))
	return bytes.Contains(head, want)
}

// statedSize returns the size in the header of a PNG or GIF file, or else zero.
func statedSize(head []byte) image.Point {
	if len(head) < pngHeaderLength {
		return image.Point{}
	}
	switch {
	case bytes.HasPrefix(head, []byte(pngMagic)):
		const widthAt, heightAt = 16, 20
		width := binary.BigEndian.Uint32(head[widthAt:])
		height := binary.BigEndian.Uint32(head[heightAt:])
		return image.Pt(int(width), int(height))
	case bytes.HasPrefix(head, []byte("GIF8")):
		const widthAt, heightAt = 6, 8
		width := binary.LittleEndian.Uint16(head[widthAt:])
		height := binary.LittleEndian.Uint16(head[heightAt:])
		return image.Pt(int(width), int(height))
	}
	return image.Point{}
}

// pngMark returns the mark as a chunk of a PNG file.
func pngMark(size image.Point) []byte {
	const name, key = "tEXt", "Software\x00"
	// The checksum covers the chunk's name, and the size does not.
	body := append([]byte(name+key), mark(size)...)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(name)))
	chunk = append(chunk, body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

// gifMark returns the mark as a comment of a GIF file.
func gifMark(size image.Point) []byte {
	const commentLabel, endOfBlocks = 0xfe, 0
	text := mark(size)
	comment := append([]byte{gifExtension, commentLabel, byte(len(text))}, text...)
	return append(comment, endOfBlocks)
}
