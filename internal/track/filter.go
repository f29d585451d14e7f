// Package track holds the mathematics of tracking: six-state linear, extended, unscented and
// multiple-model Kalman filters, covariance intersection and optimal assignment.
// It works on fixed-size values and does not allocate.
package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
)

// Estimate is a Gaussian belief about a position and a velocity at the arc's epoch.
type Estimate struct {
	orbit.Arc
	RR         vec.Sym // covariance of position, m²
	XV, YV, ZV vec.V   // covariance of each coordinate with the velocity, m²/s
	VV         vec.Sym // covariance of velocity, m²/s²
}

// Dynamics is how a target is assumed to move between measurements.
type Dynamics struct {
	Mu    float64 // gravitational parameter, m³/s²; zero for straight lines
	Noise float64 // spectral density of unmodelled acceleration on each axis, m²/s³
	Rigid vec.V   // a unit vector along which there is no such acceleration, or zero
}

// Predict moves the estimate to time t, forwards or back. The mean follows its conic exactly.
// The covariance follows the linearised motion, by leapfrog steps of about a fiftieth of a radian.
func (e *Estimate) Predict(d Dynamics, t float64) {
	dt := t - e.Epoch
	if dt == 0 {
		return
	}
	// This is Tide × dt² < Straight, squared so as to need no root or quotient.
	if fall, r2 := d.Mu*dt*dt, e.R.Norm2(); fall*fall <= orbit.Straight*orbit.Straight*r2*r2*r2 {
		e.drift(&d, dt)
	} else {
		steps := min(math.Ceil(50*math.Abs(dt)*math.Sqrt(orbit.Tide(d.Mu, e.R))), 1000)
		h := dt / steps
		for i := 0.5; i < steps; i++ {
			middle, _ := e.At(d.Mu, e.Epoch+i*h)
			tide := orbit.Tide(d.Mu, middle) * h
			e.drift(&d, h/2)
			e.kick(vec.Spheroid(middle.Unit(), 2*tide, -tide))
			e.drift(&d, h/2)
		}
	}
	e.R, e.V = e.At(d.Mu, t)
	e.Epoch = t
}

// Spread returns the mean squared position error at time t, in m², neglecting tides.
func (e *Estimate) Spread(noise, t float64) float64 {
	dt := t - e.Epoch
	return math.Abs(e.RR.Trace() + dt*(2*(e.XV.X+e.YV.Y+e.ZV.Z)+dt*(e.VV.Trace()+math.Abs(dt)*noise)))
}

// SpreadAcross is [Estimate.Spread] without its part along the unit vector u.
func (e *Estimate) SpreadAcross(noise, t float64, u vec.V) float64 {
	dt := t - e.Epoch
	withR, withV := e.with(u)
	return math.Abs(e.Spread(noise, t) - u.Dot(withR) - dt*(2*u.Dot(withV)+dt*(u.Dot(e.VV.Mul(u))+math.Abs(dt)*noise/3)))
}

// drift applies δr += δv dt, and white acceleration noise, to the covariance.
func (e *Estimate) drift(d *Dynamics, dt float64) {
	rr, vv := &e.RR, &e.VV
	x := e.XV.Plus(dt, vec.V{X: vv.XX, Y: vv.XY, Z: vv.XZ})
	y := e.YV.Plus(dt, vec.V{X: vv.XY, Y: vv.YY, Z: vv.YZ})
	z := e.ZV.Plus(dt, vec.V{X: vv.XZ, Y: vv.YZ, Z: vv.ZZ})
	rr.XX += dt * (x.X + e.XV.X)
	rr.YY += dt * (y.Y + e.YV.Y)
	rr.ZZ += dt * (z.Z + e.ZV.Z)
	rr.XY += dt * (x.Y + e.YV.X)
	rr.XZ += dt * (x.Z + e.ZV.X)
	rr.YZ += dt * (y.Z + e.ZV.Y)
	if e.XV, e.YV, e.ZV = x, y, z; d.Noise > 0 {
		e.diffuse(vec.Spheroid(d.Rigid, 0, d.Noise*math.Abs(dt)), dt)
	}
}

// diffuse adds white acceleration noise that has given the velocity a covariance of q over dt.
func (e *Estimate) diffuse(q vec.Sym, dt float64) {
	e.RR.Add(dt*dt/3, &q)
	e.XV = e.XV.Plus(dt/2, vec.V{X: q.XX, Y: q.XY, Z: q.XZ})
	e.YV = e.YV.Plus(dt/2, vec.V{X: q.XY, Y: q.YY, Z: q.YZ})
	e.ZV = e.ZV.Plus(dt/2, vec.V{X: q.XZ, Y: q.YZ, Z: q.ZZ})
	e.VV.Add(1, &q)
}

// kick applies δv += g δr to the covariance.
func (e *Estimate) kick(g vec.Sym) {
	rr, vv := &e.RR, &e.VV
	// Columns of the cross-covariance before and after; the velocity block gains g·after + beforeᵀ·g.
	gx0, gy0, gz0 := e.columns(&g)
	e.XV = e.XV.Add(g.Mul(vec.V{X: rr.XX, Y: rr.XY, Z: rr.XZ}))
	e.YV = e.YV.Add(g.Mul(vec.V{X: rr.XY, Y: rr.YY, Z: rr.YZ}))
	e.ZV = e.ZV.Add(g.Mul(vec.V{X: rr.XZ, Y: rr.YZ, Z: rr.ZZ}))
	gx, gy, gz := e.columns(&g)
	vv.XX, vv.YY, vv.ZZ = vv.XX+gx.X+gx0.X, vv.YY+gy.Y+gy0.Y, vv.ZZ+gz.Z+gz0.Z
	vv.XY, vv.XZ, vv.YZ = vv.XY+gy.X+gx0.Y, vv.XZ+gz.X+gx0.Z, vv.YZ+gz.Y+gy0.Z
}

// columns returns the columns of g times the cross-covariance.
func (e *Estimate) columns(g *vec.Sym) (x, y, z vec.V) {
	return g.Mul(vec.V{X: e.XV.X, Y: e.YV.X, Z: e.ZV.X}),
		g.Mul(vec.V{X: e.XV.Y, Y: e.YV.Y, Z: e.ZV.Y}),
		g.Mul(vec.V{X: e.XV.Z, Y: e.YV.Z, Z: e.ZV.Z})
}
