package belief

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// Model is what a side knows before any seed is drawn. It is read-only, so worlds share it.
type Model struct {
	*scenarios.Scenario
	scenarios.Tracking // the side's; zero if it keeps no tracks

	Side      int
	Templates []doctrine.Policy
	Dynamics  track.Dynamics

	looks []appearance // by class
}

// appearance is how likely a class is, and the distribution of its log brightness in each channel.
type appearance struct {
	prior    float32
	channels [scenarios.MaxChannels]normal
}

type normal struct{ mean, variance float32 }

// NewModel works out, from the archetypes' priors, how each class of object should look.
func NewModel(s *scenarios.Scenario, side int, templates []doctrine.Policy) *Model {
	m := &Model{Scenario: s, Side: side, Templates: templates}
	if t := s.Sides[side].Tracking; t != nil {
		m.Tracking = *t
	}
	m.Dynamics = track.Dynamics{Mu: s.Mu, Noise: m.ProcessNoise}
	for _, class := range m.Classes {
		m.looks = append(m.looks, appearance{float32(class.Prior), brightness(s, class.Archetype)})
	}
	return m
}

// brightness fits a normal distribution to the logarithm of an archetype's signature at rest.
func brightness(s *scenarios.Scenario, a *scenarios.Archetype) (fit [scenarios.MaxChannels]normal) {
	const samples = 2048
	const floor = 0.01 // of the variance: no two objects look exactly alike
	r := new(rng.Dice).At(rng.Name(a.ID))
	var logs [scenarios.MaxChannels][]float64
	for range samples {
		area := a.EmittingArea(a.Area.Draw(r), func(i int) int { return a.Components[i].Units })
		for channel, x := range s.Signature(a.CrossSection.Draw(r), area, a.Temperature) {
			logs[channel] = append(logs[channel], math.Log(max(float64(x), 1e-100)))
		}
	}
	for channel := range s.Channels {
		mean, variance := stat.MeanVariance(logs[channel], nil)
		fit[channel] = normal{float32(mean), float32(max(variance, floor))}
	}
	return fit
}
