package picture

import "cmp"

func abs[T int | float32](n T) T { return max(n, -n) }

// clamp returns the value from low to high that is nearest to v.
func clamp[T cmp.Ordered](v, low, high T) T { return min(max(v, low), high) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
