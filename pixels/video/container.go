package video

// Whether a clip is whole cannot be told from its frames: a stated length may
// count sound or trimmed frames, and a live recording states none. But MP4, WebM
// and AVI all consist of parts that begin with their own size, so a file is cut
// off if its last part runs past its end.

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"
	"os"
)

func isCutOff(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	return partsRunOver(file)
}

// A partSizer returns the size of the part that begins with head, which is padded with zeros.
type partSizer func(head *[longestHead]byte) (size int64)

const (
	// longestHead is that of an MP4 box with a size of 64 bits.
	longestHead = 16
	// toTheEnd is the size of a part that takes whatever is left, or that is none.
	toTheEnd = -1
)

func partsRunOver(file io.ReadSeeker) (bool, error) {
	length, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return false, err
	}
	var sizeOf partSizer
	for at := int64(0); at < length; {
		head, err := headAt(file, at)
		if err != nil {
			return false, err
		}
		if sizeOf == nil {
			sizeOf = sizerFor(&head)
		}
		size := sizeOf(&head)
		if size == toTheEnd {
			return false, nil
		}
		if size > length-at {
			return true, nil
		}
		at += size
	}
	return false, nil
}

func headAt(file io.ReadSeeker, at int64) (head [longestHead]byte, err error) {
	if _, err := file.Seek(at, io.SeekStart); err != nil {
		return head, err
	}
	_, err = io.ReadFull(file, head[:])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return head, nil // as the last part may be shorter than the longest head
	}
	return head, err
}

// The first four bytes of a WebM file, and of each outer chunk of an AVI file.
const (
	webmMagic = "\x1a\x45\xdf\xa3"
	riffMagic = "RIFF"
)

// sizerFor tells the format from the head of a file's first part.
func sizerFor(first *[longestHead]byte) partSizer {
	switch string(first[:4]) {
	case webmMagic:
		return elementSize
	case riffMagic:
		return chunkSize
	}
	return boxSize
}

// boxSize reads an MP4 box.
func boxSize(head *[longestHead]byte) int64 {
	const shortHead, sizeFollows = 8, 1
	size := int64(binary.BigEndian.Uint32(head[:]))
	if size == sizeFollows {
		long := binary.BigEndian.Uint64(head[shortHead:])
		size = int64(min(long, math.MaxInt64))
	}
	if size < shortHead { // 0 is the format's word for that, and no box has the other sizes
		return toTheEnd
	}
	return size
}

// chunkSize reads an AVI chunk.
func chunkSize(head *[longestHead]byte) int64 {
	const sizeAt, headSize = 4, 8
	const unknownSize = math.MaxUint32 // which a pipe leaves there
	size := int64(binary.LittleEndian.Uint32(head[sizeAt:]))
	if string(head[:sizeAt]) != riffMagic || size == unknownSize {
		return toTheEnd
	}
	return headSize + size
}

// elementSize reads a WebM element: an id and a size, each of which has as many
// bytes as its first has leading zeros, plus one.
func elementSize(head *[longestHead]byte) int64 {
	const longestID, longestSize = 4, 8
	idLength := bits.LeadingZeros8(head[0]) + 1
	if idLength > longestID {
		return toTheEnd
	}
	sizeLength := min(bits.LeadingZeros8(head[idLength])+1, longestSize)
	var size uint64
	for _, b := range head[idLength:][:sizeLength] {
		size = size<<8 | uint64(b)
	}
	// Telling the length takes one bit for each byte, which leaves seven for the value.
	allOnes := uint64(1)<<(7*sizeLength) - 1
	size &= allOnes
	if size == allOnes {
		size = 0 // a live recording does not know it, so the elements inside must tell
	}
	return int64(idLength+sizeLength) + int64(size)
}
