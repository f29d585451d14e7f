package scenarios

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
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

// EmittingArea returns emissivity times area, in m², for a hull of the given area and the radiator
// units that working reports for each component.
func (a *Archetype) EmittingArea(hullArea float64, working func(component int) int) float64 {
	area := a.Emissivity * hullArea
	for i, c := range a.Components {
		if c.Radiator != nil {
			area += c.Radiator.Emissivity * c.Radiator.Area * float64(working(i))
		}
	}
	return area
}

// SensorFigures follow from a sensor's parameters.
type SensorFigures struct {
	Receiver    physics.Receiver
	Channel     int
	Threshold   float64 // of the signal-to-noise ratio
	FalseAlarms float64 // expected in one look
	Resolution  float64 // λ/D, rad
	MinCosine   float64 // of the angle from the boresight
	SolidAngle  float64 // sr
	Beam        float64 // photons/(s sr) that an active sensor sends
	Draw        float64 // J that an active sensor sends in one look
}

func (s *Sensor) derive(channel int) {
	sin := math.Sin(s.HalfAngle / 2)
	d := SensorFigures{
		Receiver: physics.Receiver{
			Aperture: s.Aperture, Efficiency: s.Efficiency, Exposure: s.Exposure,
			Background: s.Background * s.Exposure, Dark: s.Dark * s.Exposure, ReadNoise: s.ReadNoise,
		},
		Channel:     channel,
		Threshold:   physics.Threshold(s.FalseAlarm),
		FalseAlarms: s.FalseAlarm * s.Cells,
		MinCosine:   1 - 2*sin*sin,
		SolidAngle:  4 * math.Pi * sin * sin,
	}
	if a := s.Active; a != nil {
		d.Resolution, d.Beam, d.Draw = a.Wavelength/s.Aperture, physics.Beam(a.Power, a.Wavelength, d.SolidAngle), a.Power*s.Exposure
	} else {
		d.Resolution = (s.Passive.Band[0] + s.Passive.Band[1]) / 2 / s.Aperture
	}
	s.Derived = d
}

// Covers reports whether a line of sight, of the given length, lies within the sensor's field and range.
func (s *Sensor) Covers(boresight, line vec.V, distance float64) bool {
	return distance > 0 && distance <= s.Range && line.Dot(boresight) >= distance*s.Derived.MinCosine
}

// Counts returns the mean signal from a brightness in the sensor's channel, at a distance in m.
// It is proportional to the brightness, so it also turns counts back into one.
func (s *Sensor) Counts(brightness, distance float64) float64 {
	if s.Active != nil {
		brightness = physics.Echo(s.Derived.Beam, brightness, distance)
	}
	return s.Derived.Receiver.Counts(brightness, distance)
}
