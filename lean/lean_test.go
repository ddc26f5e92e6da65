package lean_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/lean"
	"arcparse/parse"
	"arcparse/verify"
)

func certify(t *testing.T, records []*parse.Record) (string, *verify.Report) {
	t.Helper()
	return certifyWith(t, records, func(*lean.Certificate) {})
}

// certifyWith calls afterAdd after each record.
func certifyWith(t *testing.T, records []*parse.Record, afterAdd func(*lean.Certificate)) (string, *verify.Report) {
	t.Helper()
	verifier := verify.New(parse.Default())
	certificate := lean.New(verifier)
	checker := verifier.NewChecker()
	for _, record := range records {
		verdict, err := checker.Check(record)
		testkit.Must(t, err)
		testkit.Must(t, certificate.Add(record, verdict))
		afterAdd(certificate)
	}
	text, err := certificate.Bytes()
	testkit.Must(t, err)
	return string(text), checker.Report()
}

// runLean returns what Lean prints of a file, and an error if it rejects it.
func runLean(t *testing.T, text string) (output string, err error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testkit.Program(t, "lean"), "--stdin")
	cmd.Stdin = strings.NewReader(text)
	said, err := cmd.CombinedOutput()
	return string(bytes.TrimSpace(said)), err
}

// wantProved returns what Lean prints of a certificate that it accepts.
func wantProved(t *testing.T, text string, theorems ...string) string {
	t.Helper()
	theorems = append(theorems, "consistent", "faithful")
	for _, name := range theorems {
		text += "#print axioms " + name + "\n"
	}
	output, err := runLean(t, text)
	clean := regexp.MustCompile(`(?m)' (depends on axioms: \[propext\]|does not depend on any axioms)$`)
	allClean := len(clean.FindAllString(output, -1)) == len(theorems)
	if err != nil || !allClean || strings.Contains(output, "warning") {
		t.Fatalf("%v\n%s", err, output)
	}
	return output
}

// wantAccepted also asks that Lean met each rule's condition as often as the verifier did.
func wantAccepted(t *testing.T, records []*parse.Record, theorems ...string) {
	t.Helper()
	text, report := certify(t, records)
	output := wantProved(t, text, theorems...)
	for _, rule := range report.Games[0].Rules {
		hits := regexp.MustCompile(rule.Name + `=(\d+)`).FindStringSubmatch(output)
		if hits != nil && hits[1] != fmt.Sprint(rule.Applied) {
			t.Errorf("%s: Lean counts %s, the verifier %d", rule.Name, hits[1], rule.Applied)
		}
	}
}

func TestLeanAcceptsTheFixtures(t *testing.T) {
	records := func(name string) []*parse.Record { return testkit.Records(t, testkit.Fixture(name)) }
	wantAccepted(t, records("g50t-win"), "L1_winnable", "L7_winnable")
	wantAccepted(t, records("tr87-win"), "L1_winnable", "L6_winnable")
	wantAccepted(t, records("g50t-rare")[759:890]) // with stalled rewinds
	wantAccepted(t, records("tr87-newlevels")[:128], "L1_unsolvable")
}

func TestLeanAcceptsAStallOnTheLastUndo(t *testing.T) {
	records := testkit.Records(t, testkit.Case("verify/g50t-stall-on-last-undo.jsonl.gz"))
	wantAccepted(t, records[:420])
}

// levelUps are the steps of g50t-win that clear its first three levels.
var levelUps = []int{17, 48, 112}

// repeatLevelUp sends the reply of a level-up twice more, and ends a few steps later.
func repeatLevelUp(lines [][]byte, levelUp int) [][]byte {
	return slices.Concat(lines[:levelUp+1], lines[levelUp:levelUp+1], lines[levelUp:levelUp+8])
}

func TestLeanAcceptsRepeatedRepliesInInterleavedRuns(t *testing.T) {
	lines := testkit.Lines(t, testkit.Fixture("g50t-win"))
	var runs [][][]byte
	for _, levelUp := range levelUps {
		repeated := repeatLevelUp(lines, levelUp)
		runs = append(runs, testkit.WithGUID(repeated, fmt.Sprint(levelUp)))
	}
	random := rand.New(rand.NewPCG(1, 1))
	mixed := testkit.Interleave(random, runs...)
	text, _ := certify(t, testkit.RecordsOf(t, mixed))
	wantProved(t, text, "L1_winnable", "L3_winnable")
	got := strings.Count(text, "left out:")
	if got != strings.Count(text, "sent again") || got < len(runs) {
		t.Errorf("want just the repeats left out, got %d lines", got)
	}
}

func TestAskingChangesNothing(t *testing.T) {
	lines := testkit.Lines(t, testkit.Fixture("g50t-win"))
	records := testkit.RecordsOf(t, repeatLevelUp(lines, levelUps[0]))
	// This step is left out as it is added. A repeat that only a replay finds is listed after it.
	records[len(records)-1].Action = arc.UnknownAction
	want, _ := certify(t, records)
	got, _ := certifyWith(t, records, func(c *lean.Certificate) { c.LeftOut() })
	if got != want {
		t.Errorf("asking at each step changed the certificate:\n%.500s", got)
	}
}

func TestLeanAcceptsTheDuckLogsOfTheCorpus(t *testing.T) {
	for _, path := range testkit.Corpus(t, "wild/duck-*.recording.*") {
		wantAccepted(t, testkit.Records(t, path))
	}
}

func TestLeanRejectsAnAlteredRecord(t *testing.T) {
	for _, c := range []struct{ fixture, old, altered string }{
		{"g50t-win", "⟨.right, .playing, some ⟨some 14,", "⟨.right, .playing, some ⟨some 24,"},
		{"g50t-win", "⟨.right, .playing, some ⟨some 14,", "⟨.left, .playing, some ⟨some 14,"},
		{"tr87-win", "⟨.focusForward, .playing, some ⟨[", "⟨.focusForward, .playing, some ⟨[1 + "},
		{"tr87-win", "⟨.focusForward, .playing", "⟨.focusBack, .playing"},
	} {
		records := testkit.Records(t, testkit.Fixture(c.fixture))
		text, _ := certify(t, records[:12])
		output, err := runLean(t, strings.Replace(text, c.old, c.altered, 1))
		if err == nil || !strings.Contains(output, "decide") {
			t.Errorf("with %s: %v\n%s", c.altered, err, output)
		}
	}
}
