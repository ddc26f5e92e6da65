package gamefile

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"arcparse/learn"
	"arcparse/learn/hud"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

//go:embed blank.yaml
var blank []byte

// New returns a file with no kinds, and comments that say how to edit it.
func New() *File {
	f, err := Parse(blank)
	if err != nil {
		panic(err) // the embedded file is broken, which no test run survives
	}
	return f
}

// With returns the text of the file, with what a learner that started from it has learned since: new kinds
// and looks, that a kind moves, bars unless they are pinned, new rules, and the counts of all rules.
// The id counts if the file has none. Names, order and comments stay.
// It is an error if the text could not be read back.
func (f *File) With(id string, game learn.Game, all ...rules.Rule) ([]byte, error) {
	edited, err := Parse(f.text) // a copy, whose nodes may be changed
	if err != nil {
		return nil, err
	}
	top := (*mapping)(edited.document.Content[0])
	if f.id == "" && id != "" {
		top.set("game", textNode(id))
	}
	edited.setHUD(top, game.HUD)
	edited.addKinds(top, game.Kinds)
	edited.setRules(top, all)

	text, err := encode(edited.document)
	if err != nil {
		return nil, err
	}
	text = rescueComments(text, f.text)
	if _, err := Parse(text); err != nil {
		return nil, fmt.Errorf("the game file is not written, as it would not open: %w", err)
	}
	return text, nil
}

func (f *File) setHUD(top *mapping, layout hud.Layout) {
	old := f.game.HUD
	if old.Pinned {
		return
	}
	section := func() *mapping { return (*mapping)(top.ensure("hud", yaml.MappingNode)) }
	if layout.Pinned {
		section().set("pinned", plainNode(true))
	}
	if !slices.Equal(layout.Bars, old.Bars) {
		setBoxes(section().ensure("bars", yaml.SequenceNode), old.Bars, layout.Bars)
	}
	if !slices.Equal(layout.Counters, old.Counters) {
		setBoxes(section().ensure("counters", yaml.SequenceNode), old.Counters, layout.Counters)
	}
}

// setBoxes changes a list from some boxes to others. One that stays keeps its comments.
func setBoxes(list *yaml.Node, old, boxes []pixels.Box) {
	oldNodes := list.Content
	list.Content = nil
	for _, box := range boxes {
		node := plainNode([]int{box.Top, box.Left, box.Height, box.Width})
		node.Style = yaml.FlowStyle
		i := slices.Index(old, box)
		if i >= 0 {
			node = oldNodes[i]
		}
		list.Content = append(list.Content, node)
	}
}

func (f *File) addKinds(top *mapping, kinds []learn.Kind) {
	oldLooks := map[string][]learn.Look{}
	for _, kind := range f.game.Kinds {
		oldLooks[kind.Name] = kind.Looks
	}
	for _, kind := range kinds {
		entries := f.entries[kind.Name]
		if entries == nil {
			added := &mapping{Kind: yaml.MappingNode}
			added.set("name", textNode(kind.Name))
			list := top.ensure("kinds", yaml.SequenceNode)
			list.Content = append(list.Content, (*yaml.Node)(added))
			entries = []*mapping{added}
			f.entries[kind.Name] = entries
		}
		// Where the user says that a kind does not move, that stands.
		saysIfMoves := func(e *mapping) bool { return e.get("moves") != nil }
		if kind.Moves && !slices.ContainsFunc(entries, saysIfMoves) {
			entries[0].set("moves", plainNode(true))
		}
		// New looks go after those of merged kinds, so that every look keeps its number.
		addLooks(entries[len(entries)-1], oldLooks[kind.Name], kind.Looks)
	}
}

func addLooks(kind *mapping, old, looks []learn.Look) {
	for _, look := range looks {
		isSame := func(other learn.Look) bool { return other.Scale == look.Scale && other.Picture.Equal(look.Picture) }
		if slices.ContainsFunc(old, isSame) {
			continue
		}
		added := &mapping{Kind: yaml.MappingNode}
		if look.Scale != 1 {
			added.set("scale", plainNode(look.Scale))
		}
		added.set("art", artNode(look.Picture))
		list := kind.ensure("looks", yaml.SequenceNode)
		list.Content = append(list.Content, (*yaml.Node)(added))
	}
}

func artNode(picture *pixels.ColorSprite) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: picture.String() + "\n"}
}

func encode(document *yaml.Node) ([]byte, error) {
	placeComments(document)
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(document); err != nil {
		return nil, err
	}
	if err := encoder.Close(); err != nil {
		return nil, err
	}
	return text.Bytes(), nil
}
