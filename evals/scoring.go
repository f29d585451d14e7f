package evals

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/solarwar/solarwar/internal/indicator"
)

// Classification scores probabilities over classes against the true class.
type Classification struct {
	Brier Share // Σ(p − truth)² over the classes, from 0 to 2
	NLL   Share // −ln p of the true class, with p no less than 2⁻⁵²
	Bins  Reliability
}

// Reliability holds, for equal bins of the top probability, (correct − confidence) summed over the samples.
type Reliability []Share

// Add scores one sample.
func (c *Classification) Add(probabilities []float64, truth int) {
	brier := 0.0
	for class, p := range probabilities {
		miss := p - indicator.Of(class == truth)
		brier += miss * miss
	}
	c.Brier.add(brier)
	c.NLL.add(-math.Log(max(probabilities[truth], 0x1p-52)))

	confidence := slices.Max(probabilities)
	bin := int(math.Ceil(confidence*float64(len(c.Bins)))) - 1
	c.Bins[max(0, min(len(c.Bins)-1, bin))].add(indicator.Of(slices.Index(probabilities, confidence) == truth) - confidence)
}

// ECE returns the expected calibration error: the mean gap between confidence and accuracy.
// Noise alone makes it positive, by about one over the root of the independent samples in a bin.
func (r Reliability) ECE() (ece Share) {
	for _, bin := range r {
		ece = Share{ece.Sum + math.Abs(bin.Sum), ece.Over + bin.Over}
	}
	return ece
}

func (r Reliability) include(other Reliability) {
	for i, bin := range other {
		r[i] = Share{r[i].Sum + bin.Sum, r[i].Over + bin.Over}
	}
}

// Levels are the probabilities of the regions whose coverage is scored.
var Levels = [...]float64{0.5, 0.9, 0.99}

// Consistency scores Gaussian estimates against the truth.
type Consistency struct {
	Bounds   [len(Levels)]float64 // of each region, on the NEES
	Coverage [len(Levels)]Share
	NEES     Share // eᵀP⁻¹e, whose mean should be the dimension
	NLL      Share
}

// NewConsistency returns an empty score for estimates of the given dimension.
func NewConsistency(dimension int) (c Consistency) {
	for i, level := range Levels {
		c.Bounds[i] = distuv.ChiSquared{K: float64(dimension)}.Quantile(level)
	}
	return c
}

// Add scores an error against its covariance, which is row-major, and returns its NEES. It
// overwrites both. A covariance that is not positive definite covers nothing.
func (c *Consistency) Add(err, covariance []float64) (nees float64) {
	// Gaussian elimination leaves independent errors, with the pivots as their variances.
	n, determinant := len(err), 1.0
	for k := range n {
		pivot := covariance[k*n+k]
		if !(pivot > 0) {
			nees = math.Inf(1)
			break
		}
		nees, determinant = nees+err[k]*err[k]/pivot, determinant*2*math.Pi*pivot
		for i := k + 1; i < n; i++ {
			factor := covariance[i*n+k] / pivot
			err[i] -= factor * err[k]
			for j := k + 1; j < n; j++ {
				covariance[i*n+j] -= factor * covariance[k*n+j]
			}
		}
	}
	for i, bound := range c.Bounds {
		c.Coverage[i].add(indicator.Of(nees <= bound))
	}
	if !math.IsInf(nees, 1) {
		c.NEES.add(nees)
		c.NLL.add((nees + math.Log(determinant)) / 2)
	}
	return nees
}

// ExpectedNEES returns where the mean NEES of n independent, calibrated estimates falls nine times in ten.
func ExpectedNEES(n, dimension int) (low, high float64) {
	sum := distuv.ChiSquared{K: float64(n * dimension)}
	return sum.Quantile(0.05) / float64(n), sum.Quantile(0.95) / float64(n)
}
