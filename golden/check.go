package golden

import (
	"context"
	"errors"
	"fmt"
	"io"

	"arcparse/internal/jsonio"
	"arcparse/parse"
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
	c := comparison{games: games, records: games.NewReader(frames)}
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
	text    []byte
}

func (c *comparison) compare(record *parse.Record, answer string) {
	c.Steps++
	c.text = record.AppendJSON(c.text[:0])
	// These two say where and when a record was made, not what it shows.
	differences := jsonio.Missing(answer, string(c.text), "source", "schema")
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
	c.Report = append(c.Report, show(c.games, record, c.records.Frame(), answer, differences[0].Path)...)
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
