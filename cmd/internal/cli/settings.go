package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcparse/configs"
	"arcparse/learn"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// settings is what the config, the environment, --palette and --game come to.
type settings struct {
	games    parse.Games
	learning learn.Options             // that every learner starts from
	palettes map[string]pixels.Palette // that pictures are read in
	colors   pixels.Palette            // that pictures are drawn in
}

func (a *app) loadSettings() error {
	isValidScale := a.inputScale == 0 || a.inputScale >= 1 // which NaN is not
	if !isValidScale {
		return fmt.Errorf("--input-scale is at least 1, not %v", a.inputScale)
	}
	config, err := configs.Load(configs.Sources{File: a.configFile, Environ: a.Environ})
	if err != nil {
		return err
	}
	a.learning, err = a.game.load()
	if err != nil {
		return err
	}
	a.games, err = parse.NewGames(config)
	if err != nil {
		return err
	}
	a.games = a.games.WithLearning(parse.Learning{
		Options: a.learning, Always: a.learned || a.game.path != "", Rules: a.game.rules(), NoRules: a.noRules,
	})
	a.palettes, err = config.Palettes()
	if err != nil {
		return err
	}
	return a.choosePalette()
}

// choosePalette narrows the palettes to that of --palette, which is a name or 16 colours.
func (a *app) choosePalette() error {
	if a.palette == "" {
		a.colors = a.palettes["official"]
		return nil
	}
	name := strings.ReplaceAll(strings.ToLower(a.palette), "arc-1", "arc1")
	colors, known := a.palettes[name]
	if !known {
		name = "--palette" // as messages will call it
		if err := colors.UnmarshalText([]byte(a.palette)); err != nil {
			names := slices.Sorted(maps.Keys(a.palettes))
			return fmt.Errorf("--palette is not one of %s, and %w", strings.Join(names, ", "), err)
		}
	}
	a.colors = colors
	a.palettes = map[string]pixels.Palette{name: colors}
	return nil
}

// forPictures adds to options what reading pictures and video takes.
func (a *app) forPictures(options recording.Options) recording.Options {
	options.Palettes = a.palettes
	options.Settle = a.settle
	options.Redraw = a.games.Redraw
	options.Frames = a.frames
	options.Scale = a.inputScale
	return options
}
