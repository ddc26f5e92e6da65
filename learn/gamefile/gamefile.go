// Package gamefile reads and writes game files: what a learner knows of a game, as YAML for
// people to edit. docs/game-files.md has the format. A [Study] learns one from recordings.
package gamefile

// A File keeps the tree of YAML nodes that it was read from. Reading takes each value
// as it was typed, as YAML would take the art 00100 for a number and the name null for
// nothing. Learning more adds nodes to that tree, so the user's order and comments stay.

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"arcparse/internal/yamlfile"
	"arcparse/learn"
	"arcparse/learn/rules"
)

// Version is that of the format which this release writes. It reads all earlier ones too.
const Version = 2

// The limits on a game file.
const (
	MaxMiB            = 4
	MaxLooks          = 4096 // of all kinds together
	MaxBoxes          = 64   // of bars, and of counters
	MaxNameLength     = 64   // in characters
	MaxRules          = 512
	MaxConditions     = 64 // under "if", and under "unless"
	MaxRuleNameLength = 2 * MaxNameLength
)

// A File is a game file. It never changes, so it may be shared.
type File struct {
	id       string
	game     learn.Game
	text     []byte
	document *yaml.Node
	// entries holds, by the name of each kind, its own entry in the list of kinds, and then those merged into it.
	entries map[string][]*mapping
	// names holds the name of each kind, by all that a rule may call it.
	names map[string]string

	rules    []rules.Rule
	ruleKeys map[string]*mapping // by name
}

// Open reads a game file. An error names the file, the line and the cause.
func Open(path string) (*File, error) {
	text, err := yamlfile.ReadText(path, MaxMiB)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Parse reads the text of a game file, which it keeps.
func Parse(text []byte) (*File, error) {
	if len(text) > MaxMiB<<20 {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxMiB)
	}
	document, err := yamlfile.Document(text)
	if err != nil {
		return nil, err
	}
	if document == nil {
		return nil, errors.New("the file is empty; parse learn writes a game file")
	}
	f := &File{
		text: text, document: document,
		entries: map[string][]*mapping{}, names: map[string]string{}, ruleKeys: map[string]*mapping{},
	}
	if err := f.read(); err != nil {
		return nil, err
	}
	return f, nil
}

// ID returns the id of the game, such as "ls20", or "" if the file does not say.
func (f *File) ID() string { return f.id }

// Rules returns the file's rules, in its names for the kinds. They are read-only.
func (f *File) Rules() []rules.Rule { return f.rules }

// Game returns what the file holds, for [learn.Options]. It is read-only.
func (f *File) Game() learn.Game { return f.game }
