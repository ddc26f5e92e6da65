package gamefile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/pixels"
)

func lookOf(art string, scale int) learn.Look {
	picture := new(pixels.ColorSprite)
	if err := picture.UnmarshalText([]byte(art)); err != nil {
		panic(err)
	}
	return learn.Look{Picture: picture, Scale: scale}
}

func randomLook(r *rand.Rand) learn.Look {
	height := 1 + r.IntN(8)
	width := 1 + r.IntN(8)
	picture := pixels.NewColorSprite(height, width, func(p pixels.Point) pixels.Color {
		// With two opaque corners, there is no transparent margin.
		if p == (pixels.Point{}) || p == (pixels.Point{Row: height - 1, Col: width - 1}) {
			return pixels.Color(r.IntN(pixels.Colors))
		}
		return min(pixels.Color(r.IntN(2*pixels.Colors)), pixels.Transparent)
	})
	return learn.Look{Picture: picture, Scale: 1 + r.IntN(8)}
}

func randomBoxes(r *rand.Rand) (boxes []pixels.Box) {
	for range r.IntN(3) {
		boxes = append(boxes, pixels.Box{Top: r.IntN(32), Left: r.IntN(32), Height: 1 + r.IntN(32), Width: 1 + r.IntN(32)})
	}
	return boxes
}

var trickyNames = []string{"no", "null", "123", "1e3", "y", "0o7", "1_000", "_", "2001-01-01", "鍵"}

// grown returns a game with more in it, as a learner would.
func grown(r *rand.Rand, game learn.Game) learn.Game {
	game.Kinds = slices.Clone(game.Kinds)
	for _, name := range trickyNames {
		isTaken := slices.ContainsFunc(game.Kinds, func(kind learn.Kind) bool { return kind.Name == name })
		if !isTaken && r.IntN(3) == 0 {
			game.Kinds = append(game.Kinds, learn.Kind{Name: name, Moves: r.IntN(2) == 0})
		}
	}
	for i, kind := range game.Kinds {
		look := randomLook(r)
		if len(kind.Looks) > 0 && r.IntN(4) == 0 {
			look.Picture = kind.Looks[0].Picture // which at another scale is another look
			look.Scale = 1
		}
		isSame := func(old learn.Look) bool { return old.Scale == look.Scale && old.Picture.Equal(look.Picture) }
		if !slices.ContainsFunc(kind.Looks, isSame) {
			game.Kinds[i].Looks = append(slices.Clone(kind.Looks), look)
		}
	}
	if !game.HUD.Pinned {
		game.HUD.Bars = randomBoxes(r)
		game.HUD.Counters = randomBoxes(r)
		game.HUD.Pinned = r.IntN(4) == 0
	}
	return game
}

// checkGrows adds to a file, and wants all of that back.
func checkGrows(t *testing.T, r *rand.Rand, f *gamefile.File) *gamefile.File {
	t.Helper()
	game := grown(r, f.Game())
	text, err := f.With("", game)
	testkit.Must(t, err)
	f = parsed(t, string(text))
	if show(f.Game()) != show(game) {
		t.Fatalf("wrote\n%s\nas\n%s", show(game), text)
	}
	return f
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 0))
		for _, f := range []*gamefile.File{gamefile.New(), parsed(t, stored(t)), parsed(t, "{version: 1, hud: ~}")} {
			for range 3 {
				f = checkGrows(t, r, f)
			}
		}
	}
}

func TestOtherReadersOfYAMLGetText(t *testing.T) {
	f := parsed(t, "version: 1\nkinds: [{name: 123, looks: [{art: 00100}]}]")
	added := learn.Kind{Name: "null", Looks: []learn.Look{lookOf("1e3", 1)}}
	text, err := f.With("no", learn.Game{Kinds: []learn.Kind{added}})
	testkit.Must(t, err)
	var got map[string]any
	testkit.Must(t, yaml.Unmarshal(text, &got))
	const want = `[map["looks":[map["art":"00100"]] "name":"123"] map["looks":[map["art":"1e3\n"]] "name":"null"]]`
	if fmt.Sprintf("%q", got["kinds"]) != want || !strings.Contains(string(text), `game: "no"`) {
		t.Errorf("got\n%s", text)
	}
}

func TestLearningMoreKeepsTheUsersText(t *testing.T) {
	old := stored(t)
	f := parsed(t, strings.ReplaceAll(old, "\n", "\r\n"))
	game := learn.Game{Kinds: slices.Clone(f.Game().Kinds)} // with no bars, which are pinned
	game.Kinds = append(game.Kinds, learn.Kind{Name: "red_1x2", Looks: []learn.Look{lookOf("82", 3)}})
	text, err := f.With("other", game)
	testkit.Must(t, err)
	if string(text) != old+"  - name: red_1x2\n    looks:\n      - scale: 3\n        art: |\n          82\n" {
		t.Errorf("got\n%s", text)
	}
}

func TestAKindThatIsSaidNotToMoveStaysSo(t *testing.T) {
	f := parsed(t, "version: 1\nkinds: [{name: a, moves: false, looks: [art: 1]}, {name: b, looks: [art: 2]}]")
	text, err := f.With("", learn.Game{Kinds: []learn.Kind{{Name: "a", Moves: true}, {Name: "b", Moves: true}}})
	testkit.Must(t, err)
	if !strings.HasSuffix(show(parsed(t, string(text)).Game()), "a false: 1 x1\nb true: 2 x1\n") {
		t.Errorf("got\n%s", text)
	}
}

func TestNoFileIsWrittenThatWouldNotOpen(t *testing.T) {
	kind := learn.Kind{Name: "two words", Looks: []learn.Look{lookOf("1", 1)}}
	if _, err := gamefile.New().With("", learn.Game{Kinds: []learn.Kind{kind}}); err == nil {
		t.Error("there is no error")
	}
}

func TestTheCommentsNameEachColour(t *testing.T) {
	text, err := gamefile.New().With("", learn.Game{})
	testkit.Must(t, err)
	for digit, name := range pixels.ColorNames {
		if !strings.Contains(string(text), fmt.Sprintf(" %x %s", digit, name)) {
			t.Errorf("%x is not called %s", digit, name)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(stored(f))
	f.Add("version: 1 # a\nhud: # b\n  bars: [] # c\n  # d\nkinds: [{name: a, looks: [art: [1, 2]]}] # e\n# f")
	for text := range badFiles {
		f.Add(text[:min(len(text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := gamefile.Parse([]byte(text))
		if err == nil {
			checkGrows(t, rand.New(rand.NewPCG(uint64(len(text)), 0)), file)
		}
	})
}
