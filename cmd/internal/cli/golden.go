package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcparse/fixtures"
	"arcparse/golden"
	"arcparse/internal/batch"
	"arcparse/internal/plain"
	"arcparse/recording"
)

// A goldenRun is parse golden at work on one folder.
type goldenRun struct {
	*app
	dir    string // or "" for the embedded fixtures
	update bool
}

func (a *app) goldenCommand() *cobra.Command {
	g := &goldenRun{app: a}
	cmd := &cobra.Command{
		Use:   "golden [DIR]",
		Short: "Hold each X.recording.* against its X.expected.*",
		Long: `Hold each X.recording.* against its X.expected.*, in DIR and below it.
Without DIR, check the embedded fixtures.

A record must contain its answer; it may have more keys.`,
		Example: `  parse golden
  parse golden my-fixtures/ --update`,
		Args: cobra.MaximumNArgs(1),
		RunE: a.running(g.run),
	}
	cmd.Flags().BoolVar(&g.update, "update", false, "write the answers from what is read now")
	a.addLearnedFlag(cmd)
	a.addGameFlags(cmd)
	a.addForceFlag(cmd)
	return cmd
}

func (g *goldenRun) run(ctx context.Context, args []string) error {
	var fsys fs.FS = fixtures.FS
	if len(args) == 1 {
		g.dir = args[0]
		fsys = os.DirFS(g.dir)
		// The errors of fsys would call the folder ".".
		if _, err := os.ReadDir(g.dir); err != nil {
			return err
		}
	} else if g.update {
		return errors.New("--update needs the folder of your own fixtures")
	}
	found, err := golden.Find(fsys)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return fmt.Errorf("%s holds no X.recording.* file", g.dir)
	}
	jobs := batch.Batch{Data: g.Stdout, Message: g.console.say, Parallel: true}
	return jobs.Run(ctx, len(found), func(ctx context.Context, i int, out *batch.Output) error {
		err := g.one(ctx, found[i], out)
		// One bad fixture does not keep the others from being checked.
		if err != nil && ctx.Err() == nil {
			out.Say(err.Error())
			g.exit(unusable)
		}
		return nil
	})
}

func (g *goldenRun) open(name string) (*recording.Reader, error) {
	options := g.forPictures(recording.Options{})
	if g.dir != "" {
		return recording.Open(filepath.Join(g.dir, name), options)
	}
	file, err := fixtures.FS.Open(name) // which holds nothing that needs closing
	return recording.NewReader(file, name, options), err
}

func (g *goldenRun) one(ctx context.Context, f golden.Fixture, out io.Writer) error {
	switch {
	case f.Recording == "":
		return fmt.Errorf("%s has no recording beside it", f.Expected)
	case f.Expected == "" && !g.update:
		return fmt.Errorf("%s has no answers; --update writes them", f.Recording)
	}
	frames, err := g.open(f.Recording)
	if err != nil {
		return err
	}
	defer frames.Close()
	if g.update {
		return g.writeAnswers(ctx, f, frames, out)
	}
	return g.check(ctx, f, frames, out)
}

func (g *goldenRun) check(ctx context.Context, f golden.Fixture, frames *recording.Reader, out io.Writer) error {
	answers, err := g.open(f.Expected)
	if err != nil {
		return err
	}
	defer answers.Close()
	result, err := golden.Check(ctx, g.games, frames, answers)
	steps := plain.Count(result.Steps, "step")
	if result.Wrong > 0 {
		g.exit(failed)
		headline := fmt.Sprintf("FAIL  %s: wrong in %d of %s", f.Name, result.Wrong, steps)
		fmt.Fprintln(out, plain.Lines(headline+"\n"+strings.Join(result.Report, "\n")))
	} else if err == nil {
		fmt.Fprintf(out, "ok    %s: %s\n", plain.Line(f.Name), steps)
	}
	return err
}

func (g *goldenRun) writeAnswers(ctx context.Context, f golden.Fixture, frames *recording.Reader, out io.Writer) error {
	name := cmp.Or(f.Expected, f.Name+".expected.jsonl")
	file, err := g.create(filepath.Join(g.dir, name), answersKind(name))
	if err != nil {
		return err
	}
	defer file.Discard()
	answers := compressed(file, name)
	steps, err := golden.Write(ctx, answers, g.games.WithoutRules().NewReader(frames))
	if inexact, ok := errors.AsType[*golden.InexactError](err); ok {
		g.exit(failed)
		fmt.Fprintf(out, "FAIL  %s: %s\n", plain.Line(f.Name), inexact)
		return nil
	}
	if err != nil {
		return err
	}
	if err := answers.Close(); err != nil {
		return err
	}
	if err := file.Commit(); err != nil {
		return err
	}
	fmt.Fprintf(out, "wrote %s: %s\n", plain.Line(name), plain.Count(steps, "step"))
	return nil
}

// answersKind is that of world records in the form that a file's name promises.
func answersKind(name string) outputKind {
	kind := worldKind
	kind.isOwn = func(file *bufio.Reader) bool {
		text, err := decompressed(file, name)
		if err != nil {
			return false
		}
		defer text.Close()
		return worldKind.isOwn(bufio.NewReaderSize(text, headSize))
	}
	return kind
}
