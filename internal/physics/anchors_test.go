package physics_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// These textbook figures, to three digits, would catch a lost factor or a wrong unit.
func TestAnchors(t *testing.T) {
	const minute, hour, day, au, nearIR = 60, 3600, 86400, physics.AU, 1.064e-6
	light := func(distance float64) float64 {
		delay, _, _ := (&orbit.Arc{R: vec.V{X: distance}}).Arrival(0, physics.C, 0, vec.V{})
		return delay
	}
	sphere := 1 / physics.Flux(1, au)
	for name, c := range map[string][2]float64{
		"a sphere of 1 AU, m²":           {sphere, 2.81e23},
		"its mass at 0.25 kg/m²":         {0.25 * sphere, 7.03e22},
		"light to the Moon, s":           {light(3.844e8), 1.28},
		"light over 1 AU, min":           {light(au) / minute, 8.32},
		"light over 5.2 AU, min":         {light(5.2*au) / minute, 43.2},
		"light over 30 AU, h":            {light(30*au) / hour, 4.16},
		"light over 550 AU, days":        {light(550*au) / day, 3.18},
		"100 t at 10 km/s, J":            {physics.Kinetic(1e5, 1e4), 5e12},
		"the same, by relativity":        {physics.RelativisticKinetic(1e5, 1e4), 5e12},
		"a microgram of antimatter, J":   {physics.RestEnergy(2e-9), 1.80e8},
		"Lorentz factor at 0.999 c":      {1 + physics.RelativisticKinetic(1, 0.999*physics.C)/physics.RestEnergy(1), 22.37},
		"100,000 t at 0.999 c, J":        {physics.RelativisticKinetic(1e8, 0.999*physics.C), 1.92e26},
		"radiator for 1 GW at 300 K, m²": {1e9 / physics.Radiated(0.9, 300), 2.42e6},
		"the same at 600 K":              {1e9 / physics.Radiated(0.9, 600), 1.51e5},
		"the same at 1200 K":             {1e9 / physics.Radiated(0.9, 1200), 9.45e3},
		"a 1 m aperture's spot at 1 AU":  {physics.Diffraction(nearIR, 1) * au, 194e3},
		"a 10 m aperture's":              {physics.Diffraction(nearIR, 10) * au, 19.4e3},
		"a 1 km aperture's":              {physics.Diffraction(nearIR, 1e3) * au, 194},
		"a 100 km aperture's":            {physics.Diffraction(nearIR, 1e5) * au, 1.94},
	} {
		if math.Abs(c[0]/c[1]-1) > 0.003 {
			t.Errorf("%s: %.4g, want %.4g", name, c[0], c[1])
		}
	}
}

func TestNewtonIsGoodToATenThousandthUpToHisLimit(t *testing.T) {
	gap := physics.RelativisticKinetic(1, physics.NewtonianLimit)/physics.Kinetic(1, physics.NewtonianLimit) - 1
	if gap < 0.7e-4 || gap > 1e-4 {
		t.Errorf("relativity adds %v", gap)
	}
}

func TestDetectionGrowsWithApertureExposureAndSignal(t *testing.T) {
	chance := func(aperture, exposure, intensity float64) float64 {
		r := physics.Receiver{Aperture: aperture, Efficiency: 0.4, Exposure: exposure, Background: 1e4 * exposure, ReadNoise: 10}
		return physics.DetectionProbability(r.SNR(r.Counts(intensity, 1e9)), physics.Threshold(1e-6))
	}
	const intensity = 1e21
	for k := 0.5; k < 1.5; k *= 1.1 {
		more := 1.1 * k
		if chance(more, 1, intensity) <= chance(k, 1, intensity) || chance(1, more, intensity) <= chance(1, k, intensity) ||
			chance(1, 1, more*intensity) <= chance(1, 1, k*intensity) {
			t.Errorf("the chance does not grow from %v to %v", k, more)
		}
	}
}
