package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/reuse"
)

// Assigner solves assignment problems, reusing its memory from one to the next.
type Assigner struct {
	rowPrice, columnPrice, distance []float64
	owner, previous, result         []int
	reached                         []bool
}

// Solve picks min(rows, columns) pairs, no two in one row or column, at the least total cost.
// cost is row-major, and +Inf forbids a pair. It returns each row's column, or −1 for a row left
// out; the slice lasts until the next call. It fails if the forbidden pairs leave no such choice.
//
// It adds one row at a time by the shortest augmenting path, in O(rows² × columns).
func (a *Assigner) Solve(cost []float64, rows, columns int) (rowToColumn []int, ok bool) {
	a.result = reuse.Filled(a.result, rows, -1)
	n, m, rowStride, columnStride := rows, columns, columns, 1
	transposed := rows > columns
	if transposed {
		n, m, rowStride, columnStride = columns, rows, 1, columns
	}
	// Column m is a stand-in from which each new row's path starts.
	a.rowPrice, a.columnPrice = reuse.Filled(a.rowPrice, n, 0), reuse.Filled(a.columnPrice, m+1, 0)
	a.owner, a.previous = reuse.Filled(a.owner, m+1, -1), reuse.Filled(a.previous, m+1, 0)
	for row := range n {
		a.owner[m] = row
		if !a.augment(cost, m, rowStride, columnStride) {
			return nil, false
		}
	}
	for column, row := range a.owner[:m] {
		switch {
		case row < 0:
		case transposed:
			a.result[column] = row
		default:
			a.result[row] = column
		}
	}
	return a.result, true
}

// augment runs Dijkstra's search on reduced costs to a free column, and shifts the rows along the path.
func (a *Assigner) augment(cost []float64, m, rowStride, columnStride int) bool {
	a.distance, a.reached = reuse.Filled(a.distance, m+1, math.Inf(1)), reuse.Filled(a.reached, m+1, false)
	at := m
	for a.owner[at] >= 0 {
		a.reached[at] = true
		row, next, step := a.owner[at], -1, math.Inf(1)
		for j := range m {
			if a.reached[j] {
				continue
			}
			if reduced := cost[row*rowStride+j*columnStride] - a.rowPrice[row] - a.columnPrice[j]; reduced < a.distance[j] {
				a.distance[j], a.previous[j] = reduced, at
			}
			if a.distance[j] < step {
				next, step = j, a.distance[j]
			}
		}
		if next < 0 {
			return false
		}
		for j, reached := range a.reached {
			if reached {
				a.rowPrice[a.owner[j]] += step
				a.columnPrice[j] -= step
			} else {
				a.distance[j] -= step
			}
		}
		at = next
	}
	for ; at != m; at = a.previous[at] {
		a.owner[at] = a.owner[a.previous[at]]
	}
	return true
}
