package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Unscented places van der Merwe's sigma points.
type Unscented struct{ Alpha, Beta, Kappa float64 }

// UpdateBearing is [Estimate.UpdateBearing] by the unscented transform, which allows for the
// bearing's curvature across the estimate's spread.
//
// Of the twelve points, the six from the last three columns of the covariance's Cholesky factor
// differ from the mean in velocity alone, and so share its bearing.
func (u Unscented) UpdateBearing(e *Estimate, observer, direction vec.V, r Angles) Fit {
	const states = 6
	scale := u.Alpha * u.Alpha * (states + u.Kappa)
	spread, weight := math.Sqrt(scale), 1/(2*scale)
	line := e.R.Sub(observer)

	var mean [2]float64
	var byR, byV [2]vec.V // the covariance of each angle with the position and the velocity
	s := r
	rest := *e
	for _, axis := range [...]vec.V{{X: 1}, {Y: 1}, {Z: 1}} {
		// Conditioning on each coordinate in turn peels off a column of the factor.
		withR, withV := rest.with(axis)
		variance := axis.Dot(withR)
		if !(variance > 0) {
			continue
		}
		rest.condition(withR, withV, 0, variance)
		for _, side := range [...]float64{spread, -spread} {
			k := side / math.Sqrt(variance)
			z := turn(line, line.Plus(k, withR))
			for i := range z {
				mean[i] += weight * z[i]
				byR[i], byV[i] = byR[i].Plus(weight*k*z[i], withR), byV[i].Plus(weight*k*z[i], withV)
			}
			s = s.plus(weight, z)
		}
	}
	// The sums are about the central point; this moves them to the mean, with the centre's extra weight.
	s = s.plus(u.Beta-u.Alpha*u.Alpha, mean)

	z, share := turn(line, direction), s.Cross/s.Azimuth
	azimuth, elevation := z[0]-mean[0], z[1]-mean[1]
	return e.condition(byR[0], byV[0], azimuth, s.Azimuth).And(
		e.condition(byR[1].Plus(-share, byR[0]), byV[1].Plus(-share, byV[0]), elevation-share*azimuth, s.Elevation-share*s.Cross))
}

// plus adds k z zᵀ.
func (a Angles) plus(k float64, z [2]float64) Angles {
	return Angles{a.Azimuth + k*z[0]*z[0], a.Cross + k*z[0]*z[1], a.Elevation + k*z[1]*z[1]}
}
