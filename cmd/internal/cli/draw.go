package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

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

	canvas canvas
	drawn  int // steps so far
}

const (
	terminalFormat = "terminal"
	hexFormat      = "hex"
	pngFormat      = "png"
	gifFormat      = "gif"
)

var drawFormats = []string{terminalFormat, hexFormat, pngFormat, gifFormat}

// formatsByEnding tells the format from -o. A name without an ending is a folder of pictures.
var formatsByEnding = map[string]string{
	".png": pngFormat, ".gif": gifFormat, ".hex": hexFormat, ".txt": hexFormat, "": pngFormat,
}

const (
	defaultScale = 8
	// maxScale keeps a picture within what parse reads back.
	maxScale = 64

	defaultDelay = 200 * time.Millisecond
	// A GIF counts its delays in hundredths of a second, in 16 bits.
	minDelay = 10 * time.Millisecond
	maxDelay = 10 * time.Minute

	allSteps = -1
)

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
	flags.StringVar(&d.format, "format", "",
		"terminal, hex, png or gif (default: by the ending of -o, or else terminal)")
	flags.StringVarP(&d.output, "output", "o", "", "write to `FILE`, or PNG pictures into a folder")
	flags.IntVar(&d.scale, "scale", defaultScale, "pixels per cell in PNG and GIF")
	flags.IntVar(&d.step, "step", allSteps, "draw only this step; -1 draws all")
	flags.DurationVar(&d.delay, "delay", defaultDelay, "how long each picture of a GIF shows")
	flags.BoolVar(&d.outline, "objects", false, "outline the objects that parse objects finds")
	a.addForceFlag(cmd)
	return cmd
}

// chooseFormat returns the format that the flags ask for, which may be none that exists.
func (d *drawRun) chooseFormat() string {
	switch {
	case d.format != "":
		return strings.ToLower(d.format)
	case d.output == "" || d.output == stdinName:
		return terminalFormat
	default:
		return formatsByEnding[endingOf(d.output)]
	}
}

func (d *drawRun) checkFlags() error {
	isPicture := d.format == pngFormat || d.format == gifFormat
	switch {
	case !slices.Contains(drawFormats, d.format):
		return fmt.Errorf("give --format as one of %s, or an -o that ends in .png, .gif or .hex",
			strings.Join(drawFormats, ", "))
	case d.scale < 1 || d.scale > maxScale:
		return fmt.Errorf("--scale is from 1 to %d", maxScale)
	case d.delay < minDelay || d.delay > maxDelay:
		return fmt.Errorf("--delay is from 10ms to 10m, not %v", d.delay)
	case d.outline && d.format == hexFormat:
		return fmt.Errorf("--format %s has no room for the outlines of --objects", d.format)
	case isPicture && d.output == "" && isTerminal(d.Stdout):
		return fmt.Errorf("a terminal cannot show %s; give -o FILE.%[1]s", d.format)
	}
	return nil
}

func (d *drawRun) run(ctx context.Context, inputs []recording.Input) error {
	d.format = d.chooseFormat()
	if d.isStdout(d.output) {
		d.output = ""
	}
	if err := d.checkFlags(); err != nil {
		return err
	}
	d.canvas = d.newCanvas()
	defer d.canvas.discard()
	if err := d.each(ctx, inputs, plan{inOrder: true}, d.drawInput); err != nil {
		return err
	}
	switch {
	case d.drawn > 0:
		return d.canvas.finish()
	case d.status.Load() != fine: // the cause has been reported
		return nil
	case d.step > allSteps:
		return fmt.Errorf("there is no step %d with a world", d.step)
	default:
		return fmt.Errorf("there is nothing to draw: %w", recording.ErrNoFrames)
	}
}

func (d *drawRun) drawInput(ctx context.Context, t *task) error {
	frames := d.games.NewFrames(t.steps)
	var tracker objects.Tracker
	return t.drain(ctx, func() error {
		step, err := frames.Next()
		if err != nil || step.Grid == nil {
			return err
		}
		// The tracker sees every frame, drawn or not, as it learns the bars from them.
		var outlines []pixels.Box
		if d.outline {
			outlines = tracker.Frame(step.Grid).Outlines()
		}
		if d.step > allSteps && step.Step != d.step {
			return nil
		}
		if err := d.canvas.add(t, step, outlines); err != nil {
			return asOutputError(err)
		}
		d.drawn++
		return nil
	})
}
