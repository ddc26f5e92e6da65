package configs

// The defaults say which keys exist. A file or a variable may change their values,
// but may add none except a palette, so that a misspelt key is an error.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"arcparse/internal/plain"
)

const envPrefix = "PARSE_"

func (c *Config) mergeFile(path string) error {
	user, err := readFile(path)
	if err != nil {
		return err
	}
	known := c.settings.AllKeys()
	given := user.AllKeys()
	// They come in no fixed order, and a file with two faults should always name the same one.
	slices.Sort(given)
	for _, key := range given {
		isPalette := strings.HasPrefix(key, palettes+".")
		if !isPalette && !slices.Contains(known, key) {
			return unknownKey(key, known)
		}
		if user.Get(key) == nil {
			return fmt.Errorf("%s has no value", key)
		}
	}
	return c.settings.MergeConfigMap(user.AllSettings())
}

// mergeVariable takes one variable of the environment, and ignores it if it is no setting.
func (c *Config) mergeVariable(variable, value string) error {
	name, ok := strings.CutPrefix(variable, envPrefix)
	if !ok {
		return nil
	}
	name = strings.ToLower(name)
	section, rest, _ := strings.Cut(name, "_")
	if section == palettes && rest != "" {
		return c.set(palettes+"."+rest, value)
	}
	// Other programs use the prefix too. So an unknown name is an error only if it
	// has one of our sections, or is one of our keys in all but its section.
	looksLikeOurs := c.settings.IsSet(section)
	known := c.settings.AllKeys()
	for _, key := range known {
		// Keys have underscores of their own, so the name cannot be turned back into one.
		flat := flatten(key)
		if flat == name {
			return c.set(key, value)
		}
		_, restOfKey, _ := strings.Cut(flat, "_")
		looksLikeOurs = looksLikeOurs || restOfKey == rest
	}
	if looksLikeOurs {
		return unknownKey(name, known)
	}
	return nil
}

// flatten spells a key as a variable's name does, but in lower case.
func flatten(key string) string { return strings.ReplaceAll(key, ".", "_") }

// set merges one key. viper's own Set would hide the rest of its section.
func (c *Config) set(key string, value any) error {
	one := viper.New()
	one.Set(key, value)
	return c.settings.MergeConfigMap(one.AllSettings())
}

// unknownKey suggests a known key. That of a variable has no dots, so they are compared without.
func unknownKey(key string, known []string) error {
	slices.Sort(known) // so that a tie always goes the same way
	nearest := plain.Nearest(key, known, flatten)
	return fmt.Errorf("unknown setting %q; the nearest is %q", key, nearest)
}
