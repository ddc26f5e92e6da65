package gamefile

import (
	"bytes"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// placeComments moves the comment on the line of each key to where the YAML library can write it:
// after the key if the value is on the lines below, and else after the value.
func placeComments(node *yaml.Node) {
	for i, child := range node.Content {
		placeComments(child)
		isValue := node.Kind == yaml.MappingNode && i%2 == 1
		if !isValue {
			continue
		}
		key := node.Content[i-1]
		comment := strings.TrimSpace(key.LineComment + " " + child.LineComment)
		key.LineComment = ""
		child.LineComment = ""
		if len(child.Content) > 0 && child.Style&yaml.FlowStyle == 0 {
			key.LineComment = comment
		} else {
			child.LineComment = comment
		}
	}
}

// commentPattern is enough to find comments, as no name and no art has a "#".
var commentPattern = regexp.MustCompile(`#[^\r\n]*`)

// rescueComments adds to the end of a text the comments of an older one that it lacks: those
// on a box that is gone, and those that the YAML library drops next to a bracket.
func rescueComments(text, old []byte) []byte {
	kept := map[string]bool{}
	for _, comment := range commentPattern.FindAll(text, -1) {
		kept[string(bytes.TrimSpace(comment))] = true
	}
	for _, comment := range commentPattern.FindAll(old, -1) {
		comment = bytes.TrimSpace(comment)
		if !kept[string(comment)] {
			text = append(text, comment...)
			text = append(text, '\n')
		}
	}
	return text
}
