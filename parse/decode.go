package parse

import (
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/jsonio"
)

// A decoder reads one stored record after another, for one goroutine.
type decoder struct {
	games   Games
	headers jsonio.Decoder[Record]
	game    *Game // of the last world
	worlds  worldDecoder
	last    World
	newRuns int // in bare records, which do not number them
}

// An InvalidError is the cause when a stored world is well formed, but holds a
// value that no frame could show.
type InvalidError struct {
	Header arc.Header
	Err    error
}

func (e *InvalidError) Error() string { return "world." + e.Err.Error() }
func (e *InvalidError) Unwrap() error { return e.Err }

// decode reads the JSON of a record, by this release or an earlier one.
func (d *decoder) decode(text string, record *Record) (err error) {
	if *record, err = d.headers.Decode(text); err != nil {
		return err
	}
	if record.Schema > arc.Schema {
		return fmt.Errorf("the record has schema %d, but this release reads up to %d; install a newer one", record.Schema, arc.Schema)
	}
	record.Run += d.newRuns
	world := d.headers.Text("world")
	if world == "null" {
		return nil
	}
	if d.game == nil || d.game.Name != record.Game {
		if record.Game == "" {
			return errors.New("game: is missing")
		}
		if d.game, err = d.games.Named(record.Game); err != nil {
			return err
		}
		d.worlds, d.last = d.game.newDecoder(), nil
	}
	if record.World, err = d.worlds(world); err != nil {
		return jsonio.Within("world", err)
	}
	if err := record.World.Validate(); err != nil {
		return &InvalidError{record.Header, err}
	}
	if record.Action == arc.Reset && d.last != nil && Incomplete(record.World) && !d.game.sameLevel(d.last, record.World) {
		d.newRuns++
		record.Run++
	}
	d.last = record.World
	return nil
}

// Decode reads the JSON of one world, and validates it.
func (g *Game) Decode(text string) (World, error) {
	w, err := g.newDecoder()(text)
	if err != nil {
		return nil, err
	}
	return w, w.Validate()
}
