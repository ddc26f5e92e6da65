package shape_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

func artOf(t *testing.T, text string) shape.Art {
	t.Helper()
	var picture pixels.ColorSprite
	if err := picture.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return shape.ArtOf(&picture)
}

// randomArt returns a small art of few colours, so that many are symmetric, or are another scaled up.
func randomArt(r *rand.Rand) shape.Art {
	colors := []pixels.Color{3, 8, 15, pixels.Transparent}[r.IntN(3):]
	for {
		picture := pixels.NewColorSprite(1+r.IntN(4), 1+r.IntN(4), func(pixels.Point) pixels.Color {
			return colors[r.IntN(len(colors))]
		})
		art := shape.ArtOf(picture)
		if !art.Size().Empty() {
			return art
		}
	}
}

func randomPose(r *rand.Rand) world.Pose {
	pose := world.Pose{Mirrored: r.IntN(2) == 0, Turns: r.IntN(4), Scale: 1 + r.IntN(4)}
	for from, to := range r.Perm(pixels.Colors) {
		pose.Colors[from] = pixels.Color(to)
	}
	return pose
}

// posed goes by way of package world, which turns and scales with code of its own.
func posed(a shape.Art, pose world.Pose) shape.Art { return shape.ArtOf(pose.Apply(a.Picture())) }

func scaled(a shape.Art, scale int) shape.Art {
	return posed(a, world.Pose{Scale: scale, Colors: world.OwnColors})
}

func formOf(a shape.Art) shape.Art { return shape.NewSprite(a).Form() }

// forArts checks something of many random arts, and stops at the first that fails.
func forArts(t *testing.T, check func(shape.Art, *rand.Rand)) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < 1000 && !t.Failed(); i++ {
		check(randomArt(r), r)
	}
}

func TestFormIsTheSameInEveryPose(t *testing.T) {
	forArts(t, func(a shape.Art, r *rand.Rand) {
		pose := randomPose(r)
		if formOf(posed(a, pose)) != formOf(a) {
			t.Errorf("pose %v changes the form of\n%v", pose, a.Picture())
		}
	})
}

func TestFormTellsApartWhatNoPoseJoins(t *testing.T) {
	texts := []string{"1", "11", "12", "111", "112", "121", "123", "1.1", "1.2", "11 1.", "11 12", "12 21", "1. .1"}
	seen := map[shape.Art]string{}
	for _, text := range texts {
		form := formOf(artOf(t, text))
		if other, ok := seen[form]; ok {
			t.Errorf("%q has the form of %q", text, other)
		}
		seen[form] = text
	}
}

func TestReducedFindsTheSmallestScale(t *testing.T) {
	tests := []struct {
		art, small string
		scale      int
	}{
		{"111 111 111", "1", 3},
		{"1111 1111", "11", 2},
		{"1122 1122", "12", 2},
		{"11.. 11.. 1111 1111", "1. 11", 2},
		{"1222 1222", "1222 1222", 1},
		{"11 22", "11 22", 1},
		{"11 11 11 12", "11 11 11 12", 1},
	}
	for _, test := range tests {
		small, scale := artOf(t, test.art).Reduced()
		if small != artOf(t, test.small) || scale != test.scale {
			t.Errorf("%q is %q times %d, want %q times %d", test.art, small.Picture(), scale, test.small, test.scale)
		}
	}
}

func TestReducedUndoesScaling(t *testing.T) {
	forArts(t, func(a shape.Art, r *rand.Rand) {
		by := 1 + r.IntN(6)
		large := scaled(a, by)
		small, scale := large.Reduced()
		if scale%by != 0 || scaled(small, scale) != large {
			t.Errorf("\n%v\ntimes %d is reduced by %d to\n%v", a.Picture(), by, scale, small.Picture())
		}
	})
}

func TestPoseBetweenMakesOneArtOfTheOther(t *testing.T) {
	forArts(t, func(a shape.Art, r *rand.Rand) {
		from, _ := a.Reduced()
		to := posed(from, randomPose(r))
		pose, _ := shape.PoseBetween(from, to)
		if posed(from, pose) != to {
			t.Errorf("pose %v does not lead from\n%v\nto\n%v", pose, from.Picture(), to.Picture())
		}
	})
}

func TestPoseBetweenTakesTheSimplestPose(t *testing.T) {
	tests := []struct {
		name, from, to   string
		turns, recolored int
		mirrored         bool
	}{
		{name: "a symmetric art is not turned", from: "121", to: "121"},
		{name: "turning goes before recolouring", from: "12", to: "21", turns: 2},
		{name: "turning goes before mirroring", from: "1. 11", to: ".1 11", turns: 3},
		{name: "mirroring is for what no turn gives", from: "1.. 111", to: "..1 111", mirrored: true},
		{name: "as few colours change as can", from: "12", to: "31", turns: 2, recolored: 1},
	}
	for _, test := range tests {
		pose, recolored := shape.PoseBetween(artOf(t, test.from), artOf(t, test.to))
		if pose.Turns != test.turns || pose.Mirrored != test.mirrored || recolored != test.recolored {
			t.Errorf("%s: got %+v, which changes %d colours", test.name, pose, recolored)
		}
	}
}

func TestTurningsHasEachOrientationOnce(t *testing.T) {
	forArts(t, func(a shape.Art, _ *rand.Rand) {
		want := map[shape.Art]bool{}
		for i := range 8 {
			want[posed(a, world.Pose{Mirrored: i >= 4, Turns: i % 4, Scale: 1, Colors: world.OwnColors})] = true
		}
		got := shape.NewSprite(a).Turnings()
		for art := range want {
			if !slices.ContainsFunc(got, func(s *shape.Sprite) bool { return s.Art == art }) {
				t.Errorf("this turning is missing:\n%v", art.Picture())
			}
		}
		if len(got) != len(want) || got[0].Art != a {
			t.Errorf("got %d turnings, want %d that begin with\n%v", len(got), len(want), a.Picture())
		}
	})
}
