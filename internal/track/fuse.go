package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Matrix is a covariance of position and velocity.
type Matrix [6][6]float64

// Covariance returns the whole covariance.
func (e *Estimate) Covariance() Matrix {
	r, v, x, y, z := &e.RR, &e.VV, e.XV, e.YV, e.ZV
	return Matrix{
		{r.XX, r.XY, r.XZ, x.X, x.Y, x.Z},
		{r.XY, r.YY, r.YZ, y.X, y.Y, y.Z},
		{r.XZ, r.YZ, r.ZZ, z.X, z.Y, z.Z},
		{x.X, y.X, z.X, v.XX, v.XY, v.XZ},
		{x.Y, y.Y, z.Y, v.XY, v.YY, v.YZ},
		{x.Z, y.Z, z.Z, v.XZ, v.YZ, v.ZZ},
	}
}

// SetCovariance replaces the whole covariance.
func (e *Estimate) SetCovariance(p *Matrix) {
	e.RR = vec.Sym{XX: p[0][0], XY: p[0][1], XZ: p[0][2], YY: p[1][1], YZ: p[1][2], ZZ: p[2][2]}
	e.VV = vec.Sym{XX: p[3][3], XY: p[3][4], XZ: p[3][5], YY: p[4][4], YZ: p[4][5], ZZ: p[5][5]}
	e.XV, e.YV, e.ZV = vec.Of([3]float64(p[0][3:])), vec.Of([3]float64(p[1][3:])), vec.Of([3]float64(p[2][3:]))
}

// Separation returns the squared Mahalanobis distance between two estimates of one epoch. If they
// follow one object it is at most χ² with six degrees of freedom, unless their errors are opposed.
func (e *Estimate) Separation(other *Estimate) float64 {
	a, b := e.Covariance(), other.Covariance()
	sum := mix(1, &a, 1, &b)
	if sum.factor() <= 0 {
		return math.Inf(1)
	}
	d := e.offset(other)
	solved, distance := sum.solve(d), 0.0
	for i := range d {
		distance += d[i] * solved[i]
	}
	return distance
}

// Intersect fuses another estimate of the same epoch, whose errors may be correlated with this
// one's in any way, by covariance intersection:
//
//	P⁻¹ = ω A⁻¹ + (1 − ω) B⁻¹
//
// It picks ω, to the nearest eighth, to minimise det P. Fusing an estimate with itself changes nothing.
func (e *Estimate) Intersect(other *Estimate) {
	// With M = (1 − ω) A + ω B, P = A M⁻¹ B, so the best ω maximises det M, which is log-concave.
	a, b := e.Covariance(), other.Covariance()
	var m Matrix
	omega, best := 1.0, 0.0
	for w := 1.0; w >= 0; w -= 0.125 {
		trial := mix(1-w, &a, w, &b)
		determinant := trial.factor()
		if determinant <= best {
			break
		}
		m, omega, best = trial, w, determinant
	}
	if omega == 1 {
		return
	}

	d := e.offset(other)
	var p Matrix
	var shift [6]float64
	for i := range 6 {
		row := m.solve(a[i]) // of A M⁻¹
		for k := range 6 {
			shift[i] += (1 - omega) * row[k] * d[k]
			for j := i; j < 6; j++ {
				p[i][j] += row[k] * b[k][j]
			}
		}
	}
	e.R, e.V = e.R.Add(vec.Of([3]float64(shift[:3]))), e.V.Add(vec.Of([3]float64(shift[3:])))
	e.SetCovariance(&p)
}

func (e *Estimate) offset(to *Estimate) [6]float64 {
	r, v := to.R.Sub(e.R), to.V.Sub(e.V)
	return [6]float64{r.X, r.Y, r.Z, v.X, v.Y, v.Z}
}

// mix returns the lower triangle of p·a + q·b.
func mix(p float64, a *Matrix, q float64, b *Matrix) (m Matrix) {
	for i := range 6 {
		for j := range i + 1 {
			m[i][j] = p*a[i][j] + q*b[i][j]
		}
	}
	return m
}

// factor overwrites the lower triangle with L and D, where the matrix is L D Lᵀ. It returns the
// determinant, or zero if the matrix is not positive definite.
func (m *Matrix) factor() (determinant float64) {
	determinant = 1
	for k := range 6 {
		pivot := m[k][k]
		if !(pivot > 0) {
			return 0
		}
		determinant *= pivot
		for i := 5; i > k; i-- {
			l := m[i][k] / pivot
			for j := k + 1; j <= i; j++ {
				m[i][j] -= l * m[j][k]
			}
			m[i][k] = l
		}
	}
	return determinant
}

// solve returns M⁻¹x for a factored matrix.
func (m *Matrix) solve(x [6]float64) [6]float64 {
	for i := range 6 {
		for k := range i {
			x[i] -= m[i][k] * x[k]
		}
	}
	for i := 5; i >= 0; i-- {
		x[i] /= m[i][i]
		for k := i + 1; k < 6; k++ {
			x[i] -= m[k][i] * x[k]
		}
	}
	return x
}
