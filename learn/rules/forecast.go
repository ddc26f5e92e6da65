package rules

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A forecast is what the rules say of a turn.
type forecast struct {
	turn *board.Turn
	// plan is what the rules on pieces say, and byPieces its frame.
	plan      *board.Plan
	byPieces  pixels.Grid
	piecesAct bool // whether that changes anything
	// whole is the rule that speaks of the whole board, or nil. It goes before those on pieces.
	whole *induce.Rule

	frame   *pixels.Grid
	claims  []claim      // of the rules that led to frame
	guessed bool         // whether frame shows terrain that was never seen
	ending  *induce.Rule // that says that the level ends, or nil
	unknown bool         // whether the action is new, and no rule speaks of it
	calm    *induce.Rule // that says that nothing happens, or nil
	judgement
}

// A claim is what a rule says of one piece, or of the step.
type claim struct {
	rule  *induce.Rule
	piece int // or -1
	// blocked says that the piece stays where it is, as one of the rule's exceptions is in its way.
	// With wary, that is only feared.
	blocked, wary bool
}

func factsOf(t *board.Turn, piece int) induce.Facts {
	if piece < 0 {
		return induce.Facts{Shared: t.Shared}
	}
	return induce.Facts{Shared: t.SharedWith(piece), Own: t.Own[piece]}
}

// ruling returns the rule that has its way on a topic, or nil. That is the last that fits,
// but one lucky hit does not put a rule before one that is proven.
func ruling(rules []*induce.Rule, topic term.Term, facts induce.Facts) (best *induce.Rule) {
	for _, r := range rules {
		if r.Effect.Topic() == topic && r.Fits(facts, 0) && (best == nil || r.IsProven() || !best.IsProven()) {
			best = r
		}
	}
	return best
}

// forecast applies the rules to an action on a board.
func (m *Model) forecast(b *board.Board, action arc.Action) *forecast {
	t := board.NewTurn(b, action, &m.memory)
	m.aim(t, nil)
	f := &forecast{turn: t, plan: t.NewPlan()}
	m.planPieces(f)
	m.planBirths(f)
	f.guessed = t.Draw(f.plan, &f.byPieces)
	f.frame = &f.byPieces
	f.piecesAct = f.changes()
	t.Expect(f.piecesAct)
	m.applyToWhole(f)
	f.ending = ruling(m.endings.Rules, term.Ending.Plain(), factsOf(t, -1))
	f.unknown = f.claims == nil && f.ending == nil && !m.tried.actions[action.ID]
	f.judgement = m.record.judge(f)
	// Rules that are being checked must stand by what they say.
	f.givenUp = f.givenUp && !m.fixed
	return f
}

// changes reports whether the forecast is of another frame than the board's.
func (f *forecast) changes() bool { return *f.frame != f.turn.Board.Scene.Picture.Grid }

func (m *Model) planPieces(f *forecast) {
	t := f.turn
	// The player is not told all the facts of the step.
	others := m.pieces.Possible(t.Shared, 0)
	for i := range t.Board.Pieces {
		rules := others
		if i == t.Player {
			rules = m.pieces.Rules
		}
		by, move := m.moveOf(t, i, rules)
		if move.rule != nil {
			f.plan.Shifts[i] = by
			f.claims = append(f.claims, move)
		}
		r := ruling(rules, term.Look.Plain(), factsOf(t, i))
		if r != nil {
			f.plan.Arts[i] = t.Art(i, r.Effect)
			f.claims = append(f.claims, claim{rule: r, piece: i})
		}
	}
}

func (m *Model) planBirths(f *forecast) {
	t := f.turn
	facts := factsOf(t, -1)
	for _, r := range slices.Backward(m.steps.Rules) {
		isBorn := func(b board.Birth) bool { return b.Picture == r.Effect.Name }
		if r.Effect.Topic().Op != term.Birth || !r.Fits(facts, 0) || slices.ContainsFunc(f.plan.Births, isBorn) {
			continue
		}
		if born, ok := t.Birth(r.Effect); ok && !t.Board.Shows(born) {
			f.plan.Births = append(f.plan.Births, born)
			f.claims = append(f.claims, claim{rule: r, piece: -1})
		}
	}
	r := ruling(m.steps.Rules, term.Growth.Plain(), facts)
	if r != nil && t.CanSpread(r.Effect) {
		f.plan.Spread = r.Effect
		f.claims = append(f.claims, claim{rule: r, piece: -1})
	}
}

// applyToWhole applies the rules that speak of the whole board, and else any that says that nothing happens.
func (m *Model) applyToWhole(f *forecast) {
	facts := factsOf(f.turn, -1)
	f.whole = ruling(m.steps.Rules, term.Whole.Plain(), facts)
	if f.whole != nil {
		f.frame = new(pixels.Grid)
		f.turn.Paint(f.whole.Effect, f.frame)
		// Where both agree, the rules on pieces tell more.
		if *f.frame != f.byPieces || f.claims == nil {
			f.guessed = false
			f.claims = []claim{{rule: f.whole, piece: -1}}
		}
	}
	f.calm = ruling(m.steps.Rules, term.Calm.Plain(), facts)
	if f.calm != nil && f.claims == nil {
		f.claims = []claim{{rule: f.calm, piece: -1}}
	}
}

// expected returns the frame that is predicted: that of the rules, unless they are given up.
func (f *forecast) expected() *pixels.Grid {
	if f.givenUp {
		return f.turn.Board.Frame()
	}
	return f.frame
}

// pixelsOf returns the pixels that a claim speaks of.
func (f *forecast) pixelsOf(c claim) (concerned pixels.Mask) {
	add := func(box pixels.Box) { concerned.Set(box.Intersect(pixels.Screen)) }
	effect := c.rule.Effect
	switch {
	case c.piece >= 0:
		p := &f.turn.Board.Pieces[c.piece]
		add(p.Box())
		add(f.plan.Arts[c.piece].At(p.At.Add(f.plan.Shifts[c.piece])))
	case effect.Topic().Op == term.Birth:
		born, _ := f.turn.Birth(effect)
		add(born.Picture.Art().At(born.At))
	case effect.Topic().Op == term.Growth:
		concerned = f.turn.Spread(effect)
	default:
		add(pixels.Screen)
	}
	return concerned
}

func (f *forecast) countBlocked() (n int) {
	for _, c := range f.claims {
		if c.blocked {
			n++
		}
	}
	return n
}

// ruleNames returns the names of the rules that led to the frame that is predicted.
func (f *forecast) ruleNames() []string {
	names := []string{}
	if f.givenUp {
		return names
	}
	for _, c := range f.claims {
		if !slices.Contains(names, c.rule.Name) {
			names = append(names, c.rule.Name)
		}
	}
	return names
}
