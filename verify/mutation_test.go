package verify_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/recording"
	"arcparse/verify"
)

// A leaf is a number, a word or a null somewhere in a world's JSON.
type leaf struct {
	path  string
	value any
	set   func(any)
}

func leaves(path string, value any, set func(any)) (found []leaf) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			found = append(found, leaves(path+"."+key, value[key], func(v any) { value[key] = v })...)
		}
	case []any:
		for i := range value {
			found = append(found, leaves(fmt.Sprintf("%s[%d]", path, i), value[i], func(v any) { value[i] = v })...)
		}
		found = append(found, leaf{path, value, set})
	default:
		found = append(found, leaf{path, value, set})
	}
	return found
}

func altered(value any, r *rand.Rand) any {
	switch value := value.(type) {
	case float64:
		return value + float64(1-2*r.IntN(2))
	case []any:
		if len(value) == 0 {
			return []any{[]int{1, 1}}
		}
		return value[1:]
	case string:
		if i := r.IntN(len(value)); len(value) == 10 {
			return value[:i] + map[bool]string{true: ".", false: "#"}[value[i] == '#'] + value[i+1:]
		}
		return map[string]string{"spring": "latch", "latch": "spring", "answer": "legend", "legend": "answer", "up": "down", "down": "up", "left": "up", "right": "up"}[value]
	}
	return []int{1, 1}
}

// failedSteps verifies stored records, and returns the steps that fail or cannot be read.
func failedSteps(lines [][]byte) (failed []int) {
	records := parse.Default().NewReader(recording.NewReader(bytes.NewReader(bytes.Join(lines, []byte{'\n'})), "in", recording.Options{}))
	checker := verify.New(parse.Default()).NewChecker()
	for n := range lines {
		if _, verdict, err := checker.Next(records); errors.Is(err, io.EOF) {
			break
		} else if err != nil || len(verdict.Failures) > 0 {
			failed = append(failed, n)
		}
	}
	return failed
}

func storedLines(t testing.TB, name string) (lines [][]byte) {
	t.Helper()
	for _, record := range testkit.Records(t, testkit.Fixture(name)) {
		lines = append(lines, record.AppendJSON(nil))
	}
	return lines
}

// isHeldOpen reports whether the screen may not show a field yet: a symmetric
// glyph's rotation, the budget, or whether a stand-in is on top of a latch cart.
func isHeldOpen(w parse.World, path string) bool {
	if w, ok := w.(*g50t.World); ok {
		return path == "world.ghosts" && slices.ContainsFunc(w.Carts, func(c g50t.Cart) bool { return slices.Contains(w.Ghosts, c.Cell) })
	}
	return strings.Contains(path, ".turns") || path == "world.hud.filled" && w.(*tr87.World).HUD.Filled <= 1
}

func TestAnyAlteredFieldFailsItsStepAndLittleElse(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(10, 10))
	for _, name := range []string{"g50t-win", "g50t-rare", "tr87-win"} {
		records, lines, heldOpen := testkit.Records(t, testkit.Fixture(name)), storedLines(t, name), 0
		for range 700 {
			n := 1 + r.IntN(len(lines)-1)
			if records[n].World == nil || records[n].Action == arc.Reset || records[n].Levels != records[n-1].Levels && records[n].State != arc.Win {
				continue // an opening is what the later worlds are held against
			}
			from := n
			for from > 0 && (from == n || records[from].Action != arc.Reset && records[from].Levels == records[from-1].Levels) {
				from--
			}
			from = max(from-1, 0)
			var record map[string]any
			testkit.Must(t, json.Unmarshal(lines[n], &record))
			all := leaves("world", record["world"], nil)
			field := all[r.IntN(len(all))]
			field.set(altered(field.value, r))
			run := slices.Clone(lines[from:min(n+10, len(lines))])
			run[n-from], _ = json.Marshal(record)

			failed := failedSteps(run)
			if isHeldOpen(records[n].World, field.path) && (len(failed) == 0 || failed[0] > n-from) {
				heldOpen++
			} else if len(failed) != 1 || failed[0] != n-from {
				t.Fatalf("%s: with %s altered at step %d, which is line %d, the lines %v fail", name, field.path, n, n-from, failed)
			}
		}
		if heldOpen > 10 {
			t.Errorf("%s: %d alterations were held open", name, heldOpen)
		}
	}
}

func TestOneFaultInARecordingIsOneFailedStep(t *testing.T) {
	t.Parallel()
	faults := map[string]func(steps []arc.Step, n int) []arc.Step{
		"dropped": func(steps []arc.Step, n int) []arc.Step { return slices.Delete(steps, n, n+1) },
		"doubled": func(steps []arc.Step, n int) []arc.Step { return slices.Insert(steps, n, steps[n]) },
		"empty":   func(steps []arc.Step, n int) []arc.Step { steps[n].Grid = nil; return steps },
		"counted": func(steps []arc.Step, n int) []arc.Step { steps[n].Levels++; return steps },
		"misnamed": func(steps []arc.Step, n int) []arc.Step {
			steps[n].Action = arc.Action1 + steps[n].Action%4
			return steps
		},
	}
	for _, name := range []string{"g50t-win", "tr87-win"} {
		genuine := testkit.Steps(t, testkit.Fixture(name))
		for kind, spoil := range faults {
			most := 1
			if kind == "dropped" && name == "g50t-win" {
				most = 3 // as a move that is missing from a tape shows again when it is replayed
			}
			for n := 1; n < len(genuine)-1; n++ {
				records := parseAll(t, spoil(slices.Clone(genuine), n))
				if report := check(t, false, records); report.Failed > most || report.Failed > 0 && report.Failures[0].Step < n {
					t.Errorf("%s with step %d %s: %d fail, from %d to %s", name, n, kind, report.Failed, report.Failures[0].Step, &report.Failures[len(report.Failures)-1])
				}
			}
		}
	}
}

func FuzzHandEditedWorlds(f *testing.F) {
	runs := [][][]byte{storedLines(f, "g50t-win")[243:262], storedLines(f, "tr87-win")[105:]}
	for _, value := range []string{"null", "[]", "-1", "99", "[10,10]", `""`, "0"} {
		for i := range uint16(40) {
			f.Add(i%2 == 0, uint8(i%5), 13*i, value)
		}
	}
	verifier := verify.New(parse.Default())
	f.Fuzz(func(t *testing.T, first bool, line uint8, field uint16, value string) {
		run := slices.Clone(runs[map[bool]int{false: 1}[first]])
		var record map[string]any
		n := int(line) % len(run)
		testkit.Must(t, json.Unmarshal(run[n], &record))
		all := leaves("", record, nil)
		all[int(field)%len(all)].set(json.RawMessage(value))
		var err error
		run[n], err = json.Marshal(record)
		if err != nil {
			t.Skip("the value is not JSON")
		}
		if failed := failedSteps(run); len(failed) > 0 && failed[0] < n {
			t.Errorf("line %d fails, before the edit in line %d", failed[0], n)
		}
		edited, err := parse.Default().NewReader(recording.NewReader(bytes.NewReader(run[n]), "in", recording.Options{})).Next()
		if err == nil && edited.World != nil && !first {
			_, _ = verifier.Solve(t.Context(), edited) // which must not panic either
		}
	})
}

// alterFrame moves one thing in a step's world, and returns the step as it would then be drawn.
func alterFrame(step arc.Step, record *parse.Record, r *rand.Rand) (_ arc.Step, path string, ok bool) {
	var world any
	_ = json.Unmarshal(parse.AppendWorld(nil, record.World), &world)
	moving := slices.DeleteFunc(leaves("world", world, nil), func(l leaf) bool {
		_, isNumber := l.value.(float64)
		return !isNumber || !movingField.MatchString(l.path)
	})
	field := moving[r.IntN(len(moving))]
	field.set(altered(field.value, r))
	text, _ := json.Marshal(world)
	game, _ := parse.Default().Named(record.Game)
	changed, err := game.Decode(string(text))
	if err != nil {
		return step, "", false
	}
	genuine := step.Grid
	step.Grid = testkit.Draw(record.Game, changed)
	return step, field.path, *step.Grid != *genuine
}

var movingField = regexp.MustCompile(`^world\.(me|walker|ghosts|carts|spent|hud|focus|(answer|legend.*)\.shapes)`)

func TestAnAlteredFrameFailsInARunCutAtAnyOpening(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(11, 11))
	for _, name := range []string{"g50t-win", "tr87-win"} {
		steps, records := testkit.Steps(t, testkit.Fixture(name)), testkit.Records(t, testkit.Fixture(name))
		for opening := range len(steps) - 1 {
			if opening > 0 && steps[opening].Levels == steps[opening-1].Levels {
				continue
			}
			for range 150 {
				run := slices.Clone(steps[opening:min(opening+30, len(steps))])
				n := 1 + r.IntN(len(run)-1)
				step, path, ok := alterFrame(run[n], records[opening+n], r)
				if !ok || n > len(run)-4 {
					continue // as a fault in the bar may only show at its next tick
				}
				run[n] = step
				if report := check(t, false, parseAll(t, run)); report.Failed == 0 {
					t.Errorf("%s from step %d, with %s altered at step %d: %s", name, opening, path, opening+n, report.Summary())
				}
			}
		}
	}
}

func parseAll(t *testing.T, steps []arc.Step) (records []*parse.Record) {
	t.Helper()
	parser := parse.Default().NewParser()
	for i, step := range steps {
		step.Step = i
		records = append(records, new(parse.Record))
		testkit.Must(t, parser.Step(&step, records[i]))
	}
	return records
}
