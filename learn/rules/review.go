package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Review says how a step went against the rules.
type Review struct {
	// Unchecked is the reason why the rules do not account for the step, or "" if they
	// do: then either they gave its frame, or one of Checks has failed.
	Unchecked string
	// Checks has one for each rule that spoke of the step.
	Checks []Check
	// Expected is the frame that they gave, or nil.
	Expected *pixels.Grid
	// Surprise is nil unless another frame came.
	Surprise *Surprise

	wrong pixels.Mask // in Expected
}

// The reasons why rules do not account for a step.
const (
	FirstFrame  = "it is the first frame of its run"
	StepsMissed = "steps before it are missing"
	IsReset     = "the action is RESET"
	NoAction    = "its action was not recorded"
	IsOver      = "the game was over"
	EndsLevel   = "it ends a level or the game"
	NoEnding    = "a rule expects an ending that the recording would not show"
	NoRule      = "no rule covers it"
	NotAll      = "no rule covers some of what changed"
)

// A Check is what became of one rule in one step.
type Check struct {
	Rule string
	// Acted says that it changed something, or said that nothing would. If not, it was only blocked.
	Acted bool
	// Failure is nil if it held.
	Failure *Difference
}

// A Surprise is a step that did not go as predicted.
type Surprise struct {
	// Sure says that the prediction was called so.
	Sure bool `json:"sure"`
	// Rules names those that made the prediction.
	Rules []string `json:"rules"`
	// Pixels counts those that were wrong, and Box holds them.
	Pixels int        `json:"pixels"`
	Box    pixels.Box `json:"box"`
	// Differences has the first few things that went otherwise.
	Differences []Difference `json:"differences"`
}

// AppendKey appends a comma, the key "surprise" and s as JSON, unless s is nil.
func (s *Surprise) AppendKey(dst []byte) []byte {
	if s == nil {
		return dst
	}
	text, _ := json.Marshal(s) // which holds nothing that could fail
	return append(append(dst, `,"surprise":`...), text...)
}

// Clone returns a copy of s, which may be nil, that shares no memory with it.
func (s *Surprise) Clone() *Surprise {
	if s == nil {
		return nil
	}
	clone := *s
	clone.Rules = slices.Clone(s.Rules)
	clone.Differences = slices.Clone(s.Differences)
	return &clone
}

// A Difference is what was expected of a piece, or of the board, and what came.
type Difference struct {
	// ID and Kind are those of the piece. A new one has no id here, and the board has neither.
	ID       int    `json:"id,omitempty"`
	Kind     string `json:"kind,omitempty"`
	Expected string `json:"expected"`
	Seen     string `json:"seen"`
}

// Subject words what the difference is about.
func (d *Difference) Subject() string {
	switch {
	case d.ID > 0:
		return fmt.Sprintf("%s #%d", d.Kind, d.ID)
	case d.Kind != "":
		return d.Kind
	default:
		return "the board"
	}
}

// mostDifferences keeps the record of a bewildering step short.
const mostDifferences = 4

// Explains reports whether the rules gave the step's frame.
func (r *Review) Explains() bool { return r.Unchecked == "" && r.Surprise == nil }

// ExpectedBeside returns the frame that the rules gave, with the bars of the one that came.
func (r *Review) ExpectedBeside(seen *pixels.Grid) *pixels.Grid {
	frame := *seen
	frame.PaintFrom(&r.wrong, r.Expected)
	return &frame
}

// Fails reports whether some rule did.
func (r *Review) Fails() bool {
	return slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Failure != nil })
}

func (l *lesson) review() Review {
	f := l.forecast
	r := Review{Expected: f.expected(), wrong: l.outcome.Wrong(f.expected(), f.turn.Board)}
	wrong := l.outcome.Wrong(f.frame, f.turn.Board)
	for _, c := range f.claims {
		r.add(l.check(c, &wrong))
	}
	if f.ending != nil {
		r.add(checkEnding(f.ending, term.Term{}))
	}
	if !r.wrong.Empty() && !f.unknown {
		r.Surprise = l.surprise(&r.wrong)
	}
	switch {
	case r.Fails():
	case f.claims == nil:
		r.Unchecked = NoRule
	case !l.isExact:
		r.Unchecked = NotAll
	}
	return r
}

// add adds a check, or joins it to that of the same rule on another piece.
func (r *Review) add(check Check) {
	i := slices.IndexFunc(r.Checks, func(c Check) bool { return c.Rule == check.Rule })
	if i < 0 {
		r.Checks = append(r.Checks, check)
		return
	}
	r.Checks[i].Acted = r.Checks[i].Acted || check.Acted
	if r.Checks[i].Failure == nil {
		r.Checks[i].Failure = check.Failure
	}
}

func checkEnding(rule *induce.Rule, seen term.Term) Check {
	check := Check{Rule: rule.Name, Acted: true}
	if seen != rule.Effect {
		check.Failure = &Difference{Expected: rule.Effect.String(), Seen: "the level goes on"}
		if seen != (term.Term{}) {
			check.Failure.Seen = seen.String()
		}
	}
	return check
}

// check holds a claim against a step in which some pixels of the forecast were wrong.
func (l *lesson) check(c claim, wrong *pixels.Mask) Check {
	check := Check{Rule: c.rule.Name, Acted: !c.blocked}
	concerned := l.forecast.pixelsOf(c)
	concerned.Keep(wrong)
	switch {
	case concerned.Empty():
	case c.piece >= 0:
		check.Failure = l.differenceOf(c.piece, c.rule.Effect.Topic().Op)
	case !slices.Contains(l.told, c.rule.Effect):
		check.Failure = &Difference{Expected: c.rule.Effect.String(), Seen: l.changeText()}
	}
	return check
}

// differenceOf returns how a piece of the forecast went otherwise on any of some topics, or nil.
func (l *lesson) differenceOf(piece int, topics ...term.Op) *Difference {
	p := &l.forecast.turn.Board.Pieces[piece]
	index := l.turn.Board.IndexOf(p.ID)
	// A piece that was cut out anew is not the one that the rule spoke of.
	if index < 0 || l.outcome.Fates[index].Unseen {
		return nil
	}
	fate := l.outcome.Fates[index]
	was := l.turn.Board.Pieces[index].Sprite.Art
	shift, art := l.forecast.plan.Shifts[piece], l.forecast.plan.Arts[piece]
	if art == p.Sprite.Art {
		art = was
	}
	isWrong := slices.Contains(topics, term.Place) && shift != fate.Shift ||
		slices.Contains(topics, term.Look) && art != fate.Art()
	if !isWrong {
		return nil
	}
	d := &Difference{ID: p.ID, Kind: p.Kind.Kind(), Expected: fateText(was, shift, art)}
	d.Seen = fateText(was, fate.Shift, fate.Art())
	if d.Seen == d.Expected {
		d.Seen += ", but another"
	}
	return d
}

// fateText words what becomes of a piece that had some art.
func fateText(was shape.Art, shift pixels.Point, art shape.Art) string {
	if art == (shape.Art{}) {
		return "vanishes"
	}
	var parts []string
	if shift != (pixels.Point{}) {
		parts = append(parts, term.Move.At(shift).String())
	}
	if art != was {
		parts = append(parts, "takes a new look")
	}
	if parts == nil {
		return "stays"
	}
	return strings.Join(parts, " and ")
}

func (l *lesson) changeText() string { return pixelsText(l.outcome.ChangedPixels()) }

func pixelsText(changed *pixels.Mask) string {
	if changed.Empty() {
		return "nothing changes"
	}
	return fmt.Sprintf("pixels change in %v", changed.Bounds())
}

func (l *lesson) surprise(wrong *pixels.Mask) *Surprise {
	f := l.forecast
	was := f.turn.Board
	s := &Surprise{Sure: f.sure, Rules: f.ruleNames(), Pixels: wrong.Count(), Box: wrong.Bounds()}
	if *f.expected() == f.byPieces {
		s.Differences = l.differences()
	}
	if s.Differences == nil {
		expected := f.expected().Diff(was.Frame())
		s.Differences = []Difference{{Expected: pixelsText(&expected), Seen: l.changeText()}}
	}
	s.Differences = s.Differences[:min(len(s.Differences), mostDifferences)]
	return s
}

// differences returns how pieces went otherwise than the rules on pieces said.
func (l *lesson) differences() (all []Difference) {
	f := l.forecast
	for i := 0; i < len(f.turn.Board.Pieces) && len(all) < mostDifferences; i++ {
		d := l.differenceOf(i, term.Place, term.Look)
		if d != nil {
			all = append(all, *d)
		}
	}
	const absent = "does not appear"
	appears := func(born board.Birth) string { return fmt.Sprint("appears at ", born.At) }
	for _, born := range f.plan.Births {
		if !l.outcome.Shows(born) {
			all = append(all, Difference{Kind: born.Picture.Kind(), Expected: appears(born), Seen: absent})
		}
	}
	for _, born := range l.outcome.Births {
		if !slices.Contains(f.plan.Births, born) {
			all = append(all, Difference{Kind: born.Picture.Kind(), Expected: absent, Seen: appears(born)})
		}
	}
	return all
}
