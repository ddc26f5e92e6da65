// Package configs loads the settings: palettes, and each game's colours,
// geometry and sprites. The YAML files beside this one are the defaults.
package configs

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/spf13/viper"

	"arcparse/pixels"
)

//go:embed *.yaml
var defaults embed.FS

// palettes is the one section in which users choose the keys.
const palettes = "palettes"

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
		name, value, _ := strings.Cut(entry, "=")
		if err := c.mergeVariable(name, value); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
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
	// Each file has top-level keys of its own, so together they make one document.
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
			all = append(all, text...)
			all = append(all, '\n')
		}
	}
	c.settings.SetConfigType("yaml")
	return c.settings.ReadConfig(bytes.NewReader(all))
}
