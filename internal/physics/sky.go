package physics

import "math"

// SunTemperature is the Sun's effective temperature, in K.
const SunTemperature = 5772

// Flux returns the power on each square metre at a distance in m from a source of a luminosity in W.
func Flux(luminosity, distance float64) float64 {
	return luminosity / (4 * math.Pi * distance * distance)
}

// Zodiacal returns the radiance of interplanetary dust within the band, in photons/(s m² sr), for an
// observer at a distance in m from the Sun. The dust glows as a thin grey body, and scatters sunlight.
func (b Band) Zodiacal(distance float64) float64 {
	r := distance / AU
	return 1.2e-7*math.Pow(r, -0.3)*b.Radiance(270*math.Pow(r, -0.47)) + 1.5e-13*math.Pow(r, -2.3)*b.Radiance(SunTemperature)
}
