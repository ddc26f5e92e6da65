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

	game   *Game // of the last world
	worlds worldDecoder
	last   World

	extraRuns int // that only the worlds told of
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
func (d *decoder) decode(text string, record *Record) error {
	var err error
	*record, err = d.headers.Decode(text)
	if err != nil {
		return err
	}
	if record.Schema > arc.Schema {
		return fmt.Errorf("the record has schema %d, but this release reads up to %d; install a newer one",
			record.Schema, arc.Schema)
	}
	record.Run += d.extraRuns

	// The world's type depends on the game, so its text is decoded after the header.
	worldText := d.headers.Text("world")
	if worldText == "null" {
		return nil
	}
	if err := d.useGame(record.Game); err != nil {
		return err
	}
	record.World, err = d.worlds(worldText)
	if err != nil {
		return jsonio.Within("world", err)
	}
	if err := record.World.Validate(); err != nil {
		return &InvalidError{record.Header, err}
	}
	if d.beginsAnew(record) {
		d.extraRuns++
		record.Run++
	}
	d.last = record.World
	return nil
}

func (d *decoder) useGame(name string) error {
	if d.game != nil && d.game.Name == name {
		return nil
	}
	if name == "" {
		return errors.New("game: is missing")
	}
	var err error
	d.game, err = d.games.Named(name)
	if err != nil {
		return err
	}
	d.worlds = d.game.worlds.newDecoder()
	d.last = nil
	return nil
}

// beginsAnew reports whether a record is the first of another run, though it does not
// say so. Golden answers number no runs, so there a RESET to another board begins one.
func (d *decoder) beginsAnew(record *Record) bool {
	if record.Action != arc.Reset || d.last == nil {
		return false
	}
	return Incomplete(record.World) && !d.game.SameLevel(d.last, record.World)
}
