package recording_test

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"arcparse/pixels"
	"arcparse/recording"
)

// fuzzReader asks of any bytes that reading ends, and gives only colours.
func fuzzReader(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, thorough bool) {
		opts := recording.Options{Animation: thorough, Reasoning: thorough, PerLine: thorough}
		r := recording.NewReader(strings.NewReader(text), "in", opts)
		defer r.Close()
		for range len(text) + 1000 {
			step, err := r.Next()
			if endsInput(err) {
				return
			}
			hasGrid := err == nil && step.Grid != nil
			if hasGrid && slices.Max(step.Grid.Bytes()[:]) >= pixels.Colors {
				t.Fatal("a grid holds what is no colour")
			}
		}
		t.Error("reading does not end")
	})
}

func endsInput(err error) bool {
	bad, ok := errors.AsType[*recording.Error](err)
	return errors.Is(err, io.EOF) || ok && !bad.Resumable
}

func FuzzJSON(f *testing.F) {
	formats := replyFormats()
	const withoutGrids = `[{"frame":[],"state":"WIN"},{"npy":"k05VTVBZ"}]`
	const worldRecord = `{"step":0,"world":{},"unexplained":0}`
	fuzzReader(f, formats["compact"], formats["Duck"], withoutGrids, worldRecord)
}

func FuzzText(f *testing.F) {
	formats := gridFormats()
	fuzzReader(f, formats["hex"], formats["Python rows"], formats["numbered rows"])
}

func FuzzNumPy(f *testing.F) {
	formats := gridFormats()
	fuzzReader(f, formats["int8"], formats["npz"])
}

// FuzzGridEqualsEncodingJSON splices text into the second of two grids, of which
// the scanner reuses what it can.
func FuzzGridEqualsEncodingJSON(f *testing.F) {
	first := `{"board":` + grid(0) + "}\n"
	second := grid(1)
	splice := func(at uint16, cut uint8, insert string) string {
		from := int(at) % len(second)
		to := min(from+int(cut), len(second))
		return second[:from] + insert + second[to:]
	}
	addSeed := func(at uint16, cut uint8, insert string) {
		if _, ok := listOfRows(splice(at, cut, insert)); !ok {
			f.Fatalf("the seed at %d would be skipped", at)
		}
		f.Add(at, cut, insert)
	}
	addSeed(199, 1, "12")  // a longer cell, which shifts the rows below
	addSeed(199, 1, "16")  // no colour
	addSeed(193, 0, "\n ") // a line end between two rows
	addSeed(5, 3, "")      // a cell too few
	f.Fuzz(func(t *testing.T, at uint16, cut uint8, insert string) {
		text := splice(at, cut, insert)
		numbers, ok := listOfRows(text)
		if !ok {
			t.Skip("it is no list of rows")
		}
		want, valid := toGrid(numbers)
		steps, err := read(first + `{"board":` + text + "}")
		// The scanner need not take every spelling of a colour, such as -0.
		mayRefuse := !valid || strings.ContainsAny(insert, ".eE-")
		switch {
		case err != nil && !mayRefuse:
			t.Errorf("got %v for a grid that is valid", err)
		case err == nil && !valid:
			t.Error("got no error for a grid that is not valid")
		case err == nil && *steps[1].Grid != want:
			t.Error("got other cells than encoding/json")
		}
	})
}

// listOfRows reads text with encoding/json. A null is nil.
func listOfRows(text string) (numbers [][]*float64, ok bool) {
	err := json.Unmarshal([]byte(text), &numbers)
	return numbers, err == nil && len(numbers) > 0
}

func toGrid(numbers [][]*float64) (g pixels.Grid, valid bool) {
	if len(numbers) != pixels.Size {
		return g, false
	}
	for row, cells := range numbers {
		if len(cells) != pixels.Size {
			return g, false
		}
		for col, cell := range cells {
			if cell == nil || !isColor(*cell) {
				return g, false
			}
			g[row][col] = pixels.Color(*cell)
		}
	}
	return g, true
}

func isColor(n float64) bool { return n >= 0 && n < pixels.Colors && n == float64(int(n)) }
