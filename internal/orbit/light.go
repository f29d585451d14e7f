package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Arrival returns when light, of speed c, that leaves a point at time t reaches a body on the arc:
// the delay in s, and the body's position and velocity then.
func (a *Arc) Arrival(mu, c, t float64, point vec.V) (delay float64, r, v vec.V) {
	return a.lightCone(mu, c, t, point, 1)
}

// Retarded returns the body as seen from a point at time t: the age of the light in s, and the
// body's position and velocity when that light left it.
func (a *Arc) Retarded(mu, c, t float64, point vec.V) (delay float64, r, v vec.V) {
	return a.lightCone(mu, c, t, point, -1)
}

// lightCone solves c τ = |r(t + sense τ) − point|. Each pass is exact for straight motion,
// so it takes one pass unless gravity bends the path measurably while the light is under way.
func (a *Arc) lightCone(mu, c, t float64, point vec.V, sense float64) (delay float64, r, v vec.V) {
	near := *a // each pass starts from the last, which is a short step away
	for range 20 {
		near = near.Moved(mu, t+sense*delay)
		r, v = near.R, near.V
		step := chase(r.Sub(point).Plus(-sense*delay, v), v.Scale(sense), c) - delay
		delay += step
		r = r.Plus(sense*step, v)
		// The bend, ½ μ step²/r², is below 10⁻¹⁴ r, a millimetre or so, when (μ step²)² < (2e-14)² r⁶.
		if bend, r2 := mu*step*step, r.Norm2(); bend*bend <= 4e-28*r2*r2*r2 {
			break
		}
	}
	return delay, r, v
}

// chase returns the first time at which a pursuer that leaves the origin at a fixed speed can
// meet a target moving straight from offset, or +Inf. It solves |offset + velocity t| = speed t.
func chase(offset, velocity vec.V, speed float64) float64 {
	d2, opening := offset.Norm2(), offset.Dot(velocity)
	if d2 == 0 {
		return 0
	}
	discriminant := opening*opening + d2*(speed*speed-velocity.Norm2())
	if closing := math.Sqrt(discriminant) - opening; closing > 0 { // false for NaN
		return d2 / closing
	}
	return math.Inf(1)
}

// Hides reports whether a sphere blocks a line from the origin. It does not block one that starts inside it,
// or that ends inside or just short of it, as a line to its own entity does.
func Hides(centre vec.V, radius float64, line vec.V) bool {
	ahead, length2, radius2 := centre.Dot(line), line.Norm2(), radius*radius
	return ahead > 0 && ahead < length2 && centre.Cross(line).Norm2() < radius2*length2 &&
		centre.Norm2() > radius2 && centre.Sub(line).Norm2() > 1.21*radius2
}
