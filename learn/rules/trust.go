package rules

// How far a forecast can be trusted is judged from a few signs: mostly how forecasts like it have
// fared, and whether the same pixels have changed in this way before. Two logistic regressions turn
// the signs into the chance that the forecast is right, and the chance that nothing will change.
// Their weights were fitted to the development games, and the first goes on learning from the run.

import (
	"hash/maphash"
	"math"
	"slices"

	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/term"
)

const (
	// sureChance is the least chance of being right at which a forecast is sure.
	sureChance = 0.91
	// A forecast of a change is given up if its chance is below doubtfulChance, and below the chance that
	// nothing changes. That is weighted by how much rarer such steps are in the run, up to mostStillWeight,
	// so that they are not all missed for being few.
	doubtfulChance  = 0.5
	mostStillWeight = 10.0
	// learningRate is how far one step moves the weights.
	learningRate = 0.004
	// fading is what is left of a tally each time that it is added to.
	fading = 0.95
)

// A record is how the forecasts of a run have fared.
type record struct {
	right           signs // the weights for the chance of being right
	tallies         board.Notes[uint64, tally]
	situations      board.Notes[uint64, bool] // the boards and actions that have come up
	changes, stills float64                   // how many of those changed the board, and did not
	lastWasRight    bool
	reopens         bool // whether the last RESET led back to the level's opening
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
		times := hashOf(c.blocked) | 1 // so that a rule that is blocked counts as another
		keys[byEffects] += times * hashOf(c.rule.Effect.Op)
		keys[byRules] += times * c.rule.Effect.Hash(hashSeed)
	}
	keys[byEncounter] = keys[byEffects]
	for _, fact := range t.Shared {
		if fact.Is(term.Encounter) {
			keys[byEncounter] += fact.Hash(hashSeed)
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
		own := j.signs[firstTally+perTally*i:]
		own[timesRight] = math.Log(sum.right + prior)
		own[timesWrong] = math.Log(sum.wrong + prior)
		own[timesStill] = math.Log(sum.still + prior)
	}
	right := r.right.chance(&j.signs)
	j.sure = right >= sureChance && f.ending == nil
	const prior = 2 // steps of each sort
	stillWeight := min((r.changes+prior)/(r.stills+prior), mostStillWeight)
	j.givenUp = !changed.Empty() && right < doubtfulChance && right < stillWeight*stillWeights.chance(&j.signs)
	return j
}

// add takes note of how a forecast fared in a situation, which is a hash of its board and action.
func (r *record) add(j *judgement, situation uint64, isRight, isStill bool) {
	// What has come up before is easy, and would make the weights too bold for what has not.
	_, isOld := r.situations.Get(situation)
	if !isOld {
		r.situations.Set(situation, true)
		r.changes += oneIf(!isStill)
		r.stills += oneIf(isStill)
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
