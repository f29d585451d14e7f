package evals

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/solarwar/solarwar/internal/indicator"
)

// Estimate is a mean with its 95% confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Share is one episode's part in a ratio: a sum, and how many things it is over. A metric does not
// apply to an episode in which it is over nothing.
type Share struct{ Sum, Over float64 }

func (s *Share) add(x float64) { s.Sum, s.Over = s.Sum+x, s.Over+1 }

// ratio estimates ΣSum/ΣOver, with a Student interval by the delta method. Episodes are taken as
// independent, and the samples within one as not. With one sample each, it is the usual t interval.
// It is too narrow when only a handful of episodes differ from the rest.
func ratio(shares []Share) Estimate {
	var total Share
	n := 0.0
	for _, s := range shares {
		total, n = Share{total.Sum + s.Sum, total.Over + s.Over}, n+indicator.Of(s.Over > 0)
	}
	mean := total.Sum / total.Over
	if n < 2 {
		return Estimate{mean, -math.MaxFloat64, math.MaxFloat64}
	}
	squares := 0.0
	for _, s := range shares {
		squares += (s.Sum - mean*s.Over) * (s.Sum - mean*s.Over)
	}
	half := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * math.Sqrt(squares*n/(n-1)) / total.Over
	return Estimate{mean, mean - half, mean + half}
}

// proportion estimates the chance of a yes-or-no outcome by Wilson's interval, which stays honest at 0 and 1.
func proportion(shares []Share) Estimate {
	k, n := 0.0, float64(len(shares))
	for _, s := range shares {
		k += s.Sum
	}
	z := distuv.UnitNormal.Quantile(0.975)
	centre, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return Estimate{k / n, min(k/n, centre-half), max(k/n, centre+half)}
}
