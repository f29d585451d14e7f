// Package nash solves and judges games of two players that are given as matrices.
package nash

import (
	"math/big"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Game holds what each player is paid, by the row and the column that they choose.
type Game struct{ Row, Column mat.Matrix }

// ZeroSum returns the game in which the column player loses what the row player is paid.
func ZeroSum(payoff mat.Matrix) Game {
	var loss mat.Dense
	loss.Scale(-1, payoff)
	return Game{payoff, &loss}
}

// Profile is a mixture of rows and one of columns.
type Profile [2][]float64

// Replies returns what each row would earn against the profile's columns, and each column against its rows.
func (g Game) Replies(p Profile) (payoffs [2][]float64) {
	for player, matrix := range [2]mat.Matrix{g.Row, g.Column.T()} {
		var earned mat.VecDense
		earned.MulVec(matrix, mat.NewVecDense(len(p[1-player]), p[1-player]))
		payoffs[player] = earned.RawVector().Data
	}
	return payoffs
}

// Payoffs returns what each player expects under a profile.
func (g Game) Payoffs(p Profile) [2]float64 {
	replies := g.Replies(p)
	return [2]float64{floats.Dot(p[0], replies[0]), floats.Dot(p[1], replies[1])}
}

// Regret returns what the two would gain in all, each by its best reply. It is zero only at an equilibrium.
func (g Game) Regret(p Profile) float64 {
	replies, payoffs := g.Replies(p), g.Payoffs(p)
	return slices.Max(replies[0]) - payoffs[0] + slices.Max(replies[1]) - payoffs[1]
}

// Solve returns an equilibrium, by the method of Lemke and Howson. It pivots in whole numbers, since
// equal entrants make ties that rounding would break inconsistently.
func (g Game) Solve() (p Profile) {
	rows, columns := g.Row.Dims()
	// Labels count the rows and then the columns. Each player's tableau says that no reply of the other earns over 1.
	tableaux := [2]*tableau{newTableau(g.Column.T(), 0, rows), newTableau(g.Row, rows, 0)}
	for player, label := 0, 0; ; player = 1 - player {
		if label = tableaux[player].enter(label); label == 0 {
			return Profile{tableaux[0].mixture(0, rows), tableaux[1].mixture(rows, columns)}
		}
	}
}

// tableau holds the equations payoff × weights + slacks = 1, times their determinant.
type tableau struct {
	cells       [][]big.Int // by equation and label, with the right-hand side last
	basis       []int       // the label that each equation solves for
	tieBreakers []int       // the right-hand side, and then the slacks
	determinant big.Int
}

// newTableau maps the payoffs onto whole numbers from 2^52 to 2^53, which changes no equilibrium.
func newTableau(payoff mat.Matrix, firstWeight, firstSlack int) *tableau {
	equations, weights := payoff.Dims()
	labels, low, high := equations+weights, mat.Min(payoff), mat.Max(payoff)
	t := &tableau{tieBreakers: []int{labels}, determinant: *big.NewInt(1)}
	for i := range equations {
		row := make([]big.Int, labels+1)
		for j := range weights {
			share := 0.0
			if high > low {
				share = (payoff.At(i, j) - low) / (high - low)
			}
			row[firstWeight+j].SetInt64(int64((1 + share) * (1 << 52)))
		}
		row[firstSlack+i].SetInt64(1)
		row[labels].SetInt64(1)
		t.cells, t.basis, t.tieBreakers = append(t.cells, row), append(t.basis, firstSlack+i), append(t.tieBreakers, firstSlack+i)
	}
	return t
}

// enter brings a label into the basis, and returns the one that leaves.
func (t *tableau) enter(label int) (left int) {
	chosen := t.tightest(label)
	pivot := t.cells[chosen]
	var factor, product big.Int
	for i, row := range t.cells {
		if factor.Set(&row[label]); i == chosen {
			continue
		}
		for j := range row {
			cell := &row[j]
			cell.Mul(cell, &pivot[label]).Sub(cell, product.Mul(&factor, &pivot[j])).Quo(cell, &t.determinant)
		}
	}
	t.determinant.Set(&pivot[label])
	left, t.basis[chosen] = t.basis[chosen], label
	return left
}

// tightest returns the equation that first stops a label's variable from growing. Comparing the ratios
// lexicographically leaves no ties, and so the path cannot cycle.
func (t *tableau) tightest(label int) int {
	var a, b big.Int
	tighter := func(row, than []big.Int) bool {
		for _, j := range t.tieBreakers {
			if order := a.Mul(&row[j], &than[label]).Cmp(b.Mul(&than[j], &row[label])); order != 0 {
				return order < 0
			}
		}
		return false
	}
	best := -1
	for i, row := range t.cells {
		if row[label].Sign() > 0 && (best < 0 || tighter(row, t.cells[best])) {
			best = i
		}
	}
	return best
}

// mixture returns the weights of n labels from the first, scaled to add up to 1.
func (t *tableau) mixture(first, n int) []float64 {
	weights := make([]float64, n)
	for i, label := range t.basis {
		if row := t.cells[i]; label >= first && label < first+n {
			weights[label-first], _ = new(big.Rat).SetFrac(&row[len(row)-1], &t.determinant).Float64()
		}
	}
	floats.Scale(1/floats.Sum(weights), weights)
	return weights
}
