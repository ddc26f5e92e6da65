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

// MaxFile is the limit on the bytes of a file of settings.
const MaxFile = 1 << 20

// readFile returns the settings that a user's file has.
func readFile(path string) (*viper.Viper, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // as the caller names the file
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxFile+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxFile {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFile>>20)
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
			continue
		case values != nil:
			return nil, fmt.Errorf("line %d: a second document begins here; put all settings in one", document.Line)
		}
		keepAsTyped(&document)
		if err := document.Decode(&values); err != nil {
			return nil, err
		}
	}
}

const nullTag, mergeTag, stringTag = "!!null", "!!merge", "!!str"

func keepAsTyped(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode && node.Tag != nullTag && node.Tag != mergeTag {
		node.Tag = stringTag
	}
	for i, child := range node.Content {
		keepAsTyped(child)
		if isKey := node.Kind == yaml.MappingNode && i%2 == 0; isKey {
			// Keys ignore case, so two that differ only in it must count as one key given twice.
			child.Value = strings.ToLower(child.Value)
		}
	}
}
