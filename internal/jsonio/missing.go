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
	const absent = "no such key"
	return fmt.Sprintf("%s: expected %.200s, seen %.200s", d.Path, cmp.Or(d.Want, absent), cmp.Or(d.Got, absent))
}

// Missing returns what want has and got lacks, both being valid JSON. Keys that
// only got has are no difference, nor are the top-level keys to ignore.
func Missing(want, got string, ignore ...string) []Difference {
	return missing(gjson.Parse(want), gjson.Parse(got), ignore)
}

// missing returns paths that start at the values given. Its callers put their own
// step in front on the way back, so no path is built where nothing differs.
func missing(want, got gjson.Result, ignore []string) []Difference {
	switch {
	case want.Raw == got.Raw:
		return nil
	case want.IsObject() && got.IsObject():
		return missingInObject(want, got, ignore)
	case want.IsArray() && got.IsArray():
		return missingInArray(want, got)
	case sameScalar(want, got):
		return nil
	}
	return differsWhole(want, got)
}

// usualMembers is how many members of an object a list on the stack has room for.
const usualMembers = 16

func missingInObject(want, got gjson.Result, ignore []string) (found []Difference) {
	type member struct {
		key   string
		value gjson.Result
	}
	// Asking gjson for each key would scan the text each time.
	members := make([]member, 0, usualMembers)
	got.ForEach(func(key, value gjson.Result) bool {
		members = append(members, member{key.Str, value})
		return true
	})
	want.ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(ignore, key.Str) {
			return true
		}
		// Of a key that is given twice, the last value counts.
		var other gjson.Result
		for i := range members {
			if members[i].key == key.Str {
				other = members[i].value
			}
		}
		for _, d := range missing(value, other, nil) {
			d.Path = JoinPath(key.Str, d.Path)
			found = append(found, d)
		}
		return true
	})
	return found
}

func missingInArray(want, got gjson.Result) (found []Difference) {
	wantItems := want.Array()
	gotItems := got.Array()
	if len(wantItems) != len(gotItems) {
		return differsWhole(want, got)
	}
	for i := range wantItems {
		for _, d := range missing(wantItems[i], gotItems[i], nil) {
			d.Path = JoinPath(indexStep(i), d.Path)
			found = append(found, d)
		}
	}
	// A cell or a line of shapes reads better whole.
	if len(found) > 0 && wantItems[0].Type == gjson.Number {
		return differsWhole(want, got)
	}
	return found
}

// sameScalar reports whether two texts spell one value, as 1 and 1.0 do.
func sameScalar(want, got gjson.Result) bool {
	// A key that is not there has the type of null.
	if !got.Exists() || want.Type != got.Type || want.Type == gjson.JSON {
		return false
	}
	// Large whole numbers that differ can be the same as floats.
	return want.Num == got.Num && want.Int() == got.Int() && want.Str == got.Str
}

func differsWhole(want, got gjson.Result) []Difference {
	compact := want.Get("@ugly").Raw // gjson's name for taking out white space
	return []Difference{{Want: compact, Got: got.Raw}}
}
