package jsonio

import (
	"reflect"
	"strings"
	"sync"
)

// fields lists what the json tags of a struct type say.
type fields struct {
	list  []field
	byKey map[string]int
}

type field struct {
	key      string
	index    []int  // for [reflect.Value.FieldByIndex]
	optional bool   // omitempty or omitzero
	fallback string // the JSON that stands in for a missing key
}

var fieldCache sync.Map // of reflect.Type to *fields

func fieldsOf(t reflect.Type) *fields {
	if known, ok := fieldCache.Load(t); ok {
		return known.(*fields)
	}
	found := &fields{byKey: map[string]int{}}
	for _, f := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue // also an embedded struct without a tag, whose fields come next
		}
		found.byKey[key] = len(found.list)
		found.list = append(found.list, field{
			key:      key,
			index:    f.Index,
			optional: strings.HasPrefix(options, "omit"),
			fallback: f.Tag.Get("default"),
		})
	}
	fieldCache.Store(t, found)
	return found
}
