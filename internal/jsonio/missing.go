package jsonio

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// A Difference is a place at which two JSON values part.
type Difference struct {
	Path      string // such as "carts[0].cell"
	Want, Got string // JSON, or "" for a key that is not there
}

func (d Difference) String() string {
	return fmt.Sprintf("%s: expected %.200s, seen %.200s", d.Path, cmp.Or(d.Want, "no such key"), cmp.Or(d.Got, "no such key"))
}

// Missing returns what want has and got lacks, both being valid JSON. Keys that
// only got has are no difference, nor are the top-level keys to ignore.
func Missing(want, got string, ignore ...string) []Difference {
	return missing(nil, gjson.Parse(want), gjson.Parse(got), ignore)
}

func missing(found []Difference, want, got gjson.Result, ignore []string) []Difference {
	// A path is built only on the way back from a difference, as most calls find none.
	within := func(step func() string, want, got gjson.Result) {
		before := len(found)
		found = missing(found, want, got, nil)
		for i := before; i < len(found); i++ {
			found[i].Path = joinPath(step(), found[i].Path)
		}
	}
	switch {
	case want.Raw == got.Raw:
		return found
	case want.IsObject() && got.IsObject():
		have := make([]gjson.Result, 0, 32)
		got.ForEach(func(key, value gjson.Result) bool {
			have = append(have, key, value)
			return true
		})
		want.ForEach(func(key, value gjson.Result) bool {
			var other gjson.Result
			for i := 0; i < len(have); i += 2 {
				if have[i].Str == key.Str {
					other = have[i+1]
				}
			}
			if !slices.Contains(ignore, key.Str) {
				within(key.String, value, other)
			}
			return true
		})
		return found
	case want.IsArray() && got.IsArray():
		wanted, have := want.Array(), got.Array()
		if len(wanted) != len(have) {
			break
		}
		before := len(found)
		for i := range wanted {
			within(func() string { return fmt.Sprintf("[%d]", i) }, wanted[i], have[i])
		}
		// A cell or a line of shapes reads better whole.
		if len(found) == before || wanted[0].Type != gjson.Number {
			return found
		}
		found = found[:before]
	case want.Type == got.Type && want.Type != gjson.JSON && want.Num == got.Num && want.Str == got.Str && got.Exists():
		return found
	}
	return append(found, Difference{Want: want.Get("@ugly").Raw, Got: got.Raw})
}

// joinPath puts a key or an [index] in front of a path.
func joinPath(step, path string) string {
	if path == "" || path[0] == '[' {
		return step + path
	}
	return step + "." + path
}
