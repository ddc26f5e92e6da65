package configs

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-viper/mapstructure/v2"

	"arcparse/pixels"
)

// Section fills the struct that into points to from one top-level key. The key
// slot_top fills the field SlotTop. Colours, sprites and palettes are checked,
// and a key without a field or a field without a key is an error.
func (c *Config) Section(name string, into any) error {
	err := c.settings.UnmarshalKey(name, into, decodeStrictly)
	if bad, ok := errors.AsType[*mapstructure.DecodeError](err); ok {
		// mapstructure gives a field's name as Go spells it, and a map's key in brackets.
		key := strings.ToLower(strings.Trim(bad.Name(), "[]"))
		return fmt.Errorf("setting %s.%s: %w", name, key, bad.Unwrap())
	}
	return err
}

func decodeStrictly(d *mapstructure.DecoderConfig) {
	d.ErrorUnused = true
	d.ErrorUnset = true
	d.MatchName = func(key, field string) bool {
		return strings.EqualFold(strings.ReplaceAll(key, "_", ""), field)
	}
	d.DecodeHook = mapstructure.ComposeDecodeHookFunc(
		checkValue,
		mapstructure.StringToWeakSliceHookFunc(","), // a variable can hold a list only as text
		mapstructure.TextUnmarshallerHookFunc())
}

// checkValue stops mapstructure from wrapping or rounding a number, and lets
// the rows of a sprite or the colours of a palette be written as a list.
func checkValue(_, to reflect.Type, value any) (any, error) {
	switch to {
	case reflect.TypeFor[pixels.Color]():
		return numberBelow(pixels.Colors, value)
	case reflect.TypeFor[int]():
		return numberBelow(pixels.Size, value) // a place or a length on the screen
	case reflect.TypeFor[pixels.Sprite](), reflect.TypeFor[pixels.Palette]():
		return joinWords(value)
	}
	return value, nil
}

// joinWords returns a text as it is, and a list of texts with spaces between them.
func joinWords(value any) (string, error) {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	words := make([]string, len(list))
	for i, item := range list {
		word, isText := item.(string)
		if !isText {
			return "", fmt.Errorf("%v is not text; put each colour in quotes, as in \"100E03\"", item)
		}
		words[i] = word
	}
	return strings.Join(words, " "), nil
}

func numberBelow(limit int, value any) (int, error) {
	// It may come as text or as any type of number, and printing it treats them all alike.
	text := strings.TrimSpace(fmt.Sprint(value))
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n >= limit {
		return 0, fmt.Errorf("%v is not a whole number from 0 to %d", value, limit-1)
	}
	return n, nil
}
