package golden

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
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
// contain its answer, and may have more keys.
func Check(games parse.Games, frames, answers *recording.Reader) (result Result, err error) {
	records := games.NewReader(frames)
	var text []byte
	for ; ; result.Steps++ {
		record, err := records.Next()
		answer, answerErr := answers.NextItem()
		for _, err := range []error{err, answerErr} {
			if err != nil && !errors.Is(err, io.EOF) {
				return result, err
			}
		}
		switch {
		case record == nil && answer == nil:
			return result, nil
		case record == nil || answer == nil:
			result.Wrong++
			result.Report = append(result.Report, fmt.Sprintf("step %d: the %s no more steps",
				result.Steps, map[bool]string{true: "recording has", false: "answers have"}[record == nil]))
			return result, nil
		case answer.Record == "":
			return result, recording.Fault(&answer.Step, errors.New("want a world record, got a frame"))
		}
		text = record.AppendJSON(text[:0])
		// These two say where and when a record was made, not what it shows.
		differences := jsonio.Missing(answer.Record, string(text), "source", "schema")
		if len(differences) == 0 {
			continue
		}
		if result.Wrong++; result.Wrong <= mostShown {
			for _, d := range differences {
				result.Report = append(result.Report, fmt.Sprintf("step %d: %s", record.Step, d))
			}
			result.Report = append(result.Report, show(games, record, records.Frame(), answer.Record, differences[0].Path)...)
		}
	}
}

// show draws the cells that a difference concerns, as expected and as recorded.
func show(games parse.Games, record *parse.Record, frame *pixels.Grid, answer, field string) []string {
	game, err := games.Named(record.Game)
	if err != nil || frame == nil {
		return nil
	}
	// Answers may lack what only drawing needs, which the record then supplies.
	var want, got any
	_ = json.Unmarshal([]byte(gjson.Get(answer, "world").Raw), &want) // both are valid JSON
	_ = json.Unmarshal(parse.AppendWorld(nil, record.World), &got)
	text, _ := json.Marshal(overlay(want, got))
	drawn := *frame
	if world, err := game.Decode(string(text)); err == nil {
		game.Draw(world, &drawn)
	}
	return picture.Compare("expected", "recorded", &drawn, frame, game.Place(record.World, strings.TrimPrefix(field, "world.")))
}

// overlay returns want, with the keys that only got has.
func overlay(want, got any) any {
	switch want := want.(type) {
	case map[string]any:
		extra, _ := got.(map[string]any)
		for key, value := range extra {
			if own, ok := want[key]; ok {
				value = overlay(own, value)
			}
			want[key] = value
		}
	case []any:
		items, _ := got.([]any)
		for i := range min(len(want), len(items)) {
			want[i] = overlay(want[i], items[i])
		}
	}
	return want
}
