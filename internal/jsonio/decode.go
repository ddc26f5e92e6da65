package jsonio

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/tidwall/gjson"
)

// A Decoder fills a struct from JSON by its json tags. Unlike encoding/json it
// requires every key that is not omitempty and has no `default:"JSON"` tag,
// names the path of a bad value, and decodes only the parts whose text differs
// from the last call's. The rest is shared between the results.
//
// The zero value is ready for use, by one goroutine.
type Decoder[T any] struct {
	last T
	memo memo
}

// A memo is the text that a value was last decoded from, and its parts'.
type memo struct {
	text  string
	parts []memo
}

// Decode decodes text, which must be valid JSON. Interface fields are left
// for the caller, who finds their text with [Decoder.Text].
func (d *Decoder[T]) Decode(text string) (T, error) {
	err := d.memo.decode(gjson.Parse(text), reflect.ValueOf(&d.last).Elem())
	if err != nil {
		*d = Decoder[T]{}
	}
	return d.last, err
}

// Text returns the text of a top-level key of the value last decoded.
func (d *Decoder[T]) Text(key string) string {
	return d.memo.parts[fieldsOf(reflect.TypeFor[T]()).byKey[key]].text
}

// A PathError says which value could not be decoded.
type PathError struct {
	Path string // such as "rails[0].home"
	Err  error
}

func (e *PathError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *PathError) Unwrap() error { return e.Err }

// Within puts a key or an [index] in front of the path of err.
func Within(step string, err error) error {
	inner, ok := errors.AsType[*PathError](err)
	if !ok {
		return &PathError{step, err}
	}
	return &PathError{joinPath(step, inner.Path), inner.Err}
}

func (m *memo) decode(value gjson.Result, into reflect.Value) error {
	if value.Raw == m.text && m.text != "" {
		return nil
	}
	m.text = value.Raw
	switch target := into.Addr().Interface().(type) {
	case json.Unmarshaler:
		return target.UnmarshalJSON([]byte(value.Raw))
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(value.String()))
	}
	switch into.Kind() {
	case reflect.Interface:
		return nil
	case reflect.Struct:
		return m.decodeStruct(value, into)
	case reflect.Slice:
		return m.decodeSlice(value, into)
	case reflect.Pointer:
		*m = memo{}
		if value.Type == gjson.Null {
			into.SetZero()
			return nil
		}
		into.Set(reflect.New(into.Type().Elem()))
		return m.decode(value, into.Elem())
	case reflect.Int:
		n, err := integer(value)
		into.SetInt(int64(n))
		return err
	case reflect.String:
		into.SetString(value.Str)
		return expect(value.Type == gjson.String, "a string", value)
	}
	return expect(value.Type != gjson.Null && json.Unmarshal([]byte(value.Raw), into.Addr().Interface()) == nil,
		"a "+into.Type().String(), value)
}

func (m *memo) decodeStruct(object gjson.Result, into reflect.Value) (err error) {
	if !object.IsObject() {
		return expect(false, "an object", object)
	}
	fields := fieldsOf(into.Type())
	if m.parts == nil {
		m.parts = make([]memo, len(fields.list))
	}
	var seen uint64
	set := func(i int, value gjson.Result) {
		if value.Raw == m.parts[i].text {
			return
		}
		if err = m.parts[i].decode(value, into.FieldByIndex(fields.list[i].index)); err != nil {
			err = Within(fields.list[i].key, err)
		}
	}
	object.ForEach(func(key, value gjson.Result) bool {
		if i, ok := fields.byKey[key.Str]; ok {
			seen |= 1 << i
			set(i, value)
		}
		return err == nil
	})
	for i := 0; i < len(fields.list) && err == nil; i++ {
		switch f := &fields.list[i]; {
		case seen>>i&1 != 0:
		case f.fallback != "":
			set(i, gjson.Parse(f.fallback))
		case !f.optional:
			err = &PathError{f.key, errors.New("is missing")}
		case m.parts[i].text != "":
			m.parts[i] = memo{}
			into.FieldByIndex(f.index).SetZero()
		}
	}
	return err
}

func (m *memo) decodeSlice(array gjson.Result, into reflect.Value) error {
	if !array.IsArray() {
		return expect(false, "an array", array)
	}
	var items []gjson.Result
	array.ForEach(func(_, item gjson.Result) bool {
		items = append(items, item)
		return len(items) <= maxItems
	})
	if len(items) > maxItems {
		return fmt.Errorf("has more than %d items", maxItems)
	}
	// Earlier results keep the old slice.
	fresh := reflect.MakeSlice(into.Type(), len(items), len(items))
	kept := reflect.Copy(fresh, into)
	m.parts = append(m.parts[:kept], make([]memo, len(items)-kept)...)
	into.Set(fresh)
	for i, item := range items {
		if err := m.parts[i].decode(item, into.Index(i)); err != nil {
			return Within(fmt.Sprintf("[%d]", i), err)
		}
	}
	return nil
}

// maxItems is the number of pixels in a frame: no list about one is longer.
const maxItems = 4096

// Tuple decodes an array of exactly len(into) whole numbers.
func Tuple(text []byte, into ...*int) (err error) {
	array, n := gjson.ParseBytes(text), 0
	array.ForEach(func(_, item gjson.Result) bool {
		if n < len(into) {
			*into[n], err = integer(item)
		}
		n++
		return err == nil
	})
	if err != nil || !array.IsArray() || n != len(into) {
		return expect(false, fmt.Sprintf("%d whole numbers", len(into)), array)
	}
	return nil
}

func integer(value gjson.Result) (int, error) {
	whole := value.Type == gjson.Number && value.Num == math.Trunc(value.Num) && math.Abs(value.Num) < math.MaxInt32
	return int(value.Num), expect(whole, "a whole number", value)
}

func expect(ok bool, what string, got gjson.Result) error {
	if ok {
		return nil
	}
	return fmt.Errorf("want %s, got %.40s", what, got.Raw)
}
