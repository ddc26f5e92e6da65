// Package assign solves the assignment problem.
package assign

import (
	"math"
	"slices"
)

// Cheapest gives each row of a square table a column of its own, so that the sum of the costs is least.
//
// This is the Hungarian method. Rows are added one by one. Each takes the cheapest path to a free
// column, along which other rows move on to other columns. Prices on the rows and columns keep all
// costs from being negative, so that the path can be found as Dijkstra's is.
func Cheapest(costs [][]float64) (columns []int) {
	n := len(costs)
	const none = -1
	columns = slices.Repeat([]int{none}, n)
	owners := slices.Repeat([]int{none}, n)
	rowPrices := make([]float64, n)
	columnPrices := make([]float64, n)
	for start := range n {
		distances := slices.Repeat([]float64{math.Inf(1)}, n)
		reachedFrom := make([]int, n)
		visited := make([]bool, n)
		row, column, distance := start, none, 0.0
		for row != none {
			column = none
			for j := range n {
				if visited[j] {
					continue
				}
				through := distance + costs[row][j] - rowPrices[row] - columnPrices[j]
				if through < distances[j] {
					distances[j], reachedFrom[j] = through, row
				}
				if column == none || distances[j] < distances[column] {
					column = j
				}
			}
			visited[column] = true
			row, distance = owners[column], distances[column]
		}

		rowPrices[start] += distance
		for j := range n {
			if visited[j] && j != column {
				rowPrices[owners[j]] += distance - distances[j]
				columnPrices[j] -= distance - distances[j]
			}
		}
		for column != none {
			row = reachedFrom[column]
			owners[column] = row
			columns[row], column = column, columns[row]
		}
	}
	return columns
}
