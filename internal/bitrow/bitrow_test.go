package bitrow_test

import (
	"math/rand/v2"
	"testing"

	"arcparse/internal/bitrow"
)

func TestRunsHoldingEqualsItsPlainForm(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 2000 {
		within := r.Uint64()
		within |= r.Uint64()
		seeds := within & r.Uint64() & r.Uint64()
		want := seeds
		for range bitrow.Width {
			want |= (want<<1 | want>>1) & within
		}
		if got := bitrow.RunsHolding(seeds, within); got != want {
			t.Fatalf("%x within %x: got %x, want %x", seeds, within, got, want)
		}
	}
}
