package view

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/objects"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
	"arcparse/verify"
)

// A Replay writes the page of one input, step by step.
type Replay struct {
	games   parse.Games
	encoder parse.Encoder
	checker *verify.Checker // for games with an engine
	tracker objects.Tracker // which tells the story of all others
	inexact int             // the steps of those that do not draw back

	store  *store
	index  index
	places []place
	runs   map[runKey]int // numbers, in the order of their first steps
	text   []byte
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
	Story     string         `json:"story,omitempty"` // what happened, in a learned game
	Reasoning string         `json:"reasoning,omitempty"`
}

// New begins a page, under a name and in some colours.
func New(w io.Writer, name string, games parse.Games, colors pixels.Palette) *Replay {
	r := &Replay{
		games:   games,
		checker: verify.New(games).NewChecker(),
		tracker: objects.Tracker{Learning: games.Learning().Options},
		store:   newStore(w),
		index:   index{Name: name, Layers: []string{}, Marks: map[string][]int{}},
		runs:    map[runKey]int{},
	}
	for c := range pixels.Color(pixels.Colors) {
		r.index.Palette = append(r.index.Palette, colors.Hex(c))
	}
	return r
}

// CheckWith checks the steps with another verifier, such as one that has a user's model. It must come before them.
func (r *Replay) CheckWith(v *verify.Verifier) { r.checker = v.NewChecker() }

// Steps returns the number of steps so far.
func (r *Replay) Steps() int { return len(r.places) }

// Failed returns the number of steps so far that fail a check.
func (r *Replay) Failed() int { return r.checker.Report().Failed + r.inexact }

// AddNext checks the next step of records, and adds it to the page. The steps should
// have been opened with their animation and reasoning. It returns io.EOF after the
// last, a [*recording.Error] if the input is bad, and any other error if the page is.
func (r *Replay) AddNext(records *parse.Reader) error {
	record, verdict, err := r.checker.Next(records)
	// A game without an engine gets no verdict, but is shown all the same.
	if err != nil && !errors.Is(err, verify.ErrNoEngine) {
		return err
	}
	if parse.Incomplete(record.World) {
		return recording.Fault(records.Step(), parse.ErrIncomplete)
	}
	return r.addWorld(records.Step(), record, verdict)
}

// addWorld adds a record. Its verdict is nil if the game has no engine.
func (r *Replay) addWorld(source *arc.Step, record *parse.Record, v *verify.Verdict) error {
	r.text = r.encoder.Append(r.text[:0], record)
	s := step{Record: r.store.put(r.text), Root: "world."}
	game, _ := r.games.Of(record) // which gave the world, if there is one
	var drawn *pixels.Grid
	var regions []pixels.Region
	if record.World != nil {
		drawn = game.Frame(record.World)
		s.Drawn = r.store.grid(drawn)
		regions = game.Regions(record.World)
	}
	if v == nil || record.Learned {
		regions = r.tell(&s, source, record, drawn, regions)
	}
	s.Layers = r.layers(regions)
	if v == nil {
		if record.Fails() {
			r.inexact++
		}
		return r.add(&s, source, &record.Header, record.Fails())
	}
	s.Verdict = r.verdict(v)
	for _, f := range v.Failures {
		if f.Expected != nil && record.World != nil {
			s.Expected = r.store.grid(game.Frame(f.Expected))
		}
		if f.ExpectedFrame != nil {
			s.Expected = r.store.grid(f.ExpectedFrame)
		}
	}
	return r.add(&s, source, &record.Header, len(v.Failures) > 0)
}

func (r *Replay) add(s *step, source *arc.Step, h *arc.Header, failed bool) error {
	s.Reasoning = source.Reasoning
	for i := range source.Animation {
		s.Animation = append(s.Animation, r.store.grid(&source.Animation[i]))
	}
	// A stored world has no frame but the one that it draws.
	s.Frame = s.Drawn
	if source.Grid != nil {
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
	texts := map[string][]byte{}
	for _, region := range regions {
		texts[region.Layer] = appendRegion(texts[region.Layer], region)
		if !slices.Contains(r.index.Layers, region.Layer) {
			r.index.Layers = append(r.index.Layers, region.Layer)
		}
	}
	lines := map[string]int{}
	// Going by the index, not by the map, gives the same page on every run.
	for _, name := range r.index.Layers {
		if text, ok := texts[name]; ok {
			lines[name] = r.store.put(append(text, ']'))
		}
	}
	return lines
}

// appendRegion adds a region to a JSON list that is not closed yet, or begins one.
func appendRegion(list []byte, region pixels.Region) []byte {
	if len(list) == 0 {
		list = append(list, '[')
	} else {
		list = append(list, ',')
	}
	list = jsonio.String(append(list, '['), region.Field)
	list = region.Box.AppendJSON(append(list, ','))
	list = jsonio.String(append(list, ','), region.Text)
	return append(list, ']')
}

// Close ends the page with the report on its steps. It does not close the writer.
func (r *Replay) Close() error {
	report := r.checker.Report()
	r.index.Games = report.Games
	r.index.Summary = plain.Count(r.Steps(), "step")
	if len(report.Games) > 0 {
		r.index.Summary = report.Summary()
	}
	r.layOut()
	r.put(&r.index)
	return r.store.close()
}
