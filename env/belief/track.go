package belief

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// Track is the belief that an object exists, and what is known of it. Its estimate's epoch is
// when the light of its latest measurement left the object.
type Track struct {
	ID        uint32 // zero in an empty slot
	Hits      uint16
	Misses    uint8 // looks in a row that should have seen it
	Replays   uint8 // measurements since its checkpoint
	Confirmed bool
	Entropy   float32 // of its recent associations, in nats
	Seen      float64 // when it was last detected, s
	Threat    Threat
	Odds      [scenarios.MaxClasses]float32 // by the side's classes
	track.Estimate
	Evidence Evidence
}

// Threat is a track's closest approach to the side's own charted sites of value.
type Threat struct {
	Time  float64 // s
	Miss  float32 // m
	Error float32 // of the position then, RMS, m
	Site  int16   // in the chart; scenarios.None if it approaches none
}

// Evidence sums a track's measurements of log brightness in each channel. An object's brightness is
// drawn once, so further looks sharpen this mean, and are not fresh evidence of its class.
type Evidence [scenarios.MaxChannels]struct{ Mean, Precision float32 }

func (e *Evidence) add(channel int, logBrightness, variance float64) {
	c, weight := &e[channel], float32(1/variance)
	c.Precision += weight
	c.Mean += (float32(logBrightness) - c.Mean) * weight / c.Precision
}

// merge keeps the sharper evidence in each channel, since the two may share looks.
func (e *Evidence) merge(other *Evidence) {
	for i := range e {
		if other[i].Precision > e[i].Precision {
			e[i] = other[i]
		}
	}
}

// Hostile returns the probability that a track is of a hostile class.
func (m *Model) Hostile(t *Track) (p float64) {
	for i := range m.Classes {
		if m.Classes[i].Hostile {
			p += float64(t.Odds[i])
		}
	}
	return p
}

// OddsOf returns the probability that a track is of one of the given archetypes.
func (m *Model) OddsOf(t *Track, archetypes doctrine.Set) (p float64) {
	for i := range m.Classes {
		if archetypes.Has(m.Classes[i].Archetype.Index) {
			p += float64(t.Odds[i])
		}
	}
	return p
}

// assess renews all that follows from a track's estimate and evidence.
func (v *View) assess(t *Track) {
	t.Confirmed = int(t.Hits) >= v.Model.ConfirmAfter
	if t.Confirmed {
		v.Model.classify(t)
		v.gaugeThreat(t)
	}
}

// classify applies Bayes' rule, taking the channels as independent given the class.
func (m *Model) classify(t *Track) {
	var distance, spread [scenarios.MaxClasses]float64
	nearest := math.Inf(1)
	for class := range m.looks {
		d, s := 0.0, 1.0
		for channel := range m.Channels {
			e, look := t.Evidence[channel], m.looks[class][channel]
			// The variance of the mean is look.variance + 1/precision; the factor 1/precision is common.
			precision, off := float64(e.Precision), float64(e.Mean)-look.mean
			widening := 1 + precision*look.variance
			d, s = d+off*off*precision/widening, s*widening
		}
		distance[class], spread[class] = d, s
		if d < nearest {
			nearest = d
		}
	}
	var weights [scenarios.MaxClasses]float64
	total := 0.0
	for class := range m.looks {
		if excess := distance[class] - nearest; excess < 80 { // beyond, the weight is below 1e-17
			weights[class] = m.Classes[class].Prior * math.Exp(-excess/2) / math.Sqrt(spread[class])
			total += weights[class]
		}
	}
	for class := range m.looks {
		t.Odds[class] = float32(weights[class] / total)
	}
}

// gaugeThreat finds the valued site of the decider's side that the track will pass closest.
func (v *View) gaugeThreat(t *Track) {
	m := v.Model
	t.Threat.Site = scenarios.None
	nearest := math.Inf(1)
	for i := range v.Chart {
		site := &v.Chart[i]
		if int(site.Side) != m.Side || site.Value == 0 {
			continue
		}
		when, offset, _ := orbit.Approach(m.Mu, &t.Arc, &site.Arc, t.Epoch, t.Epoch+m.Duration)
		if miss := offset.Norm2(); when > t.Epoch && miss < nearest {
			nearest, t.Threat.Site, t.Threat.Time = miss, int16(i), when
		}
	}
	if t.Threat.Site != scenarios.None {
		t.Threat.Miss, t.Threat.Error = float32(math.Sqrt(nearest)), float32(t.Spread(m.Dynamics, t.Threat.Time))
	}
}

// Pending reports whether a shot was aimed at the track, and the track has not been seen to outlive it.
func (s *Shot) Pending(t *Track) bool { return t.ID != 0 && s.Track == t.ID && s.Arrival >= t.Epoch }
