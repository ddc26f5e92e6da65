package recording

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"time"

	"arcparse/configs"
	"arcparse/internal/plain"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/pixels/video"
)

func (o *Options) pictureReader() (_ *picture.Reader, err error) {
	palettes := o.Palettes
	if palettes == nil {
		palettes, err = configs.Default().Palettes()
	}
	reader := picture.NewReader(palettes)
	reader.Redraw, reader.Scale, reader.Large = o.Redraw, o.Scale, o.Large
	return reader, err
}

func (r *Reader) newPictureForm(src io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	file, err := readWhole(src, new(bytes.Buffer), r.opts.Large)
	if err != nil {
		return nil, err
	}
	return watchScale(func(step *Item) (image.Point, error) {
		if file == nil {
			return image.Point{}, io.EOF
		}
		step.Grid = new(pixels.Grid)
		err := reader.Decode(file, step.Grid)
		file = nil
		return reader.Size(), err
	}), nil
}

// largeFrame is the number of pixels from which a GIF calls for [Options.Large].
const largeFrame = 1 << 20

// gifFrames returns the frames of a GIF, each as a step.
func gifFrames(src io.Reader, reader *picture.Reader) (pictureSource, error) {
	animation, err := picture.NewAnimation(src)
	if err != nil {
		return nil, err
	}
	if animation.Size.X*animation.Size.Y > largeFrame {
		reader.Large()
	}
	var grid pixels.Grid
	count := 0
	return func(step *Item) (image.Point, error) {
		img, at, err := animation.Next()
		if err != nil {
			return animation.Size, err
		}
		step.Grid, step.Time = &grid, seconds(at)
		reader.Drawn = animation.Drawn
		if err := reader.Read(img, &grid); err != nil {
			return animation.Size, fmt.Errorf("frame %d: %w", count, err)
		}
		count++
		return animation.Size, nil
	}, nil
}

func (r *Reader) newGIFForm(src io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	frames, err := gifFrames(src, reader)
	return watchScale(frames), err
}

func (r *Reader) newVideoForm(src, raw io.Reader) (form, error) {
	reader, err := r.opts.pictureReader()
	if err != nil {
		return nil, err
	}
	file, ok := raw.(*os.File)
	if !ok || !isFile(file) || file == os.Stdin {
		file, err = r.spool(src)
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
	return watchScale(func(step *Item) (image.Point, error) {
		still, err := settler.Next()
		if errors.Is(err, io.EOF) && settler.Passed > 0 {
			r.note("%s that showed only briefly passed for animation; to make each a step, give --settle 1ms", plain.Count(settler.Passed, "picture"))
		}
		if still != nil {
			step.Grid, step.Time = &still.Grid, seconds(still.From)
		}
		return reader.Size(), err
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
