package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/objects"
	"arcparse/parse"
	"arcparse/recording"
)

// objectFormats holds the ways to print an objects record.
var objectFormats = map[string]func(r *objects.Record, dst []byte) []byte{
	"json": (*objects.Record).AppendJSON,
	"text": (*objects.Record).AppendText,
	"both": appendBoth,
}

// appendBoth appends a record's JSON, with its text as one more key.
func appendBoth(r *objects.Record, dst []byte) []byte {
	text := string(r.AppendText(nil))
	dst = r.AppendJSON(dst)
	dst = bytes.TrimSuffix(dst, []byte("}"))
	dst = jsonio.String(append(dst, `,"text":`...), text)
	return append(dst, '}')
}

// An objectsRun is parse objects at work.
type objectsRun struct {
	*app
	plan     plan
	format   string
	textSize int
}

func (a *app) objectsCommand() *cobra.Command {
	o := &objectsRun{app: a, plan: plan{kind: objectsKind}}
	cmd := &cobra.Command{
		Use:   "objects [INPUT...]",
		Short: "Print pieces, objects, bars and events per step, for any game",
		Example: `  parse objects run.jsonl
  parse objects run.jsonl --format text --all-frames`,
		RunE: a.reading(o.run),
	}
	cmd.Flags().StringVar(&o.format, "format", "json",
		`json; text, a description to play from; or both, with the text under "text"`)
	cmd.Flags().IntVar(&o.textSize, "text-size", objects.DefaultTextSize,
		"keep the text of each step to `BYTES`; what changed is never cut")
	cmd.Flags().BoolVar(&o.plan.options.Animation, "all-frames", false,
		"also say what showed only during each step's animation")
	o.plan.addFlags(cmd)
	a.addGameFlags(cmd)
	a.addNoRulesFlag(cmd)
	a.addForceFlag(cmd)
	return cmd
}

func (o *objectsRun) run(ctx context.Context, inputs []recording.Input) error {
	o.format = strings.ToLower(o.format)
	if objectFormats[o.format] == nil {
		return fmt.Errorf("--format is json, text or both, not %q", o.format)
	}
	if o.textSize < 1 {
		return fmt.Errorf("--text-size is a number of bytes from 1 up, not %d", o.textSize)
	}
	if o.format == "json" && o.textSize != objects.DefaultTextSize {
		return errors.New("--text-size needs --format text or --format both")
	}
	if o.format == "text" {
		o.plan.kind = textKind
	}
	o.hintAtFolder(inputs)
	return o.each(ctx, inputs, o.plan, o.print)
}

func (o *objectsRun) print(ctx context.Context, t *task) error {
	frames := o.games.NewFrames(t.steps)
	appendRecord := objectFormats[o.format]
	tracker := objects.Tracker{Learning: o.learning, Rules: o.game.rules(), NoRules: o.noRules, TextSize: o.textSize}
	t.predict = func(actions ...arc.Action) parse.Prediction {
		return parse.LearnedPrediction(tracker.Predict(actions...))
	}
	inexact := 0
	err := t.drain(ctx, func() error {
		step, err := frames.Next()
		if err != nil {
			return err
		}
		t.noteGame(step)
		record := tracker.Step(step)
		t.Data = append(appendRecord(record, t.Data), '\n')
		if record.Unexplained > 0 {
			o.exit(failed)
			inexact++
		}
		return nil
	})
	if inexact > 0 {
		t.Say(fmt.Sprintf("%s: pixels are unexplained in %s; parse world says where",
			t.steps.Name(), plain.Count(inexact, "step")))
	}
	return err
}
