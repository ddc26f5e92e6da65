// Package configs loads the settings: palettes, and each game's colours,
// geometry and sprites. The YAML files beside this one are the defaults.
package configs

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/viper"

	"arcparse/pixels"
)

//go:embed *.yaml
var defaults embed.FS

const (
	envPrefix = "PARSE_"
	// palettes is the one section in which users choose the keys.
	palettes = "palettes"
)

// A Config is a loaded set of settings. It is safe for concurrent use.
type Config struct{ settings *viper.Viper }

// Sources names what overrides the defaults, from weakest to strongest.
type Sources struct {
	// Games holds YAML files with the defaults of games from outside this module.
	Games fs.FS
	// File is a YAML, JSON or TOML file with the keys to change.
	File string
	// Environ is an environment as [os.Environ] gives it, in which
	// PARSE_G50T_COLORS_PAWN sets g50t.colors.pawn.
	Environ []string
}

// Default returns the embedded settings.
var Default = sync.OnceValue(func() *Config {
	config, err := Load(Sources{})
	if err != nil {
		panic(err) // the embedded files are broken, which no test run survives
	}
	return config
})

// Load reads the defaults and overrides them. An unknown key is an error.
func Load(from Sources) (*Config, error) {
	c := &Config{viper.New()}
	if err := c.readDefaults(defaults, from.Games); err != nil {
		return nil, err
	}
	if from.File != "" {
		if err := c.mergeFile(from.File); err != nil {
			return nil, fmt.Errorf("%s: %w", from.File, err)
		}
	}
	for _, entry := range from.Environ {
		if name, value, _ := strings.Cut(entry, "="); strings.HasPrefix(name, envPrefix) {
			if err := c.mergeVariable(name, value); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return c, nil
}

// Palettes returns the palettes by name. "official" is always among them.
func (c *Config) Palettes() (map[string]pixels.Palette, error) {
	var named map[string]pixels.Palette
	err := c.Section(palettes, &named)
	return named, err
}

func (c *Config) readDefaults(folders ...fs.FS) error {
	var all []byte
	for _, folder := range folders {
		if folder == nil {
			continue
		}
		names, _ := fs.Glob(folder, "*.yaml") // the pattern is well formed
		for _, name := range names {
			text, err := fs.ReadFile(folder, name)
			if err != nil {
				return err
			}
			all = append(append(all, text...), '\n')
		}
	}
	c.settings.SetConfigType("yaml")
	return c.settings.ReadConfig(bytes.NewReader(all))
}

func (c *Config) mergeFile(path string) error {
	user, err := readFile(path)
	if err != nil {
		return err
	}
	known := c.settings.AllKeys()
	for _, key := range slices.Sorted(slices.Values(user.AllKeys())) {
		if !slices.Contains(known, key) && !strings.HasPrefix(key, palettes+".") {
			return unknownKey(key, known)
		}
		if user.Get(key) == nil {
			return fmt.Errorf("%s has no value", key)
		}
	}
	return c.settings.MergeConfigMap(user.AllSettings())
}

func (c *Config) mergeVariable(name, value string) error {
	name = strings.ToLower(strings.TrimPrefix(name, envPrefix))
	section, rest, _ := strings.Cut(name, "_")
	if section == palettes && rest != "" {
		return c.set(palettes+"."+rest, value)
	}
	known, meant := c.settings.AllKeys(), c.settings.IsSet(section)
	for _, key := range known {
		flat := strings.ReplaceAll(key, ".", "_")
		if flat == name {
			return c.set(key, value)
		}
		_, tail, _ := strings.Cut(flat, "_")
		meant = meant || tail == rest
	}
	if meant {
		return unknownKey(name, known)
	}
	return nil // other programs use the prefix too
}

// set merges one key. viper's own Set would hide the rest of its section.
func (c *Config) set(key string, value any) error {
	one := viper.New()
	one.Set(key, value)
	return c.settings.MergeConfigMap(one.AllSettings())
}

// unknownKey suggests the known key that begins and ends most like key.
func unknownKey(key string, known []string) error {
	likeness := func(other string) (n int) {
		flat := strings.NewReplacer(".", "_")
		a, b := flat.Replace(key), flat.Replace(other)
		for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
			n++
		}
		for i := 1; i <= min(len(a), len(b)) && a[len(a)-i] == b[len(b)-i]; i++ {
			n++
		}
		return n
	}
	slices.Sort(known)
	nearest := slices.MaxFunc(known, func(a, b string) int { return likeness(a) - likeness(b) })
	return fmt.Errorf("unknown setting %q; the nearest is %q", key, nearest)
}
