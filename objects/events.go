package objects

import (
	"cmp"
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// Events is all that happened to the board in one step. One piece may be in several
// lists, such as Moves and Turned. Each list is in reading order.
type Events struct {
	// Scrolled is how far the view moved over the level, or nil. What stands still in
	// the level moves the other way on the screen.
	Scrolled  *pixels.Point `json:"scrolled,omitempty"`
	Moves     []Move        `json:"moves"`
	Appeared  []Event       `json:"appeared"`
	Vanished  []Event       `json:"vanished"`
	Turned    []Event       `json:"turned"` // or mirrored
	Recolored []Event       `json:"recolored"`
	Reshaped  []Event       `json:"reshaped"`
	Hidden    []Event       `json:"hidden"` // under other pieces, or off screen
	Uncovered []Event       `json:"uncovered"`
	Repainted []Event       `json:"repainted"` // patches of terrain
}

// A Move is a piece that is now somewhere else on the screen.
type Move struct {
	Box   pixels.Box   `json:"box"` // where the whole piece now is
	By    pixels.Point `json:"by"`
	Thing int          `json:"thing"` // the piece's id
	Kind  string       `json:"kind"`
	Parts []int        `json:"parts"` // the objects that have pixels in it
	// WasBox is where it was, if that was a box of another size.
	WasBox *pixels.Box `json:"was_box,omitempty"`
}

// An Event is something else that happened to a piece, or to a patch of terrain.
type Event struct {
	// ID is the object that makes up most of it.
	ID int `json:"id"`
	// Color is that object's, or the new colour where Was is set.
	Color int        `json:"color"`
	Box   pixels.Box `json:"box"`
	Was   *int       `json:"was,omitempty"`   // the colour before, of most of the pixels that took another
	Thing int        `json:"thing,omitempty"` // the piece's id
	Kind  string     `json:"kind,omitempty"`
	How   How        `json:"how,omitempty"`
	// WasBox is where a piece that turned or changed was, if that was another box.
	WasBox *pixels.Box `json:"was_box,omitempty"`
}

// An eventList is one of the lists of [Events], with its key in JSON.
type eventList struct {
	key    string
	events *[]Event
}

func (e *Events) lists() [8]eventList {
	return [...]eventList{
		{"appeared", &e.Appeared},
		{"vanished", &e.Vanished},
		{"turned", &e.Turned},
		{"recolored", &e.Recolored},
		{"reshaped", &e.Reshaped},
		{"hidden", &e.Hidden},
		{"uncovered", &e.Uncovered},
		{"repainted", &e.Repainted},
	}
}

// clearEvents empties the lists, and keeps their memory.
func (e *Events) clearEvents() {
	e.Scrolled = nil
	e.Moves = e.Moves[:0]
	for _, list := range e.lists() {
		*list.events = (*list.events)[:0]
	}
}

// tell lists what a transition between two sights came to.
func (e *Events) tell(change *transition, before, now *sight) {
	if change.scroll != (pixels.Point{}) {
		e.Scrolled = new(change.scroll)
	}
	for i := range change.fates {
		e.tellFate(&change.fates[i], before, now)
	}
	for patch := range patches(change.repainted) {
		event := now.eventAt(&patch)
		event.Was = new(before.mainObject(&patch).Color)
		e.Repainted = append(e.Repainted, event)
	}
	slices.SortStableFunc(e.Moves, func(a, b Move) int { return readingOrder(a.Box, b.Box) })
	for _, list := range e.lists() {
		slices.SortStableFunc(*list.events, func(a, b Event) int { return readingOrder(a.Box, b.Box) })
	}
}

func (e *Events) tellFate(f *fate, before, now *sight) {
	switch {
	case f.Now == nil && f.Hidden:
		e.Hidden = append(e.Hidden, before.eventOf(f.Was))
	case f.Now == nil:
		e.Vanished = append(e.Vanished, before.eventOf(f.Was))
	case f.Was == nil && f.Hidden:
		e.Uncovered = append(e.Uncovered, now.eventOf(f.Now))
	case f.Was == nil:
		e.Appeared = append(e.Appeared, now.eventOf(f.Now))
	default:
		e.tellDifference(f, now)
	}
}

// tellDifference tells of a piece that shows in both frames.
func (e *Events) tellDifference(f *fate, now *sight) {
	box := f.Now.Box()
	wasBox := f.Was.Box()
	if f.by != (pixels.Point{}) {
		move := Move{Box: box, By: f.by, Thing: f.Now.ID, Kind: f.Now.Look.Kind, Parts: now.partsOf(f.Now.ID)}
		if wasBox.Move(f.by) != box {
			move.WasBox = &wasBox
		}
		e.Moves = append(e.Moves, move)
	}
	if f.difference == (difference{by: f.by}) {
		return
	}
	event := now.eventOf(f.Now)
	if wasBox != box {
		event.WasBox = &wasBox
	}
	if f.turn != "" {
		e.Turned = append(e.Turned, event.with(f.turn))
	}
	if f.reshape != "" {
		e.Reshaped = append(e.Reshaped, event.with(f.reshape))
	}
	if f.recolored() {
		event.Color = int(f.to)
		event.Was = new(int(f.from))
		e.Recolored = append(e.Recolored, event)
	}
}

func (e Event) with(how How) Event {
	e.How = how
	return e
}

// eventOf returns an event that names a piece of this sight.
func (s *sight) eventOf(p *world.Piece) Event {
	shown := s.shown(p)
	if shown.Empty() {
		shown.Set(p.Box())
	}
	event := s.eventAt(&shown)
	event.Box = p.Box()
	event.Thing = p.ID
	event.Kind = p.Look.Kind
	return event
}

// eventAt returns an event that names some pixels of this sight.
func (s *sight) eventAt(m *pixels.Mask) Event {
	o := s.mainObject(m)
	return Event{ID: o.ID, Color: o.Color, Box: m.Bounds()}
}

func readingOrder(a, b pixels.Box) int { return cmp.Or(a.Top-b.Top, a.Left-b.Left) }
