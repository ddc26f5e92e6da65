package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/objects"
	"arcparse/recording"
)

// objectFormats holds the ways to print an objects record.
var objectFormats = map[string]func(r *objects.Record, dst []byte) []byte{
	"json": (*objects.Record).AppendJSON,
	"text": (*objects.Record).AppendText,
	"both": func(r *objects.Record, dst []byte) []byte {
		dst = r.AppendJSON(dst)
		return append(jsonio.String(append(dst[:len(dst)-1], `,"text":`...), string(r.AppendText(nil))), '}')
	},
}

func (a *app) objectsCommand() *cobra.Command {
	p, format := plan{kind: objectsKind}, ""
	cmd := &cobra.Command{
		Use:   "objects [INPUT...]",
		Short: "Print objects, bars and moves per step, for any game",
		Example: `  parse objects run.jsonl
  parse objects run.jsonl --format text`,
		RunE: a.reading(func(inputs []recording.Input) error {
			format = strings.ToLower(format)
			write, ok := objectFormats[format]
			if !ok {
				return fmt.Errorf("--format is json, text or both, not %q", format)
			}
			if format == "text" {
				p.kind = textKind
			}
			a.hintAtFolder(inputs)
			return a.each(inputs, p, func(t *task) error {
				var tracker objects.Tracker
				return drain(t, a.games.NewFrames(t.steps).Next, func(step *arc.Step) error {
					t.Data = append(write(tracker.Step(step), t.Data), '\n')
					return nil
				})
			})
		}),
	}
	cmd.Flags().StringVar(&format, "format", "json", `json; text, a short description for a prompt; or both, with the text under "text"`)
	p.addFlags(cmd)
	a.addForceFlag(cmd)
	return cmd
}
