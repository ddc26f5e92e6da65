package gamefile

// These read the plain parts of YAML. A key that is left out, and one with nothing after
// it, both give a nil node, which stands for the default.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"arcparse/internal/plain"
	"arcparse/internal/yamlfile"
)

func fault(node *yaml.Node, format string, args ...any) error {
	return yamlfile.Fault(node.Line, format, args...)
}

// A mapping is a node that holds keys and their values in turn. Keys ignore case.
type mapping yaml.Node

// asMapping checks that a node, which messages call what, has only known keys, and each once.
func asMapping(node *yaml.Node, what string, known ...string) (*mapping, error) {
	keys := strings.Join(known, ", ")
	if node.Kind != yaml.MappingNode {
		return nil, fault(node, "%s must have keys (%s), and is %s", what, keys, describe(node))
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := strings.ToLower(pair[0].Value)
		if !slices.Contains(known, key) {
			return nil, fault(pair[0], "unknown key %s; the nearest is %q (%s has %s)",
				describe(pair[0]), nearest(key, known), what, keys)
		}
		if first, ok := lines[key]; ok {
			return nil, fault(pair[0], "%q is given twice in %s, first on line %d", key, what, first)
		}
		lines[key] = pair[0].Line
	}
	return (*mapping)(node), nil
}

func nearest(word string, known []string) string { return plain.Nearest(word, known, strings.ToLower) }

// index returns the place of a key in the content, or -1.
func (m *mapping) index(key string) int {
	for i := 0; i < len(m.Content); i += 2 {
		if strings.ToLower(m.Content[i].Value) == key {
			return i
		}
	}
	return -1
}

// get returns the value of a key, or nil.
func (m *mapping) get(key string) *yaml.Node {
	i := m.index(key)
	if i < 0 {
		return nil
	}
	value := m.Content[i+1]
	if value.Kind == yaml.ScalarNode && value.Value == "" {
		return nil
	}
	return value
}

// describe returns a node as a message shows it.
func describe(node *yaml.Node) string {
	const mostShown = 40
	switch node.Kind {
	case yaml.SequenceNode:
		return "a list"
	case yaml.MappingNode:
		return "a set of keys"
	default:
		shown := []rune(node.Value)
		if len(shown) > mostShown {
			return strconv.Quote(string(shown[:mostShown]) + "…")
		}
		return strconv.Quote(node.Value)
	}
}

// isNothing reports whether a node is missing, or is null where that cannot be meant as text.
func isNothing(node *yaml.Node) bool { return node == nil || node.Tag == yamlfile.NullTag }

func asList(node *yaml.Node, what string) ([]*yaml.Node, error) {
	if node != nil && node.Kind == yaml.SequenceNode {
		return node.Content, nil
	}
	if isNothing(node) {
		return nil, nil
	}
	return nil, fault(node, "%s must be a list, with a dash before each item, and is %s", what, describe(node))
}

func asText(node *yaml.Node, what string) (string, error) {
	if node.Kind != yaml.ScalarNode {
		return "", fault(node, "%s must be text, and is %s", what, describe(node))
	}
	// Should the file be written again, other readers of YAML take it for text too.
	if node.Style == 0 {
		quoted := textNode(node.Value)
		node.Tag = quoted.Tag
		node.Style = quoted.Style
	}
	return node.Value, nil
}

// asNumber reads a decimal number, also after a 0, where YAML would see an octal one.
func asNumber(node *yaml.Node, what string, least, most int) (int, error) {
	n, err := strconv.Atoi(node.Value)
	if err != nil || n < least || n > most {
		return 0, fault(node, "%s must be a whole number from %d to %d, and is %s", what, least, most, describe(node))
	}
	return n, nil
}

func asCount(node *yaml.Node, what string) (int, error) {
	if isNothing(node) {
		return 0, nil
	}
	return asNumber(node, what, 0, math.MaxInt32)
}

func asFlag(node *yaml.Node, what string) (bool, error) {
	if isNothing(node) {
		return false, nil
	}
	switch strings.ToLower(node.Value) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	default:
		return false, fault(node, "%s must be true or false, and is %s", what, describe(node))
	}
}

// refuseAliases keeps a small file from standing for a huge one, and a node from being in two places.
func refuseAliases(node *yaml.Node) error {
	if node.Kind == yaml.AliasNode {
		return fault(node, "a game file has no aliases; write out what *%.40s stands for", node.Value)
	}
	for _, child := range node.Content {
		if err := refuseAliases(child); err != nil {
			return err
		}
	}
	return nil
}
