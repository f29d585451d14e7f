package belief

import (
	"math"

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
	Verdict   uint8   // the latest that this decider has declared of it, from 1
	Witnesses uint16  // a bit for each source of its detections
	Entropy   float32 // of its recent associations, in nats
	Flare     float32 // its latest log brightness, less its usual
	Restless  float32 // the probability that it burns before the next look
	Warming   float32 // its [Model.Warmth] at the time Warmed
	Field     Field
	Warmed    float64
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

// Wrecked returns the probability that the known shots have put a track's object out of action.
// It is a guess from outside: a wreck that is whole and still warm looks sound, and a craft that
// furls its radiators looks wrecked.
func (v *View) Wrecked(t *Track) float64 {
	spared := [2]float64{1, 1} // by the shots that it has been seen since, and by the later ones
	for i := 0; i < len(v.Shots) && v.Model.KillChance > 0; i++ {
		if shot := &v.Shots[i]; shot.Track == t.ID && shot.Arrival < t.Epoch {
			spared[0] *= 1 - v.Model.KillChance
		} else if shot.Track == t.ID && shot.Arrival <= v.Now {
			spared[1] *= 1 - v.Model.KillChance
		}
	}
	if spared == [2]float64{1, 1} {
		return 0
	}
	// A sound object keeps its log brightness to about 0.3, and a wreck loses 1 ± 1; a look misses one in ten.
	dimming := float64(min(0, max(-2, t.Flare)))
	wreck := (1 - spared[0]) * 0.3 * math.Exp(dimming*dimming/0.18-(dimming+1)*(dimming+1)/2)
	sound := spared[0] / (spared[0] + wreck) * spared[1]
	missed := sound * math.Pow(0.1, float64(t.Misses))
	return (1 - sound) / (1 - sound + missed)
}

// Predicted returns a track's estimate for a time.
func (v *View) Predicted(t *Track, at float64) track.Estimate {
	e := t.Estimate
	v.Model.predict(&e, v.Model.Noise(t), v.Self.Arc.R, at)
	return e
}

// Error returns the RMS error of a track's position now, in m.
func (v *View) Error(t *Track) float64 { return math.Sqrt(t.Spread(v.Model.Noise(t), v.Now)) }
