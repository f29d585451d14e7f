package belief

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/scenarios"
)

// Source remembers which of one sensor's recent reports have been counted, and how far it is trusted.
type Source struct {
	ID      uint32
	Latest  uint32  // serial
	Counted uint64  // bit i stands for Latest − i
	Trust   float32 // the probability that it is sound
	Post    int16
}

// firsthand is the witness that stands for the decider's own sensors, and for what it was told at the start.
const firsthand = 1

// source returns the record of a report's sensor, and its bit among a track's witnesses.
func (v *View) source(r *Report) (s *Source, witness uint16) {
	i := slices.IndexFunc(v.Sources, func(s Source) bool { return s.ID == r.Source })
	if i < 0 {
		i, v.Sources = len(v.Sources), append(v.Sources, Source{ID: r.Source, Trust: float32(v.Model.Honesty), Post: r.Post})
	}
	return &v.Sources[i], v.witness(i)
}

func (v *View) witness(source int) uint16 {
	if v.Sources[source].Post == v.Self.Post {
		return firsthand
	}
	return 2 << min(source, 14) // the sources that do not fit share the last bit
}

// fresh marks a report as counted, and reports whether it was new. One too old to tell is not.
func (s *Source) fresh(serial uint32) bool {
	if serial > s.Latest {
		s.Counted, s.Latest = s.Counted<<(serial-s.Latest), serial
	}
	bit := uint64(1) << (s.Latest - serial)
	isNew := bit&^s.Counted != 0
	s.Counted |= bit
	return isNew
}

// vet tests another's report against the tracks that the decider has seen for itself, and reports
// whether its source is still more likely sound than not. A sound sensor bears out nine in ten of
// the tracks that it should see, and a misaligned or suborned one only one in ten.
func (k *Tracker) vet(v *View, s *Source, r *Report, sensor *scenarios.Sensor) bool {
	const ratio, surest = 9, 1e4 // a long record must not outweigh a fresh fault for long
	odds := float64(s.Trust) / float64(1-s.Trust)
	for slot := range v.Tracks {
		switch t := &v.Tracks[slot]; {
		case !t.Confirmed || t.Witnesses&firsthand == 0:
		case k.bySlot[slot].pairs > 0:
			odds *= ratio
		case k.wouldShow(slot, v.Model.brightness(t, sensor.Derived.Channel), r, sensor):
			odds /= ratio
		}
	}
	odds = math.Max(1/surest, math.Min(surest, odds))
	s.Trust = float32(odds / (1 + odds))
	return odds >= 1
}

// Trust returns how far a track can be relied on, from 0 to 1: the trust in the best of the sources
// behind it, less the doubt of its recent associations.
func (v *View) Trust(t *Track) float32 {
	best := float32(1)
	if v.Model.Honesty < 1 && t.Witnesses != 0 && t.Witnesses&firsthand == 0 {
		best = 0
		for i := range v.Sources {
			if t.Witnesses&v.witness(i) != 0 {
				best = max(best, v.Sources[i].Trust)
			}
		}
	}
	return best / (1 + t.Entropy)
}
