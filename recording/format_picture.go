package recording

import (
	"bytes"
	"image"
	"io"

	"arcparse/arc"
	"arcparse/configs"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// A pictureSource fills a step from its next picture, and returns that picture's
// size. A picture, a folder of them, a GIF and a video are each one.
type pictureSource func(step *arc.Step) (size image.Point, err error)

func (o *Options) newPictureReader() (*picture.Reader, error) {
	palettes := o.Palettes
	if palettes == nil {
		embedded, err := configs.Default().Palettes()
		if err != nil {
			return nil, err
		}
		palettes = embedded
	}
	reader := picture.NewReader(palettes)
	reader.Redraw = o.Redraw
	reader.Scale = o.Scale
	reader.Large = o.Large
	return reader, nil
}

// newPictureFormat reads one PNG, JPEG or WebP file as one step.
func (r *Reader) newPictureFormat(src io.Reader) (frameFormat, error) {
	reader, err := r.opts.newPictureReader()
	if err != nil {
		return nil, err
	}
	file, err := readWhole(src, new(bytes.Buffer), r.opts.Large)
	if err != nil {
		return nil, err
	}
	source := func(step *arc.Step) (image.Point, error) {
		if file == nil {
			return image.Point{}, io.EOF
		}
		step.Grid = new(pixels.Grid)
		err := reader.Decode(file, step.Grid)
		file = nil
		return reader.Size(), err
	}
	return newScaleCheck(source), nil
}
