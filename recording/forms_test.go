package recording_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/recording"
)

// sample returns a grid that has every colour, and is like its neighbours in number.
func sample(n int) *pixels.Grid {
	g := new(pixels.Grid)
	for c := range pixels.Colors {
		g.Fill(pixels.Box{Top: 3 * c, Left: c, Height: 2, Width: 9}, pixels.Color(c))
	}
	g.Fill(pixels.Box{Top: 40 + n%20, Left: 5 * n % 60, Height: 4, Width: 4}, pixels.Color(9+n%4))
	return g
}

// rows spells each row of a grid.
func rows(g *pixels.Grid, cell func(pixels.Color) string, open, between, end string) (lines []string) {
	for _, row := range g {
		var cells []string
		for _, c := range row {
			cells = append(cells, cell(c))
		}
		lines = append(lines, open+strings.Join(cells, between)+end)
	}
	return lines
}

func number(c pixels.Color) string { return fmt.Sprint(c) }

func grid(n int) string {
	return "[" + strings.Join(rows(sample(n), number, "[", ", ", "]"), ", ") + "]"
}

func reply(n int, action string) string {
	return fmt.Sprintf(`{"game_id": "ab12-ff", "state": "NOT_FINISHED", "levels_completed": 2, "action_input": {"id": %s, "data": {}, "reasoning": null}, "guid": "g", "frame": [%s, %s]}`,
		action, grid(n+7), grid(n))
}

func line(n int) string {
	return fmt.Sprintf(`{"timestamp": "2027-01-02T17:09:%02d", "data": %s}`+"\n", n%60, reply(n, `"ACTION3"`))
}

func each(spell func(n int) string) string { return spell(0) + spell(1) + spell(2) }

func pretty(text string) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(text), "", "  ")
	return out.String()
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func npy(descr, shape string, fortran bool, data any) string {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, map[bool]string{true: "True", false: "False"}[fortran], shape)
	order := map[bool]binary.ByteOrder{true: binary.BigEndian, false: binary.LittleEndian}[descr[0] == '>']
	file, _ := binary.Append(fmt.Appendf(nil, "\x93NUMPY\x01\x00%c\x00%s", len(header), header), order, data)
	return string(file)
}

func array[T int8 | int16 | int64 | float32](index func(n, row, col int) int) []T {
	all := make([]T, 3*64*64)
	for n := range 3 {
		for i, c := range sample(n).Bytes() {
			all[index(n, i/64, i%64)] = T(c)
		}
	}
	return all
}

func byRow(n, row, col int) int { return (n*64+row)*64 + col }

func npz(members ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i, member := range members {
		file, _ := w.Create(fmt.Sprintf("arr_%d.npy", i))
		_, _ = io.WriteString(file, member)
	}
	_ = w.Close()
	return out.String()
}

func read(text string) ([]arc.Step, error) {
	return testkit.ReadAll(recording.NewReader(strings.NewReader(text), "in", recording.Options{}))
}

// replyForms hold the samples 0 to 2 as ACTION3 in level 3, and gridForms hold just the grids.
func replyForms() map[string]string {
	lines := each(line)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	encoder, _ := zstd.NewWriter(nil)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(lines) }
	return map[string]string{
		"official":              lines,
		"compact":               swap(" ", ""),
		"no last line end":      strings.TrimSpace(lines),
		"CRLF and blank lines":  "\r\n" + swap("\n", "\r\n\r\n"),
		"BOMs of joined files":  each(func(n int) string { return "\ufeff" + line(n) }),
		"UTF-16":                utf16,
		"gzip":                  gzipped(lines),
		"gzip, joined":          each(func(n int) string { return gzipped(line(n)) }),
		"gzip of UTF-16":        gzipped(utf16),
		"zstd":                  string(encoder.EncodeAll([]byte(lines), nil)),
		"bare, with number ids": each(func(n int) string { return reply(n, "3") + "\n" }),
		"letter case":           swap("ACTION3", "GameAction.action3", `"frame"`, `"Frame"`, "NOT_FINISHED", "not_finished"),
		"score":                 swap("levels_completed", "score"),
		"pretty objects":        each(func(n int) string { return pretty(line(n)) }),
		"pretty array":          pretty("[" + line(0) + "," + line(1) + "," + line(2) + "]"),
		"frame in reasoning":    swap("null", `{"frame": [[[1]]], "data": {"frame": [`+grid(9)+`]}, "s": "\"frame\": [[[\\"}`),
		"Python's NaN":          swap("null", `{"p": NaN, "q": [-Infinity], "NaN": 1}`),
		"long reasoning":        swap("null", `"`+strings.Repeat(`}\"\\`, 3000)+`"`),
		"other lines":           swap("\n", "\n"+`{"error": "RATE_LIMIT"}`+"\n"+`{"data": {"levels_completed": 7}}`+"\n"+`{"tokens": 5}`+"\n"),
		"frame first": each(func(n int) string {
			return `{"frame": [` + grid(n) + `], "action_input": {"id": 3}, "levels_completed": 2, "state": "NOT_FINISHED"}` + "\n"
		}),
		"Duck": each(func(n int) string {
			return `{"type": "action", "board": ` + grid(n) + `, "action_name": "ACTION3", "score": 2, "state": "NOT_FINISHED"}` + "\n" +
				`{"type": "analysis", "board": ` + grid(9) + "}\n"
		}),
	}
}

func gridForms() map[string]string {
	dump := func(letters, open, between, end, after string) string {
		return each(func(n int) string {
			cell := number
			if letters != "" {
				cell = func(c pixels.Color) string { return letters[c : c+1] }
			}
			return strings.Join(rows(sample(n), cell, open, between, end), "") + after
		})
	}
	return map[string]string{
		"bare grids":          each(func(n int) string { return grid(n) + "\n" }),
		"list of grids":       "[" + grid(0) + "," + grid(1) + "," + grid(2) + "]",
		"floats":              each(func(n int) string { return strings.ReplaceAll(grid(n), "0]", "0.0]") }),
		"hex":                 dump("0123456789abcdef", "", "", "\n", "\n"),
		"upper-case hex":      dump("0123456789ABCDEF", "", "", "\r\n", "the next frame:\r\n"),
		"Duck's letters":      dump("WwgGcBMPRbSYOrNp", "", "", "\n", ""),
		"Python rows":         dump("", "[", ", ", "]\n", "\n"),
		"CSV":                 dump("", "", ",", "\n", "\n"),
		"np.savetxt":          dump("", "", ".000e+00 ", ".000e+00\n", ""),
		"int8":                npy("|i1", "3, 64, 64", false, array[int8](byRow)),
		"big-endian":          npy(">i2", "3, 1, 64, 64", false, array[int16](byRow)),
		"float32":             npy("<f4", "3, 64, 64", false, array[float32](byRow)),
		"Fortran":             npy("<i8", "3, 64, 64", true, array[int64](func(n, row, col int) int { return (col*64+row)*3 + n })),
		"npz of single grids": npz(npy("|u1", "64, 64", false, sample(0)), npy("|u1", "64, 64", false, sample(1)), npy("|u1", "64, 64", false, sample(2))),
		"numbered rows": each(func(n int) (text string) {
			for row, line := range rows(sample(n), number, "", " ", "\n") {
				text += fmt.Sprintf([]string{"%2d ", "R%02d: ", "row %d | "}[n], row+n%2) + line
			}
			return text
		}),
		"saved in turn": each(func(n int) string { return npy("|u1", "64, 64", false, sample(n)) }),
		"npz":           npz(npy("|i1", "3,", false, []int8{1, 2, 3}), npy("<i8", "3, 64, 64", false, array[int64](byRow))),
	}
}

func TestEveryFormGivesTheSameSteps(t *testing.T) {
	replies := replyForms()
	for _, forms := range []map[string]string{replies, gridForms()} {
		for name, text := range forms {
			// A pipe may break the text anywhere.
			for _, src := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
				steps, err := testkit.ReadAll(recording.NewReader(src, "in", recording.Options{}))
				if err != nil || len(steps) != 3 {
					t.Errorf("%s: got %d steps and %v", name, len(steps), err)
				}
				for n, s := range steps {
					known := s.Action == arc.Action3 && s.Levels == 2 && s.State == arc.NotFinished
					if _, isReply := replies[name]; s.Step != n || *s.Grid != *sample(n) || known != isReply {
						t.Errorf("%s: step %d is wrong: %+v", name, n, s.Header)
					}
				}
			}
		}
	}
}

func TestALongInputCrossesManyWindows(t *testing.T) {
	var text strings.Builder
	for n := range 300 {
		text.WriteString(map[bool]func(string) string{true: pretty, false: strings.Clone}[n%50 > 45](line(n)))
	}
	steps, err := testkit.ReadAll(recording.NewReader(strings.NewReader(text.String()), "in", recording.Options{Animation: true}))
	testkit.Must(t, err)
	for n, step := range steps {
		if *step.Grid != *sample(n) || !slices.Equal(step.Animation, []pixels.Grid{*sample(n + 7)}) {
			t.Fatalf("step %d is wrong", n)
		}
	}
	if want := strings.Count(text.String(), "\n") + 1 - strings.Count(pretty(line(299)), "\n"); steps[299].Line != want {
		t.Errorf("the last step is at line %d, want %d", steps[299].Line, want)
	}
}
