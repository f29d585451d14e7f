// Package vec is three-dimensional algebra on small values that stay in registers.
package vec

import "math"

// V is a vector in a right-handed Cartesian frame.
type V struct{ X, Y, Z float64 }

// Of returns the vector with the given components.
func Of(c [3]float64) V { return V{c[0], c[1], c[2]} }

// Add returns a + b.
func (a V) Add(b V) V { return V{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a − b.
func (a V) Sub(b V) V { return V{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns k·a.
func (a V) Scale(k float64) V { return V{k * a.X, k * a.Y, k * a.Z} }

// Plus returns a + k·b.
func (a V) Plus(k float64, b V) V { return V{a.X + k*b.X, a.Y + k*b.Y, a.Z + k*b.Z} }

// Dot returns the scalar product a·b.
func (a V) Dot(b V) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the vector product a×b.
func (a V) Cross(b V) V {
	return V{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Norm2 returns |a|².
func (a V) Norm2() float64 { return a.Dot(a) }

// Norm returns |a|.
func (a V) Norm() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a/|a|, or the x axis when a is zero.
func (a V) Unit() V {
	if n := a.Norm(); n > 0 {
		return a.Scale(1 / n)
	}
	return V{X: 1}
}

// Across returns the part of a that is perpendicular to the unit vector u.
func (a V) Across(u V) V { return a.Plus(-a.Dot(u), u) }

// Tangents returns the directions of growing azimuth and elevation at the unit vector a.
// At the poles, where azimuth is undefined, they are those of azimuth zero.
func (a V) Tangents() (east, north V) {
	east = V{Y: 1}
	if rho := math.Sqrt(a.X*a.X + a.Y*a.Y); rho > 0 {
		east = V{X: -a.Y, Y: a.X}.Scale(1 / rho)
	}
	return east, a.Cross(east)
}

// Sym is a symmetric 3×3 matrix.
type Sym struct{ XX, XY, XZ, YY, YZ, ZZ float64 }

// Spheroid returns the covariance with variance along on the unit axis u and across on the other two.
func Spheroid(u V, along, across float64) Sym {
	k := u.Scale(along - across)
	return Sym{
		across + k.X*u.X, k.X * u.Y, k.X * u.Z,
		across + k.Y*u.Y, k.Y * u.Z,
		across + k.Z*u.Z,
	}
}

// Trace returns the sum of the diagonal.
func (s *Sym) Trace() float64 { return s.XX + s.YY + s.ZZ }

// Add adds k times another matrix.
func (s *Sym) Add(k float64, o *Sym) {
	s.XX, s.XY, s.XZ, s.YY, s.YZ, s.ZZ = s.XX+k*o.XX, s.XY+k*o.XY, s.XZ+k*o.XZ, s.YY+k*o.YY, s.YZ+k*o.YZ, s.ZZ+k*o.ZZ
}

// Mul returns s·v.
func (s *Sym) Mul(v V) V {
	return V{
		s.XX*v.X + s.XY*v.Y + s.XZ*v.Z,
		s.XY*v.X + s.YY*v.Y + s.YZ*v.Z,
		s.XZ*v.X + s.YZ*v.Y + s.ZZ*v.Z,
	}
}

// Array returns the components in order.
func (a V) Array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }
