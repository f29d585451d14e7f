package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Straight is the value of Tide × t² below which relative motion may be treated as a straight line
// when the answer is a time.
const Straight = 1e-6

// Transfer returns the velocity that takes a body from where the arc is at its epoch to a point,
// in the given time and the sense of its present motion.
func (a *Arc) Transfer(mu float64, point vec.V, flight float64) (v vec.V, ok bool) {
	if flight <= 0 {
		return v, false
	}
	if Tide(mu, a.R)*flight*flight > 0.01 {
		v, _, ok = Lambert(mu, a.R, point, flight, a.R.Cross(a.V))
		return v, ok
	}
	// A short hop subtends too small an angle for Lambert's geometry, but then f and g barely
	// depend on the velocity, and point − r = f r + g v can be iterated.
	trial := *a
	for range 8 {
		f, g, _, _ := trial.lagrange(mu, flight)
		v = point.Sub(a.R).Plus(-f, a.R).Scale(1 / g)
		if v.Sub(trial.V).Norm2() <= 1e-20*v.Norm2() {
			break
		}
		trial.V = v
	}
	return v, true
}

// Intercept returns the shortest flight, up to limit, in which a round that leaves the frame's
// origin with the given relative speed meets the target. [Arc.Transfer] gives its velocity.
//
// A curved pursuit is searched at 32 flight times, so a briefer window can be missed.
func (f *Frame) Intercept(target *Arc, speed, limit float64) (flight float64, ok bool) {
	offset, velocity := f.Relative(target)
	flight, span := chase(offset, velocity, speed), limit
	if flight < limit {
		span = flight
	}
	if f.Tide*span*span < Straight {
		return flight, flight > 0 && flight <= limit
	}
	return f.curvedIntercept(f.mu, target, offset.Norm(), speed, limit)
}

func (a *Arc) curvedIntercept(mu float64, target *Arc, distance, speed, limit float64) (flight float64, ok bool) {
	// How far short the round falls, in m: nearly linear in the flight time.
	shortfall := func(flight float64) float64 {
		meeting, _ := target.At(mu, a.Epoch+flight)
		needed, ok := a.Transfer(mu, meeting, flight)
		if !ok {
			return physicallyFar
		}
		return (needed.Sub(a.V).Norm() - speed) * flight
	}
	const samples = 32
	early, atEarly := 0.0, distance
	for i := 1.0; i <= samples; i++ {
		late := limit * i / samples
		atLate := shortfall(late)
		if atEarly*atLate <= 0 {
			// The sign also changes where the transfer flips from the long way round to the short.
			tolerance := 1e-9 * speed * late
			flight = root(shortfall, early, atEarly, late, atLate, tolerance)
			if flight > 0 && math.Abs(shortfall(flight)) <= tolerance {
				return flight, true
			}
		}
		early, atEarly = late, atLate
	}
	return 0, false
}

const physicallyFar = 1e30 // m

// Approach returns when, from start to end, two arcs pass closest, and then b's position and
// velocity relative to a. Of several passes it finds the one that straight motion points to.
func Approach(mu float64, a, b *Arc, start, end float64) (t float64, offset, velocity vec.V) {
	t = start
	for range 16 {
		ra, va := a.At(mu, t)
		rb, vb := b.At(mu, t)
		offset, velocity = rb.Sub(ra), vb.Sub(va)
		step := max(start-t, min(end-t, Closest(offset, velocity)))
		t, offset = t+step, offset.Plus(step, velocity)
		if Tide(mu, ra)*step*step < Straight*Straight || math.Abs(step) < 1e-6 {
			break
		}
	}
	return t, offset, velocity
}

// Closest returns the time until straight motion from offset passes closest to the origin;
// it is negative for a body that is receding.
func Closest(offset, velocity vec.V) float64 {
	if v2 := velocity.Norm2(); v2 > 0 {
		return -offset.Dot(velocity) / v2
	}
	return 0
}
