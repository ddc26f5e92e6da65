package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/safefile"
	"arcparse/recording"
)

// outputs is where the data of a batch goes: to one stream, or to a file per input.
type outputs struct {
	shared io.Writer
	file   *safefile.File // behind shared, if -o names one
	paths  []string       // for each input, if -o names a folder
}

// fileEndings are those by which -o is taken for a file, not a folder.
var fileEndings = []string{".jsonl", ".json", ".ndjson", ".txt"}

func (a *app) newOutputs(inputs []recording.Input, p plan) (*outputs, error) {
	o := &outputs{shared: a.stdout}
	if p.suffix == "" || p.output == "" || p.output == stdinName {
		return o, nil
	}
	if ending := strings.ToLower(filepath.Ext(p.output)); ending == ".gz" || ending == ".zst" {
		return nil, fmt.Errorf("-o writes plain text; for %s, pipe the output through gzip or zstd", p.output)
	}
	info, err := os.Stat(p.output)
	if err == nil && !info.IsDir() || err != nil && slices.Contains(fileEndings, strings.ToLower(filepath.Ext(p.output))) {
		if o.file, err = a.create(p.output, inputs); err != nil {
			return nil, err
		}
		o.shared = o.file
		return o, nil
	}
	if err := os.MkdirAll(p.output, 0o777); err != nil {
		return nil, err
	}
	taken := map[string]bool{} // in lower case, as some file systems ignore it
	for _, input := range inputs {
		path := freeName(filepath.Join(p.output, stemOf(input.Path)), p.suffix, func(path string) bool {
			return taken[strings.ToLower(path)] || a.belongsElsewhere(path, input, inputs)
		})
		taken[strings.ToLower(path)], o.paths = true, append(o.paths, path)
	}
	return o, nil
}

// stemOf returns an input's name without the endings that tell its form.
func stemOf(path string) string {
	if path == stdinName {
		return "stdin"
	}
	path, _ = filepath.Abs(path) // for the name of "."
	name := filepath.Base(path)
	for _, ending := range []string{".gz", ".zst", "", ".recording"} {
		if ext := filepath.Ext(name); ext != name && (ending == "" && len(ext) <= len(".ndjson") || strings.EqualFold(ext, ending)) {
			name = strings.TrimSuffix(name, ext)
		}
	}
	return name
}

// belongsElsewhere reports whether path is an input, or what an earlier run
// made of an input other than own.
func (a *app) belongsElsewhere(path string, own recording.Input, inputs []recording.Input) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 8<<10))
	if source := gjson.GetBytes(head, "source").Str; source != "" && source != own.Path && !sameFile(source, own.Path) {
		return true
	}
	return !gjson.GetBytes(head, "source").Exists() && a.isInput(path, inputs) || sameFile(path, own.Path)
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (a *app) isInput(path string, inputs []recording.Input) bool {
	target, err := os.Stat(path)
	return err == nil && target.Mode().IsRegular() && slices.ContainsFunc(inputs, func(input recording.Input) bool {
		if stdin, ok := a.stdin.(*os.File); ok && input.Path == stdinName {
			info, err := stdin.Stat()
			return err == nil && os.SameFile(target, info)
		}
		return sameFile(path, input.Path) ||
			slices.Contains(input.Pictures, filepath.Base(path)) && sameFile(filepath.Dir(path), input.Path)
	})
}

// create starts an output file, unless it would replace an input.
func (a *app) create(path string, inputs []recording.Input) (*safefile.File, error) {
	if a.isInput(path, inputs) {
		return nil, fmt.Errorf("%s is an input, so it is not written over", path)
	}
	return safefile.Create(path)
}

// save writes one whole file, or standard output if path names none.
func (a *app) save(path string, inputs []recording.Input, write func(io.Writer) error) error {
	if path == "" || path == stdinName {
		return write(a.stdout)
	}
	file, err := a.create(path, inputs)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}

// produce runs a task, into its own file if it has one.
func (o *outputs) produce(i int, t *task, run func() outcome) outcome {
	if o.paths == nil {
		return run()
	}
	file, err := safefile.Create(o.paths[i])
	if err != nil {
		t.fail(err)
		return partial
	}
	defer file.Discard()
	t.Redirect(file)
	result := run()
	if err = t.Flush(); err == nil && result != skipped {
		err = keep(file, o.paths[i], result == partial, t.Say)
	}
	if err != nil {
		t.fail(err)
	}
	return result
}

func (o *outputs) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}

// keepShared is [keep] for the one file that all inputs went into.
func (a *app) keepShared(file *safefile.File, path string) error {
	return keep(file, path, a.status.Load() == unusable, a.console.say)
}

// keep gives a file its name. The records of an input that broke off get a name
// that nothing has yet, so that they neither pass for the whole nor replace anything.
func keep(file *safefile.File, path string, broken bool, say func(string)) error {
	if !broken {
		return file.Commit()
	}
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return err
	}
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending) + ".partial"
	path = freeName(stem, ending, func(path string) bool {
		_, err := os.Lstat(path)
		return err == nil
	})
	say("the records that could be read are in " + path)
	return file.CommitAs(path)
}

// freeName returns the first of stem, stem-2 and so on that is not taken.
func freeName(stem, ending string, taken func(string) bool) string {
	path := stem + ending
	for n := 2; taken(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	return path
}
