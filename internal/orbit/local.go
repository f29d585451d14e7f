package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Frame falls freely with one body. Seen from it, a neighbour moves in a straight line until tides
// have had time to tell, which spares solving Kepler's problem for each of many neighbours.
type Frame struct {
	Arc            // with its epoch at the frame's instant
	Tide   float64 // there
	Radius float64 // its distance from the centre, m

	mu            float64
	gravity, jerk vec.V
	neighbour     float64 // the squared distance within which the tide is of this size
}

// Frame returns the body's frame at time t.
func (a *Arc) Frame(mu, t float64) Frame {
	here := a.Moved(mu, t)
	r2 := here.R.Norm2()
	radius, inverse2 := math.Sqrt(r2), 1/r2
	tide := mu * inverse2 * inverse2 * radius
	return Frame{here, tide, radius, mu, here.R.Scale(-tide), here.V.Plus(-3*here.R.Dot(here.V)*inverse2, here.R).Scale(-tide), r2 * 0.01}
}

// negligible is the value of Tide × t² below which a neighbour's path counts as straight. It is
// about the error of the result, as a fraction of the distances involved.
const negligible = 1e-10

// Relative returns another body's position and velocity in the frame, at the frame's instant.
func (f *Frame) Relative(a *Arc) (offset, velocity vec.V) {
	offset, velocity, _ = f.Near(a, negligible)
	return offset, velocity
}

// Near is [Frame.Relative] for a caller that can do with less. While Tide × t² is under a tolerance,
// it takes the body to have felt the frame's own gravity and its rate of change since its epoch,
// and returns that figure, which bounds the error as a share of the distances moved in the frame.
func (f *Frame) Near(a *Arc, tolerance float64) (offset, velocity vec.V, share float64) {
	dt := f.Epoch - a.Epoch
	if share = f.Tide * dt * dt; share < tolerance {
		velocity = a.V.Plus(dt, f.gravity.Plus(-dt/2, f.jerk)).Sub(f.V)
		offset = a.R.Sub(f.R).Plus(dt, a.V.Plus(dt/2, f.gravity.Plus(-dt*(2./3), f.jerk)))
		if dt == 0 || offset.Norm2() < f.neighbour {
			return offset, velocity, share
		}
	}
	r, v := a.At(f.mu, f.Epoch)
	return r.Sub(f.R), v.Sub(f.V), 0
}

// Sight is [Arc.Retarded] from the frame's origin: it returns the age of the light that now arrives
// from another body, and where, relative to the origin, that light left.
func (f *Frame) Sight(a *Arc, c float64) (delay float64, line vec.V) {
	offset, velocity := f.Relative(a)
	back := velocity.Add(f.V).Scale(-1)
	// Light does not fall with the frame, so here the whole of gravity must be negligible.
	if delay = chase(offset, back, c); f.Tide*delay*delay < 2e-14 && offset.Norm2() < f.neighbour {
		return delay, offset.Plus(delay, back)
	}
	delay, r, _ := a.Retarded(f.mu, c, f.Epoch, f.R)
	return delay, r.Sub(f.R)
}
