package video

import (
	"encoding/binary"
	"io"
	"time"
)

// A frameHeader goes before the RGBA bytes of each frame that parse-video writes.
type frameHeader struct {
	Width, Height int32
	At            time.Duration
}

// WriteFrame writes a frame as a [Decoder] expects it.
func WriteFrame(w io.Writer, width, height int, at time.Duration, rgba []byte) error {
	header := frameHeader{Width: int32(width), Height: int32(height), At: at}
	if err := binary.Write(w, binary.LittleEndian, header); err != nil {
		return err
	}
	_, err := w.Write(rgba)
	return err
}

func readFrameHeader(r io.Reader) (header frameHeader, err error) {
	err = binary.Read(r, binary.LittleEndian, &header)
	return header, err
}
