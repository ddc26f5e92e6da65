package jsonio

// One record of a stream is much like the one before. So a decoder keeps its last
// result, and beside it a tree of memos with the text of each part. It decodes the
// next text over that result, and skips every part whose text is the same. Earlier
// results share the memory behind slices and pointers, so a change there goes into a new one.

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
	last := reflect.ValueOf(&d.last).Elem()
	err := d.memo.decode(gjson.Parse(text), last)
	if err != nil {
		// The memos claim texts that were not decoded to the end.
		*d = Decoder[T]{}
	}
	return d.last, err
}

// Text returns the text of a top-level key of the value last decoded.
func (d *Decoder[T]) Text(key string) string {
	fields := fieldsOf(reflect.TypeFor[T]())
	return d.memo.parts[fields.byKey[key]].text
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
		return m.decodePointer(value, into)
	case reflect.Int:
		n, err := integer(value)
		into.SetInt(int64(n))
		return err
	case reflect.String:
		into.SetString(value.Str)
		if value.Type != gjson.String {
			return wrongType("a string", value)
		}
		return nil
	}
	// encoding/json does the other kinds, but it would let null pass for any.
	if value.Type == gjson.Null || json.Unmarshal([]byte(value.Raw), into.Addr().Interface()) != nil {
		return wrongType("a "+into.Type().String(), value)
	}
	return nil
}

func (m *memo) decodePointer(value gjson.Result, into reflect.Value) error {
	// What it points to starts from zero, so no part may be skipped.
	*m = memo{}
	if value.Type == gjson.Null {
		into.SetZero()
		return nil
	}
	into.Set(reflect.New(into.Type().Elem()))
	return m.decode(value, into.Elem())
}

func (m *memo) decodeStruct(object gjson.Result, into reflect.Value) (err error) {
	if !object.IsObject() {
		return wrongType("an object", object)
	}
	fields := fieldsOf(into.Type())
	if m.parts == nil {
		m.parts = make([]memo, len(fields.list))
	}
	var given uint64 // bit i for field i, so a struct may have up to 64
	object.ForEach(func(key, value gjson.Result) bool {
		if i, ok := fields.byKey[key.Str]; ok {
			given |= 1 << i
			err = m.parts[i].decodeField(value, into, &fields.list[i])
		}
		return err == nil
	})
	if err != nil {
		return err
	}
	for i := range fields.list {
		if given&(1<<i) != 0 {
			continue
		}
		if err := m.parts[i].fillMissing(into, &fields.list[i]); err != nil {
			return err
		}
	}
	return nil
}

// decodeField decodes one field of a struct. m is the field's memo.
func (m *memo) decodeField(value gjson.Result, parent reflect.Value, f *field) error {
	// decode would skip it too, but only after reflection had found the field.
	if value.Raw == m.text {
		return nil
	}
	if err := m.decode(value, parent.FieldByIndex(f.index)); err != nil {
		return Within(f.key, err)
	}
	return nil
}

// fillMissing is decodeField for a key that is not there.
func (m *memo) fillMissing(parent reflect.Value, f *field) error {
	switch {
	case f.fallback != "":
		return m.decodeField(gjson.Parse(f.fallback), parent, f)
	case !f.optional:
		return &pathError{f.key, errors.New("is missing")}
	case m.text != "":
		// It still has its value from the last record.
		*m = memo{}
		parent.FieldByIndex(f.index).SetZero()
	}
	return nil
}

func (m *memo) decodeSlice(array gjson.Result, into reflect.Value) error {
	if !array.IsArray() {
		return wrongType("an array", array)
	}
	var items []gjson.Result
	array.ForEach(func(_, item gjson.Result) bool {
		items = append(items, item)
		return len(items) <= maxItems
	})
	if len(items) > maxItems {
		return fmt.Errorf("has more than %d items", maxItems)
	}
	// Earlier results keep the old slice. Its items are copied, so that their memos stay true.
	fresh := reflect.MakeSlice(into.Type(), len(items), len(items))
	kept := reflect.Copy(fresh, into)
	added := len(items) - kept
	m.parts = append(m.parts[:kept], make([]memo, added)...)
	into.Set(fresh)
	for i, item := range items {
		if err := m.parts[i].decode(item, into.Index(i)); err != nil {
			return Within(indexStep(i), err)
		}
	}
	return nil
}

// maxItems is the number of pixels in a frame: no list about one is longer.
const maxItems = 4096

// Tuple decodes an array of exactly len(into) whole numbers.
func Tuple(text []byte, into ...*int) (err error) {
	array := gjson.ParseBytes(text)
	n := 0
	array.ForEach(func(_, item gjson.Result) bool {
		if n < len(into) {
			*into[n], err = integer(item)
		}
		n++
		return err == nil
	})
	if err != nil || !array.IsArray() || n != len(into) {
		return wrongType(fmt.Sprintf("%d whole numbers", len(into)), array)
	}
	return nil
}

func integer(value gjson.Result) (int, error) {
	isWhole := value.Type == gjson.Number && value.Num == math.Trunc(value.Num)
	// The bound is one that an int has room for on any machine.
	if !isWhole || math.Abs(value.Num) >= math.MaxInt32 {
		return int(value.Num), wrongType("a whole number", value)
	}
	return int(value.Num), nil
}

func wrongType(want string, got gjson.Result) error {
	return fmt.Errorf("want %s, got %.40s", want, got.Raw)
}
