// Package golden holds recordings against their stored answers.
package golden

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// A Fixture is a recording and its answers, as paths in a file system. One of
// the two may be missing.
type Fixture struct{ Name, Recording, Expected string }

// Find returns the fixtures in fsys and below, by name. The recording of
// X.expected.* is X.recording.*, or else a folder X of pictures.
func Find(fsys fs.FS) ([]Fixture, error) {
	byName := map[string]*Fixture{}
	err := fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		for _, role := range []string{".recording.", ".expected."} {
			at := strings.Index(strings.ToLower(entry.Name()), role)
			if at < 0 {
				continue
			}
			name := path.Join(path.Dir(file), entry.Name()[:min(at, len(entry.Name()))])
			if byName[name] == nil {
				byName[name] = &Fixture{Name: name}
			}
			slot := &byName[name].Recording
			if role == ".expected." {
				slot = &byName[name].Expected
			}
			if *slot != "" {
				return fmt.Errorf("%s and %s are both of the fixture %s; keep one", *slot, file, name)
			}
			*slot = file
		}
		return nil
	})
	var fixtures []Fixture
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if info, err := fs.Stat(fsys, name); err == nil && info.IsDir() && byName[name].Recording == "" {
			byName[name].Recording = name
		}
		fixtures = append(fixtures, *byName[name])
	}
	return fixtures, err
}
