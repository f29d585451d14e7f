package scenarios

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
)

// Channel is one way in which things show: a passive band, or the zero band for radar and lidar.
type Channel = physics.Band

// Signature is how brightly something shows in each channel: a cross-section in m² for radar, and
// an intensity in photons/(s sr) for a band.
type Signature [MaxChannels]float32

// Signature returns that of a body with a radar cross-section and an emitting area (emissivity
// times area), both in m². A convex body projects a quarter of its area, on average.
func (s *Scenario) Signature(crossSection, emittingArea, temperature float64) (signature Signature) {
	for i, band := range s.Channels {
		brightness := crossSection
		if band != (Channel{}) {
			brightness = physics.Intensity(band.Radiance(temperature), 1, emittingArea/4)
		}
		signature[i] = float32(min(brightness, math.MaxFloat32))
	}
	return signature
}

// Add adds k times another signature.
func (s *Signature) Add(k float64, other Signature) {
	for i := range s {
		s[i] = float32(min(float64(s[i])+k*float64(other[i]), math.MaxFloat32))
	}
}

// Plume returns the signature of an archetype's exhaust at full thrust: a black body that sheds its share of the jet's power.
func (s *Scenario) Plume(a *Archetype) Signature {
	if a.Engine == None || a.Components[a.Engine].Engine.Plume == nil {
		return Signature{}
	}
	engine := a.Components[a.Engine].Engine
	return s.Signature(0, engine.Plume.Share*engine.Jet()/physics.Radiated(1, engine.Plume.Temperature), engine.Plume.Temperature)
}
