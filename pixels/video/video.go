// Package video reads the settled grids of a screen recording.
//
// Decoding takes OpenCV, which is slow to start and needs cgo, so it runs in a
// program of its own, parse-video. This package runs that, and does all the rest.
package video

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
	messages lastLines
	frame    *image.RGBA
	cutOff   bool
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
	cutOff, err := isCutOff(path)
	if err != nil {
		return nil, err
	}
	d := &Decoder{cmd: exec.Command(program, path), frame: &image.RGBA{}, cutOff: cutOff}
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
		if err := picture.CheckFrameSize(int(h.Width), int(h.Height)); err != nil {
			return nil, 0, err
		}
		if size := image.Rect(0, 0, int(h.Width), int(h.Height)); d.frame.Rect != size {
			d.frame = image.NewRGBA(size)
		}
		_, err = io.ReadFull(d.frames, d.frame.Pix)
	}
	if err != nil {
		return nil, 0, d.ending(err)
	}
	return d.frame, h.At, nil
}

// ending says why the frames stopped. OpenCV ends a cut-off or damaged file as it ends a whole one.
func (d *Decoder) ending(err error) error {
	failure := d.cmd.Wait()
	lines := strings.Split(strings.TrimSpace(string(d.messages)), "\n")
	damage := slices.IndexFunc(lines, tellsOfDamage)
	switch {
	case d.cutOff:
		return errors.New("the video is cut off")
	case failure != nil:
		return fmt.Errorf("parse-video failed: %s", cmp.Or(lines[len(lines)-1], failure.Error()))
	case damage >= 0:
		return fmt.Errorf("the video is damaged: %s", lines[damage])
	}
	return err
}

// tellsOfDamage knows FFmpeg's words for data that it could not decode.
func tellsOfDamage(line string) bool {
	line = strings.ToLower(line)
	has := func(words string) bool { return strings.Contains(line, words) }
	return slices.ContainsFunc([]string{"error while decoding", "error at mb", "invalid", "corrupt", "damaged", "failed to decode"}, has)
}

// lastLines keeps the end of what is written to it.
type lastLines []byte

func (l *lastLines) Write(p []byte) (int, error) {
	const most = 16 << 10
	*l = append(*l, p...)
	*l = (*l)[max(len(*l)-most, 0):]
	return len(p), nil
}

// Close stops the program if it still runs.
func (d *Decoder) Close() error {
	if d.cmd.ProcessState == nil {
		_ = d.cmd.Process.Kill() // which fails only if it has just ended
		_ = d.cmd.Wait()
	}
	return nil
}
