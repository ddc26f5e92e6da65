package term

// A term is written as the phrase of its op, with each slot filled in. The same phrases are
// read back from a game file, so one table serves both ways.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels"
)

// A slot is a part of a phrase that varies.
type slot struct {
	pattern string // a regular expression with no group that captures
	example string
	write   func(t Term) string
	read    func(t *Term, text string) error
}

const (
	number   = `\d+`
	stepText = `(?:up|down|left|right) \d+`
	shift    = stepText + `(?: and ` + stepText + `)?`
)

var slots = map[string]slot{
	"a":      small(fieldA),
	"b":      small(fieldB),
	"n":      {number, "2", func(t Term) string { return strconv.Itoa(int(t.N)) }, readN},
	"color":  choiceIn(fieldA, pixels.ColorNames[:]...),
	"color2": choiceIn(fieldB, pixels.ColorNames[:]...),
	"kind":   {"`[^`]+`", "`KIND`", func(t Term) string { return "`" + t.Name.Kind() + "`" }, readKind},
	"place":  {`\[ ?-?\d+ ?, ?-?\d+ ?\]`, "[0,0]", func(t Term) string { return t.Point().String() }, readPlace},
	"shift":  {shift, "up 1", func(t Term) string { return shiftText(t.Point()) }, readShift},
	"offset": {`(?:on|` + shift + ` from)`, "on", offsetText, readShift},
	"action": choice(actionNames()...),
	"veer":   choice("to the right of", "back from", "to the left of"),
	"axes":   choice("place", "row", "column"),
	"flip":   choice("left for right", "top for bottom"),
	"edge":   choice("top", "left side", "bottom", "right side"),
	"side":   choice("above", "right of", "below", "left of"),
	"half":   choice("upper", "right", "lower", "left"),
	"axis":   choice("up or down", "left or right"),
	"line":   choice("row", "column"),
	"angle":  choice("not at all", "clockwise", "round", "anticlockwise"),
	"times":  choiceIn(fieldA, "no times as far as", "as far as", "twice as far as"),
	"way": choice(
		"that way", "that way with left and right swapped", "that way with up and down swapped", "the opposite way"),
	"order": choice(
		"the longer way first", "up or down first", "sideways first", "sideways unless it is further up or down"),
}

func fieldA(t *Term) *int8 { return &t.A }
func fieldB(t *Term) *int8 { return &t.B }

func actionNames() (names []string) {
	for id := range arc.Action7 + 1 {
		names = append(names, id.String())
	}
	names[arc.UnknownAction] = "unknown"
	return names
}

// choice returns a slot for one of some words, whose index is the term's N.
func choice(words ...string) slot {
	return slot{
		pattern: "(?:" + strings.Join(words, "|") + ")",
		example: words[len(words)-1],
		write:   func(t Term) string { return words[t.N] },
		read: func(t *Term, text string) error {
			t.N = int32(indexOf(words, text))
			return nil
		},
	}
}

// choiceIn is [choice] for another field of the term.
func choiceIn(field func(*Term) *int8, words ...string) slot {
	s := choice(words...)
	s.write = func(t Term) string { return words[*field(&t)] }
	s.read = func(t *Term, text string) error {
		*field(t) = int8(indexOf(words, text))
		return nil
	}
	return s
}

func indexOf(words []string, word string) int {
	return slices.IndexFunc(words, func(other string) bool { return strings.EqualFold(other, word) })
}

func small(field func(*Term) *int8) slot {
	return slot{
		pattern: number,
		example: "2",
		write:   func(t Term) string { return strconv.Itoa(int(*field(&t))) },
		read:    func(t *Term, text string) error { return readSmall(field(t), text) },
	}
}

func readSmall(into *int8, text string) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 8)
	if err != nil {
		return fmt.Errorf("%.20s is beyond the limit of %d", text, math.MaxInt8)
	}
	*into = int8(n)
	return nil
}

func readN(t *Term, text string) error {
	var n int8
	err := readSmall(&n, text)
	t.N = int32(n)
	return err
}

func readKind(t *Term, text string) error {
	t.Name = KindName(strings.Trim(text, "`"))
	return nil
}

func readPlace(t *Term, text string) error {
	row, col, _ := strings.Cut(strings.Trim(text, "[]"), ",")
	return errors.Join(readSmall(&t.A, row), readSmall(&t.B, col))
}

func shiftText(by pixels.Point) string {
	var parts []string
	add := func(n int, less, more string) {
		if n < 0 {
			parts = append(parts, fmt.Sprint(less, " ", -n))
		} else if n > 0 {
			parts = append(parts, fmt.Sprint(more, " ", n))
		}
	}
	add(by.Row, "up", "down")
	add(by.Col, "left", "right")
	if parts == nil {
		return "up 0"
	}
	return strings.Join(parts, " and ")
}

func offsetText(t Term) string {
	if t.Point() == (pixels.Point{}) {
		return "on"
	}
	return shiftText(t.Point()) + " from"
}

func readShift(t *Term, text string) error {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		var err error
		switch word {
		case "up":
			err = readSmall(&t.A, "-"+words[i+1])
		case "down":
			err = readSmall(&t.A, words[i+1])
		case "left":
			err = readSmall(&t.B, "-"+words[i+1])
		case "right":
			err = readSmall(&t.B, words[i+1])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// fill returns a phrase with its fixed text and its slots each put through a function.
func fill(phrase string, fixed func(string) string, varying func(slot) string) string {
	var b strings.Builder
	for {
		text, rest, ok := strings.Cut(phrase, "{")
		b.WriteString(fixed(text))
		if !ok {
			return b.String()
		}
		var name string
		name, phrase, _ = strings.Cut(rest, "}")
		b.WriteString(varying(slots[name]))
	}
}

func asItIs(text string) string { return text }

// String words the term.
func (t Term) String() string {
	return fill(specs[t.Op].phrase, asItIs, func(s slot) string { return s.write(t) })
}

// Split words the term in two parts. The second is the kind, colour or action that it ends with, or else empty.
func (t Term) Split() (opening, ending string) {
	for _, name := range [...]string{"kind", "color", "action"} {
		if strings.HasSuffix(specs[t.Op].phrase, "{"+name+"}") {
			ending = slots[name].write(t)
		}
	}
	return strings.TrimSuffix(t.String(), ending), ending
}

// A reader reads the phrases of one op.
type reader struct {
	op      Op
	pattern *regexp.Regexp
	slots   []slot
	example string
}

var readers = sync.OnceValue(func() (all []reader) {
	for op, s := range specs {
		if s.phrase == "" || s.traits&Layout != 0 {
			continue
		}
		r := reader{op: Op(op), example: fill(s.phrase, asItIs, func(s slot) string { return s.example })}
		pattern := fill(s.phrase, regexp.QuoteMeta, func(s slot) string {
			r.slots = append(r.slots, s)
			return "(" + s.pattern + ")"
		})
		r.pattern = regexp.MustCompile(`(?i)^` + pattern + `\.?$`)
		all = append(all, r)
	}
	return all
})

// Parse reads a phrase of the terms that wanted picks, in any letter case and spacing.
// The name in the result is that of a kind, also where the term needs a picture.
func Parse(phrase string, wanted func(Term) bool) (Term, error) {
	phrase = strings.Join(strings.Fields(phrase), " ")
	for _, r := range readers() {
		t := r.op.Plain()
		parts := r.pattern.FindStringSubmatch(phrase)
		if parts == nil || !wanted(t) {
			continue
		}
		for i, s := range r.slots {
			if err := s.read(&t, parts[i+1]); err != nil {
				return t, err
			}
		}
		return t, t.checkNumbers()
	}
	const longest = 100
	near := plain.Nearest(phrase[:min(len(phrase), longest)], Examples(wanted), strings.ToLower)
	return Term{}, fmt.Errorf("%.*q is no phrase that is known here; the nearest is like %q", longest, phrase, near)
}

// The most that facts count.
const (
	LongestBeat  = 4
	LongestWait  = 12
	LongestTrail = 8
)

// checkNumbers reports an error if a term has a number that it never has in play.
func (t Term) checkNumbers() error {
	within := func(n, least, most int) error {
		if n < least || n > most {
			return fmt.Errorf("in %q, %d must be from %d to %d", t, n, least, most)
		}
		return nil
	}
	switch t.Op {
	case Beat:
		return cmp.Or(within(int(t.B), 2, LongestBeat), within(int(t.A), 1, int(t.B)))
	case Lull:
		return within(int(t.N), 1, LongestWait)
	case Waited:
		return within(int(t.N), 2, LongestWait)
	case HasTurns:
		return within(int(t.N), 1, 3)
	case AppearOnTrail:
		return within(int(t.N), 2, LongestTrail+1)
	default:
		return nil
	}
}

// Examples returns a phrase for each op that wanted picks, and that a game file can hold.
func Examples(wanted func(Term) bool) (phrases []string) {
	for _, r := range readers() {
		if wanted(r.op.Plain()) {
			phrases = append(phrases, r.example)
		}
	}
	return phrases
}
