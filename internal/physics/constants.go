// Package physics holds the laws that need no orbit: light, heat, rockets and impacts. Units are SI.
package physics

// Constants of the 2019 SI, all exact but for the rounding of StefanBoltzmann, and the IAU's 2012 unit.
const (
	C               = 299792458.0    // speed of light, m/s
	Planck          = 6.62607015e-34 // J s
	Boltzmann       = 1.380649e-23   // J/K
	StefanBoltzmann = 5.670374419e-8 // W/(m² K⁴)
	AU              = 149597870700.0 // astronomical unit, m
)

// NewtonianLimit is the greatest speed at which Newtonian mechanics is trusted, in m/s.
// At 0.01 c it understates kinetic energy by less than one part in ten thousand.
const NewtonianLimit = 0.01 * C
