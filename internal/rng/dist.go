package rng

import (
	"math"
	"math/rand/v2"
)

// Shape names a family of distributions.
type Shape uint8

// The shapes, with the meaning of a distribution's values.
const (
	Fixed     Shape = iota // the value; none means zero
	Uniform                // low, high
	Normal                 // mean, standard deviation
	LogNormal              // median, geometric standard deviation
	Choice                 // equally likely values
)

// normalLimit truncates normal and log-normal draws, in standard deviations, so that every
// distribution has bounds that a loader can check.
const normalLimit = 6

// Dist is the prior of a quantity that each seed draws afresh. The zero Dist is always zero.
type Dist struct {
	Shape  Shape
	Values []float64
}

// Exactly returns the distribution that always gives x.
func Exactly(x float64) Dist { return Dist{Fixed, []float64{x}} }

// Draw returns one sample.
func (d Dist) Draw(r *rand.Rand) float64 {
	switch d.Shape {
	case Uniform:
		return d.Values[0] + (d.Values[1]-d.Values[0])*r.Float64()
	case Normal, LogNormal:
		return d.atScore(max(-normalLimit, min(normalLimit, r.NormFloat64())))
	case Choice:
		return d.Values[r.IntN(len(d.Values))]
	default:
		low, _ := d.Bounds()
		return low
	}
}

// Bounds returns the least and the greatest value that Draw can return.
func (d Dist) Bounds() (low, high float64) {
	switch {
	case len(d.Values) == 0:
		return 0, 0
	case d.Shape == Normal || d.Shape == LogNormal:
		return d.atScore(-normalLimit), d.atScore(normalLimit)
	}
	low, high = d.Values[0], d.Values[0]
	for _, x := range d.Values[1:] {
		low, high = min(low, x), max(high, x)
	}
	return low, high
}

func (d Dist) atScore(z float64) float64 {
	if d.Shape == Normal {
		return d.Values[0] + d.Values[1]*z
	}
	return d.Values[0] * math.Exp(z*math.Log(d.Values[1]))
}
