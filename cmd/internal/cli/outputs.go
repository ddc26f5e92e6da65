package cli

// In an output folder, a file is replaced only by one that begins with all of its
// bytes: the same output again, or that of a log which has grown. Any other
// output of the same name gets NAME-2, NAME-3 and so on. So no rule has to guess
// which input an older file came from.

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcparse/internal/safefile"
	"arcparse/recording"
)

// outputs is where the data of a batch goes: to one stream, or to a file per input.
type outputs struct {
	shared io.Writer
	file   *outputFile // behind shared, if -o names one

	// These are set if -o names a folder.
	folder    string
	kind      outputKind
	slots     []slot         // for each input
	namesakes map[string]int // the last place that was given out, by stem, in lower case
}

// A slot is an input's stem, and its place from 1 among the inputs that have it.
type slot struct {
	stem  string
	place int
}

// fileEndings are those by which -o is taken for a file, not a folder.
var fileEndings = []string{".jsonl", ".json", ".ndjson", ".txt"}

func (a *app) newOutputs(inputs []recording.Input, p plan) (*outputs, error) {
	o := &outputs{shared: a.Stdout, kind: p.kind}
	if p.kind.name == "" || a.isStdout(p.output) {
		return o, nil
	}
	if isCompressedName(p.output) {
		return nil, fmt.Errorf("-o writes plain text; for %s, pipe the output through gzip or zstd", p.output)
	}
	isFile := slices.Contains(fileEndings, endingOf(p.output))
	if info, err := os.Stat(p.output); err == nil {
		isFile = !info.IsDir()
	}
	if isFile || p.kind.suffix == "" {
		file, err := a.create(p.output, p.kind)
		o.file, o.shared = file, file
		return o, err
	}
	o.folder = p.output
	o.namesakes = map[string]int{}
	o.assignSlots(inputs)
	return o, os.MkdirAll(p.output, safefile.FolderMode)
}

// begin writes what comes before all data.
func (o *outputs) begin(head string) error {
	if head == "" {
		return nil
	}
	_, err := io.WriteString(o.shared, head)
	return err
}

// assignSlots gives each input a first name to try that no other has, also where one is called NAME-2.
func (o *outputs) assignSlots(inputs []recording.Input) {
	taken := map[string]bool{}
	for _, input := range inputs {
		stem := stemOf(input.Path)
		key := strings.ToLower(stem) // as some file systems ignore case
		place := o.namesakes[key] + 1
		for taken[numbered(key, place)] {
			place++
		}
		o.namesakes[key] = place
		taken[numbered(key, place)] = true
		o.slots = append(o.slots, slot{stem, place})
	}
}

// stemOf returns an input's name without the endings that tell its form.
func stemOf(path string) string {
	if path == stdinName {
		return "stdin"
	}
	path, _ = filepath.Abs(path) // for the name of "."
	name := filepath.Base(path)
	name = withoutEnding(name, ".gz")
	name = withoutEnding(name, ".zst")
	// What is longer than any form's ending is a part of the name, as in ls20.cb3b57cc.
	if len(filepath.Ext(name)) <= len(".ndjson") {
		name = withoutEnding(name, filepath.Ext(name))
	}
	return withoutEnding(name, ".recording")
}

// withoutEnding takes an ending off a name, in either case, unless that would leave nothing.
func withoutEnding(name, ending string) string {
	own := filepath.Ext(name)
	if own == name || !strings.EqualFold(own, ending) {
		return name
	}
	return strings.TrimSuffix(name, own)
}

// path returns a name to try for an input. Namesakes share the numbers out in
// turn, so that none has to look through the files of all the others.
func (o *outputs) path(i, try int) string {
	s := o.slots[i]
	number := s.place + try*o.namesakes[strings.ToLower(s.stem)]
	return filepath.Join(o.folder, numbered(s.stem, number)+o.kind.suffix)
}

// produce runs a task, into its own file if it has one. An error ends all tasks.
func (o *outputs) produce(ctx context.Context, i int, t *task, work workFunc) error {
	if o.folder == "" {
		return t.run(ctx, work)
	}
	err := o.produceFile(ctx, i, t, work)
	// One file that cannot be written does not keep the others from it.
	if err != nil && ctx.Err() == nil {
		t.fail(err)
		return nil
	}
	return err
}

func (o *outputs) produceFile(ctx context.Context, i int, t *task, work workFunc) error {
	file, err := t.app.Files.CreateIn(o.path(i, 0))
	if err != nil {
		return err
	}
	defer file.Discard()
	t.Redirect(file)
	if err := t.run(ctx, work); err != nil {
		return err
	}
	if err := t.Flush(); err != nil {
		return err
	}
	switch t.outcome {
	case skipped:
		return nil
	case partial:
		return keepPart(file, o.path(i, 0), t.Say)
	default:
		return o.commit(i, t, file)
	}
}

func (o *outputs) commit(i int, t *task, file *safefile.File) error {
	first := o.path(i, 0)
	if t.app.force && !t.app.isInput(first) {
		return file.Commit()
	}
	path, err := file.CommitFree(func(try int) string { return o.path(i, try) })
	if err == nil && path != first {
		t.Say(fmt.Sprintf("%s: written to %s, as %s holds something else; --force replaces that",
			t.input.Path, path, first))
	}
	return err
}

func (o *outputs) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}
