package physics

import "math"

// besselZero is the first positive zero of J₁.
const besselZero = 3.8317059702075125

// Diffraction returns the angle, in rad, of the first dark ring of a filled circular aperture: 1.22 λ/D.
func Diffraction(wavelength, aperture float64) float64 {
	return besselZero / math.Pi * wavelength / aperture
}

// Strehl returns the share of a beam's power that stays in its core under an RMS phase error in rad.
func Strehl(phaseError float64) float64 { return math.Exp(-phaseError * phaseError) }

// Spot is a Gaussian beam where it lands, by its RMS radius w in m. A share of its energy of
// exp(−r²/w²)/(πw²) falls on each square metre at a distance r from its axis.
type Spot float64

// Density returns the share of the beam's energy on each square metre, at a distance from its axis.
func (w Spot) Density(offset float64) float64 {
	w2 := float64(w * w)
	return math.Exp(-offset*offset/w2) / (math.Pi * w2)
}

// SpotEdge is how many RMS radii from its axis a beam counts as dark: under 10⁻²¹ of its peak.
const SpotEdge = 7

// On returns the share of the beam's energy that falls on a disc, whose centre is offset from its axis.
// This is the non-central χ² distribution with two degrees of freedom.
func (w Spot) On(radius, offset float64) float64 {
	a, d := radius/float64(w), offset/float64(w)
	switch {
	case !(d-a <= SpotEdge): // or not a number, on which the series would never end
		return 0
	case a-d > SpotEdge:
		return 1
	case d < 1e-4: // so near the axis that the first term in d² is exact to rounding
		x := a * a
		lost := math.Expm1(-x)
		return -lost - d*d*x*(1+lost)
	case a > 10:
		return onRim(a, d)
	}
	// It is the chance that a Poisson count of mean a² exceeds one of mean d². Every term is
	// positive, so a tiny share keeps its relative precision.
	x, y := a*a, d*d
	hit, miss := math.Exp(-x), math.Exp(-y)
	sum, fewer := 0.0, 0.0
	for n := 1.0; ; n++ {
		hit, fewer, miss = hit*x/n, fewer+miss, miss*y/n
		sum += hit * fewer
		if n > x && hit*fewer <= 1e-12*sum {
			return sum
		}
	}
}

// onRim is [Spot.On] in units of w, for a disc too large for the series. It sums strips parallel to
// the offset by the trapezium rule, which is all but exact on a Gaussian.
func onRim(a, d float64) (share float64) {
	const width = 0.4
	for y := width / 2; y < SpotEdge; y += width {
		share += math.Exp(-y*y) * math.Erfc(d-math.Sqrt(a*a-y*y))
	}
	return share * width / math.SqrtPi
}

// LightPush returns the momentum, in kg m/s, that an energy of light gives a face-on mirror which absorbs a share of it.
func LightPush(energy, absorptance float64) float64 { return (2 - absorptance) * energy / C }
