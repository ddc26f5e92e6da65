package learn_test

import (
	"slices"
	"testing"

	"arcparse/learn"
	"arcparse/pixels"
)

func namesOf(game learn.Game) (names []string) {
	for _, kind := range game.Kinds {
		names = append(names, kind.Name)
	}
	return names
}

func kindOf(name string, pictures ...*pixels.ColorSprite) learn.Kind {
	kind := learn.Kind{Name: name}
	for _, picture := range pictures {
		kind.Looks = append(kind.Looks, learn.Look{Picture: picture, Scale: 1})
	}
	return kind
}

// viewerOf returns a viewer that starts from some kinds, and may learn more.
func viewerOf(t *testing.T, kinds ...learn.Kind) *viewer {
	return &viewer{Learner: learn.New(learn.Options{Game: learn.Game{Kinds: kinds}}), t: t}
}

func TestANameTellsTheMainColorsAndTheSize(t *testing.T) {
	pictures := map[string]*pixels.ColorSprite{
		"blue_orange_5x5":       hero,
		"yellow_3x6":            key,
		"light_blue_purple_3x3": coin,
		"red_4x4":               block(4, 4, 8),
		"yellow_red_8x8":        scaled(flag, 2),
		"green_white_3x5":       art("eeeee e080e eeeee"),
	}
	for name, picture := range pictures {
		t.Run(name, func(t *testing.T) {
			v := newViewer(t)
			v.see(put(picture, 20, 20))
			v.wantKind(put(picture, 20, 20), name)
		})
	}
}

func TestKindsThatWouldShareANameAreNumbered(t *testing.T) {
	cross := put(art(".8. 888 .8."), 40, 40)
	cup := put(art("8.8 8.8 888"), 10, 10)
	v := newViewer(t)
	v.see(cross)
	v.see(cross, cup)
	v.wantKind(cross, "red_3x3")
	v.wantKind(cup, "red_3x3_2")
}

func TestGameHasWhatWasLearned(t *testing.T) {
	v := newViewer(t)
	v.see(put(scaled(flag, 2), 40, 40), put(hero, 20, 10))
	v.see(put(scaled(flag, 2), 40, 40), put(hero, 20, 15))
	want := map[string]struct {
		picture *pixels.ColorSprite
		scale   int
		moves   bool
	}{
		"blue_orange_5x5": {hero, 1, true},
		"yellow_red_8x8":  {flag, 2, false},
	}
	kinds := v.Game().Kinds
	if len(kinds) != len(want) {
		t.Fatalf("the kinds are %q", namesOf(v.Game()))
	}
	for _, kind := range kinds {
		w, ok := want[kind.Name]
		if !ok || len(kind.Looks) != 1 || kind.Moves != w.moves {
			t.Fatalf("got %+v", kind)
		}
		look := kind.Looks[0]
		if !look.Picture.Equal(w.picture) || look.Scale != w.scale {
			t.Errorf("%s has, at scale %d, the picture\n%v", kind.Name, look.Scale, look.Picture)
		}
	}
}

func TestGivenNamesAreKeptWhileMoreIsLearned(t *testing.T) {
	v := viewerOf(t, kindOf("unused", ring), kindOf("player", hero))
	v.see(put(key, 10, 10), put(hero.Turned(), 20, 20))
	v.wantKind(put(hero.Turned(), 20, 20), "player")
	want := []string{"unused", "player", "yellow_3x6"}
	if !slices.Equal(namesOf(v.Game()), want) {
		t.Errorf("the kinds are %q, want %q", namesOf(v.Game()), want)
	}
}

func TestAGivenKindMayHaveSeveralLooks(t *testing.T) {
	v := viewerOf(t, kindOf("treasure", key, coin))
	v.see(put(key, 10, 10), put(coin, 20, 20))
	v.wantKind(put(key, 10, 10), "treasure")
	v.wantKind(put(coin, 20, 20), "treasure")
}

func TestStrictModeLeavesOutWhatTheGameDoesNotCover(t *testing.T) {
	game := learn.Game{Kinds: []learn.Kind{kindOf("player", hero), kindOf("key", key)}}
	learner := learn.New(learn.Options{Game: game, Strict: true})
	for step := range 4 {
		player := put(hero, 20, 10+5*step)
		turnedKey := put(key.Turned(), 50, 50)
		stranger := put(ring, 40, 30-5*step)
		w := learner.Read(paint(player, turnedKey, stranger))
		if err := flawOf(w, paint(player, turnedKey)); err != nil {
			t.Errorf("step %d, without the stranger: %v", step, err)
		}
		if len(w.Pieces) != 2 {
			t.Errorf("step %d has %d pieces, want the player and the key", step, len(w.Pieces))
		}
		for _, change := range learner.Changes() {
			if told(change) != "player moves [0,5]" {
				t.Errorf("step %d: %s", step, told(change))
			}
		}
	}
}

func TestALearnedGamePartsWhatOneFrameCannot(t *testing.T) {
	first := newViewer(t)
	first.see(put(hero, 20, 10))
	first.see(put(hero, 20, 15))

	// The hero's feet run on into a block of their colour.
	things := []sprite{put(hero, 20, 20), put(block(5, 5, 9), 25, 20)}
	second := viewerOf(t, first.Game().Kinds...)
	second.see(things...)
	second.wantPieces(things...)
}

func TestStrictModeLearnsNoKind(t *testing.T) {
	learner := learn.New(learn.Options{Game: learn.Game{Kinds: []learn.Kind{kindOf("player", hero)}}, Strict: true})
	learner.Read(paint(put(hero, 20, 10), put(ring, 40, 30)))
	names := namesOf(learner.Game())
	if !slices.Equal(names, []string{"player"}) {
		t.Errorf("the kinds are %q", names)
	}
}

func moverOf(name string, picture *pixels.ColorSprite) learn.Kind {
	kind := kindOf(name, picture)
	kind.Moves = true
	return kind
}

func TestGivenMoversAreNeverJoined(t *testing.T) {
	head, body := block(2, 5, 12), block(3, 5, 9)
	v := viewerOf(t, moverOf("head", head), moverOf("body", body))
	for step := range walk {
		at := walker(hero, step, 5).at
		v.see(sprite{hero, at})
		v.wantKind(sprite{head, at}, "head")
		v.wantKind(put(body, at.Row+2, at.Col), "body")
	}
}

func TestAGivenMoverMayTakeInSomeGround(t *testing.T) {
	framed := art("55555 55a55 5afa5 55a55 55555")
	v := viewerOf(t, moverOf("coin", framed))
	v.see(put(coin, 21, 21), put(key, 50, 50))
	v.wantKind(put(framed, 20, 20), "coin")
}
