package rng_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/internal/rng"
)

func TestAStreamIgnoresEarlierDraws(t *testing.T) {
	var fresh, used rng.Dice
	used.At(1).NormFloat64()
	if fresh.At(2).Uint64() != used.At(2).Uint64() {
		t.Error("one key gave two streams")
	}
}

func TestNeighbouringKeysAreUncorrelated(t *testing.T) {
	const n = 20000
	var dice rng.Dice
	a, b := make([]float64, n), make([]float64, n)
	for i := range rng.Key(n) {
		a[i], b[i] = dice.At(i.With(0)).Float64(), dice.At(i.With(1)).Float64()
	}
	for _, r := range []float64{stat.Correlation(a, b, nil), stat.Correlation(a[1:], a[:n-1], nil)} {
		if math.Abs(r) > 4/math.Sqrt(n) {
			t.Errorf("correlation %v", r)
		}
	}
}

func TestDrawsHaveTheirMomentsAndBounds(t *testing.T) {
	for _, c := range []struct {
		dist     rng.Dist
		mean, sd float64
	}{
		{rng.Dist{}, 0, 0},
		{rng.Exactly(3), 3, 0},
		{rng.Dist{Shape: rng.Uniform, Values: []float64{1, 3}}, 2, 0.577},
		{rng.Dist{Shape: rng.Normal, Values: []float64{5, 2}}, 5, 2},
		{rng.Dist{Shape: rng.LogNormal, Values: []float64{2, 1.5}}, 2.171, 0.918},
		{rng.Dist{Shape: rng.Choice, Values: []float64{0, 2, 1}}, 1, 0.816},
	} {
		r, samples := new(rng.Dice).At(7), make([]float64, 50000)
		low, high := c.dist.Bounds()
		for i := range samples {
			if samples[i] = c.dist.Draw(r); samples[i] < low || samples[i] > high {
				t.Fatalf("%v drew %v", c.dist, samples[i])
			}
		}
		if mean, sd := stat.MeanStdDev(samples, nil); math.Abs(mean-c.mean) > 0.03 || math.Abs(sd-c.sd) > 0.03 {
			t.Errorf("%v has mean %v and deviation %v", c.dist, mean, sd)
		}
	}
}
