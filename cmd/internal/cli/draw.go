package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcparse/arc"
	"arcparse/objects"
	"arcparse/pixels"
	"arcparse/recording"
)

// A drawRun is parse draw at work.
type drawRun struct {
	*app
	format, output string
	scale, step    int
	delay          time.Duration
	outline        bool
}

var drawFormats = []string{"terminal", "hex", "png", "gif"}

var drawKinds = map[string]outputKind{"terminal": terminalKind, "hex": hexKind, "gif": gifKind}

// maxScale keeps a picture within what parse reads back.
const maxScale = 64

func (a *app) drawCommand() *cobra.Command {
	d := &drawRun{app: a}
	cmd := &cobra.Command{
		Use:   "draw [WORLDS...]",
		Short: "Draw world records back: terminal, PNG, GIF or hex",
		Long: `Draw world records back, from their JSON alone.

Given a recording in place of records, draw its frames, whatever the game.
Several PNG pictures are numbered: FILE-000000.png, or DIR/000000.png.`,
		Example: `  parse world run.jsonl | parse draw --step 12
  parse draw worlds.jsonl -o run.gif
  parse draw any-game.jsonl --objects -o frames/`,
		RunE: a.reading(d.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&d.format, "format", "", "terminal, hex, png or gif (default: by the ending of -o, or else terminal)")
	flags.StringVarP(&d.output, "output", "o", "", "write to `FILE`, or PNG pictures into a folder")
	flags.IntVar(&d.scale, "scale", 8, "pixels per cell in PNG and GIF")
	flags.IntVar(&d.step, "step", -1, "draw only this step; -1 draws all")
	flags.DurationVar(&d.delay, "delay", 200*time.Millisecond, "how long each picture of a GIF shows")
	flags.BoolVar(&d.outline, "objects", false, "outline the objects that parse objects finds")
	a.addForceFlag(cmd)
	return cmd
}

func (d *drawRun) checkFlags() error {
	byEnding := map[string]string{".png": "png", ".gif": "gif", ".hex": "hex", ".txt": "hex", "": "png"}
	if d.format = strings.ToLower(d.format); d.output != "" && d.output != stdinName {
		d.format = cmp.Or(d.format, byEnding[strings.ToLower(filepath.Ext(d.output))], "?")
	}
	if d.isStdout(d.output) {
		d.output = ""
	}
	switch d.format = cmp.Or(d.format, "terminal"); {
	case !slices.Contains(drawFormats, d.format):
		return fmt.Errorf("give --format as one of %s, or an -o that ends in .png, .gif or .hex", strings.Join(drawFormats, ", "))
	case d.scale < 1 || d.scale > maxScale:
		return fmt.Errorf("--scale is from 1 to %d", maxScale)
	case d.delay < 10*time.Millisecond || d.delay > 10*time.Minute:
		return fmt.Errorf("--delay is from 10ms to 10m, not %v", d.delay)
	case d.outline && d.format == "hex":
		return fmt.Errorf("--format %s has no room for the outlines of --objects", d.format)
	case d.output == "" && (d.format == "png" || d.format == "gif") && isTerminal(d.stdout):
		return fmt.Errorf("a terminal cannot show %s; give -o FILE.%[1]s", d.format)
	}
	return nil
}

func (d *drawRun) run(inputs []recording.Input) error {
	if err := d.checkFlags(); err != nil {
		return err
	}
	canvas := d.newCanvas()
	defer canvas.discard()
	err := d.each(inputs, plan{inOrder: true}, func(t *task) error { return d.drawInput(t, canvas) })
	if err != nil {
		return err
	}
	if canvas.count == 0 && d.status.Load() == fine {
		if d.step >= 0 {
			return fmt.Errorf("there is no step %d with a world", d.step)
		}
		return fmt.Errorf("there is nothing to draw: %w", recording.ErrNoFrames)
	}
	return canvas.finish()
}

func (d *drawRun) drawInput(t *task, canvas *canvas) error {
	frames := d.games.NewFrames(t.steps)
	var tracker objects.Tracker
	return drain(t, frames.Next, func(step *arc.Step) error {
		if step.Grid == nil || d.step >= 0 && step.Step != d.step && !d.outline {
			return nil
		}
		var boxes []pixels.Box
		if d.outline {
			boxes = tracker.Frame(step.Grid).Outlines()
		}
		if d.step >= 0 && step.Step != d.step {
			return nil
		}
		return canvas.add(t, step, boxes)
	})
}
