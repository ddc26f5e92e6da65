package cli

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// A canvas takes the grids that parse draw puts out, in one format.
type canvas struct {
	*drawRun
	count    int
	toFolder bool

	file     *outputFile
	buffered *bufio.Writer
	text     []byte
	terminal *picture.Terminal
	gif      picture.GIFWriter
	png      picture.PNGWriter
	first    *image.Paletted // waits to learn whether it is the only picture
}

func (d *drawRun) newCanvas() *canvas {
	return &canvas{
		drawRun:  d,
		toFolder: namesFolder(d.output),
		terminal: picture.NewTerminal(d.colors),
		gif:      picture.GIFWriter{Delay: d.delay},
	}
}

func (c *canvas) add(out io.Writer, step *arc.Step, boxes []pixels.Box) (err error) {
	c.count++
	if c.output != "" && c.format != "png" {
		if c.file == nil {
			file, err := c.create(c.output, drawKinds[c.format])
			if err != nil {
				return err
			}
			c.file = file
			c.buffered = bufio.NewWriter(c.file)
		}
		out = c.buffered
	}
	switch c.format {
	case "hex":
		c.text = append(step.Grid.AppendHex(c.text[:0]), '\n')
	case "terminal":
		title := fmt.Sprintf("step %d %s %s %s", step.Step, step.Game, step.Action, step.State)
		c.text = append(append(c.text[:0], plain.Line(strings.Join(strings.Fields(title), " "))...), '\n')
		c.text = c.terminal.Append(c.text, step.Grid, boxes)
	default:
		img := picture.Render(step.Grid, c.colors, c.scale)
		if c.outline {
			picture.Outline(img, boxes)
		}
		if c.gif.W = out; c.format == "gif" {
			return c.gif.Add(img)
		}
		return c.addPNG(img)
	}
	_, err = out.Write(c.text)
	return err
}

func (c *canvas) addPNG(img *image.Paletted) error {
	if c.count == 1 {
		c.first = img
		return nil
	}
	first := c.first
	if c.first = nil; c.output == "" {
		return errors.New("one PNG holds one picture; choose it with --step, or give -o DIR or -o FILE.gif")
	}
	if first != nil {
		if err := c.savePNG(c.numbered(0), first); err != nil {
			return err
		}
	}
	return c.savePNG(c.numbered(c.count-1), img)
}

// namesFolder goes by the ending if there is nothing at a path yet.
func namesFolder(path string) bool {
	info, err := os.Stat(path)
	if err == nil {
		return info.IsDir()
	}
	return filepath.Ext(path) == ""
}

func (c *canvas) numbered(n int) string {
	if c.toFolder {
		return filepath.Join(c.output, fmt.Sprintf("%06d.png", n))
	}
	return fmt.Sprintf("%s-%06d.png", strings.TrimSuffix(c.output, filepath.Ext(c.output)), n)
}

func (c *canvas) savePNG(path string, img image.Image) error {
	if c.toFolder {
		if err := os.MkdirAll(c.output, 0o777); err != nil {
			return err
		}
	}
	return c.save(path, pngKind, func(w io.Writer) error { return c.png.Write(w, img) })
}

func (c *canvas) finish() error {
	switch {
	case c.count == 0:
		return nil
	case c.format == "png":
		return c.finishPNG()
	case c.file == nil:
		c.gif.W = c.stdout
	}
	if c.format == "gif" {
		if err := c.gif.Close(); err != nil {
			return err
		}
	}
	if c.file == nil {
		return nil
	}
	if err := c.buffered.Flush(); err != nil {
		return err
	}
	return c.keep(c.file)
}

func (c *canvas) finishPNG() error {
	if _, err := os.Stat(c.numbered(c.count)); err == nil && c.output != "" {
		c.console.say(c.numbered(c.count) + " and any after it are left from an earlier run")
	}
	switch {
	case c.first == nil && c.output != "":
		c.console.say(fmt.Sprintf("wrote %d pictures, %s to %s", c.count, c.numbered(0), c.numbered(c.count-1)))
		return nil
	case c.first == nil:
		return nil
	case c.toFolder && c.output != "":
		return c.savePNG(c.numbered(0), c.first)
	}
	return c.save(c.output, pngKind, func(w io.Writer) error { return c.png.Write(w, c.first) })
}

func (c *canvas) discard() {
	if c.file != nil {
		c.file.Discard()
	}
}
