package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/configs"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// settings is what the config, the environment and --palette come to.
type settings struct {
	games    parse.Games
	palettes map[string]pixels.Palette // that pictures are read in
	colors   pixels.Palette            // that pictures are drawn in
}

func (a *app) loadSettings() error {
	if a.inputScale != 0 && !(a.inputScale >= 1) {
		return fmt.Errorf("--input-scale is at least 1, not %v", a.inputScale)
	}
	config, err := configs.Load(configs.Sources{File: a.configFile, Environ: a.environ})
	if err != nil {
		return err
	}
	if a.games, err = parse.NewGames(config); err != nil {
		return err
	}
	if a.palettes, err = config.Palettes(); err != nil {
		return err
	}
	if a.colors = a.palettes["official"]; a.palette == "" {
		return nil
	}
	name := strings.ReplaceAll(strings.ToLower(a.palette), "arc-1", "arc1")
	var known bool
	if a.colors, known = a.palettes[name]; !known {
		name = "--palette"
		if err := a.colors.UnmarshalText([]byte(a.palette)); err != nil {
			return fmt.Errorf("--palette is not one of %s, and %w", strings.Join(slices.Sorted(maps.Keys(a.palettes)), ", "), err)
		}
	}
	a.palettes = map[string]pixels.Palette{name: a.colors}
	return nil
}

// forPictures adds to options what reading pictures and video takes.
func (a *app) forPictures(options recording.Options) recording.Options {
	options.Palettes, options.Settle, options.Redraw = a.palettes, a.settle, a.games.Redraw
	options.Frames, options.Scale = a.frames, a.inputScale
	return options
}
