package belief

import (
	"math"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// ward is a charted site of value on the decider's side, relative to the tracker's frame.
type ward struct {
	site             int
	offset, velocity vec.V
}

// focus takes the frame of a body at its epoch, in which tracks are then gated and assessed.
func (k *Tracker) focus(v *View, body *orbit.Arc) {
	k.frame, k.wards = body.Frame(v.Model.Mu, body.Epoch), k.wards[:0]
	for i := range v.Chart {
		if site := &v.Chart[i]; int(site.Side) == v.Model.Side && site.Value > 0 {
			offset, velocity := k.frame.Relative(&site.Arc)
			k.wards = append(k.wards, ward{i, offset, velocity})
		}
	}
}

// assess renews all that follows from a track's estimate and evidence.
func (k *Tracker) assess(v *View, t *Track) {
	if t.Confirmed = int(t.Hits) >= v.Model.ConfirmAfter; t.Confirmed {
		v.Model.classify(t)
		k.gaugeThreat(v, t)
	}
}

// gaugeThreat finds the ward that a track will pass closest.
func (k *Tracker) gaugeThreat(v *View, t *Track) {
	m, now := v.Model, k.frame.Epoch
	t.Threat.Site = scenarios.None
	nearest := math.Inf(1)
	position, velocity := k.frame.Relative(&t.Arc)
	for i := range k.wards {
		w := &k.wards[i]
		offset, closing := position.Sub(w.offset), velocity.Sub(w.velocity)
		toGo := orbit.Closest(offset, closing)
		when, miss := now+toGo, offset.Plus(toGo, closing)
		if k.frame.Tide*m.Duration*m.Duration > orbit.Straight {
			when, miss, _ = orbit.Approach(m.Mu, &t.Arc, &v.Chart[w.site].Arc, now, now+m.Duration)
		}
		if distance := miss.Norm2(); when > now && when < now+m.Duration && distance < nearest {
			nearest, t.Threat.Site, t.Threat.Time = distance, int16(w.site), when
		}
	}
	if t.Threat.Site != scenarios.None {
		t.Threat.Miss, t.Threat.Error = float32(math.Sqrt(nearest)), float32(math.Sqrt(t.Spread(m.ProcessNoise, t.Threat.Time)))
	}
}
