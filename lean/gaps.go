package lean

// Most steps are covered or left out as they are added. The exception is a reply
// that may be a level-up sent again: it looks like a key that did nothing, and only
// later steps tell. Such steps are kept, and judged whenever the result is asked for.

import (
	"fmt"
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

const repeatedReply = "it is the reply before it, sent again"

// LeftOut says which steps the certificate does not cover, and why.
func (c *Certificate) LeftOut() (lines []string) {
	_, gaps := c.withoutRepeats()
	return gaps.lines()
}

// withoutRepeats returns copies of the attempts and the gaps, in which each
// attempt's first steps have become a gap if they were only replies sent again.
func (c *Certificate) withoutRepeats() ([]attempt, gapList) {
	attempts := make([]attempt, len(c.attempts))
	gaps := slices.Clone(c.gaps)
	for i, original := range c.attempts {
		a := *original
		for len(a.steps) > 0 && a.steps[0].mayRepeat && !c.replays(&a) {
			gaps.add(a.opening.Source, a.steps[0].number, repeatedReply)
			a.steps = a.steps[1:]
		}
		attempts[i] = a
	}
	return attempts, gaps
}

// replays reports whether the engine agrees with an attempt in which every step counts.
func (c *Certificate) replays(a *attempt) bool {
	checker := c.verifier.NewChecker()
	agrees := func(number int, action arc.ActionID, world parse.World) bool {
		record := parse.Record{Step: number, Game: c.game, Action: action, Levels: arc.UnknownCount, World: world}
		verdict, err := checker.Check(&record)
		return err == nil && len(verdict.Failures) == 0
	}
	// After a RESET in place of the level-up, no step can pass for a repeat.
	agrees(0, arc.Reset, a.opening.World)
	for i, s := range a.steps {
		// The frame after a cleared level is not in the model.
		if s.status != model.Cleared && !agrees(1+i, s.action, s.world) {
			return false
		}
	}
	return true
}

// A gap is steps in a row that are left out for one reason.
type gap struct {
	source   string
	from, to int
	reason   string
}

type gapList []gap

// add leaves out a step, as part of the last gap if it continues that.
func (gaps *gapList) add(source string, number int, reason string) {
	if len(*gaps) > 0 {
		last := &(*gaps)[len(*gaps)-1]
		if last.source == source && last.reason == reason && last.to == number-1 {
			last.to = number
			return
		}
	}
	*gaps = append(*gaps, gap{source: source, from: number, to: number, reason: reason})
}

func (gaps *gapList) lines() (lines []string) {
	for _, g := range *gaps {
		steps := fmt.Sprintf("steps %d to %d are", g.from, g.to)
		if g.from == g.to {
			steps = fmt.Sprintf("step %d is", g.from)
		}
		lines = append(lines, fmt.Sprintf("%s: %s left out: %s", g.source, steps, g.reason))
	}
	return lines
}
