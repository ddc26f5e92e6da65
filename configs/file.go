package configs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limit on the size of a file of settings.
const (
	maxFileMiB   = 1
	maxFileBytes = maxFileMiB << 20
)

// readFile returns the settings that a user's file has.
func readFile(path string) (*viper.Viper, error) {
	text, err := readText(path)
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

// readText returns the text of a file. A byte order mark is taken off, and may say that it is UTF-16.
func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // as the caller names the file
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	// One byte more tells a file that is too large from one that just fits.
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", maxFileMiB)
	}
	return text, nil
}

// readYAML returns every value as it was typed. Left to itself, YAML would take
// the colour 100E03 for the number 100000, and 010 for 8.
func readYAML(text []byte) (values map[string]any, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return nil, err
		case document.Content[0].Tag == nullTag:
			continue // an empty document, such as a closing --- makes
		case values != nil:
			return nil, fmt.Errorf("line %d: a second document begins here; put all settings in one", document.Line)
		}
		keepAsTyped(&document)
		if err := document.Decode(&values); err != nil {
			return nil, err
		}
	}
}

// The tags by which YAML says what type a node has.
const (
	nullTag   = "!!null"
	mergeTag  = "!!merge" // the key <<
	stringTag = "!!str"
)

// keepAsTyped marks the values in a node as strings, and puts its keys in lower case.
func keepAsTyped(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode && node.Tag != nullTag && node.Tag != mergeTag {
		node.Tag = stringTag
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
