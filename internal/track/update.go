package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Fit says how well a measurement agreed with the estimate before the update.
type Fit struct {
	Distance    float64 // squared Mahalanobis distance of the innovation
	Determinant float64 // of the innovation's covariance
	Dimensions  int
}

// And returns the fit of two measurements that were applied one after the other.
func (f Fit) And(g Fit) Fit {
	return Fit{f.Distance + g.Distance, f.Determinant * g.Determinant, f.Dimensions + g.Dimensions}
}

// LogLikelihood returns the logarithm of the innovation's Gaussian density.
func (f Fit) LogLikelihood() float64 {
	return -(f.Distance + math.Log(f.Determinant) + float64(f.Dimensions)*math.Log(2*math.Pi)) / 2
}

// UpdatePosition applies a measured position whose error has covariance r.
func (e *Estimate) UpdatePosition(z vec.V, r *vec.Sym) Fit {
	// With r = L D Lᵀ, the rows of L⁻¹ measure three combinations with independent errors.
	yx, zx := r.XY/r.XX, r.XZ/r.XX
	dy := r.YY - yx*r.XY
	zy := (r.YZ - zx*r.XY) / dy
	hy, hz := vec.V{X: -yx, Y: 1}, vec.V{X: yx*zy - zx, Y: -zy, Z: 1}
	return e.alongPosition(vec.V{X: 1}, z.X-e.R.X, r.XX).
		And(e.alongPosition(hy, hy.Dot(z.Sub(e.R)), dy)).
		And(e.alongPosition(hz, hz.Dot(z.Sub(e.R)), r.ZZ-zx*r.XZ-zy*zy*dy))
}

// Angles is the covariance of an azimuth and an elevation, in rad².
type Angles struct{ Azimuth, Cross, Elevation float64 }

// Isotropic returns the covariance of a direction whose error has the same variance every way across the sky.
func Isotropic(direction vec.V, variance float64) Angles {
	return Angles{variance / max(direction.X*direction.X+direction.Y*direction.Y, variance), 0, variance}
}

// UpdateBearing applies a direction measured from an observer: an extended Kalman update in
// azimuth and elevation, linearised at the present estimate.
func (e *Estimate) UpdateBearing(observer, direction vec.V, r Angles) Fit {
	d := e.R.Sub(observer)
	flat2 := d.X*d.X + d.Y*d.Y + 1e-18 // never quite at the pole
	flat, z := math.Sqrt(flat2), turn(d, direction)
	azimuth, elevation := z[0], z[1]
	hAzimuth := vec.V{X: -d.Y, Y: d.X}.Scale(1 / flat2)
	hElevation := vec.V{X: -d.X * d.Z, Y: -d.Y * d.Z, Z: flat2}.Scale(1 / (flat * d.Norm2()))

	// Take from the elevation the share of its error that the azimuth's explains.
	share, before := r.Cross/r.Azimuth, e.R
	h := hElevation.Plus(-share, hAzimuth)
	fit := e.alongPosition(hAzimuth, azimuth, r.Azimuth)
	return fit.And(e.alongPosition(h, elevation-share*azimuth-h.Dot(e.R.Sub(before)), r.Elevation-share*r.Cross))
}

// UpdateSightline applies a direction as the fact that the target lies on that line, which is linear in its
// position however vague its range. The estimate's epoch must be the light time of a presumed range before the look.
// An error of that range misjudges when the light left, so with e across the line d, and r from the observer,
//
//	e·r − (e·v) (d·r − presumed) / c = 0 ± range × √variance
//
// The fit is of angles, as for a bearing.
func (e *Estimate) UpdateSightline(observer, direction vec.V, variance, presumed, c float64) Fit {
	east, north := direction.Tangents()
	fit, range2 := Fit{Determinant: 1}, presumed*presumed
	for _, across := range [...]vec.V{east, north} {
		drift := across.Dot(e.V) / c
		h := across.Plus(-drift, direction)
		fit = fit.And(e.alongPosition(h, -h.Dot(e.R.Sub(observer))-drift*presumed, variance*range2))
	}
	fit.Determinant /= range2 * range2
	return fit
}

// turn returns the change of azimuth and of elevation from one direction to another, of any lengths.
func turn(d, u vec.V) [2]float64 {
	flat, flatU := math.Sqrt(d.X*d.X+d.Y*d.Y), math.Sqrt(u.X*u.X+u.Y*u.Y)
	return [2]float64{angle(d.X*u.Y-d.Y*u.X, d.X*u.X+d.Y*u.Y), angle(flat*u.Z-d.Z*flatU, flat*flatU+d.Z*u.Z)}
}

// angle is math.Atan2, which is slow, by its series for the small angles that innovations are.
func angle(y, x float64) float64 {
	if t := y / x; x > 0 && t*t < 1e-5 {
		return t * (1 - t*t*(1./3-t*t*(1./5)))
	}
	return math.Atan2(y, x)
}

// UpdateSpeed applies a measured component of the velocity along the unit vector u.
func (e *Estimate) UpdateSpeed(u vec.V, speed, variance float64) Fit {
	withR, withV := vec.V{X: e.XV.Dot(u), Y: e.YV.Dot(u), Z: e.ZV.Dot(u)}, e.VV.Mul(u)
	return e.condition(withR, withV, speed-u.Dot(e.V), u.Dot(withV)+variance)
}

// alongPosition applies a measurement of h·position.
func (e *Estimate) alongPosition(h vec.V, innovation, variance float64) Fit {
	withR, withV := e.with(h)
	return e.condition(withR, withV, innovation, math.Abs(h.Dot(withR))+variance)
}

// with returns the covariances of h·position with the position and the velocity.
func (e *Estimate) with(h vec.V) (withR, withV vec.V) {
	return e.RR.Mul(h), e.XV.Scale(h.X).Plus(h.Y, e.YV).Plus(h.Z, e.ZV)
}

// condition is the scalar Kalman update. The innovation has variance s, and covariances withR and
// withV with the position and the velocity.
func (e *Estimate) condition(withR, withV vec.V, innovation, s float64) Fit {
	weight := 1 / s
	gainR, gainV := withR.Scale(weight), withV.Scale(weight)
	e.R, e.V = e.R.Plus(innovation, gainR), e.V.Plus(innovation, gainV)
	shrink(&e.RR, gainR, withR)
	shrink(&e.VV, gainV, withV)
	e.XV, e.YV, e.ZV = e.XV.Plus(-gainR.X, withV), e.YV.Plus(-gainR.Y, withV), e.ZV.Plus(-gainR.Z, withV)
	return Fit{innovation * innovation * weight, s, 1}
}

// shrink subtracts a·bᵀ, for parallel a and b.
func shrink(s *vec.Sym, a, b vec.V) {
	s.XX -= a.X * b.X
	s.XY -= a.X * b.Y
	s.XZ -= a.X * b.Z
	s.YY -= a.Y * b.Y
	s.YZ -= a.Y * b.Z
	s.ZZ -= a.Z * b.Z
}
