package yamlfile

// For an error of syntax, the YAML library names the line at which the enclosing block
// begins, or the one before that, or none. The line that is at fault is found by halving:
// it is the first with which the text so far has the same error.

import (
	"bytes"
	"fmt"
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// mostSearched bounds the bytes of a text that is read many times over. A longer one gets the library's line.
const mostSearched = 512 << 10

var (
	libraryPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	tabInIndent   = regexp.MustCompile(`^ *\t`)
)

// explain gives an error of syntax in a text its line, and its cause in plain words if that shows.
func explain(err error, text []byte) error {
	if len(text) > mostSearched {
		return fmt.Errorf("this is not YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	cause := causeOf(err)
	lines := bytes.SplitAfter(text, []byte("\n"))
	i := sort.Search(len(lines)-1, func(i int) bool { return firstCause(bytes.Join(lines[:i+1], nil)) == cause })
	line := lines[i]
	isControl := func(c rune) bool { return unicode.IsControl(c) && !unicode.IsSpace(c) }
	switch {
	case !utf8.Valid(line) || bytes.ContainsFunc(line, isControl):
		return Fault(i+1, "this is not plain text; save the file as UTF-8")
	case tabInIndent.Match(line):
		return Fault(i+1, "YAML is indented with spaces, and this line has a tab")
	default:
		return Fault(i+1, "%s; look at the indentation and the punctuation here and just above", cause)
	}
}

func causeOf(err error) string { return libraryPrefix.ReplaceAllString(err.Error(), "") }

// firstCause returns why reading a text stops, which is "EOF" if it has no error.
func firstCause(text []byte) string {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		if err := decoder.Decode(new(yaml.Node)); err != nil {
			return causeOf(err)
		}
	}
}
