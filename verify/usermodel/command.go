package usermodel

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// runner is the Python that serves a model file. It keeps the working folder off the path, so that
// nothing is run but what the user named.
const runner = `import sys
sys.path[:] = filter(None, sys.path)
try:
    from arcparse.serve import main
except ModuleNotFoundError:
    sys.exit(sys.executable + " lacks the package arcparse; install it there, or give --python")
main(sys.argv[1])`

// Command returns what runs the model at a path. A file that ends in .py is given to some Python,
// or with "" to the one that parse was installed for. Any other is a program itself.
func Command(path, python string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("the model %s: %w", path, errors.Unwrap(err))
	}
	if info.IsDir() {
		return nil, fmt.Errorf("the model %s is a folder; name its file", path)
	}
	if !strings.EqualFold(filepath.Ext(path), ".py") {
		// A bare name would be looked for on the PATH.
		program, err := filepath.Abs(path)
		return []string{program}, err
	}
	if python == "" {
		python, err = findPython()
	}
	return []string{python, "-c", runner, path}, err
}

// findPython looks first in the folder of this program, which is where a virtual environment has both.
func findPython() (string, error) {
	self, _ := os.Executable()
	beside := filepath.Dir(self)
	names := []string{filepath.Join(beside, "python"), "python3", "python"}
	if runtime.GOOS == "windows" {
		// Outside a virtual environment it lies above Scripts, and python3 may be only a link to the store.
		names = []string{names[0], filepath.Join(beside, "..", "python"), "python"}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("there is no Python on the PATH to run the model; name one with --python")
}
