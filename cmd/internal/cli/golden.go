package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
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
	a.addForceFlag(cmd)
	return cmd
}

func (g *goldenRun) run(args []string) error {
	var fsys fs.FS = fixtures.FS
	if len(args) == 1 {
		g.dir, fsys = args[0], os.DirFS(args[0])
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
	return batch.Run(len(found), true, g.stdout, g.console.say, func(i int, out *batch.Output) {
		if err := g.one(found[i], out); err != nil {
			out.Say(err.Error())
			g.exit(unusable)
		}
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

func (g *goldenRun) one(f golden.Fixture, out io.Writer) error {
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
		return g.writeAnswers(f, frames, out)
	}
	answers, err := g.open(f.Expected)
	if err != nil {
		return err
	}
	defer answers.Close()
	result, err := golden.Check(g.games, frames, answers)
	if result.Wrong > 0 {
		g.exit(failed)
		report := fmt.Sprintf("FAIL  %s: wrong in %d of %s\n%s", f.Name, result.Wrong, plain.Count(result.Steps, "step"), strings.Join(result.Report, "\n"))
		fmt.Fprintln(out, plain.Lines(report))
	} else if err == nil {
		fmt.Fprintf(out, "ok    %s: %s\n", plain.Line(f.Name), plain.Count(result.Steps, "step"))
	}
	return err
}

func (g *goldenRun) writeAnswers(f golden.Fixture, frames *recording.Reader, out io.Writer) error {
	if f.Expected == "" {
		f.Expected = f.Name + ".expected.jsonl"
	}
	file, err := g.create(filepath.Join(g.dir, f.Expected), answersKind(f.Expected))
	if err != nil {
		return err
	}
	defer file.Discard()
	answers, line := compressed(file, f.Expected), []byte{}
	for records, steps := g.games.NewReader(frames), 0; ; steps++ {
		record, err := records.Next()
		switch {
		case errors.Is(err, io.EOF):
			if err := answers.Close(); err != nil {
				return err
			}
			defer fmt.Fprintf(out, "wrote %s: %s\n", plain.Line(f.Expected), plain.Count(steps, "step"))
			return file.Commit()
		case err != nil:
			return err
		case record.Unexplained > 0:
			g.exit(failed)
			_, err := fmt.Fprintf(out, "FAIL  %s: step %d has %s, so it is no answer\n", plain.Line(f.Name), record.Step, record.Flaw())
			return err
		}
		record.Source = filepath.Base(record.Source) // the same wherever the folder is
		line = append(record.AppendJSON(line[:0]), '\n')
		if _, err := answers.Write(line); err != nil {
			return err
		}
	}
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

func decompressed(r io.Reader, name string) (io.ReadCloser, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gz":
		return gzip.NewReader(r)
	case ".zst":
		decoder, _ := zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) // fails only on a bad option
		return decoder.IOReadCloser(), nil
	}
	return io.NopCloser(r), nil
}

// compressed writes in the form that a file's name promises. Closing it leaves w open.
func compressed(w io.Writer, name string) io.WriteCloser {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gz":
		return gzip.NewWriter(w)
	case ".zst":
		encoder, _ := zstd.NewWriter(w) // fails only on a bad option
		return encoder
	}
	return struct {
		io.Writer
		io.Closer
	}{w, io.NopCloser(nil)}
}
