package recording

// With [Options.PerLine], a line may be a request in place of a step. It is known by its first key.

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A Request is a line {"solve": true} or {"draw": RECORD}. It is no step.
type Request struct {
	Line int
	// Key is "solve" or "draw", and Value is its JSON.
	Key, Value string
	// Err says what is wrong with it, if anything is.
	Err error
}

var requestKeys = []string{"predict", "solve", "draw"}

// asRequest reads a line whose first key is that of a request.
func asRequest(line []byte, number int) (r Request, ok bool) {
	// This is all that is looked at of a step.
	start := bytes.TrimLeft(line, "{\" \t")
	i := slices.IndexFunc(requestKeys, func(key string) bool {
		return len(start) > len(key) && start[len(key)] == '"' && bytes.EqualFold(start[:len(key)], []byte(key))
	})
	if i < 0 || !gjson.ValidBytes(line) {
		return r, false
	}
	r = Request{Line: number, Key: requestKeys[i]}
	for key, value := range gjson.ParseBytes(line).ForEach {
		if strings.EqualFold(key.Str, r.Key) {
			r.Value = value.Raw
		} else {
			r.Err = fmt.Errorf("%s: it asks about the last step, and takes no other key, such as %.40q", r.Key, key.Str)
		}
	}
	return r, true
}
