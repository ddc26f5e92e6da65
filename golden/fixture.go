// Package golden holds recordings against their stored answers: [Find] pairs the
// files, [Check] compares a pair, and [Write] makes the answers.
package golden

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// These stand in a file's name after that of its fixture, and tell its role.
const (
	recordingMark = ".recording."
	answersMark   = ".expected."
)

// A Fixture is a recording and its answers, as paths in a file system. One of
// the two may be missing.
type Fixture struct{ Name, Recording, Expected string }

// Find returns the fixtures in fsys and below, by name. The recording of
// X.expected.* is X.recording.*, or else a folder X of pictures.
func Find(fsys fs.FS) ([]Fixture, error) {
	found := fixtureSet{}
	err := fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		if err := found.add(file, recordingMark); err != nil {
			return err
		}
		return found.add(file, answersMark)
	})
	var fixtures []Fixture
	for _, name := range slices.Sorted(maps.Keys(found)) {
		fixture := *found[name]
		if fixture.Recording == "" && isFolder(fsys, name) {
			fixture.Recording = name
		}
		fixtures = append(fixtures, fixture)
	}
	return fixtures, err
}

func isFolder(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}

type fixtureSet map[string]*Fixture

// add gives a file its role in its fixture, if its name has the mark of that role.
func (set fixtureSet) add(file, mark string) error {
	folder, base := path.Split(file)
	at := strings.Index(strings.ToLower(base), mark)
	if at < 0 {
		return nil
	}
	at = min(at, len(base)) // a letter may take more bytes in lower case
	name := path.Join(folder, base[:at])
	if set[name] == nil {
		set[name] = &Fixture{Name: name}
	}
	role := &set[name].Recording
	if mark == answersMark {
		role = &set[name].Expected
	}
	if *role != "" {
		return fmt.Errorf("%s and %s are both of the fixture %s; keep one", *role, file, name)
	}
	*role = file
	return nil
}
