package gamefile

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"arcparse/learn/hud"
	"arcparse/pixels"
)

func (f *File) read() error {
	root := f.document.Content[0]
	// The version comes first, as a newer file may have anything in it.
	if err := checkVersion(root); err != nil {
		return err
	}
	if err := refuseAliases(root); err != nil {
		return err
	}
	top, err := asMapping(root, "a game file", "version", "game", "hud", "rules", "kinds")
	if err != nil {
		return err
	}
	if top.get("version") == nil {
		return fault(root, `a game file needs "version: %d"`, Version)
	}
	f.id, err = readID(top.get("game"))
	if err != nil {
		return err
	}
	f.game.HUD, err = readHUD(top.get("hud"))
	if err != nil {
		return err
	}
	if err := f.readKinds(top.get("kinds")); err != nil {
		return err
	}
	return f.readRules(top.get("rules"))
}

// checkVersion checks the version, if the file has one.
func checkVersion(root *yaml.Node) error {
	if root.Kind != yaml.MappingNode {
		return nil
	}
	node := (*mapping)(root).get("version")
	if node == nil {
		return nil
	}
	version, err := strconv.Atoi(node.Value)
	if err != nil || version < 1 {
		return fault(node, "version must be a whole number such as %d, and is %s", Version, describe(node))
	}
	if version > Version {
		return fault(node, "this game file is of version %d, and this release reads up to version %d; upgrade arcparse",
			version, Version)
	}
	return nil
}

func readID(node *yaml.Node) (string, error) {
	if isNothing(node) {
		return "", nil
	}
	id, err := asText(node, "game")
	id, _, _ = strings.Cut(id, "-") // as a recording's id goes on with its version
	return strings.ToLower(id), err
}

func readHUD(node *yaml.Node) (layout hud.Layout, err error) {
	if isNothing(node) {
		return layout, nil
	}
	section, err := asMapping(node, "hud", "pinned", "bars", "counters")
	if err != nil {
		return layout, err
	}
	layout.Pinned, err = asFlag(section.get("pinned"), "pinned")
	if err != nil {
		return layout, err
	}
	layout.Bars, err = readBoxes(section.get("bars"), "bars")
	if err != nil {
		return layout, err
	}
	layout.Counters, err = readBoxes(section.get("counters"), "counters")
	return layout, err
}

func readBoxes(node *yaml.Node, what string) ([]pixels.Box, error) {
	items, err := asList(node, what)
	if err != nil {
		return nil, err
	}
	if len(items) > MaxBoxes {
		return nil, fault(items[MaxBoxes], "there are more than the limit of %d %s", MaxBoxes, what)
	}
	var boxes []pixels.Box
	for _, item := range items {
		box, err := readBox(item)
		if err != nil {
			return nil, err
		}
		boxes = append(boxes, box)
	}
	return boxes, nil
}

func readBox(node *yaml.Node) (box pixels.Box, err error) {
	fields := []struct {
		name        string
		value       *int
		least, most int
	}{
		{"top", &box.Top, 0, pixels.Size - 1},
		{"left", &box.Left, 0, pixels.Size - 1},
		{"height", &box.Height, 1, pixels.Size},
		{"width", &box.Width, 1, pixels.Size},
	}
	if node.Kind != yaml.SequenceNode || len(node.Content) != len(fields) {
		return box, fault(node, `each box is an item of a list, written "- [top, left, height, width]"`)
	}
	for i, field := range fields {
		*field.value, err = asNumber(node.Content[i], "a box's "+field.name, field.least, field.most)
		if err != nil {
			return box, err
		}
	}
	if !box.In(pixels.Screen) {
		return box, fault(node, "the box %v, as [top, left, height, width], reaches off the %dx%[2]d screen",
			box, pixels.Size)
	}
	return box, nil
}
