// Package testkit holds what the tests of several packages need: fixtures,
// generated levels, and the things that a machine may lack.
package testkit

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// Must fails the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Path returns the place of a file in the checkout.
func Path(name string) string {
	dir, _ := os.Getwd() // which is the folder of the package under test
	for ; filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(dir, name)
}

// Program returns the path of a program, or skips the test. With
// ARCPARSE_TEST_ALL set, as it is in CI, it fails the test instead.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("ARCPARSE_TEST_ALL") == "" {
		t.Skipf("skipped, as %s is not installed", name)
	}
	Must(t, err)
	return path
}

// Corpus returns the files of the full corpus that match a pattern. It is kept
// beside the checkout, and without it the test is skipped.
func Corpus(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(Path(filepath.Join("..", "shared", "corpus", pattern)))
	if len(paths) == 0 {
		t.Skip("skipped, as ../shared/corpus is absent")
	}
	return paths
}

// Fixture returns the path of a recording in fixtures, such as "g50t-win".
func Fixture(name string) string {
	paths, _ := filepath.Glob(Path(filepath.Join("fixtures", name+".recording.*")))
	return paths[0]
}

// Case returns the path of an input that once went wrong, such as "video/trim.mp4".
func Case(name string) string { return Path(filepath.Join("fixtures", "cases", name)) }

// Fixtures names the recordings that have typed worlds.
var Fixtures = []string{"g50t-win", "g50t-rare", "g50t-newlevels", "tr87-win", "tr87-wander", "tr87-newlevels"}

// Interleave returns the items of some lists in a random order that keeps each list's own.
func Interleave[T any](r *rand.Rand, lists ...[]T) (mixed []T) {
	lists = slices.Clone(lists)
	for len(lists) > 0 {
		i := r.IntN(len(lists))
		mixed = append(mixed, lists[i][0])
		lists[i] = lists[i][1:]
		lists = slices.DeleteFunc(lists, func(list []T) bool { return len(list) == 0 })
	}
	return mixed
}

// Lines returns the lines of a compressed file.
func Lines(t testing.TB, path string) [][]byte {
	t.Helper()
	file, err := os.ReadFile(path)
	Must(t, err)
	var text io.Reader
	if filepath.Ext(path) == ".gz" {
		text, err = gzip.NewReader(bytes.NewReader(file))
	} else {
		text, err = zstd.NewReader(bytes.NewReader(file), zstd.WithDecoderConcurrency(1))
	}
	Must(t, err)
	all, err := io.ReadAll(text)
	Must(t, err)
	return bytes.Split(bytes.TrimSpace(all), []byte{'\n'})
}

// ReadAll returns a copy of each step up to the first error, which is nil at the end.
func ReadAll(r *recording.Reader) (steps []recording.Step, err error) {
	defer r.Close()
	for {
		step, err := r.Next()
		if errors.Is(err, io.EOF) {
			return steps, nil
		}
		if err != nil {
			return steps, err
		}
		steps = append(steps, *step.Clone())
	}
}

// ReadFile is [ReadAll] for a file, which must open.
func ReadFile(t testing.TB, path string, opts recording.Options) ([]recording.Step, error) {
	t.Helper()
	r, err := recording.Open(path, opts)
	Must(t, err)
	return ReadAll(r)
}

// Steps returns the steps of a file.
func Steps(t testing.TB, path string) []recording.Step {
	t.Helper()
	steps, err := ReadFile(t, path, recording.Options{})
	Must(t, err)
	return steps
}

// Records returns the records of a file.
func Records(t testing.TB, path string) (records []*parse.Record) {
	t.Helper()
	for record, err := range parse.File(path) {
		Must(t, err)
		records = append(records, record)
	}
	return records
}

// RecordsOf returns the records of some lines of JSON.
func RecordsOf(t testing.TB, lines [][]byte) []*parse.Record {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lines.jsonl")
	Must(t, os.WriteFile(path, bytes.Join(lines, []byte{'\n'}), 0o666))
	return Records(t, path)
}

var guidKey = regexp.MustCompile(`"guid": ?"[^"]*"`)

// WithGUID returns the lines of a recording as those of another run.
func WithGUID(lines [][]byte, guid string) (changed [][]byte) {
	for _, line := range lines {
		changed = append(changed, guidKey.ReplaceAllLiteral(line, []byte(`"guid":"`+guid+`"`)))
	}
	return changed
}

// Openings returns the first frame of each of the 13 levels.
func Openings(t testing.TB) (frames []*pixels.Grid) {
	t.Helper()
	for _, name := range []string{"g50t-win", "tr87-win"} {
		level := recording.UnknownCount
		for _, step := range Steps(t, Fixture(name)) {
			if step.Levels != level && step.State != recording.Win {
				frames, level = append(frames, step.Grid), step.Levels
			}
		}
	}
	return frames
}

// Draw returns the frame of a world of some game.
func Draw(game string, w parse.World) *pixels.Grid {
	frame := new(pixels.Grid)
	g, _ := parse.Default().Named(game)
	g.Draw(w, frame)
	return frame
}
