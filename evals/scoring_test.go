package evals

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
)

func TestReferenceScoring(t *testing.T) {
	mean := func(s Share) float64 { return ratio([]Share{s}).Mean }
	fixture.Reference(t, "scoring", func(in struct {
		Kind                  string
		Probabilities, Errors [][]float64
		Labels                []int
		Bins                  int
		Covariances           [][][]float64
	},
	) fixture.Outputs {
		if in.Kind == "classification" {
			c := Classification{Bins: make(Reliability, in.Bins)}
			for i, p := range in.Probabilities {
				c.Add(p, in.Labels[i])
			}
			return fixture.Outputs{"brier": mean(c.Brier), "nll": mean(c.NLL), "ece": mean(c.Bins.ECE())}
		}
		dimension, ninety := len(in.Errors[0]), slices.Index(Levels[:], 0.9)
		c := NewConsistency(dimension)
		var nees []float64
		for i, e := range in.Errors {
			nees = append(nees, c.Add(e, slices.Concat(in.Covariances[i]...)))
		}
		low, high := ExpectedNEES(len(nees), dimension)
		return fixture.Outputs{
			"nees": nees, "mean_nees": mean(c.NEES), "gaussian_nll": mean(c.NLL),
			"chi2_90": c.Bounds[ninety], "coverage_90": mean(c.Coverage[ninety]), "mean_nees_interval_90": []float64{low, high},
		}
	})
}

func TestAConfidenceOnTheEdgeOfABinBelongsToTheLower(t *testing.T) {
	c := Classification{Bins: make(Reliability, 2)}
	c.Add([]float64{0.5, 0.5}, 0)   // right, by 0.5 more than it claims
	c.Add([]float64{0.75, 0.25}, 1) // wrong, by 0.75; in one bin the two would cancel
	if got := c.Bins.ECE(); got != (Share{1.25, 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestIntervalsOnCasesSolvedByHand(t *testing.T) {
	for name, c := range map[string][2]Estimate{
		// 2 ± 4.303/√3, and 1 down to 10/(10 + 1.96²).
		"student": {ratio([]Share{{1, 1}, {2, 1}, {3, 1}, {0, 0}}), {2, -0.4841, 4.4841}},
		"wilson":  {proportion(slices.Repeat([]Share{{1, 1}}, 10)), {1, 0.7225, 1}},
	} {
		if got, want := c[0], c[1]; math.Abs(got.Mean-want.Mean)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 3e-4 {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestARatiosIntervalAllowsForSamplesThatMoveTogether(t *testing.T) {
	r, covered := rand.New(rand.NewPCG(1, 1)), 0
	const trials = 2000
	for range trials {
		shares := make([]Share, 60)
		for i := range shares {
			n := float64(1 + r.IntN(20))
			shares[i] = Share{n * r.Float64(), n} // all of an episode's samples are alike
		}
		if e := ratio(shares); e.Low <= 0.5 && 0.5 <= e.High {
			covered++
		}
	}
	if share := float64(covered) / trials; math.Abs(share-0.95) > 0.02 {
		t.Errorf("the interval holds the truth %.3f of the time", share)
	}
}
