package cli

// A canvas takes the grids that parse draw puts out. Hex, terminal and GIF output
// is one stream, and PNG output is a file for each picture (pngs.go).

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"strings"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

type canvas interface {
	// add draws a step, with outlines round some boxes. stdout keeps its order with the messages.
	add(stdout io.Writer, step *arc.Step, outlines []pixels.Box) error
	// finish is called after the last step, if there was any.
	finish() error
	// discard removes what was not finished.
	discard()
}

func (d *drawRun) newCanvas() canvas {
	if d.format == pngFormat {
		return &pngCanvas{drawRun: d, toFolder: namesFolder(d.output)}
	}
	return &streamCanvas{drawRun: d, terminal: picture.NewTerminal(d.colors), gif: picture.GIFWriter{Delay: d.delay}}
}

func (d *drawRun) render(grid *pixels.Grid, outlines []pixels.Box) *image.Paletted {
	img := picture.Render(grid, d.colors, d.scale)
	if d.outline {
		picture.Outline(img, outlines)
	}
	return img
}

// A streamCanvas writes all steps to one file, or to standard output.
type streamCanvas struct {
	*drawRun
	file     *outputFile // or nil
	buffered *bufio.Writer
	terminal *picture.Terminal
	gif      picture.GIFWriter
	text     []byte
}

var streamKinds = map[string]outputKind{terminalFormat: terminalKind, hexFormat: hexKind, gifFormat: gifKind}

func (c *streamCanvas) add(stdout io.Writer, step *arc.Step, outlines []pixels.Box) error {
	out, err := c.writer(stdout)
	if err != nil {
		return err
	}
	switch c.format {
	case gifFormat:
		c.gif.W = out
		return c.gif.Add(c.render(step.Grid, outlines))
	case hexFormat:
		c.text = step.Grid.AppendHex(c.text[:0])
		c.text = append(c.text, '\n')
	default:
		c.text = fmt.Appendln(c.text[:0], title(step))
		c.text = c.terminal.Append(c.text, step.Grid, outlines)
	}
	_, err = out.Write(c.text)
	return err
}

func title(step *arc.Step) string {
	text := fmt.Sprintf("step %d %s %s %s", step.Step, step.Game, step.Action, step.State)
	words := strings.Fields(text) // as what is not known is empty
	return plain.Line(strings.Join(words, " "))
}

// writer returns where the steps go. A file is begun only once there is something to put in it.
func (c *streamCanvas) writer(stdout io.Writer) (io.Writer, error) {
	if c.output == "" {
		return stdout, nil
	}
	if c.file == nil {
		file, err := c.create(c.output, streamKinds[c.format])
		if err != nil {
			return nil, err
		}
		c.file = file
		c.buffered = bufio.NewWriter(file)
	}
	return c.buffered, nil
}

func (c *streamCanvas) finish() error {
	if c.format == gifFormat {
		// The tasks have ended, so the last bytes cannot go through one.
		if c.file == nil {
			c.gif.W = c.Stdout
		}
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

func (c *streamCanvas) discard() {
	if c.file != nil {
		c.file.Discard()
	}
}
