package belief

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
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
	return min(p, 1) // the odds are rounded
}

// OddsOf returns the probability that a track is of one of the given archetypes.
func (m *Model) OddsOf(t *Track, archetypes doctrine.Set) (p float64) {
	for i := range m.Classes {
		if archetypes.Has(m.Classes[i].Archetype.Index) {
			p += float64(t.Odds[i])
		}
	}
	return min(p, 1) // the odds are rounded
}

// classify applies Bayes' rule, taking the channels as independent given the class.
func (m *Model) classify(t *Track) {
	var distance, weight [scenarios.MaxClasses]float32
	classes, evidence := m.looks, t.Evidence[:len(m.Channels)]
	nearest, total := float32(math.MaxFloat32), float32(0)
	for class := range classes {
		// The mean of the evidence has variance look.variance + 1/precision. Without the factor
		// 1/precision, which all classes share, that is the inverse of sharpness.
		c, d, density := &classes[class], float32(0), float32(1)
		for channel, e := range evidence {
			look := c.channels[channel]
			off, sharpness := e.Mean-look.mean, 1/(1+e.Precision*look.variance)
			d, density = d+off*off*e.Precision*sharpness, density*sharpness
		}
		distance[class], weight[class] = d, c.prior*float32(math.Sqrt(float64(density)))
		if d < nearest {
			nearest = d
		}
	}
	for class := range classes {
		if excess := distance[class] - nearest; excess > 40 { // the odds would be lost in a float32
			weight[class] = 0
		} else if excess > 0 {
			weight[class] *= float32(math.Exp(float64(-excess / 2)))
		}
		total += weight[class]
	}
	for class := range classes {
		t.Odds[class] = weight[class] / total
	}
}

// Pending reports whether a shot was aimed at the track, and the track has not been seen to outlive it.
func (s *Shot) Pending(t *Track) bool { return t.ID != 0 && s.Track == t.ID && s.Arrival >= t.Epoch }

// Engaged counts the known shots at a track that it has not yet been seen to outlive.
func (b *Belief) Engaged(t *Track) (shots int) {
	for i := range b.Shots {
		if b.Shots[i].Pending(t) {
			shots++
		}
	}
	return shots
}
