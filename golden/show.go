package golden

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// show draws the cells that a difference concerns, as expected and as recorded.
// learned is what the answer draws, if it is a learned world.
func (c *comparison) show(record *parse.Record, answer string, learned *pixels.Grid, field string) []string {
	frame := c.records.Frame()
	game, err := c.games.Of(record)
	if err != nil || frame == nil {
		return nil
	}
	// An answer that cannot be drawn leaves two copies of the frame, which still show the field's place.
	expected := *frame
	if learned != nil {
		expected = *learned
	} else if world, err := game.Decode(completed(answer, record.World)); err == nil {
		game.Draw(world, &expected)
	}
	place := game.Place(record.World, strings.TrimPrefix(field, "world."))
	return picture.Compare("expected", "recorded", &expected, frame, place)
}

// completed returns the JSON of an answer's world. That may lack what only drawing
// needs, which is then taken from the world that was read.
func completed(answer string, read parse.World) string {
	var want, got any
	_ = json.Unmarshal([]byte(gjson.Get(answer, "world").Raw), &want) // both are valid JSON
	_ = json.Unmarshal(parse.AppendWorld(nil, read), &got)
	text, _ := json.Marshal(overlay(want, got))
	return string(text)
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
