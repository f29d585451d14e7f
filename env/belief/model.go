package belief

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Model is what a side knows before any seed is drawn. It is read-only, so worlds share it.
type Model struct {
	*scenarios.Scenario
	scenarios.Tracking // the side's; zero if it keeps no tracks

	Side      int
	Templates []doctrine.Policy
	Findings  []string          // what its seats can declare, as their verbs are bound
	Stowable  []int             // the technologies that they can stow, likewise
	Opaque    []int             // the charted sites that block light
	Polity    *scenarios.Polity // the side's, or nil
	Surveys   []int             // the technologies that its units watch fields with, as their verbs are bound
	Sites     []int             // by post: its place in the chart, or scenarios.None

	hostlight  []scenarios.Signature // by field: that of its largest member
	looks      []appearance          // by class
	warming    warming
	sectors    []float32 // the prior share of objects in each
	valued     []int     // the side's charted sites that may have a value
	worstNoise float64   // the most unmodelled acceleration that a target can have, m²/s³
	slowness   float64   // of light, s/m
	unscented  bool
}

// appearance is how likely a class is, and the distribution of each of its features.
type appearance struct {
	prior    float32
	features [maxFeatures]normal
}

type normal struct{ mean, variance float32 }

// warming describes the class that a beam warms most readily, against which the others are measured.
type warming struct {
	response float64                        // the share of its temperature that 1 J/m² adds
	cooling  float64                        // its time constant, s
	slope    [scenarios.MaxChannels]float64 // d ln(brightness) / d ln(temperature)
}

// NewModel works out, from the archetypes' priors, how each class of object should look.
func NewModel(s *scenarios.Scenario, side int, templates []doctrine.Policy) *Model {
	m := &Model{Scenario: s, Side: side, Templates: templates, Polity: s.Sides[side].Polity, slowness: 1 / s.Light}
	m.Sites = s.Sites()
	if t := s.Sides[side].Tracking; t != nil {
		m.Tracking = *t
	}
	m.worstNoise, m.unscented, m.sectors = m.Noise(&Track{Restless: 1}), m.Filter == "unscented", sectorPriors(m.Sectors)
	for i, e := range s.Charted() {
		if _, most := e.Value.Bounds(); e.Side == side && most > 0 {
			m.valued = append(m.valued, i)
		}
		if e.Archetype.Opaque {
			m.Opaque = append(m.Opaque, i)
		}
	}
	for _, field := range s.Fields {
		a := s.Entities[field.Post].Archetype
		_, area := a.Area.Bounds()
		m.hostlight = append(m.hostlight, s.Signature(0, a.Emissivity*area, a.Temperature))
	}
	samples := make([][maxFeatures][]float64, len(m.Classes))
	for i, class := range m.Classes {
		samples[i] = m.sample(&class)
	}
	for i, class := range m.Classes {
		m.looks = append(m.looks, appearance{float32(class.Prior), m.fit(&samples[i])})
	}
	return m
}

// sample draws the features of objects of a class, and keeps its warming if that is the readiest yet.
func (m *Model) sample(class *scenarios.Class) (features [maxFeatures][]float64) {
	const samples = 2048
	a := class.Archetype
	r, response, emitting := new(rng.Dice).At(rng.Name(a.ID)), &features[len(m.Channels)], 0.0
	for range samples {
		hull := a.Area.Draw(r)
		_, area := a.Emitting(hull, func(i int) int { return a.Components[i].Units })
		temperature := a.Temperature
		if class.Temperature != nil {
			temperature = class.Temperature.Draw(r)
		}
		if class.Grown != nil {
			area *= class.Grown.Draw(r)
		}
		signature := m.Signature(a.CrossSection.Draw(r), area, temperature)
		for channel, x := range signature[:len(m.Channels)] {
			features[channel] = append(features[channel], math.Log(max(float64(x), 1e-100)))
		}
		*response, emitting = append(*response, a.Absorptance*hull/4/(a.HeatCapacity()*a.Temperature)), emitting+area/samples
	}
	if mean := stat.Mean(*response, nil); mean > m.warming.response {
		m.warming = warming{response: mean, cooling: a.HeatCapacity() * a.Temperature / (4 * physics.Radiated(emitting, a.Temperature))}
		cool, warm := m.Signature(1, 1, a.Temperature), m.Signature(1, 1, 1.1*a.Temperature)
		for channel := range m.Channels {
			m.warming.slope[channel] = math.Log(float64(max(warm[channel], 1e-30)/max(cool[channel], 1e-30))) / math.Log(1.1)
		}
	}
	return features
}

// fit gives each feature a normal distribution.
func (m *Model) fit(features *[maxFeatures][]float64) (fit [maxFeatures]normal) {
	const floor = 0.01 // of the variance: no two objects look exactly alike
	for i, samples := range features[:len(m.Channels)+1] {
		mean, variance := stat.MeanVariance(samples, nil)
		if unit := max(m.warming.response, 1e-100); i == len(m.Channels) {
			const misjudged = 0.3 // of the fluence, since the beam's miss is not known
			mean, variance = mean/unit, (variance+misjudged*misjudged*mean*mean)/(unit*unit)
		}
		fit[i] = normal{float32(mean), float32(max(variance, floor))}
	}
	return fit
}
