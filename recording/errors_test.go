package recording_test

import (
	"errors"
	"fmt"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording"
)

func TestBadInputNamesLineAndCauseAfterTheGoodSteps(t *testing.T) {
	second := func(old, changed string) string {
		before, after, ok := strings.CutLast(line(1), old)
		if !ok {
			t.Fatalf("the line has no %q", old)
		}
		return line(0) + before + changed + after + line(2)
	}
	hex := string(sample(0).AppendHex(nil))
	for _, c := range []struct {
		text string
		good int
		want string
	}{
		{line(0) + line(1)[:20000], 1, "in: line 2: the line is cut off"},
		{line(0) + line(1)[:60], 1, "in: line 2: the line is cut off"},
		{line(0) + line(1)[:20000] + "\n" + line(2), 1, "in: line 2: the line is cut off"},
		{second("0, 0]", "0]"), 1, "in: line 2: row 63 has 63 cells, want 64"},
		{second("0]", "16]"), 1, "in: line 2: row 63 has 16 in column 63, which is not a colour"},
		{second("0]", "-1]"), 1, "in: line 2: row 63 has -1 in column 63"},
		{second("]]]", "], [0]]]"), 1, "in: line 2: row 64 has 1 cells"},
		{second("ACTION3", "JUMP"), 1, `in: line 2: action_input: "JUMP" is not an action`},
		{second("null", "None"), 1, "in: line 2: not JSON"},
		{gzipped(threeSamples(line))[:300], 0, "cut off"},
		{hex + "\n" + hex[65:], 1, "in: line 66: the grid has 63 rows"},
		{hex + "\n" + hex[1:], 1, "in: line 66: row 0 has 63 cells"},
		{hex + "\n" + hex[:70] + "z" + hex[71:], 1, "in: line 67: row 1 has 'z' in column 5"},
		{strings.Repeat(strings.Repeat("b", 64)+"\n", 64), 0, "hex digits or Duck's letters"},
		{npy("|u1", "30, 30", cOrder, make([]byte, 900)), 0, "shape is (30, 30)"},
		{npy("|u1", "2, 64, 64", cOrder, sample(0)), 1, "grid 1: the file is cut off"},
		{`{"data": {"action_input": {"id": 1}}}`, 0, "saved without frames"},
		{`{"step": 0, "hash_epoch": 0}`, 0, "objects records keep no pixels"},
		{"# run 3\n" + line(0), 0, "in: line 2: JSON begins here"},
		{"", 0, "no frames found"},
		{"\x00\x01\x02", 0, "this is not JSON"},
	} {
		steps, err := read(c.text)
		_, isLocated := errors.AsType[*recording.Error](err)
		if !isLocated || len(steps) != c.good || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d steps and %v, want %d and %q", len(steps), err, c.good, c.want)
		}
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	n := copy(p, e)
	for n < len(p)/2 {
		n += copy(p[n:], p[:n])
	}
	return n, nil
}

func TestEndlessItemsAreRefused(t *testing.T) {
	for start, rest := range map[string]endless{
		`{"reasoning": "`:                   "x",
		`{"a": `:                            "[",
		`{"a": [`:                           "1,",
		`{"frame": [[[`:                     " ",
		`{"frame": [` + grid(0):             ",[[0]]",
		"\x89PNG":                           "\x00",
		"PK\x03\x04":                        "\x00",
		"a\n":                               "a\n",
		"0":                                 "0",
		"\x93NUMPY\x02\x00\xff\xff\xff\x7f": " ",
		npy("|u1", "99999, 64, 64", fortranOrder, []byte{}): "\x00",
	} {
		src := io.MultiReader(strings.NewReader(start), rest)
		_, err := readAll(src, recording.Options{})
		if err == nil || !strings.Contains(err.Error(), "limit of") {
			t.Errorf("%.20q: got %v, want a limit named", start, err)
		}
	}
}

func TestABadFrameOfAGIFIsNamedByItsOwnNumber(t *testing.T) {
	palettes, err := configs.Default().Palettes()
	testkit.Must(t, err)
	// The first has no fine detail, so it is read only once the second has shown the scale.
	var coarse pixels.Grid
	coarse.Fill(pixels.Box{Top: 8, Left: 8, Height: 16, Width: 16}, 9)
	var clip gif.GIF
	for _, grid := range []*pixels.Grid{&coarse, sample(0), sample(1)} {
		clip.Image = append(clip.Image, picture.Render(grid, palettes["official"], 4))
		clip.Delay = append(clip.Delay, 20)
	}
	bad := clip.Image[2]
	bad.Palette = slices.Repeat(color.Palette{color.RGBA{R: 90, G: 200, B: 160, A: 255}}, len(bad.Palette))
	var file strings.Builder
	testkit.Must(t, gif.EncodeAll(&file, &clip))

	steps, err := read(file.String())
	if len(steps) != 2 || !strings.Contains(fmt.Sprint(err), "frame 2: ") {
		t.Errorf("got %d steps and %v", len(steps), err)
	}
}
