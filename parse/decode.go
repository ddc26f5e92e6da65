package parse

import (
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/learn/world"
)

// A Decoder reads one stored record after another, for one goroutine.
type Decoder struct {
	games   Games
	headers jsonio.Decoder[Record]

	game   *Game // of the last world
	worlds worldDecoder
	last   World

	learned   world.Decoder
	histories runStates[world.History]

	extraRuns int // that only the worlds told of
}

// NewDecoder returns a decoder that has seen no record.
func (games Games) NewDecoder() *Decoder { return &Decoder{games: games} }

// An InvalidError is the cause when a stored world is well formed, but holds a
// value that no frame could show.
type InvalidError struct {
	Header  arc.Header
	Learned bool
	Err     error
}

func (e *InvalidError) Error() string { return "world." + e.Err.Error() }
func (e *InvalidError) Unwrap() error { return e.Err }

// Decode reads the next record, by this release or an earlier one, from valid JSON.
// Its world shares memory with later ones; see [Games.Clone].
func (d *Decoder) Decode(text string, record *Record) error {
	var err error
	*record, err = d.headers.Decode(text)
	if err != nil {
		return err
	}
	if record.Schema > arc.Schema {
		return fmt.Errorf("the record has schema %d, but this release reads up to %d; install a newer one",
			record.Schema, arc.Schema)
	}
	stored := record.Header
	record.Run += d.extraRuns

	// The world's type depends on the game, so its text is decoded after the header.
	worldText := d.headers.Text("world")
	if worldText == "null" {
		return nil
	}
	if err := d.useGame(record); err != nil {
		return err
	}
	if record.Learned {
		record.World, err = d.learned.Decode(worldText, d.histories.of(&stored))
	} else {
		record.World, err = d.worlds(worldText)
	}
	if err != nil {
		return jsonio.Within("world", err)
	}
	if err := record.World.Validate(); err != nil {
		return &InvalidError{Header: record.Header, Learned: record.Learned, Err: err}
	}
	if d.beginsAnew(record) {
		d.extraRuns++
		record.Run++
	}
	d.last = record.World
	return nil
}

func (d *Decoder) useGame(record *Record) error {
	if record.Game == "" && !record.Learned {
		return errors.New("game: is missing")
	}
	game, err := d.games.Of(record)
	if err != nil {
		return fmt.Errorf(`%w, and the record does not say "learned": true`, err)
	}
	if game == d.game {
		return nil
	}
	d.game = game
	d.worlds = d.game.worlds.newDecoder()
	d.last = nil
	return nil
}

// beginsAnew reports whether a record is the first of another run, though it does not
// say so. Golden answers number no runs, so there a RESET to another board begins one.
func (d *Decoder) beginsAnew(record *Record) bool {
	if record.Action != arc.Reset || d.last == nil {
		return false
	}
	return Incomplete(record.World) && !d.game.SameLevel(d.last, record.World)
}
