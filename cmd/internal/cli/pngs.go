package cli

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"arcparse/arc"
	"arcparse/internal/safefile"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// A pngCanvas writes a file for each step. One picture gets the name that was asked
// for, and several get numbers, so the first waits to learn whether it is the only one.
type pngCanvas struct {
	*drawRun
	toFolder bool
	first    *image.Paletted
	png      picture.PNGWriter
}

// namesFolder goes by the ending if there is nothing at a path yet.
func namesFolder(path string) bool {
	info, err := os.Stat(path)
	if err == nil {
		return info.IsDir()
	}
	return path != "" && filepath.Ext(path) == ""
}

func (c *pngCanvas) add(_ io.Writer, step *arc.Step, outlines []pixels.Box) error {
	img := c.render(step.Grid, outlines)
	number := c.drawn
	if number == 0 {
		c.first = img
		return nil
	}
	if c.output == "" {
		return errors.New("one PNG holds one picture; choose it with --step, or give -o DIR or -o FILE.gif")
	}
	if number == 1 {
		if err := c.write(c.numbered(0), c.first); err != nil {
			return err
		}
	}
	return c.write(c.numbered(number), img)
}

func (c *pngCanvas) numbered(n int) string {
	if c.toFolder {
		return filepath.Join(c.output, fmt.Sprintf("%06d.png", n))
	}
	stem := strings.TrimSuffix(c.output, filepath.Ext(c.output))
	return fmt.Sprintf("%s-%06d.png", stem, n)
}

func (c *pngCanvas) write(path string, img image.Image) error {
	if c.toFolder {
		if err := os.MkdirAll(c.output, safefile.FolderMode); err != nil {
			return err
		}
	}
	return c.save(path, pngKind, func(w io.Writer) error { return c.png.Write(w, img) })
}

func (c *pngCanvas) finish() error {
	if c.output == "" {
		return c.write("", c.first)
	}
	// Whoever reads the folder back would take those for more steps of this run.
	next := c.numbered(c.drawn)
	if _, err := os.Stat(next); err == nil {
		c.console.say(next + " and any after it are left from an earlier run")
	}
	switch {
	case c.drawn > 1:
		c.console.say(fmt.Sprintf("wrote %d pictures, %s to %s", c.drawn, c.numbered(0), c.numbered(c.drawn-1)))
		return nil
	case c.toFolder:
		return c.write(c.numbered(0), c.first)
	default:
		return c.write(c.output, c.first)
	}
}

// discard has nothing to do, as each picture is saved whole or not at all.
func (c *pngCanvas) discard() {}
