// Package orbit solves two-body motion about a point mass at the origin: propagation, light time,
// transfers and encounters. Units are SI, and mu is the gravitational parameter in m³/s².
package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Arc is a conic, given by the position and velocity at one time.
type Arc struct {
	Epoch float64 // s
	R, V  vec.V
}

// These bound (rate × time)² for two lengths of the Lagrange series, whose first omitted terms
// are then at the level of rounding.
const briefArc, shortArc = 1e-10, 1e-6

// modestArc bounds (rate × time)² for [modest]: up to about a seventh of a radian of a circle.
const modestArc = 0.04

// At returns the position and velocity at time t, which may precede the epoch.
func (a *Arc) At(mu, t float64) (r, v vec.V) {
	dt := t - a.Epoch
	if dt == 0 {
		return a.R, a.V
	}
	r2 := a.R.Norm2()
	inverse2 := 1 / r2 // the root and the quotient then overlap
	tide := mu * inverse2 * inverse2 * math.Sqrt(r2) * dt
	u, p, s := tide*dt, a.R.Dot(a.V)*inverse2*dt, a.V.Norm2()*inverse2*dt*dt
	// Most questions are about moments ago, when gravity and its first change are the whole story.
	if u+s < briefArc {
		return a.combine(u*(p-1)/2, dt*(1-u*(1./6)), tide*(1.5*p-1), -u/2)
	}
	return a.combine(a.coefficients(mu, dt, tide, p, s))
}

// combine adds the small changes last, so that many short steps do not round the same way.
func (a *Arc) combine(f, g, fDot, gDot float64) (r, v vec.V) {
	return a.R.Add(a.R.Scale(f).Plus(g, a.V)), a.V.Add(a.R.Scale(fDot).Plus(gDot, a.V))
}

// Moved returns the same conic with its epoch at t.
func (a *Arc) Moved(mu, t float64) Arc {
	r, v := a.At(mu, t)
	return Arc{t, r, v}
}

// Tide returns μ/r³ at r, in 1/s². Over a time t, gravity bends relative motion by a fraction of
// about Tide × t².
func Tide(mu float64, r vec.V) float64 {
	if mu == 0 {
		return 0
	}
	r2 := r.Norm2()
	return mu / (r2 * math.Sqrt(r2))
}

// lagrange returns the coefficients with r − r₀ = f r₀ + g v₀ and v − v₀ = ḟ r₀ + ġ v₀ after dt.
func (a *Arc) lagrange(mu, dt float64) (f, g, fDot, gDot float64) {
	inverse2 := 1 / a.R.Norm2()
	return a.coefficients(mu, dt, Tide(mu, a.R)*dt, a.R.Dot(a.V)*inverse2*dt, a.V.Norm2()*inverse2*dt*dt)
}

// coefficients is lagrange, given Lagrange's invariants: tide = μ dt/r³, p = r·v dt/r² and s = (v dt/r)².
func (a *Arc) coefficients(mu, dt, tide, p, s float64) (f, g, fDot, gDot float64) {
	if mu == 0 {
		return 0, dt, 0, 0
	}
	u := tide * dt
	if u+s > modestArc {
		return a.universal(mu, dt)
	} else if u+s > shortArc {
		return modest(u, p, s, dt)
	}
	f4, f5, g5 := 3*s-2*u-15*p*p, p*(7*p*p+2*u-3*s), 9*s-8*u-45*p*p
	return u * (-0.5 + 0.5*p + f4*(1./24)),
		dt * (1 + u*(-1./6+0.25*p)),
		tide * (-1 + 1.5*p + f4*(1./6) + f5*(5./8)),
		u * (-0.5 + p + g5*(1./24))
}

// modest solves the equation of [Arc.universal] for an arc short enough to need no safeguards, in
// terms of x = χ r₀/(√μ dt), which is near 1:
//
//	x + p x² c₂(z) + (s − u) x³ c₃(z) = 1,   z = (2u − s) x²
func modest(u, p, s, dt float64) (f, g, fDot, gDot float64) {
	alpha := 2*u - s
	x := 1 - p/2 + p*p/2 - (s-u)*(1./6)
	for {
		z := alpha * x * x
		c2 := 1./2 - z*(1./24-z*(1./720-z*(1./40320-z*(1./3628800-z*(1./479001600-z*(1./87178291200))))))
		c3 := 1./6 - z*(1./120-z*(1./5040-z*(1./362880-z*(1./39916800-z*(1./6227020800)))))
		u0, u1, u2 := 1-z*c2, x*(1-z*c3), x*x*c2
		r, bend := u0+p*u1+u*u2, p*u0+(s-u)*u1 // r is in units of r₀
		excess := u1 + p*u2 + u*x*x*x*c3 - 1
		step := -excess * r / (r*r - excess*bend/2) // Halley's, which leaves an error of step³
		if x += step; !(step*step > 1e-11) {
			u0, u1, u2 = u0-alpha*step*(u1+step*u0/2), u1+step*(u0-alpha*step*u1/2), u2+step*(u1+step*u0/2)
			inverse := 1 / (u0 + p*u1 + u*u2)
			return -u * u2, dt * (u1 + p*u2), -u * u1 * inverse / dt, -u * u2 * inverse
		}
	}
}

// universal solves Kepler's equation in the universal anomaly χ, which covers every conic:
//
//	√μ dt = r₀ U₁(χ) + σ₀ U₂(χ) + U₃(χ),   σ₀ = r₀·v₀/√μ
func (a *Arc) universal(mu, dt float64) (f, g, fDot, gDot float64) {
	rootMu, r0 := math.Sqrt(mu), a.R.Norm()
	sigma := a.R.Dot(a.V) / rootMu
	alpha := 2/r0 - a.V.Norm2()/mu // 1/semi-major axis
	root := math.Sqrt(math.Abs(alpha))

	low, high := math.Inf(-1), math.Inf(1)
	if alpha > 0 {
		dt = math.Remainder(dt, 2*math.Pi/(rootMu*alpha*root))
		low, high = -2*math.Pi/root, 2*math.Pi/root
	}
	goal := rootMu * dt
	chi := max(low/2, min(high/2, goal/r0))
	if alpha < 0 {
		chi = math.Asinh(root*chi) / root // hyperbolic functions overflow from a linear guess
	}

	var u1, u2, r float64
	for range 100 {
		c2, c3 := stumpff(alpha * chi * chi)
		u3 := chi * chi * chi * c3
		u1, u2 = chi-alpha*u3, chi*chi*c2
		u0 := 1 - alpha*u2
		r = r0*u0 + sigma*u1 + u2
		excess := r0*u1 + sigma*u2 + u3 - goal

		// Laguerre's step of order five, kept inside the bracket that the residuals give.
		bend := sigma*u0 + (1-alpha*r0)*u1
		step := -5 * excess / (r + math.Sqrt(math.Abs(16*r*r-20*excess*bend)))
		if math.Abs(step) <= 1e-9*math.Abs(chi) {
			u1, u2, r = u1+step*u0, u2+step*u1, r+step*bend
			break
		}
		if excess < 0 {
			low = chi
		} else {
			high = chi
		}
		if chi += step; chi < low || chi > high {
			chi = (low + high) / 2
		}
	}
	return -u2 / r0, (r0*u1 + sigma*u2) / rootMu, -rootMu * u1 / (r * r0), -u2 / r
}

// stumpff returns c₂(z) = (1 − cos √z)/z and c₃(z) = (√z − sin √z)/√z³, continued to z ≤ 0.
func stumpff(z float64) (c2, c3 float64) {
	switch {
	case z > 1:
		x := math.Sqrt(z)
		sin, cos := math.Sincos(x / 2)
		return 2 * sin * sin / z, (x - 2*sin*cos) / (x * z)
	case z < -1:
		x := math.Sqrt(-z)
		e := math.Exp(x)
		return (1 - (e+1/e)/2) / z, (x - (e-1/e)/2) / (x * z)
	}
	c2, c3 = 1, 1
	for k := 18.0; k >= 4; k -= 2 {
		c2 = 1 - c2*(z/(k*(k-1)))
		c3 = 1 - c3*(z/(k*(k+1)))
	}
	return c2 / 2, c3 / 6
}
