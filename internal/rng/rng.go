// Package rng gives every random draw an address, so that no draw depends on which others were made.
package rng

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
)

// Key addresses one stream of draws.
type Key uint64

// Name returns the key of a name, for use as a root or with [Key.With].
func Name(name string) Key {
	h := fnv.New64a()
	h.Write([]byte(name))
	return Key(h.Sum64())
}

// With returns the key of a sub-stream. It applies SplitMix64's finaliser, so neighbouring
// arguments give unrelated keys, and the order of calls matters.
func (k Key) With(part Key) Key {
	z := k*0x9e3779b97f4a7c15 + part + 0x632be59bd9b4e019
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float returns the key as one uniform draw from [0, 1).
func (k Key) Float() float64 { return float64(k>>11) * 0x1p-53 }

// Below returns the key as one uniform draw from 0 to n−1, for n below 2³².
func (k Key) Below(n int) int { return int(uint64(k>>32) * uint64(n) >> 32) }

// Dice rolls the stream of any key. It keeps nothing between streams, so it is never saved.
type Dice struct {
	source rand.PCG
	rand   *rand.Rand
}

// At rewinds the dice to the start of a key's stream, which lasts until the next call.
func (d *Dice) At(k Key) *rand.Rand {
	if d.rand == nil {
		d.rand = rand.New(&d.source)
	}
	d.source.Seed(uint64(k), uint64(k.With(0)))
	return d.rand
}

// Poisson draws a count with the given mean, which should be below a few hundred.
func Poisson(r *rand.Rand, mean float64) int {
	n := 0
	for t := r.ExpFloat64(); t < mean; t += r.ExpFloat64() {
		n++
	}
	return n
}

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
