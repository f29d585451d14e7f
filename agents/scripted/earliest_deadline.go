package scripted

import (
	"errors"
	"math"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/scenarios"
)

// earliestDeadline beams to the job that falls due first, unless a thermostat says to cool. It
// leaves a job to nearer peers, furls its radiators in debris, and mends what it can while idle.
type earliestDeadline struct {
	Common
	Thermostat float64 `yaml:"thermostat" range:"(0,1]" default:"0.9"` // as a share of the greatest temperature
	Value      float64 `yaml:"value,optional"`                         // the weight of a job's, against an hour of slack
	Deference  float64 `yaml:"deference" default:"1"`                  // the weight of each nearer peer that could finish the job
	Reach      float64 `yaml:"reach" default:"2"`                      // the beams a step that it counts on, in all, for one job
	Mend       float64 `yaml:"mend_below" range:"[0,1]" default:"0.7"` // as for the thermostat

	transmits []placed[*control.Transmit]
	stows     []placed[*control.StowAway]
	repairs   []placed[*control.Repair]
}

func (e *earliestDeadline) Bind(seat *env.Seat) error {
	e.stows, e.repairs = verbs[*control.StowAway](seat, nil), verbs[*control.Repair](seat, nil)
	if e.transmits = verbs[*control.Transmit](seat, nil); len(e.transmits) == 0 {
		return errors.New("needs a transmit verb")
	}
	return nil
}

func (e *earliestDeadline) decide(b *ballot) {
	v := b.view
	warmth := float64(v.Self.Warmth(v.Archetype(), v.Now))
	for i := 0; i < len(e.transmits) && warmth < e.Thermostat; i++ {
		for target, site := range e.transmits[i].is.Sites {
			if site != scenarios.None && len(v.Jobs) > 0 {
				e.serve(b, &e.transmits[i], target)
			}
		}
	}
	idle := b.Action[e.transmits[0].Head] == 0 // the masks judge each head alone, and a beam needs the radiators
	for i := range e.stows {
		switch stow := &e.stows[i]; {
		case stow.is.Technology.Load != nil:
			b.weigh(&stow.Verb, 0, because("it would spare power and heat", 0.5))
		case idle && inDebris(v):
			b.weigh(&stow.Verb, 0, because("debris is passing", 1), because("heat", -warmth/e.Thermostat))
		}
	}
	for i := 0; i < len(e.repairs) && idle; i++ {
		b.weigh(&e.repairs[i].Verb, 0, because("it is cool and idle", 10*(e.Mend-warmth)))
	}
}

func (e *earliestDeadline) serve(b *ballot, verb *placed[*control.Transmit], target int) {
	v, site := b.view, verb.is.Sites[target]
	job, place := &v.Jobs[site], v.Site(site).R
	distance := place.Sub(v.Here().R).Norm()
	arrival := v.Now + verb.is.For/2 + distance/v.Model.Light
	affordable := b.ownShare(b.terms.Shared.Energy, v.Spent.Energy) >= verb.is.Cost()
	if !affordable || job.Need == 0 || arrival < job.Opens || arrival > job.Due {
		return
	}
	full := verb.is.Technology.Beam.Power * verb.is.For
	owed, slack := v.Owed(site), job.Due-arrival
	if owed == 0 || owed > e.Reach*full*(1+math.Floor(slack/v.Model.Interval)) {
		return
	}
	nearer := 0.0
	for i := range v.Peers {
		if at, _ := v.Peers[i].Arc.At(v.Model.Mu, v.Now); float64(v.Peers[i].Warmth) < e.Thermostat && at.Sub(place).Norm() < distance {
			nearer++
		}
	}
	const hour = 3600
	sent := full * verb.is.Throttle
	b.weigh(&verb.Verb, target, because("its deadline", 4/(1+slack/hour)), because("its value", e.Value*job.Value),
		because("nearer peers can finish it", -e.Deference*max(0, nearer-math.Floor(owed/full))),
		because("the beam is too much or too little", -math.Abs(min(owed*1.3, full)-sent)/full))
}

func inDebris(v *belief.View) bool {
	for site := range v.Chart {
		if a := &v.Model.Archetypes[v.Chart[site].Archetype]; a.Hazardous() && v.Site(site).R.Sub(v.Here().R).Norm() < a.Radius {
			return true
		}
	}
	return false
}

// outlook is the energy that the side has beamed, against a quarter of its full power.
func (e *earliestDeadline) outlook(v *belief.View) float64 {
	steady := e.transmits[0].is.Technology.Draw() * float64(1+len(v.Peers)) * v.Model.Duration / 4
	return v.SideSpent().Energy/steady - v.Now/v.Model.Duration
}
