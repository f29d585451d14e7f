package orbit

import (
	"github.com/solarwar/solarwar/internal/vec"
)

// Frame falls freely with one body. Seen from it, a neighbour moves in a straight line until tides
// have had time to tell, which spares solving Kepler's problem for each of many neighbours.
type Frame struct {
	Arc          // with its epoch at the frame's instant
	Tide float64 // there

	mu        float64
	gravity   vec.V
	neighbour float64 // the squared distance within which the tide is of this size
}

// Frame returns the body's frame at time t.
func (a *Arc) Frame(mu, t float64) Frame {
	here := a.Moved(mu, t)
	tide := Tide(mu, here.R)
	return Frame{here, tide, mu, here.R.Scale(-tide), here.R.Norm2() / 100}
}

// negligible is the value of Tide × t² below which a neighbour's path counts as straight. It is
// about the error of the result, as a fraction of the distances involved.
const negligible = 1e-10

// Relative returns another body's position and velocity in the frame, at the frame's instant.
func (f *Frame) Relative(a *Arc) (offset, velocity vec.V) {
	dt := f.Epoch - a.Epoch
	velocity = a.V.Plus(dt/2, f.gravity)
	offset = a.R.Sub(f.R).Plus(dt, velocity)
	if f.Tide*dt*dt < negligible && offset.Norm2() < f.neighbour {
		return offset, velocity.Plus(dt/2, f.gravity).Sub(f.V)
	}
	r, v := a.At(f.mu, f.Epoch)
	return r.Sub(f.R), v.Sub(f.V)
}

// Sight is [Arc.Retarded] from the frame's origin: it returns the age of the light that now arrives
// from another body, and where, relative to the origin, that light left.
func (f *Frame) Sight(a *Arc, c float64) (delay float64, line vec.V) {
	offset, velocity := f.Relative(a)
	back := velocity.Add(f.V).Scale(-1)
	// Light does not fall with the frame, so here the whole of gravity must be below rounding.
	if delay = chase(offset, back, c); f.Tide*delay*delay < 1e-15 && offset.Norm2() < f.neighbour {
		return delay, offset.Plus(delay, back)
	}
	delay, r, _ := a.Retarded(f.mu, c, f.Epoch, f.R)
	return delay, r.Sub(f.R)
}
