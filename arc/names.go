package arc

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// lookUp returns the place of a JSON value among names, of which the first is
// the empty one that null stands for.
func lookUp(value gjson.Result, what string, names []string) (int, error) {
	name := strings.TrimSpace(value.String())
	if value.Type == gjson.String {
		// Python prints an enum with its class, as in GameState.WIN.
		if _, member, ok := strings.CutLast(name, "."); ok {
			name = member
		}
	}
	for i, known := range names {
		// Equal lengths keep out letters that only fold to ASCII ones.
		if len(name) == len(known) && strings.EqualFold(name, known) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%.40s is not %s; want one of %s", value.Raw, what, strings.Join(names[1:], ", "))
}

// appendName appends a name as a JSON string, or null if it is empty.
func appendName(dst []byte, name string) []byte {
	if name == "" {
		return append(dst, "null"...)
	}
	dst = append(dst, '"')
	dst = append(dst, name...)
	return append(dst, '"')
}
