package recording_test

// This file spells sample grids in every format, for the tests to read back.

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/recording"
)

func readAll(src io.Reader, opts recording.Options) ([]arc.Step, error) {
	return testkit.ReadAll(recording.NewReader(src, "in", opts))
}

func read(text string) ([]arc.Step, error) {
	return readAll(strings.NewReader(text), recording.Options{})
}

// sample returns a grid that has every colour, and is like its neighbours in number.
func sample(n int) *pixels.Grid {
	g := new(pixels.Grid)
	for c := range pixels.Colors {
		g.Fill(pixels.Box{Top: 3 * c, Left: c, Height: 2, Width: 9}, pixels.Color(c))
	}
	g.Fill(pixels.Box{Top: 40 + n%20, Left: 5 * n % 60, Height: 4, Width: 4}, pixels.Color(9+n%4))
	return g
}

// threeSamples spells the samples 0 to 2, one after another.
func threeSamples(spell func(n int) string) string { return spell(0) + spell(1) + spell(2) }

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

// grid returns a sample as JSON.
func grid(n int) string {
	lists := rows(sample(n), number, "[", ", ", "]")
	return "[" + strings.Join(lists, ", ") + "]"
}

// reply returns a REST reply that settles on sample n, after an animation of sample n+7.
func reply(n int, action string) string {
	return fmt.Sprintf(`{"game_id": "ab12-ff", "state": "NOT_FINISHED", "levels_completed": 2, `+
		`"action_input": {"id": %s, "data": {}, "reasoning": null}, "guid": "g", "frame": [%s, %s]}`,
		action, grid(n+7), grid(n))
}

// line returns a line of an official recording.
func line(n int) string {
	return fmt.Sprintf(`{"timestamp": "2027-01-02T17:09:%02d", "data": %s}`+"\n", n%60, reply(n, `"ACTION3"`))
}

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

// The values of fortran_order in a .npy file.
const (
	cOrder       = "False"
	fortranOrder = "True"
)

func npy(descr, shape, axisOrder string, data any) string {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, axisOrder, shape)
	var byteOrder binary.ByteOrder = binary.LittleEndian
	if descr[0] == '>' {
		byteOrder = binary.BigEndian
	}
	file := fmt.Appendf(nil, "\x93NUMPY\x01\x00%c\x00%s", len(header), header)
	file, _ = binary.Append(file, byteOrder, data)
	return string(file)
}

func npyOfSample(n int) string { return npy("|u1", "64, 64", cOrder, sample(n)) }

// array returns the cells of the samples 0 to 2, each at the place that index gives it.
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

func byColumn(n, row, col int) int { return (col*64+row)*3 + n }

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

// replyFormats each hold the samples 0 to 2 as ACTION3 in level 3.
func replyFormats() map[string]string {
	lines := threeSamples(line)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	encoder, _ := zstd.NewWriter(nil)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(lines) }
	quotedFrames := `{"frame": [[[1]]], "data": {"frame": [` + grid(9) + `]}, "s": "\"frame\": [[[\\"}`
	const otherLines = `{"error": "RATE_LIMIT"}` + "\n" +
		`{"data": {"levels_completed": 7}}` + "\n" +
		`{"tokens": 5}` + "\n"
	return map[string]string{
		"official":              lines,
		"compact":               swap(" ", ""),
		"no last line end":      strings.TrimSpace(lines),
		"CRLF and blank lines":  "\r\n" + swap("\n", "\r\n\r\n"),
		"BOMs of joined files":  threeSamples(func(n int) string { return "\ufeff" + line(n) }),
		"UTF-16":                utf16,
		"gzip":                  gzipped(lines),
		"gzip, joined":          threeSamples(func(n int) string { return gzipped(line(n)) }),
		"gzip of UTF-16":        gzipped(utf16),
		"zstd":                  string(encoder.EncodeAll([]byte(lines), nil)),
		"bare, with number ids": threeSamples(func(n int) string { return reply(n, "3") + "\n" }),
		"score":                 swap("levels_completed", "score"),
		"pretty objects":        threeSamples(func(n int) string { return pretty(line(n)) }),
		"pretty array":          pretty("[" + line(0) + "," + line(1) + "," + line(2) + "]"),
		"frame in reasoning":    swap("null", quotedFrames),
		"Python's NaN":          swap("null", `{"p": NaN, "q": [-Infinity], "NaN": 1}`),
		"long reasoning":        swap("null", `"`+strings.Repeat(`}\"\\`, 3000)+`"`),
		"other lines":           swap("\n", "\n"+otherLines),
		"frame first":           threeSamples(frameFirst),
		"Duck":                  threeSamples(duckLines),
		"letter case": swap("ACTION3", "GameAction.action3", `"frame"`, `"Frame"`,
			"NOT_FINISHED", "not_finished"),
	}
}

func frameFirst(n int) string {
	const rest = `"action_input": {"id": 3}, "levels_completed": 2, "state": "NOT_FINISHED"`
	return `{"frame": [` + grid(n) + `], ` + rest + "}\n"
}

func duckLines(n int) string {
	const rest = `"action_name": "ACTION3", "score": 2, "state": "NOT_FINISHED"`
	action := `{"type": "action", "board": ` + grid(n) + ", " + rest + "}\n"
	analysis := `{"type": "analysis", "board": ` + grid(9) + "}\n"
	return action + analysis
}

// gridFormats each hold just the grids of the samples 0 to 2.
func gridFormats() map[string]string {
	dump := func(cell func(pixels.Color) string, open, between, end, after string) string {
		return threeSamples(func(n int) string {
			lines := rows(sample(n), cell, open, between, end)
			return strings.Join(lines, "") + after
		})
	}
	letter := func(alphabet string) func(pixels.Color) string {
		return func(c pixels.Color) string { return alphabet[c : c+1] }
	}
	int64s := npy("<i8", "3, 64, 64", cOrder, array[int64](byRow))
	return map[string]string{
		"bare grids":          threeSamples(func(n int) string { return grid(n) + "\n" }),
		"list of grids":       "[" + grid(0) + "," + grid(1) + "," + grid(2) + "]",
		"floats":              strings.ReplaceAll(threeSamples(grid), "0]", "0.0]"),
		"hex":                 dump(letter("0123456789abcdef"), "", "", "\n", "\n"),
		"upper-case hex":      dump(letter("0123456789ABCDEF"), "", "", "\r\n", "the next frame:\r\n"),
		"Duck's letters":      dump(letter("WwgGcBMPRbSYOrNp"), "", "", "\n", ""),
		"Python rows":         dump(number, "[", ", ", "]\n", "\n"),
		"CSV":                 dump(number, "", ",", "\n", "\n"),
		"np.savetxt":          dump(number, "", ".000e+00 ", ".000e+00\n", ""),
		"numbered rows":       threeSamples(numberedRows),
		"int8":                npy("|i1", "3, 64, 64", cOrder, array[int8](byRow)),
		"big-endian":          npy(">i2", "3, 1, 64, 64", cOrder, array[int16](byRow)),
		"float32":             npy("<f4", "3, 64, 64", cOrder, array[float32](byRow)),
		"Fortran":             npy("<i8", "3, 64, 64", fortranOrder, array[int64](byColumn)),
		"saved in turn":       threeSamples(npyOfSample),
		"npz":                 npz(npy("|i1", "3,", cOrder, []int8{1, 2, 3}), int64s),
		"npz of single grids": npz(npyOfSample(0), npyOfSample(1), npyOfSample(2)),
	}
}

// numberedRows gives each sample another kind of label, and counts the middle one's rows from 1.
func numberedRows(n int) (text string) {
	labels := []string{"%2d ", "R%02d: ", "row %d | "}
	for row, cells := range rows(sample(n), number, "", " ", "\n") {
		text += fmt.Sprintf(labels[n], row+n%2) + cells
	}
	return text
}
