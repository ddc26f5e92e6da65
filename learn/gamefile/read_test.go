package gamefile_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/gamefile"
)

// version1 never changes: every release must open it.
const version1 = "testdata/version1.yaml"

const version1Holds = `pinned true, bars [[61,13,2,42]], counters [[61,56,2,8]]
player true: ccc/999/9.9 x1
no false: 4 x5 .5/55 x2
key true: bb./bbb x1 00100/1e3.5 x1
`

// show returns all that a game holds.
func show(game learn.Game) string {
	var text strings.Builder
	fmt.Fprintf(&text, "pinned %v, bars %v, counters %v\n", game.HUD.Pinned, game.HUD.Bars, game.HUD.Counters)
	for _, kind := range game.Kinds {
		fmt.Fprintf(&text, "%s %v:", kind.Name, kind.Moves)
		for _, look := range kind.Looks {
			fmt.Fprintf(&text, " %s x%d", strings.ReplaceAll(look.Picture.String(), "\n", "/"), look.Scale)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func parsed(t *testing.T, text string) *gamefile.File {
	t.Helper()
	f, err := gamefile.Parse([]byte(text))
	testkit.Must(t, err)
	return f
}

func stored(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile(version1)
	testkit.Must(t, err)
	return string(text)
}

func TestAVersion1FileOpensHoweverItIsSaved(t *testing.T) {
	text := stored(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	testkit.Must(t, err)
	for form, saved := range map[string]string{
		"as stored":       text,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"BOM":             "\ufeff" + text,
		"UTF-16":          utf16,
		"blank lines":     strings.ReplaceAll(text, "\n", "\n\n"),
		"trailing blanks": strings.ReplaceAll(text, "9\n", "9 \t\n"),
		"no last newline": strings.TrimSpace(text),
		"markers":         "---\n" + text + "---\n",
		"no quotes":       strings.ReplaceAll(text, `"`, ""),
		"upper case":      strings.NewReplacer("ccc", "CCC", "looks", "Looks", "true", "YES", "maze", "MAZE").Replace(text),
		"key order":       strings.Replace(text, "version: 1\n", "", 1) + "version: 1\n",
		"margins":         strings.Replace(text, "  4\n", "  ...\n          .4.\n", 1),
	} {
		path := filepath.Join(t.TempDir(), "game.yaml")
		testkit.Must(t, os.WriteFile(path, []byte(saved), 0o666))
		f, err := gamefile.Open(path)
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if show(f.Game()) != version1Holds || f.ID() != "maze" {
			t.Errorf("%s: got %q with\n%s", form, f.ID(), show(f.Game()))
		}
	}
}

func TestNamesAndArtStayText(t *testing.T) {
	for _, name := range []string{"no", "null", "NULL", "123", "1e3", "0x1f", "true", "2001-01-01", "schlüssel", "鍵"} {
		for _, art := range []string{"00100", "1e3", "5.5", "0b1", "0"} {
			f := parsed(t, fmt.Sprintf("version: 1\nkinds: [{name: %s, looks: [{art: %s}]}]", name, art))
			if !strings.HasSuffix(show(f.Game()), fmt.Sprintf("\n%s false: %s x1\n", name, art)) {
				t.Errorf("%s with %s: got %s", name, art, show(f.Game()))
			}
		}
	}
}

// badFiles holds files, each with its message.
var badFiles = func() map[string]string {
	const top = "version: 1\n"
	const kinds = top + "kinds:\n"
	const look = kinds + "- name: a\n  looks:\n  - "
	const dot = ", looks: [{art: 1}]}\n"
	return map[string]string{
		"":                       "the file is empty",
		"hello":                  "line 1: a game file must have keys",
		"kinds: []":              `line 1: a game file needs "version: 2"`,
		"goals: []\nversion: 3":  "line 2: this game file is of version 3, and this release reads up to version 2",
		"version: 0":             "line 1: version must be a whole number",
		"vresion: 1":             `line 1: unknown key "vresion"; the nearest is "version"`,
		top + "Version: 1":       `line 2: "version" is given twice in a game file, first on line 1`,
		top + "---\n" + top:      "line 2: a second document",
		top + "hud:\n\tbars: []": "line 3: YAML is indented with spaces",
		top + "# caf\xe9":        "line 2: this is not plain text",
		top + "kinds: [":         "line 2: did not find expected node content",
		top + "game: [a]":        "line 2: game must be text",
		top + "a: &a [1, 1]\nb: &b [*a, *a]\nc: [*b, *b]": "line 3: a game file has no aliases",
		top + strings.Repeat("#", 4<<20):                  "larger than the limit of 4 MiB",

		top + "hud: {pinned: maybe}":      "line 2: pinned must be true or false",
		top + "hud: {bars: [1, 2, 3, 4]}": "line 2: each box is an item of a list",
		top + "hud: {bars: [[60, 0, 5, 4]]}": "line 2: the box [60,0,5,4], " +
			"as [top, left, height, width], reaches off",
		top + "hud: {counters: [[-1, 0, 5, 4]]}": "line 2: a box's top " +
			"must be a whole number from 0 to 63",
		top + "hud: {bars: [[0, 0, 0, 4]]}":                                "line 2: a box's height must be",
		top + "hud:\n  bars:\n" + strings.Repeat("  - [0, 0, 1, 1]\n", 65): "line 68: there are more than the limit of 64",

		kinds + "  a: 1":                                       "line 3: kinds must be a list",
		kinds + "- {moves: true" + dot:                         "line 3: a kind needs a name",
		kinds + "- name: a":                                    `line 3: the kind "a" has no looks`,
		kinds + "- {name: a" + dot + "- {name: a" + dot:        `line 4: the kind on line 3 is named "a" too; to merge them`,
		kinds + "- {name: a, same_as: b" + dot:                 `line 3: a kind with "same_as" takes the other's name`,
		kinds + "- {same_as: b" + dot:                          `line 3: no kind is named "b"`,
		kinds + "- {name: key" + dot + "- {same_as: kye" + dot: `line 4: no kind is named "kye"; the nearest is "key"`,
		kinds + "- {name: red key" + dot:                       "line 3: a name is one word",
		kinds + "- {name: <b>" + dot:                           "line 3: a name is one word",
		kinds + `- {name: "a\e[0m"` + dot:                      `which "a\x1b[0m" is not`,
		kinds + `- {name: "a\n"` + dot:                         "line 3: a name is one word",
		kinds + "- {name: " + strings.Repeat("a", 65) + dot:    "longer than the limit of 64 characters",

		look + "art: |\n      11\n      11\n   11\n      11\n": "line 8: did not find expected",
		look + "art: 1\n- name: b\n looks: []\n":               "line 7: did not find expected",
		look + "art: *wall\n":                                  "line 5: unknown anchor",
		"```yaml\n" + top:                                      "line 1: found character",
		look + "scale: 2":                                      "line 5: the look has no art",
		look + "atr: 1":                                        `line 5: unknown key "atr"; the nearest is "art"`,
		look + "art: []":                                       "line 5: the art is empty",
		look + "art: [.., ..]":                                 "line 5: the art is wholly transparent",
		look + "art: [[1]]":                                    "line 5: a row of art must be text",
		look + "art: |\n      11\n\n      1":                   "line 8: this row of art is 1 wide, and the first is 2",
		look + "art:\n    - 11\n    - 1g":                      `line 7: "g" is no pixel`,
		look + "art: |\n      1 1":                             "line 6: art has no spaces",
		look + "art: 11\n      11":                             "line 5: art has no spaces",
		look + "{art: 111, scale: 22}": "line 5: at scale 22, " +
			"art of 1x3 is larger than the screen; the most is 21",
		look + "{art: 1, scale: 1.5}":                            "line 5: scale must be a whole number",
		look + "art: " + strings.Repeat("1", 65):                 "line 5: art has at most 64 rows and columns",
		look + "art: |\n" + strings.Repeat("      1\n", 65):      "line 70: art has at most 64 rows and columns",
		look + "art: 1\n" + strings.Repeat("  - art: 1\n", 4096): "line 4101: the file has more than the limit of 4096",
	}
}()

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	for text, want := range badFiles {
		_, err := gamefile.Parse([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestANullGameIsNotKnown(t *testing.T) {
	for typed, want := range map[string]string{"": "", "~": "", "null": "", `"null"`: "null"} {
		f := parsed(t, "version: 1\ngame: "+typed)
		if f.ID() != want {
			t.Errorf("game: %s gives the id %q", typed, f.ID())
		}
		text, err := f.With("ls20", learn.Game{})
		testkit.Must(t, err)
		if parsed(t, string(text)).ID() != cmp.Or(want, "ls20") {
			t.Errorf("game: %s is written as\n%s", typed, text)
		}
	}
}
