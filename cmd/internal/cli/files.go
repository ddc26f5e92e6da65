package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"arcparse/internal/safefile"
	"arcparse/recording"
)

func (a *app) addForceFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.force, "force", false,
		"replace an existing file that is not parse's own output of this kind")
}

// isStdout reports whether a path stands for standard output, under whatever name.
func (a *app) isStdout(path string) bool {
	if path == "" || path == stdinName {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && isOpenAs(a.Stdout, info)
}

func isOpenAs(stream any, info os.FileInfo) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	own, err := file.Stat()
	return err == nil && os.SameFile(own, info)
}

// noteInputs remembers the files that no output may replace. Only a file of the
// same size can be one of them, which keeps the check quick among thousands.
func (a *app) noteInputs(inputs []recording.Input) {
	a.inputsBySize = sync.OnceValue(func() map[int64][]os.FileInfo {
		paths := []string{a.configFile, a.game.path, a.model.path}
		for _, input := range inputs {
			paths = append(paths, input.Files()...)
		}
		bySize := map[int64][]os.FileInfo{}
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil {
				bySize[info.Size()] = append(bySize[info.Size()], info)
			}
		}
		return bySize
	})
}

func (a *app) isInput(path string) bool {
	target, err := os.Stat(path)
	if err != nil {
		return false
	}
	isTarget := func(info os.FileInfo) bool { return os.SameFile(info, target) }
	return isOpenAs(a.Stdin, target) || slices.ContainsFunc(a.inputsBySize()[target.Size()], isTarget)
}

// An outputFile is a file that parse was told to write, by name.
type outputFile struct {
	*safefile.File
	path string
	// refusal stands unless the new file turns out to hold all of the old.
	refusal error
}

// create starts an output file, unless that would lose what the user may need.
func (a *app) create(path string, kind outputKind) (*outputFile, error) {
	out := &outputFile{path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil || safefile.IsStream(path):
		// No file is replaced.
	case a.isInput(path):
		return nil, fmt.Errorf("%s is an input, so it is not written over", path)
	case a.force || info.Size() == 0:
		// The user allows it, or nothing is lost.
	case kind.isOwn == nil:
		// Only the new content can tell whether the old was parse's own.
		out.refusal = needsForce(path, kind)
	case !isOwn(path, kind):
		return nil, needsForce(path, kind)
	}
	out.File, err = a.Files.Create(path)
	return out, err
}

func needsForce(path string, kind outputKind) error {
	return fmt.Errorf("%s exists, and is not %s that parse wrote; to replace it, give --force", path, kind.name)
}

func isOwn(path string, kind outputKind) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return kind.isOwn(bufio.NewReaderSize(file, headSize))
}

// Commit gives the file its name.
func (f *outputFile) Commit() error {
	if f.refusal != nil && !f.Extends(f.path) {
		return f.refusal
	}
	return f.File.Commit()
}

// save writes one whole file, or standard output if path names none.
func (a *app) save(path string, kind outputKind, write func(io.Writer) error) error {
	if a.isStdout(path) {
		return write(a.Stdout)
	}
	file, err := a.create(path, kind)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}

// keep commits the one file that all inputs went into, as a part if any broke off.
func (a *app) keep(file *outputFile) error {
	if a.status.Load() == unusable {
		return keepPart(file.File, file.path, a.console.say)
	}
	return file.Commit()
}

// keepPart gives the records of an input that broke off a name of their own, so
// that they neither pass for the whole nor replace anything.
func keepPart(file *safefile.File, path string, say func(string)) error {
	if !file.Holds() {
		return nil
	}
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending) + ".partial"
	path, err := file.CommitFree(func(try int) string { return numbered(stem, 1+try) + ending })
	if err == nil {
		say("what came of the steps that could be read is in " + path)
	}
	return err
}

// numbered returns stem, stem-2, stem-3 and so on.
func numbered(stem string, n int) string {
	if n == 1 {
		return stem
	}
	return fmt.Sprintf("%s-%d", stem, n)
}
