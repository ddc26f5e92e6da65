package recording

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels/video"
	"arcparse/recording/internal/window"
)

// newVideoFormat reads each picture on which a video rests as a step. It reads
// from file if there is one, and else from src.
func (r *Reader) newVideoFormat(src io.Reader, file *os.File) (frameFormat, error) {
	reader, err := r.opts.newPictureReader()
	if err != nil {
		return nil, err
	}
	// The decoder is another program, which opens the file by its name.
	if file == nil || file == os.Stdin {
		file, err = r.saveToTempFile(src)
		if err != nil {
			return nil, err
		}
	}
	r.opts.Large() // as its decoder takes all cores, and its frames may be large
	decoder, err := video.Open(file.Name())
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, decoder)
	settler := video.NewSettler(decoder, reader, r.opts.Settle)
	source := func(step *arc.Step) (image.Point, error) {
		still, err := settler.Next()
		if errors.Is(err, io.EOF) && settler.Passed > 0 {
			r.note("%s that showed only briefly passed for animation; to make each a step, give --settle 1ms",
				plain.Count(settler.Passed, "picture"))
		}
		if still != nil {
			step.Grid = &still.Grid
			step.Time = seconds(still.From)
		}
		return reader.Size(), err
	}
	return newScaleCheck(source), nil
}

// saveToTempFile saves a piped video, as OpenCV needs a file to seek in.
func (r *Reader) saveToTempFile(src io.Reader) (*os.File, error) {
	file, err := os.CreateTemp("", "parse-video-*")
	if err != nil {
		return nil, err
	}
	// Closers run from last to first, so the file is closed before it is removed.
	r.closers = append(r.closers, removeOnClose(file.Name()), file)
	n, err := io.Copy(file, io.LimitReader(src, MaxItem+1))
	if n > MaxItem {
		err = fmt.Errorf("a video that is piped or compressed is one item: %w", window.ErrTooLong)
	}
	return file, err
}

// removeOnClose is the path of a temporary file.
type removeOnClose string

func (path removeOnClose) Close() error { return os.Remove(string(path)) }
