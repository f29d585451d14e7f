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
	for _, i := range v.Model.valued {
		if site := &v.Chart[i]; site.Value > 0 {
			offset, velocity := k.frame.Relative(&site.Arc)
			k.wards = append(k.wards, ward{i, offset, velocity})
		}
	}
}

// assess renews all that follows from a track's estimate and evidence.
func (k *Tracker) assess(v *View, slot int) {
	t := &v.Tracks[slot]
	if t.Confirmed = int(t.Hits) >= v.Model.ConfirmAfter; !t.Confirmed {
		return
	}
	if v.Staff == nil || v.open(slot) {
		v.Model.classify(t)
	}
	k.gaugeThreat(v, t)
}

// open notes when a track is first confirmed, and reports whether its class is still in question.
func (v *View) open(slot int) bool {
	d := &v.Staff.Dockets[slot]
	if d.Began == 0 {
		d.Began = float32(v.Now)
		v.Stir()
	}
	return d.Marks&Inspected == 0
}

// gaugeThreat finds the ward that a track will pass closest.
func (k *Tracker) gaugeThreat(v *View, t *Track) {
	if len(k.wards) == 0 {
		t.Threat.Site = scenarios.None
		return
	}
	m, now := v.Model, k.frame.Epoch
	site, nearest, soonest, horizon := scenarios.None, math.Inf(1), 0.0, m.Duration
	position, velocity := k.frame.Relative(&t.Arc)
	curved := k.frame.Tide*horizon*horizon > orbit.Straight
	for i := range k.wards {
		w := &k.wards[i]
		offset, closing := position.Sub(w.offset), velocity.Sub(w.velocity)
		toGo := orbit.Closest(offset, closing)
		miss := offset.Plus(toGo, closing).Norm2()
		if curved {
			toGo, miss = k.curvedApproach(v, t, w.site)
		}
		if miss < nearest && toGo > 0 && toGo < horizon {
			site, nearest, soonest = w.site, miss, toGo
		}
	}
	t.Threat = Threat{Site: int16(site)}
	if site != scenarios.None {
		t.Threat.Time, t.Threat.Miss = now+soonest, float32(math.Sqrt(nearest))
		t.Threat.Error = float32(math.Sqrt(t.Spread(m.Noise(t), now+soonest)))
	}
}

// curvedApproach returns the time to a track's closest approach to a site, and the square of its distance then.
func (k *Tracker) curvedApproach(v *View, t *Track, site int) (toGo, miss2 float64) {
	now := k.frame.Epoch
	when, miss, _ := orbit.Approach(v.Model.Mu, &t.Arc, &v.Chart[site].Arc, now, now+v.Model.Duration)
	return when - now, miss.Norm2()
}
