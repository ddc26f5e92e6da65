package jsonio

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// WriteLine writes any value as one line of JSON that is safe to show in a terminal.
func WriteLine(w io.Writer, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = w.Write(append(appendShown(make([]byte, 0, len(text)+1), text), '\n'))
	return err
}

// appendShown appends compact JSON, and escapes the characters that JSON allows
// but a terminal would obey, such as U+009B and U+202E. They can only be in strings.
func appendShown(dst, text []byte) []byte {
	for _, c := range string(text) {
		if unicode.IsGraphic(c) {
			dst = utf8.AppendRune(dst, c)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, c) {
			dst = fmt.Appendf(dst, `\u%04x`, unit)
		}
	}
	return dst
}
