package rules

// How far a forecast can be trusted is judged from a few signs: mostly how forecasts like it have
// fared, and whether the same pixels have changed in this way before. Two logistic regressions turn
// the signs into the chance that the forecast is right, and the chance that nothing will change.
// They start from weights that were fitted to the development games, and go on learning from the run.

import (
	"hash/maphash"
	"math"
	"slices"

	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/term"
)

var (
	// sureChance is the least chance of being right at which a forecast is sure.
	sureChance = 0.91
	// A forecast of a change is given up if its chance is below doubtfulChance, and below stillWeight times the
	// chance that nothing changes. Few actions do nothing, but to see those coming saves a player most.
	doubtfulChance = 0.4
	stillWeight    = 6.0
	leastFailures = 3.0
	// learningRate is how far one step moves the weights.
	learningRate = 0.004
	// fading is what is left of a tally each time that it is added to.
	fading = 0.95
)

// The sorts of likeness between forecasts, each of which has its tallies.
const (
	inLevel     = iota // the same sort of action in this level
	byEffects          // the same sorts of effect
	byEncounter        // those, with the same things clicked or run into
	byRules            // the very same effects in this level
	likenesses
)

// The signs.
const (
	constant      = iota
	foreseesChange
	lastWasRight
	wholeAgrees   // a rule on the whole board and those on pieces give the same frame
	seenHere      // these very pixels have changed like this
	seenElsewhere // their like has
	showsUnseen   // terrain is guessed
	playerIsStuck
	crowd // other pieces next to the change
	blockedPieces
	changedPixels
	calmRecord // of a rule that says that nothing happens
	firstTally // and after it three for each likeness: right, wrong and still
	signCount  = firstTally + 3*likenesses
)

type signs [signCount]float64

var (
	rightWeights = signs{
		0.31, -1.01, 0.45, 1.14, 0.43, 0.4, -0.67, 0.07, -0.39, -0.35, 0.1, 0.04,
		0.15, -0.26, -0.2, 0.28, -0.3, -0.12, 0.46, -0.63, 0.21, 0.37, -0.14, -0.02,
	}
	stillWeights = signs{
		-0.03, 0, 0.1, -0.43, -0.45, -0.88, 0.11, 0.58, -0.29, 0.42, -0.44, 0.49,
		-0.33, -0.64, 0.83, -0.19, -0.25, 0.8, -0.86, 0.36, 0.33, 0.11, -0.25, 0.19,
	}
)

// chance returns the chance that some weights give to some signs.
func (w *signs) chance(s *signs) float64 {
	sum := 0.0
	for i := range w {
		// The conversion keeps processors that can fuse these from getting other results.
		sum += float64(w[i] * s[i])
	}
	return 1 / (1 + math.Exp(-sum))
}

// learn moves the weights by a step at some rate, toward what came after some signs.
func (w *signs) learn(s *signs, came bool, rate float64) {
	surprise := rate * (oneIf(came) - w.chance(s))
	for i := range w {
		w[i] += float64(surprise * s[i])
	}
}

func oneIf(isSo bool) float64 {
	if isSo {
		return 1
	}
	return 0
}

// A record is how the forecasts of a run have fared.
type record struct {
	right, still signs // weights
	tallies      board.Notes[uint64, tally]
	situations   board.Notes[uint64, bool] // the boards and actions that have come up
	lastWasRight bool
	reopens      bool // whether the last RESET led back to the level's opening
}

type tally struct{ right, wrong, still float64 }

// A judgement is what a record makes of a forecast.
type judgement struct {
	keys  [likenesses]uint64
	signs signs
	// sure says that it can be relied on, and givenUp that it is better to expect no change.
	sure, givenUp bool
}

var hashSeed = maphash.MakeSeed()

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(hashSeed, value) }

func keysOf(f *forecast) (keys [likenesses]uint64) {
	t := f.turn
	// Sums of hashes stand for sets, whatever their order.
	action := hashOf([...]bool{t.IsArrow(), t.Action.HasClick, f.changes()})
	level := hashOf(t.Board.Level)
	keys = [...]uint64{inLevel: action + level, byEffects: action, byRules: action + level}
	if !t.IsArrow() {
		keys[byEffects] += hashOf(t.Action.ID)
	}
	for _, c := range f.claims {
		times := 1 + uint64(oneIf(c.blocked))<<32
		keys[byEffects] += times * hashOf(c.rule.Effect.Op)
		keys[byRules] += times * hashOf(c.rule.Effect)
	}
	keys[byEncounter] = keys[byEffects]
	for _, fact := range t.Shared {
		if fact.Is(term.Encounter) {
			keys[byEncounter] += hashOf(fact)
		}
	}
	for i := range keys {
		keys[i] += uint64(i)
	}
	return keys
}

func (r *record) judge(f *forecast) (j judgement) {
	t := f.turn
	changed := f.frame.Diff(t.Board.Frame())
	j.keys = keysOf(f)
	j.signs = signs{
		constant:       1,
		foreseesChange: oneIf(!changed.Empty()),
		lastWasRight:   oneIf(r.lastWasRight),
		wholeAgrees:    oneIf(f.whole != nil && *f.frame == f.byPieces),
		seenHere:       oneIf(t.Gives(term.Repaint.Plain(), f.frame)),
		seenElsewhere:  oneIf(t.Gives(term.RepaintElsewhere.Plain(), f.frame)),
		showsUnseen:    oneIf(f.guessed),
		playerIsStuck:  oneIf(slices.Contains(t.Shared, term.PlayerStuck.Plain())),
		crowd:          math.Log1p(float64(t.Bystanders(f.plan, &changed))),
		blockedPieces:  math.Log1p(float64(f.countBlocked())),
		changedPixels:  math.Log1p(float64(changed.Count())),
	}
	if f.calm != nil {
		j.signs[calmRecord] = math.Log(float64(f.calm.Held+1) / float64(f.calm.Failed+1))
	}
	for i, key := range j.keys {
		const prior = 0.5
		sum, _ := r.tallies.Get(key)
		logs := [...]float64{math.Log(sum.right + prior), math.Log(sum.wrong + prior), math.Log(sum.still + prior)}
		copy(j.signs[firstTally+len(logs)*i:], logs[:])
	}
	right := r.right.chance(&j.signs)
	j.sure = right >= sureChance && f.ending == nil
	lately, _ := r.tallies.Get(j.keys[inLevel])
	j.givenUp = lately.wrong >= leastFailures && !changed.Empty() && right < doubtfulChance && right < stillWeight*r.still.chance(&j.signs)
	return j
}

// add takes note of how a forecast fared in a situation, which is a hash of its board and action.
func (r *record) add(j *judgement, situation uint64, isRight, isStill bool) {
	// What has come up before is easy, and would make the weights too bold for what has not.
	if _, isOld := r.situations.Get(situation); !isOld {
		r.situations.Set(situation, true)
		r.right.learn(&j.signs, isRight, learningRate)
	}
	r.lastWasRight = isRight
	for _, key := range j.keys {
		sum, _ := r.tallies.Get(key)
		r.tallies.Set(key, tally{
			right: float64(fading*sum.right) + oneIf(isRight),
			wrong: float64(fading*sum.wrong) + oneIf(!isRight),
			still: float64(fading*sum.still) + oneIf(isStill),
		})
	}
}
