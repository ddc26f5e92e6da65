package video

import (
	"bufio"
	"cmp"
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

var errNoDecoder = errors.New(
	"reading video needs the program parse-video, beside parse or on the PATH. To build it, install\n" +
		"OpenCV (Debian: apt install libopencv-dev), then in the arcparse checkout run:\n" +
		"  go install -tags gocv,gocv_specific_modules,gocv_videoio ./cmd/parse-video")

// A Decoder is a running parse-video.
type Decoder struct {
	cmd      *exec.Cmd
	frames   *bufio.Reader
	messages tailBuffer // its standard error
	frame    *image.RGBA
	cutOff   bool
}

// Open starts decoding a video file.
func Open(path string) (*Decoder, error) {
	program, err := findProgram()
	if err != nil {
		return nil, err
	}
	// An absolute path cannot pass for an option or a URL.
	path, err = filepath.Abs(path)
	if err != nil {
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

// findProgram looks beside the running program, and then on the PATH.
func findProgram() (string, error) {
	const name = "parse-video"
	self, _ := os.Executable()
	beside := filepath.Join(filepath.Dir(self), name)
	for _, place := range []string{beside, name} {
		if program, err := exec.LookPath(place); err == nil {
			return program, nil
		}
	}
	return "", errNoDecoder
}

// Next returns the next frame, which is valid until the next call, and when it
// appears. After the last it returns io.EOF.
func (d *Decoder) Next() (*image.RGBA, time.Duration, error) {
	header, err := readFrameHeader(d.frames)
	if err != nil {
		return nil, 0, d.explainEnd(err)
	}
	width := int(header.Width)
	height := int(header.Height)
	if err := picture.CheckFrameSize(width, height); err != nil {
		return nil, 0, err
	}
	bounds := image.Rect(0, 0, width, height)
	if d.frame.Rect != bounds {
		d.frame = image.NewRGBA(bounds)
	}
	if _, err := io.ReadFull(d.frames, d.frame.Pix); err != nil {
		return nil, 0, d.explainEnd(err)
	}
	return d.frame, header.At, nil
}

// explainEnd says why the frames stopped. OpenCV ends a cut-off or damaged file as it ends a whole one.
func (d *Decoder) explainEnd(readErr error) error {
	// The messages are complete only once the program has ended.
	failure := d.cmd.Wait()
	messages := strings.TrimSpace(string(d.messages))
	lines := strings.Split(messages, "\n")
	damage := slices.IndexFunc(lines, tellsOfDamage)
	switch {
	case d.cutOff: // first, as a cut may cause the other two
		return errors.New("the video is cut off")
	case failure != nil:
		lastLine := lines[len(lines)-1]
		return fmt.Errorf("parse-video failed: %s", cmp.Or(lastLine, failure.Error()))
	case damage >= 0:
		return fmt.Errorf("the video is damaged: %s", lines[damage])
	}
	return readErr
}

// damageWords are FFmpeg's for data that it could not decode.
var damageWords = []string{"error while decoding", "error at mb", "invalid", "corrupt", "damaged", "failed to decode"}

func tellsOfDamage(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(damageWords, func(words string) bool { return strings.Contains(line, words) })
}

// A tailBuffer keeps the end of what is written to it.
type tailBuffer []byte

func (b *tailBuffer) Write(p []byte) (int, error) {
	const most = 16 << 10 // bytes
	*b = append(*b, p...)
	excess := max(len(*b)-most, 0)
	*b = (*b)[excess:]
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
