package pixels

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomSprite returns a sprite of any size, more often a small one.
func randomSprite(r *rand.Rand) *ColorSprite {
	largest := 1 + r.IntN(Size)
	return NewColorSprite(1+r.IntN(largest), 1+r.IntN(largest), func(Point) Color {
		return min(Color(r.IntN(Colors+8)), Transparent)
	})
}

func TestDrawAndMismatchEqualPixelByPixel(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	got := noise(r, Colors)
	for range 3000 {
		s := randomSprite(r)
		at := Point{r.IntN(100) - 30, r.IntN(100) - 30}
		want := got
		for _, p := range points(s.At(at)) {
			c := s.Pixel(p.Sub(at))
			if c != Transparent {
				want.Set(p, c)
			}
		}
		changes := got.Diff(&want)
		if n := got.Mismatch(at, s); n != changes.Count() {
			t.Fatalf("at %v: %d pixels mismatch, want %d", s.At(at), n, changes.Count())
		}
		got.Draw(at, s)
		if got != want {
			t.Fatalf("drawing at %v went wrong", s.At(at))
		}
	}
}

func TestWhatIsCutDrawsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for range 200 {
		g := noise(r, Colors)
		var m Mask
		for range r.IntN(4) {
			m.Set(Box{r.IntN(70) - 6, r.IntN(70) - 6, r.IntN(70), r.IntN(70)})
		}
		got := noise(r, Colors)
		want := got
		for _, p := range points(Screen) {
			if m.Has(p) {
				want.Set(p, g.At(p))
			}
		}
		got.Draw(m.Bounds().Corner(), g.Cut(&m))
		if got != want {
			t.Fatalf("cutting within %v went wrong", m.Bounds())
		}
	}
}

func TestTurningMirroringAndTextLoseNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		s := randomSprite(r)
		var parsed ColorSprite
		if err := parsed.UnmarshalText([]byte(strings.ToUpper(s.String()))); err != nil {
			t.Fatal(err)
		}
		for name, got := range map[string]*ColorSprite{
			"four turns":                 s.Turned().Turned().Turned().Turned(),
			"two mirrors":                s.Mirrored().Mirrored(),
			"a turn and a mirror, twice": s.Turned().Mirrored().Turned().Mirrored(),
			"printing and parsing":       &parsed,
		} {
			if !got.Equal(s) {
				t.Fatalf("%s: got\n%v\nwant\n%v", name, got, s)
			}
		}
	}
}

func TestBadPixelArtIsRefused(t *testing.T) {
	for _, art := range []string{"12 3", "1g1", "1#", "é", strings.Repeat("1", Size+1), strings.Repeat("1 ", Size+1)} {
		s := new(ColorSprite)
		if s.UnmarshalText([]byte(art)) == nil {
			t.Errorf("%q gave\n%v", art, s)
		}
	}
}

func ExampleColorSprite() {
	flag := new(ColorSprite)
	if err := flag.UnmarshalText([]byte("5cc 5..")); err != nil {
		panic(err)
	}
	fmt.Println(flag.Turned())

	var g Grid
	at := Point{Row: 10, Col: 62} // the last column is off screen
	fmt.Println("wrong before drawing:", g.Mismatch(at, flag))
	g.Draw(at, flag)
	fmt.Println("wrong after drawing:", g.Mismatch(at, flag))

	drawn := g.Diff(new(Grid))
	fmt.Println(g.Cut(&drawn).Mirrored())
	// Output:
	// 55
	// .c
	// .c
	// wrong before drawing: 3
	// wrong after drawing: 0
	// c5
	// .5
}
