// Package video reads the settled grids of a screen recording.
//
// Decoding takes OpenCV, which is slow to start and needs cgo, so it runs in a
// program of its own, parse-video. This package runs that, and does all the rest.
package video

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"arcparse/pixels/picture"
)

// ErrNoDecoder is the cause when parse-video is not installed.
var ErrNoDecoder = errors.New(`reading video needs the program parse-video, beside parse or on the PATH. To build it, install
OpenCV (Debian: apt install libopencv-dev), then in the arcparse checkout run:
  go install -tags gocv,gocv_specific_modules,gocv_videoio ./cmd/parse-video`)

// A header goes before the RGBA bytes of each frame that parse-video writes.
type header struct {
	Width, Height int32
	At            time.Duration
}

// WriteFrame writes a frame as a [Decoder] expects it.
func WriteFrame(w io.Writer, width, height int, at time.Duration, rgba []byte) error {
	if err := binary.Write(w, binary.LittleEndian, header{int32(width), int32(height), at}); err != nil {
		return err
	}
	_, err := w.Write(rgba)
	return err
}

// A Decoder is a running parse-video.
type Decoder struct {
	cmd      *exec.Cmd
	frames   *bufio.Reader
	messages bytes.Buffer
	frame    *image.RGBA
}

// Open starts decoding a video file.
func Open(path string) (*Decoder, error) {
	program, err := find()
	if err != nil {
		return nil, err
	}
	// An absolute path cannot pass for an option or a URL.
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	d := &Decoder{cmd: exec.Command(program, path), frame: &image.RGBA{}}
	d.cmd.Stderr = &d.messages
	out, err := d.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	d.frames = bufio.NewReader(out)
	return d, d.cmd.Start()
}

func find() (string, error) {
	const name = "parse-video"
	self, _ := os.Executable()
	for _, place := range []string{filepath.Join(filepath.Dir(self), name), name} {
		if program, err := exec.LookPath(place); err == nil {
			return program, nil
		}
	}
	return "", ErrNoDecoder
}

// Next returns the next frame, which is valid until the next call, and when it
// appears. After the last it returns io.EOF.
func (d *Decoder) Next() (*image.RGBA, time.Duration, error) {
	var h header
	err := binary.Read(d.frames, binary.LittleEndian, &h)
	if err == nil {
		if err := picture.CheckSize(int(h.Width), int(h.Height)); err != nil {
			return nil, 0, err
		}
		if size := image.Rect(0, 0, int(h.Width), int(h.Height)); d.frame.Rect != size {
			d.frame = image.NewRGBA(size)
		}
		_, err = io.ReadFull(d.frames, d.frame.Pix)
	}
	if err != nil && d.cmd.Wait() != nil {
		lines := strings.Split(strings.TrimSpace(d.messages.String()), "\n")
		err = fmt.Errorf("parse-video failed: %s", lines[len(lines)-1])
	}
	return d.frame, h.At, err
}

// Close stops the program if it still runs.
func (d *Decoder) Close() error {
	if d.cmd.ProcessState == nil {
		_ = d.cmd.Process.Kill() // which fails only if it has just ended
		_ = d.cmd.Wait()
	}
	return nil
}
