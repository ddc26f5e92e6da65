package recording

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"arcparse/configs"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/pixels/video"
)

// A formFunc is a form whose state is in a closure.
type formFunc func(step *Step) error

func (f formFunc) next(step *Step) error { return f(step) }

func (o *Options) pictureReader() (_ *picture.Reader, err error) {
	palettes := o.Palettes
	if palettes == nil {
		palettes, err = configs.Default().Palettes()
	}
	reader := picture.NewReader(palettes)
	reader.Known = o.Known
	return reader, err
}

func (r *Reader) newPictureForm(src io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	file, err := readItem(src, new(bytes.Buffer))
	if err != nil {
		return nil, err
	}
	return formFunc(func(step *Step) error {
		if file == nil {
			return io.EOF
		}
		step.Grid = new(pixels.Grid)
		err := reader.Decode(file, step.Grid)
		file = nil
		return err
	}), nil
}

func (r *Reader) newGIFForm(src io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	animation, err := picture.NewAnimation(src)
	var grid pixels.Grid
	return formFunc(func(step *Step) error {
		img, at, err := animation.Next()
		if err != nil {
			return err
		}
		if err := reader.Read(img, &grid); err != nil {
			return fmt.Errorf("frame %d: %w", r.count, err)
		}
		step.Grid, step.Time = &grid, seconds(at)
		return nil
	}), err
}

func (r *Reader) newVideoForm(src, raw io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	file, ok := raw.(*os.File)
	if !ok || !isFile(file) || file == os.Stdin {
		if file, err = r.spool(src); err != nil {
			return nil, err
		}
	}
	decoder, err := video.Open(file.Name())
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, decoder)
	settler := video.NewSettler(decoder, reader, r.opts.Settle)
	return formFunc(func(step *Step) error {
		still, err := settler.Next()
		if err == nil {
			step.Grid, step.Time = &still.Grid, seconds(still.From)
		}
		return err
	}), nil
}

// spool saves a piped video, as OpenCV needs a file to seek in.
func (r *Reader) spool(src io.Reader) (*os.File, error) {
	file, err := os.CreateTemp("", "parse-video-*")
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, closerFunc(func() error { return os.Remove(file.Name()) }), file)
	n, err := io.Copy(file, io.LimitReader(src, MaxItem+1))
	if n > MaxItem {
		err = fmt.Errorf("a video that is piped or compressed is one item: %w", errTooLong)
	}
	return file, err
}

type closerFunc func() error

func (f closerFunc) Close() error { return f() }

func seconds(d time.Duration) *float64 { return new(math.Round(d.Seconds()*1000) / 1000) }
