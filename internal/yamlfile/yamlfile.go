// Package yamlfile reads files of YAML as people save them, and says on which line one is bad.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"go.yaml.in/yaml/v3"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The tags by which YAML says what type a node has.
const (
	NullTag   = "!!null"
	MergeTag  = "!!merge" // the key <<
	StringTag = "!!str"
)

// ReadText returns the text of a file. A byte order mark is taken off, and may say that it is UTF-16.
// Its errors leave it to the caller to name the file.
func ReadText(path string, maxMiB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	decoded := transform.NewReader(file, encoding.BOMOverride(transform.Nop))
	// One byte more tells a file that is too large from one that just fits.
	text, err := io.ReadAll(io.LimitReader(decoded, int64(maxMiB)<<20+1))
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if len(text) > maxMiB<<20 {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", maxMiB)
	}
	return text, nil
}

// lineEnds serves the YAML library, which misplaces comments after a carriage return.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Document returns the one document in a text, or nil if it has none.
func Document(text []byte) (*yaml.Node, error) {
	text = []byte(lineEnds.Replace(string(text)))
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var found *yaml.Node
	for {
		document := new(yaml.Node)
		err := decoder.Decode(document)
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return nil, explain(err, text)
		case document.Content[0].Tag == NullTag:
			continue // an empty document, such as a closing --- makes
		case found != nil:
			return nil, Fault(document.Line, "a second document begins here; put everything in one")
		}
		found = document
	}
}

// Fault returns an error about a line, which counts from 1.
func Fault(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}
