package lean

// A file has four parts: comments on what is left out, the game's model, the
// recording, and the theorems. Each attempt is followed by a proof that it passes the
// model's checks, which the kernel gets by computing. The theorems at the end join those.

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/verify/model"
)

//go:embed models
var models embed.FS

// Bytes returns the Lean file. It fails if there is nothing to certify.
func (c *Certificate) Bytes() ([]byte, error) {
	if len(c.attempts) == 0 {
		return nil, errors.New("a certificate takes a recording with its actions and at least one level's opening")
	}
	attempts, gaps := c.withoutRepeats()
	w := &writer{
		Certificate: c,
		levelNames:  map[string]string{},
		numberUses:  map[int]int{},
		won:         map[string]bool{},
	}
	w.comment("A certificate of a %s recording, written by arcparse. Check it with: lean FILE", c.game)
	for _, line := range gaps.lines() {
		w.comment("%s", line)
	}
	if err := w.writeModel(); err != nil {
		return nil, err
	}
	w.printf("\n/-! ## The recording -/\n")
	for i := range attempts {
		a := &attempts[i]
		level, err := w.writeLevel(a)
		if err != nil {
			return nil, err
		}
		if len(a.steps) > 0 {
			w.writeAttempt(a, level)
		}
	}
	if len(w.attemptNames) == 0 && len(w.levelTheorems) == 0 {
		return nil, errors.New("a certificate takes at least one recorded action after a level's opening")
	}
	w.writeTheorems()
	return w.text.Bytes(), nil
}

// A writer holds the text of a certificate while it is being written.
type writer struct {
	*Certificate
	text          bytes.Buffer
	levelNames    map[string]string // by the text of their definitions
	numberUses    map[int]int       // how many levels have each number
	won           map[string]bool   // by the level's name
	levelTheorems []string          // which wait for the last part
	attemptNames  []string
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.text, format, args...) }

// comment writes one line that Lean ignores, whatever a user's text in it holds.
func (w *writer) comment(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	w.printf("-- %s\n", plain.Line(line))
}

func (w *writer) writeModel() error {
	// Each file builds on those before it.
	for _, name := range []string{"head", w.game, "record", w.game + "-rules"} {
		text, err := models.ReadFile("models/" + name + ".lean")
		if err != nil {
			return err
		}
		w.printf("\n%s", text)
	}
	return nil
}

// The theorems about one level. Each takes its name, and then a reason or an attempt that wins it.
const (
	unsolvableTheorem = "/-- No line wins it: %[2]s. -/\n" +
		"theorem %[1]s_unsolvable : Unsolvable %[1]s := unsolvable_of_hopeless (by decide +kernel)"
	winnableTheorem = "theorem %[1]s_winnable : Winnable %[1]s := won %[2]s_checks (by decide +kernel)"
)

// writeLevel defines an attempt's level unless it is there already, and returns its name.
func (w *writer) writeLevel(a *attempt) (string, error) {
	definition := w.dialect.level(a.opening.World, a.steps)
	if name, ok := w.levelNames[definition]; ok {
		return name, nil
	}
	name := w.newLevelName(a.opening.Levels)
	w.levelNames[definition] = name
	w.printf("\ndef %s : Level where\n%s", name, definition)
	if !w.dialect.provesUnwinnable(a.opening.World) {
		return name, nil
	}
	// A level of which that holds is solved without a search, so there is nothing to cancel.
	solution, err := w.verifier.Solve(context.Background(), &a.opening)
	if solution.Result == model.Unwinnable {
		w.levelTheorems = append(w.levelTheorems, fmt.Sprintf(unsolvableTheorem, name, solution.Reason))
	}
	return name, err
}

// newLevelName returns L3 for the level that follows two completed ones, then L3_2 for another, and so on.
func (w *writer) newLevelName(completed arc.Count) string {
	number := int(completed) + 1
	if completed == arc.UnknownCount {
		number = len(w.levelNames) + 1
	}
	w.numberUses[number]++
	if w.numberUses[number] == 1 {
		return fmt.Sprintf("L%d", number)
	}
	return fmt.Sprintf("L%d_%d", number, w.numberUses[number])
}

var statusNames = [...]string{model.Playing: "playing", model.Cleared: "cleared", model.Lost: "lost"}

func (w *writer) writeAttempt(a *attempt, level string) {
	name := fmt.Sprintf("attempt%d", len(w.attemptNames)+1)
	w.attemptNames = append(w.attemptNames, name)
	w.printf("\n")
	w.comment("%s, from step %d", a.opening.Source, a.opening.Step)
	w.printf("def %s : Attempt := ⟨%s, [\n", name, level)
	for i, s := range a.steps {
		// The frame after a cleared level is not in the model.
		seen := "none"
		if s.status != model.Cleared {
			seen = "some " + w.dialect.view(s.world)
		}
		// The line ends in a comment, so the list must be closed before that.
		end := ","
		if i == len(a.steps)-1 {
			end = "]⟩"
		}
		action := actionName(w.dialect, s.action)
		w.printf("  ⟨.%s, .%s, %s⟩%s -- %d\n", action, statusNames[s.status], seen, end, s.number)
	}
	w.printf("\ntheorem %s_checks : %[1]s.checks rules = true := by decide +kernel\n", name)

	// An attempt ends with the step that clears its level.
	wins := a.steps[len(a.steps)-1].status == model.Cleared
	if wins && !w.won[level] {
		w.won[level] = true
		w.levelTheorems = append(w.levelTheorems, fmt.Sprintf(winnableTheorem, level, name))
	}
}

const mainTheorems = `
/-- On every recorded transition, each rule whose condition holds has its effect hold. -/
theorem consistent : ∀ a ∈ attempts, ∀ t ∈ a.transitions, ∀ r ∈ rules, r.condition t = true → r.effect t = true :=
  fun a member => obeyed (checked.each a member)

/-- The run, recomputed from each level's opening, matches the record. -/
theorem faithful : ∀ a ∈ attempts, ∀ t ∈ a.transitions, t.matches = true :=
  fun a member => matched (checked.each a member)
`

func (w *writer) writeTheorems() {
	w.printf("\n/-! ## The theorems -/\n")
	w.printf("\ndef attempts : List Attempt := [%s]\n", strings.Join(w.attemptNames, ", "))
	w.printf("\ntheorem checked : Checked rules attempts :=\n")
	for _, name := range w.attemptNames {
		w.printf("  .cons %s_checks <|\n", name)
	}
	w.printf("  .nil\n%s", mainTheorems)
	for _, theorem := range w.levelTheorems {
		w.printf("\n%s\n", theorem)
	}
	w.printf("\n#eval IO.println (guardHits rules attempts)\n")
}
