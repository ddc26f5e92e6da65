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
	line := make([]byte, 0, len(text)+1)
	line = appendForTerminal(line, text)
	line = append(line, '\n')
	_, err = w.Write(line)
	return err
}

// appendForTerminal appends compact JSON, and escapes the characters that JSON allows
// but a terminal would obey, such as U+009B and U+202E. They can only be in strings.
func appendForTerminal(dst, text []byte) []byte {
	for _, c := range string(text) {
		if unicode.IsGraphic(c) {
			dst = utf8.AppendRune(dst, c)
			continue
		}
		// JSON's escape has four digits, so a character above U+FFFF takes two.
		for _, unit := range utf16.AppendRune(nil, c) {
			dst = fmt.Appendf(dst, `\u%04x`, unit)
		}
	}
	return dst
}
