package golden

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// mostShown bounds the steps whose differences are spelt out.
const mostShown = 5

// A Result is how a recording compares with its answers.
type Result struct {
	Steps, Wrong int
	Report       []string // lines about the first wrong steps
}

// Check holds each record of frames against the next of answers. A record must
// contain its answer, and may have more keys. With an error, the result is of the steps so far.
func Check(ctx context.Context, games parse.Games, frames, answers *recording.Reader) (Result, error) {
	c := comparison{games: games, records: games.WithoutRules().NewReader(frames), answers: games.NewDecoder()}
	for ctx.Err() == nil {
		record, err := c.records.Next()
		if err != nil && !errors.Is(err, io.EOF) {
			return c.Result, err
		}
		answer, err := answers.NextItem()
		if err != nil && !errors.Is(err, io.EOF) {
			return c.Result, err
		}
		if record == nil || answer == nil {
			c.end(record != nil, answer != nil)
			return c.Result, nil
		}
		if answer.Record == "" {
			return c.Result, recording.Fault(&answer.Step, errors.New("want a world record, got a frame"))
		}
		c.compare(record, answer.Record)
	}
	return c.Result, ctx.Err()
}

// A comparison is [Check] at work.
type comparison struct {
	Result
	games   parse.Games
	records *parse.Reader
	encoder parse.Encoder
	answers *parse.Decoder // of the learned ones, which build on each other
	text    []byte
}

func (c *comparison) compare(record *parse.Record, answer string) {
	c.Steps++
	c.text = c.encoder.Append(c.text[:0], record)
	if record.Learned && gjson.Get(answer, "world.builds_on").Raw == "0" {
		c.text = record.AppendJSON(c.text[:0]) // an answer may stand alone where a stream would not
	}
	// These say where and when a record was made, and what was expected, not what it shows.
	differences := jsonio.Missing(answer, string(c.text), "source", "schema", "surprise")
	expected := c.learnedFrame(record, answer)
	if len(differences) == 0 && expected != nil {
		differences = drawnDifferently(record, expected)
	}
	if len(differences) == 0 {
		return
	}
	c.Wrong++
	if c.Wrong > mostShown {
		return
	}
	for _, d := range differences {
		c.Report = append(c.Report, fmt.Sprintf("step %d: %s", record.Step, d))
	}
	c.Report = append(c.Report, c.show(record, answer, expected, differences[0].Path)...)
}

// learnedFrame returns what the answer to a learned record draws, or nil if it does not hold enough for that.
func (c *comparison) learnedFrame(record *parse.Record, answer string) *pixels.Grid {
	if !record.Learned {
		return nil
	}
	var decoded parse.Record
	if err := c.answers.Decode(answer, &decoded); err != nil {
		return nil
	}
	return drawing(&decoded)
}

// drawing returns what a record draws if its world is learned, or else nil.
func drawing(record *parse.Record) *pixels.Grid {
	learned, ok := record.World.(*world.World)
	if !ok {
		return nil
	}
	drawn := new(pixels.Grid)
	learned.Draw(drawn)
	return drawn
}

// drawnDifferently finds what containing an answer does not rule out. In a learned world,
// a key that only the record has may turn a piece or patch the terrain.
func drawnDifferently(record *parse.Record, expected *pixels.Grid) []jsonio.Difference {
	drawn := drawing(record)
	if drawn == nil || *drawn == *expected {
		return nil
	}
	wrong := drawn.Diff(expected)
	return []jsonio.Difference{{Path: "world", Want: "the same picture", Got: "another in " + wrong.Bounds().String()}}
}

// end is called when the records or the answers have run out. They should do so together.
func (c *comparison) end(recordsLeft, answersLeft bool) {
	switch {
	case recordsLeft:
		c.Wrong++
		c.Report = append(c.Report, fmt.Sprintf("step %d: the answers have no more steps", c.Steps))
	case answersLeft:
		c.Wrong++
		c.Report = append(c.Report, fmt.Sprintf("step %d: the recording has no more steps", c.Steps))
	}
}
