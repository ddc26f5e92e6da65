package configs

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"arcparse/internal/yamlfile"
)

// maxFileMiB is the limit on the size of a file of settings.
const maxFileMiB = 1

// readFile returns the settings that a user's file has.
func readFile(path string) (*viper.Viper, error) {
	text, err := yamlfile.ReadText(path, maxFileMiB)
	if err != nil {
		return nil, err
	}
	settings := viper.New()
	if strings.EqualFold(filepath.Ext(path), ".toml") {
		settings.SetConfigType("toml")
		return settings, settings.ReadConfig(bytes.NewReader(text))
	}
	values, err := readYAML(text) // which reads JSON too
	if err != nil {
		return nil, err
	}
	return settings, settings.MergeConfigMap(values)
}

// readYAML returns every value as it was typed. Left to itself, YAML would take
// the colour 100E03 for the number 100000, and 010 for 8.
func readYAML(text []byte) (values map[string]any, err error) {
	document, err := yamlfile.Document(text)
	if err != nil || document == nil {
		return nil, err
	}
	keepAsTyped(document)
	err = document.Decode(&values)
	return values, err
}

// keepAsTyped marks the values in a node as strings, and puts its keys in lower case.
func keepAsTyped(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode && node.Tag != yamlfile.NullTag && node.Tag != yamlfile.MergeTag {
		node.Tag = yamlfile.StringTag
	}
	for i, child := range node.Content {
		keepAsTyped(child)
		// A mapping holds its keys and values in turn.
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if isKey {
			// Keys ignore case, so two that differ only in it must count as one key given twice.
			child.Value = strings.ToLower(child.Value)
		}
	}
}
