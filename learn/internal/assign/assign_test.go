package assign_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/learn/internal/assign"
)

// leastSum tries every way to give the rows the columns that are not taken.
func leastSum(rows [][]float64, taken []bool) float64 {
	if len(rows) == 0 {
		return 0
	}
	least := math.Inf(1)
	for column, cost := range rows[0] {
		if !taken[column] {
			taken[column] = true
			least = min(least, cost+leastSum(rows[1:], taken))
			taken[column] = false
		}
	}
	return least
}

func table(size int, cost func() float64) [][]float64 {
	costs := make([][]float64, size)
	for row := range costs {
		for range size {
			costs[row] = append(costs[row], cost())
		}
	}
	return costs
}

func sumOf(t *testing.T, costs [][]float64, columns []int) (sum float64) {
	t.Helper()
	distinct := slices.Compact(slices.Sorted(slices.Values(columns)))
	if len(columns) != len(costs) || len(distinct) != len(costs) {
		t.Fatalf("%v gives not each row of %v a column of its own", columns, costs)
	}
	for row, column := range columns {
		sum += costs[row][column]
	}
	return sum
}

func TestCheapestIsAsCheapAsTryingEveryWay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	sorts := []struct {
		name string
		cost func() float64
	}{
		{"fractions", r.Float64},
		{"many ties", func() float64 { return float64(r.IntN(3)) }},
		{"below zero", r.NormFloat64},
		{"some out of the question", func() float64 { return float64(r.IntN(10) + 1e6*r.IntN(2)) }},
	}
	for _, sort := range sorts {
		t.Run(sort.name, func(t *testing.T) {
			for round := range 400 {
				size := round % 8
				costs := table(size, sort.cost)
				got := sumOf(t, costs, assign.Cheapest(costs))
				want := leastSum(costs, make([]bool, size))
				if math.Abs(got-want) > 1e-9 {
					t.Fatalf("the sum is %v, want %v, in %v", got, want, costs)
				}
			}
		})
	}
}

func TestCheapestFindsTheBestWayThroughALargeTable(t *testing.T) {
	const size = 100
	r := rand.New(rand.NewPCG(2, 2))
	costs := table(size, func() float64 { return 1 + r.Float64() })
	want := r.Perm(size)
	for row, column := range want {
		costs[row][column] = 0
	}
	// Every way pays each column's toll once, so tolls change nothing, but they mislead a greedy search.
	for column := range size {
		toll := 100 * r.Float64()
		for row := range size {
			costs[row][column] += toll
		}
	}
	got := assign.Cheapest(costs)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
