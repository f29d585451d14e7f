package physics

import "math"

// Radiated returns the power, in W, that a grey surface sends to empty space: εAσT⁴.
// The emitting area is emissivity times area, in m².
func Radiated(emittingArea, temperature float64) float64 {
	t2 := temperature * temperature
	return emittingArea * StefanBoltzmann * t2 * t2
}

// Equilibrium inverts [Radiated]: it returns the temperature, in K, at which a surface sheds a load in W.
func Equilibrium(emittingArea, load float64) float64 {
	return math.Sqrt(math.Sqrt(load / (emittingArea * StefanBoltzmann)))
}
