package gamefile

// These make and change nodes, and keep the comments on them.

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// plainNode returns the node of a number, a flag, a text or a list of those.
func plainNode(value any) *yaml.Node {
	node := new(yaml.Node)
	_ = node.Encode(value) // which fails only on other types
	return node
}

// textNode returns text, in quotes if any version of YAML would take it for something else.
func textNode(text string) *yaml.Node { return plainNode(strings.ToValidUTF8(text, "\uFFFD")) }

// longKeys have values of many lines, so any other key reads better before them.
var longKeys = []string{"kinds", "looks"}

// set gives a key a value.
func (m *mapping) set(key string, value *yaml.Node) {
	i := m.index(key)
	if i >= 0 {
		old := m.Content[i+1]
		value.HeadComment = old.HeadComment
		value.LineComment = old.LineComment
		value.FootComment = old.FootComment
		m.Content[i+1] = value
		return
	}
	place := len(m.Content)
	for _, long := range longKeys {
		if m.index(long) >= 0 {
			place = m.index(long)
		}
	}
	m.Content = slices.Insert(m.Content, place, textNode(key), value)
}

// ensure returns the list or the mapping under a key, ready to be added to. It makes one if there is none.
func (m *mapping) ensure(key string, kind yaml.Kind) *yaml.Node {
	node := m.get(key)
	if node == nil || node.Kind != kind {
		node = &yaml.Node{Kind: kind}
		m.set(key, node)
	}
	// What was written on one line, as [] is, would grow into one long line.
	m.Style &^= yaml.FlowStyle
	node.Style &^= yaml.FlowStyle
	return node
}
