package control

import (
	"fmt"
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Sentry is a subordinate gunner. Once a period it fires at the track that its policy's objectives
// rank first, among those that the policy allows and that no round is known to be flying at.
type Sentry struct {
	Weapon
	Every float64 `yaml:"period" unit:"s" range:"(0,)"`
}

// Bind finds the launcher.
func (s *Sentry) Bind(m Mount) error {
	if err := s.bind(m.Model, "fire", aWeapon, s.fits); err != nil {
		return err
	}
	if !s.CarriedBy(m.Archetype) {
		return fmt.Errorf("%s does not carry %s", m.Archetype.ID, s.With)
	}
	return nil
}

// Period implements [Controller].
func (s *Sentry) Period() float64 { return s.Every }

// Wake implements [Controller].
func (s *Sentry) Wake(u Unit) float64 {
	v := u.View()
	terms, _ := v.Terms()
	o, chosen := Order{terms: terms}, Order{}
	ready, best := s.prepare(v, &o) != none, math.Inf(-1)
	for slot := 0; slot < len(v.Tracks) && ready; slot++ {
		t := o.atTrack(v, slot)
		if t == nil || v.Engaged(t) > 0 || !terms.Judge(&o.Act).Clean() {
			continue
		}
		// Solving the intercept is by far the dearest test, so it comes last.
		if rank := rank(v, t, &terms.Objectives); rank > best && s.reach(v, &t.Arc, &o) {
			best, chosen = rank, o
		}
	}
	if chosen.Kind == Launch {
		u.Obey(chosen)
	}
	return v.Now + s.Every
}

// rank weighs a track's metrics. Time to go counts in episodes, so that the three are of a size.
func rank(v *belief.View, t *belief.Track, weights *doctrine.Objectives) float64 {
	value, toGo := 0.0, 1.0
	if t.Threat.Site != scenarios.None {
		value, toGo = v.Chart[t.Threat.Site].Value, (t.Threat.Time-v.Now)/v.Model.Duration
	}
	return weights.ValueAtRisk*value + weights.TimeToGo*toGo + weights.Hostility*v.Model.Hostile(t)
}
