// Package rng gives every random draw an address, so that no draw depends on which others were made.
package rng

import (
	"hash/fnv"
	"math/rand/v2"

	"github.com/solarwar/solarwar/internal/vec"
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

// Gaussian draws a vector whose components are independent standard normals.
func Gaussian(r *rand.Rand) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}
}

// Scatter turns a unit vector by a small random angle, with a standard deviation in radians on each axis.
func Scatter(r *rand.Rand, direction vec.V, deviation float64) vec.V {
	east, north := direction.Tangents()
	return direction.Plus(deviation*r.NormFloat64(), east).Plus(deviation*r.NormFloat64(), north).Unit()
}
