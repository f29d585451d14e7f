package physics

import "math"

// DeltaV returns the change of speed, in m/s, that burning propellant gives a craft. Masses are
// in kg, and mass includes the propellant. This is the rocket equation, Δv = vₑ ln(m₀/m₁).
func DeltaV(exhaustSpeed, mass, propellant float64) float64 {
	return -exhaustSpeed * math.Log1p(-propellant/mass)
}

// Propellant inverts [DeltaV]: it returns the mass to burn for a change of speed.
func Propellant(exhaustSpeed, mass, deltaV float64) float64 {
	return -mass * math.Expm1(-deltaV/exhaustSpeed)
}

// Kinetic returns ½mv², in J.
func Kinetic(mass, speed float64) float64 { return mass * speed * speed / 2 }

// ImpactEnergy returns what a perfectly inelastic collision of two masses releases, in J: the
// kinetic energy of their reduced mass. It is also the work needed to part them at that speed.
func ImpactEnergy(a, b, relativeSpeed float64) float64 {
	return Kinetic(a*b/(a+b), relativeSpeed)
}
