package gamefile

// An entry in the list of kinds has either a name, or same_as with the name of another,
// before or after it. The looks of such an entry come after that kind's own.

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"arcparse/learn"
)

// An entry is an item of the list of kinds.
type entry struct {
	learn.Kind
	keys   *mapping
	name   *yaml.Node
	merged bool // whether the name is that of same_as
}

func (f *File) readKinds(node *yaml.Node) error {
	entries, err := readEntries(node)
	if err != nil {
		return err
	}
	places := map[string]int{}
	for _, e := range entries {
		if e.merged {
			continue
		}
		if first, ok := f.entries[e.Name]; ok {
			return fault(e.name,
				`the kind on line %d is named %q too; to merge them, write "same_as:" for "name:" here`,
				first[0].get("name").Line, e.Name)
		}
		places[e.Name] = len(f.game.Kinds)
		f.names[e.Name] = e.Name
		f.entries[e.Name] = []*mapping{e.keys}
		f.game.Kinds = append(f.game.Kinds, e.Kind)
	}
	for _, e := range entries {
		if !e.merged {
			continue
		}
		place, ok := places[e.Name]
		if !ok {
			return f.unknownKind(e.name, e.Name)
		}
		kind := &f.game.Kinds[place]
		kind.Looks = append(kind.Looks, e.Looks...)
		kind.Moves = kind.Moves || e.Moves
		f.entries[e.Name] = append(f.entries[e.Name], e.keys)
	}
	return f.readAliases(entries)
}

// readAliases reads what else the rules may call the kinds.
func (f *File) readAliases(entries []entry) error {
	for _, e := range entries {
		for _, node := range e.keys.aliasNodes() {
			alias, err := asName(node, MaxNameLength)
			if err != nil {
				return err
			}
			other, isTaken := f.names[alias]
			if isTaken && other != e.Name {
				return fault(node, "rules could mean both %q and %q by %q; leave that name to one of them",
					other, e.Name, alias)
			}
			if !isTaken {
				f.names[alias] = e.Name
				f.game.Reserved = append(f.game.Reserved, alias)
			}
		}
	}
	return nil
}

func (f *File) unknownKind(node *yaml.Node, name string) error {
	var names []string
	for _, kind := range f.game.Kinds {
		names = append(names, kind.Name)
	}
	if len(names) == 0 {
		return fault(node, "no kind is named %.80q", name)
	}
	return fault(node, "no kind is named %.80q; the nearest is %q", name, nearest(name, names))
}

func readEntries(node *yaml.Node) ([]entry, error) {
	items, err := asList(node, "kinds")
	if err != nil {
		return nil, err
	}
	var entries []entry
	room := MaxLooks
	for _, item := range items {
		e, err := readEntry(item, room)
		if err != nil {
			return nil, err
		}
		room -= len(e.Looks)
		entries = append(entries, e)
	}
	return entries, nil
}

// readEntry reads an entry, for whose looks the file has some room left.
func readEntry(node *yaml.Node, room int) (e entry, err error) {
	e.keys, err = asMapping(node, "a kind", "name", "same_as", "learned_as", "moves", "looks")
	if err != nil {
		return e, err
	}
	if err := e.readName(); err != nil {
		return e, err
	}
	e.Moves, err = asFlag(e.keys.get("moves"), "moves")
	if err != nil {
		return e, err
	}
	items, err := asList(e.keys.get("looks"), "looks")
	if err != nil {
		return e, err
	}
	if len(items) == 0 {
		return e, fault(node, "the kind %q has no looks; give it one, or delete it", e.Name)
	}
	if len(items) > room {
		return e, fault(items[room], "the file has more than the limit of %d looks", MaxLooks)
	}
	for _, item := range items {
		look, err := readLook(item)
		if err != nil {
			return e, err
		}
		e.Looks = append(e.Looks, look)
	}
	e.Looks = slices.Clip(e.Looks)
	return e, nil
}

// namePattern lets through nothing that means something to a terminal, a page or a sentence.
var namePattern = regexp.MustCompile(`^[\pL\p{Nd}_][\pL\pM\p{Nd}_-]*$`)

func (e *entry) readName() (err error) {
	own := e.keys.get("name")
	other := e.keys.get("same_as")
	switch {
	case own == nil && other == nil:
		return fault((*yaml.Node)(e.keys), "a kind needs a name")
	case own != nil && other != nil:
		return fault(other, `a kind with "same_as" takes the other's name, so delete its own "name"`)
	case own != nil:
		e.name = own
	default:
		e.name = other
		e.merged = true
	}
	e.Name, err = asName(e.name, MaxNameLength)
	return err
}

func asName(node *yaml.Node, longest int) (string, error) {
	name, err := asText(node, "a name")
	if err != nil {
		return "", err
	}
	if utf8.RuneCountInString(name) > longest {
		return "", fault(node, "the name %s is longer than the limit of %d characters", describe(node), longest)
	}
	if !namePattern.MatchString(name) {
		return "", fault(node, `a name is one word of letters, digits, "_" and "-", which %s is not`, describe(node))
	}
	return name, nil
}
