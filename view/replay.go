package view

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/objects"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/verify"
)

// A Replay writes the page of one input, step by step.
type Replay struct {
	games   parse.Games
	store   *store
	index   index
	places  []place
	runs    map[runKey]int // numbers, in the order of their first steps
	tracker objects.Tracker
	text    []byte
}

// An index is the last line of the data, from which the page finds the rest.
type index struct {
	Name    string               `json:"name"`
	Summary string               `json:"summary"`
	Palette []string             `json:"palette"`
	Steps   []int                `json:"steps"`
	Layers  []string             `json:"layers"` // from the bottom up
	Levels  []level              `json:"levels"`
	Marks   map[string][]int     `json:"marks"` // the places in Steps, by kind
	Games   []*verify.GameReport `json:"games"`
}

type level struct {
	From      int       `json:"from"`
	Completed arc.Count `json:"completed"`
}

// A step is what the page shows at one place. Its numbers are lines of the store.
type step struct {
	Record    int            `json:"record"`
	Root      string         `json:"root,omitempty"` // the key in the record under which regions name their fields
	Frame     int            `json:"frame"`
	Drawn     int            `json:"drawn,omitempty"`
	Expected  int            `json:"expected,omitempty"`
	Animation []int          `json:"animation,omitempty"`
	Layers    map[string]int `json:"layers,omitempty"`
	Verdict   int            `json:"verdict,omitempty"`
	Story     string         `json:"story,omitempty"` // what happened, in a game without rules
	Reasoning string         `json:"reasoning,omitempty"`
}

// New begins a page. Steps should come with their animation and reasoning.
func New(w io.Writer, name string, games parse.Games, colors pixels.Palette) *Replay {
	r := &Replay{games: games, store: newStore(w), runs: map[runKey]int{}, index: index{Name: name, Layers: []string{}, Marks: map[string][]int{}}}
	for c := range pixels.Color(pixels.Colors) {
		r.index.Palette = append(r.index.Palette, colors.Hex(c))
	}
	return r
}

// Steps returns the number of steps so far.
func (r *Replay) Steps() int { return len(r.places) }

// AddWorld adds a step of a game that has a typed world.
func (r *Replay) AddWorld(source *arc.Step, record *parse.Record, v *verify.Verdict) error {
	r.text = record.AppendJSON(r.text[:0])
	s := step{Record: r.store.put(r.text), Root: "world.", Verdict: r.verdict(v)}
	if game, err := r.games.Named(record.Game); err == nil && record.World != nil {
		var drawn pixels.Grid
		game.Draw(record.World, &drawn)
		s.Drawn, s.Layers = r.store.grid(&drawn), r.layers(game.Regions(record.World))
		for _, f := range v.Failures {
			if f.Expected != nil {
				game.Draw(f.Expected, &drawn)
				s.Expected = r.store.grid(&drawn)
			}
		}
	}
	return r.add(&s, source, &record.Header, len(v.Failures) > 0)
}

// AddObjects adds a step of any other game.
func (r *Replay) AddObjects(source *arc.Step) error {
	record := r.tracker.Step(source)
	r.text = record.AppendJSON(r.text[:0])
	s := step{Record: r.store.put(r.text), Layers: r.layers(record.Regions()), Story: string(record.AppendText(nil))}
	return r.add(&s, source, &record.Header, false)
}

func (r *Replay) add(s *step, source *arc.Step, h *arc.Header, failed bool) error {
	for i := range source.Animation {
		s.Animation = append(s.Animation, r.store.grid(&source.Animation[i]))
	}
	// A stored world has no frame but the one that it draws.
	if s.Frame, s.Reasoning = s.Drawn, source.Reasoning; source.Grid != nil {
		s.Frame = r.store.grid(source.Grid)
	}
	r.addPlace(r.put(s), h, failed)
	return r.store.err
}

func (r *Replay) put(value any) int {
	text, err := json.Marshal(value)
	r.store.err = cmp.Or(r.store.err, err)
	return r.store.put(text)
}

// verdict stores a verdict without its place, so that steps can share it.
func (r *Replay) verdict(v *verify.Verdict) int {
	return r.put(&verify.Verdict{Inferred: v.Inferred, Engine: v.Engine, Rules: v.Rules, Failures: v.Failures})
}

// layers stores each layer as a list of [field, box, text]. Most stay the same through a level.
func (r *Replay) layers(regions []pixels.Region) map[string]int {
	texts, lines := map[string][]byte{}, map[string]int{}
	for _, region := range regions {
		text := jsonio.String(append(texts[region.Layer], ",["...), region.Field)
		text = jsonio.String(append(region.Box.AppendJSON(append(text, ',')), ','), region.Text)
		if texts[region.Layer] = append(text, ']'); !slices.Contains(r.index.Layers, region.Layer) {
			r.index.Layers = append(r.index.Layers, region.Layer)
		}
	}
	for _, name := range r.index.Layers {
		if text := texts[name]; text != nil {
			text[0] = '['
			lines[name] = r.store.put(append(text, ']'))
		}
	}
	return lines
}

// Close ends the page with the report on its steps. It does not close the writer.
func (r *Replay) Close(report *verify.Report) error {
	r.index.Games, r.index.Summary = report.Games, plain.Count(r.Steps(), "step")
	if len(report.Games) > 0 {
		r.index.Summary = report.Summary()
	}
	r.layOut()
	r.put(&r.index)
	return r.store.close()
}
