package control

import (
	"math"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// Voyage is a transfer under steady, steered thrust, from an orbit at its epoch.
type Voyage struct {
	Mu         float64
	From, Goal *orbit.Arc
	Match      bool // it stops at the goal, rather than passes it
}

// misses returns the goal's position and velocity at a time, relative to where coasting would lead.
func (y Voyage) misses(t float64) (position, velocity vec.V) {
	r, v := y.From.At(y.Mu, t)
	goalR, goalV := y.Goal.At(y.Mu, t)
	return goalR.Sub(r), goalV.Sub(v)
}

// Soonest returns about the shortest time, up to a limit, in which a rocket can make the voyage and keep
// a share of its Δv; or +Inf. The thrust of least effort changes linearly. With misses p and v after a time T, it runs
//
//	from 6p/T² − 2v/T to 4v/T − 6p/T² to match, and from 3p/T² to zero to pass.
func (y Voyage) Soonest(r physics.Rocket, keep, limit float64) float64 {
	const shortest, growth, margin = 3600, 1.15, 0.85 // the margin is for steering
	most, budget := margin*r.Thrust/r.Mass, margin*(1-keep)*physics.DeltaV(r.ExhaustSpeed, r.Mass, r.Propellant)
	gap, drift := y.misses(y.From.Epoch)
	for t := max(shortest, math.Sqrt(2*gap.Norm()/most), gap.Norm()/(budget+drift.Norm())); t <= limit; t *= growth {
		p, v := y.misses(y.From.Epoch + t)
		first, last := p.Scale(3/(t*t)), vec.V{}
		if y.Match {
			first, last = p.Scale(6/(t*t)).Plus(-2/t, v), v.Scale(4/t).Plus(-6/(t*t), p)
		}
		if max(first.Norm(), last.Norm()) <= most && t*(first.Norm()+first.Add(last).Norm()+last.Norm())/4 <= budget {
			return t
		}
	}
	return math.Inf(1)
}

// Steer returns the impulse for the first of the n equal slices that are left before the arrival. It is the
// first of the impulses of least squares, each in the middle of its slice, that would cancel the misses in free space.
func (y Voyage) Steer(arrival, n float64) vec.V {
	p, v := y.misses(arrival)
	h := (arrival - y.From.Epoch) / n
	switch {
	case !y.Match:
		return p.Scale(12 * (n - 0.5) / (h * n * (4*n*n - 1)))
	case n < 2:
		return v
	}
	return v.Scale(1/n).Plus(6/(h*n*(n+1)), p.Plus(-n*h/2, v))
}

// Flight estimates the time in which a round, thrown at a speed from an orbit at its epoch, would meet a goal, in s.
// It allows for gravity as if that acted alike on the round and its thrower.
func Flight(mu float64, from, goal *orbit.Arc, speed float64) (t float64) {
	for range 3 {
		p, _ := Voyage{mu, from, goal, false}.misses(from.Epoch + t)
		t = p.Norm() / speed
	}
	return t
}

// voyageSlices is how many times a voyage is steered.
const voyageSlices = 8

// set starts a voyage to the duty's goal, and reports whether the unit can make it in time.
func (s *shift) set(match bool) bool {
	y := Voyage{s.v.Model.Mu, &s.v.Here().Arc, &s.Goal, match}
	s.Until, s.Slices = s.v.Now+y.Soonest(s.v.Self.Rocket(s.v.Archetype()), s.Thrift, s.v.Model.Duration-s.v.Now), voyageSlices
	return s.Until <= s.v.Model.Duration
}

// steer burns for the next slice of a voyage, and returns when that ends.
func (s *shift) steer(match bool) float64 {
	n := float64(s.Slices)
	s.Slices--
	return s.burn(Voyage{s.v.Model.Mu, &s.v.Here().Arc, &s.Goal, match}.Steer(s.Until, n), (s.Until-s.v.Now)/n)
}

// burn gives as much of a change of velocity as the engine can over a time, and returns when that ends.
func (s *shift) burn(deltaV vec.V, duration float64) float64 {
	a := s.v.Archetype()
	if r := s.v.Self.Rocket(a); r.Thrust > 0 {
		o := Order{}
		o.begin(Burn, int(s.Verb))
		throttle := physics.Propellant(r.ExhaustSpeed, r.Mass, deltaV.Norm()) * r.ExhaustSpeed / (r.Thrust * duration)
		o.Part, o.Duration, o.Offset, o.Throttle = a.Engine, duration, deltaV.Unit(), s.v.Afford(a.Engine, min(1, throttle), duration)
		s.u.Do(o)
	}
	return s.v.Now + duration
}

// near reports whether the unit believes itself to be within a distance of its goal, and all but at rest beside it.
func (s *shift) near(distance float64) bool {
	const creeping = 500 // m/s
	offset, velocity := s.v.Here().Relative(&s.Goal)
	return offset.Norm() <= distance && velocity.Norm() <= creeping
}

// travel takes the unit to within a distance of its goal, in as many voyages as that needs. It returns arrived, failed, or when to go on.
func (s *shift) travel(within float64) float64 {
	switch {
	case s.Slices > 0:
	case s.near(within):
		return arrived
	case !s.set(true):
		return failed
	}
	return s.steer(true)
}
