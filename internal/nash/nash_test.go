package nash_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/nash"
)

func TestReferenceGames(t *testing.T) {
	fixture.Reference(t, "games", func(in struct {
		Payoff  [][]float64
		Rows    []float64 `json:"row_strategy"`
		Columns []float64 `json:"column_strategy"`
	},
	) fixture.Outputs {
		g, judged := nash.ZeroSum(mat.NewDense(len(in.Rows), len(in.Columns), slices.Concat(in.Payoff...))), nash.Profile{in.Rows, in.Columns}
		value, replies := g.Payoffs(g.Solve())[0], g.Replies(judged)
		return fixture.Outputs{
			"value": value, "profile_payoff": g.Payoffs(judged)[0], "nash_conv": g.Regret(judged), "exploitability": g.Regret(judged) / 2,
			"row_exploitability": value + slices.Max(replies[1]), "column_exploitability": slices.Max(replies[0]) - value,
		}
	})
}

func TestNobodyGainsByLeavingTheSolutionEvenAmongTies(t *testing.T) {
	fixture.Property(t, 1000, func(t *rapid.T) {
		rows, columns := rapid.IntRange(1, 7).Draw(t, "rows"), rapid.IntRange(1, 7).Draw(t, "columns")
		payoff := rapid.SampledFrom([]*rapid.Generator[float64]{rapid.SampledFrom([]float64{0, 0.1, 0.3}), rapid.Float64Range(-1, 1)}).Draw(t, "kind")
		matrix := func(name string) mat.Matrix {
			return mat.NewDense(rows, columns, rapid.SliceOfN(payoff, rows*columns, rows*columns).Draw(t, name))
		}
		g := nash.Game{Row: matrix("row"), Column: matrix("column")}
		p := g.Solve()
		if all := slices.Concat(p[:]...); !(g.Regret(p) < 1e-12) || slices.Min(all) < 0 || !(floats.Sum(all) > 2-1e-12) {
			t.Fatalf("%v leaves a regret of %g", p, g.Regret(p))
		}
	})
}
