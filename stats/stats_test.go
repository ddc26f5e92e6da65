package stats_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/stats"
)

func count(steps []arc.Step) (rows []stats.Row) {
	counter := stats.NewCounter(parse.Default(), func(row stats.Row) { rows = append(rows, row) })
	for i := range steps {
		counter.Add(&steps[i])
	}
	counter.Flush()
	return rows
}

// at returns a step whose frame has one square in some column.
func at(col int, action arc.ActionID, levels arc.Count, state arc.State) arc.Step {
	frame := new(pixels.Grid)
	frame.Fill(pixels.Box{Top: 20, Left: 4 * col, Height: 4, Width: 4}, 9)
	return arc.Step{Source: "runs/ab12-f00/log.jsonl", Action: action, Levels: levels, State: state, Grid: frame}
}

func ExampleCounter() {
	counter := stats.NewCounter(parse.Default(), func(row stats.Row) { fmt.Print(string(row.AppendCSV(nil))) })
	fmt.Print(stats.Header)
	for _, step := range []arc.Step{
		at(1, arc.Reset, 0, arc.NotFinished),
		at(2, arc.Action4, 0, arc.NotFinished),
		at(2, arc.Action1, 0, arc.NotFinished), // nothing changes
		at(1, arc.Action3, 0, arc.NotFinished), // back at the start
		at(2, arc.Action4, 1, arc.NotFinished), // the next level, which looks like a board of the first
		at(3, arc.Action4, 1, arc.GameOver),
		{Source: "runs/ab12-f00/log.jsonl", Action: arc.Action4, Levels: 1, State: arc.GameOver}, // an empty reply
		at(2, arc.Reset, 1, arc.NotFinished),
		at(1, arc.Reset, 0, arc.NotFinished), // the whole game begins again
		at(2, arc.Action4, 1, arc.NotFinished),
		at(5, arc.Action4, 2, arc.Win),
	} {
		counter.Add(&step)
	}
	counter.Flush()
	// Output:
	// source,run,game,level,actions,resets,losses,cleared,unchanged,revisits
	// runs/ab12-f00/log.jsonl,0,ab12,1,5,0,0,true,1,1
	// runs/ab12-f00/log.jsonl,0,ab12,2,3,2,1,true,1,0
}

func TestCountsAreThoseOfObjectsRecords(t *testing.T) {
	for _, name := range []string{"ls20", "wa30"} {
		steps := testkit.Steps(t, testkit.Path("fixtures/anygame/"+name+".jsonl.zst"))
		tracker := objects.Tracker{NoRules: true}
		seen := map[[4]int]bool{}
		var want, got [2]int
		for i := range steps {
			r := tracker.Step(&steps[i])
			key := [4]int{r.Run, int(r.Levels), r.Epoch, int(r.Hash)}
			if r.Action.IsPlay() && !r.Opening && r.Changed != objects.Board {
				want[0]++
			} else if r.Action.IsPlay() && !r.Opening && seen[key] {
				want[1]++
			}
			seen[key] = true
		}
		for _, row := range count(steps) {
			got[0] += row.Unchanged
			got[1] += row.Revisits
		}
		if got != want || want[1] == 0 {
			t.Errorf("%s: got %v unchanged and revisits, want %v", name, got, want)
		}
	}
}

func TestInterleavedRunsCountAsTheyDoAlone(t *testing.T) {
	var runs [][]arc.Step
	var want []stats.Row
	for run, name := range []string{"g50t-win", "tr87-win", "g50t-win"} {
		steps := testkit.Steps(t, testkit.Fixture(name))
		for i := range steps {
			steps[i].Run, steps[i].Source, steps[i].Game = run, "log", ""
		}
		runs = append(runs, steps)
		rows := count(steps)
		if rows[0].Game != name[:4] {
			t.Errorf("%s is taken for %q", name, rows[0].Game)
		}
		want = append(want, rows...)
	}
	got := count(testkit.Interleave(rand.New(rand.NewPCG(1, 1)), runs...))
	slices.SortStableFunc(got, func(a, b stats.Row) int { return cmp.Compare(a.Run, b.Run) })
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNamesAreUsefulAndStayText(t *testing.T) {
	for path, want := range map[string]string{
		"LS20-cb3b57cc_p0_events.jsonl":                   "LS20-cb3b57cc_p0_events.jsonl ls20",
		"m0r0/0a1b2c3d-ab12-4c5d-8e9f-0a1b2c3d4e5f.jsonl": "m0r0/0a1b2c3d-ab12-4c5d-8e9f-0a1b2c3d4e5f.jsonl m0r0",
		"ls20/ep01.jsonl":                                 "ls20/ep01.jsonl ls20",
		"logs/maze.run.jsonl.gz":                          "logs/maze.run.jsonl.gz maze",
		"=1+1.jsonl":                                      "./=1+1.jsonl '=1+1",
		"1e3":                                             "./1e3 '1e3",
		"@a,\"b\"\r\n.txt":                                `./@a,"b"\r\n.txt '@a,"b"\r\n`,
		"a;=b":                                            "a;'=b a;'=b",
		"-":                                               "stdin unknown",
	} {
		step := at(1, arc.Reset, 0, arc.NotFinished)
		step.Source = path
		cells, err := csv.NewReader(strings.NewReader(string(count([]arc.Step{step})[0].AppendCSV(nil)))).Read()
		testkit.Must(t, err)
		if got := cells[0] + " " + cells[2]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
