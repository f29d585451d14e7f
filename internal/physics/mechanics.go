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

// Rocket is a craft that can thrust steadily.
type Rocket struct {
	Thrust, ExhaustSpeed float64 // N, m/s
	Mass, Propellant     float64 // kg; the first includes the second
}

// Reach returns how far, in m, thrust can take it from its coasting path within a time. The farthest
// is to burn at once: with m = m₀ − ṁτ after a burn of τ, that gives vₑ τ − Δv m/ṁ, and then Δv each second.
func (r Rocket) Reach(t float64) float64 {
	flow := r.Thrust / r.ExhaustSpeed
	burnt := min(r.Propellant, flow*t)
	if burnt <= 0 {
		return 0
	}
	burn, deltaV := burnt/flow, DeltaV(r.ExhaustSpeed, r.Mass, burnt)
	if share := burnt / r.Mass; share < 1e-4 { // the closed form loses its digits, and its series needs two terms
		return deltaV * (t - burn*(0.5+share/12))
	}
	return r.ExhaustSpeed*burn - deltaV*(r.Mass-burnt)/flow + deltaV*(t-burn)
}

// RestEnergy returns mc², in J.
func RestEnergy(mass float64) float64 { return mass * C * C }

// RelativisticKinetic returns (γ − 1) mc², in J, in a form that keeps its digits at low speed.
// It is the standard that [NewtonianLimit] is set by.
func RelativisticKinetic(mass, speed float64) float64 {
	beta2 := speed * speed / (C * C)
	root := math.Sqrt(1 - beta2)
	return RestEnergy(mass) * beta2 / (root * (1 + root))
}
