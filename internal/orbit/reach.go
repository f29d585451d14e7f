package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// Reachable bounds where a craft can be at one time, by two balls about where it would coast to.
// It can reach every point of the inner, and none beyond the outer.
type Reachable struct {
	Centre       vec.V
	Inner, Outer float64 // m
}

// Reachable returns the set for a time t after the frame's instant. A tide of μ/r³ stretches a
// displacement by at most sinh(kt)/kt with k² = 2μ/r³, and squeezes it by at most sin(nt)/nt with
// n² = μ/r³. That holds while the craft stays at about its distance from the centre.
func (f *Frame) Reachable(r physics.Rocket, t float64) Reachable {
	centre, _ := f.At(f.mu, f.Epoch+t)
	free := r.Reach(t)
	if f.Tide*t*t < Straight {
		return Reachable{centre, free, free}
	}
	nt := math.Sqrt(max(f.Tide, Tide(f.mu, centre))) * t
	return Reachable{centre, free * math.Sin(min(nt, math.Pi)) / nt, free * math.Sinh(math.Sqrt2*nt) / (math.Sqrt2 * nt)}
}

// Admits reports whether a point may be reachable: it is false only for one that is not.
func (r Reachable) Admits(point vec.V) bool { return point.Sub(r.Centre).Norm() <= r.Outer }

// Escape returns the greatest distance, in m, that the craft is sure to be able to keep from a point.
func (r Reachable) Escape(point vec.V) float64 { return point.Sub(r.Centre).Norm() + r.Inner }

// Roughly returns about where a body is at time t, and a bound on the error in m, for a few
// multiplications. It lets a search pass over what is plainly elsewhere.
func (a *Arc) Roughly(mu, t float64) (r vec.V, slack float64) {
	dt, r2 := t-a.Epoch, a.R.Norm2()
	fall := mu * dt * dt / r2
	if 64*(fall*fall+a.V.Norm2()*dt*dt) > r2 {
		return a.R, math.Inf(1) // it may have come where gravity is much stronger
	}
	return a.R.Plus(dt, a.V), fall
}
