package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
)

// pilot is what the methods that thrust have in common.
type pilot struct {
	Berth float64 `yaml:"berth" range:"[1,)" default:"1.5"` // the radii that it keeps from a hazard

	thrust placed[*control.Thrust]
}

func (p *pilot) Bind(seat *env.Seat) error {
	thrusts := verbs[*control.Thrust](seat, nil)
	if len(thrusts) == 0 {
		return errors.New("needs a thrust verb")
	}
	p.thrust = thrusts[0]
	return nil
}

// burn returns the propellant that one order takes, in kg.
func (p *pilot) burn() float64 {
	verb := p.thrust.is
	return verb.Throttle * verb.For * verb.Technology.Engine.Thrust / verb.Technology.Engine.ExhaustSpeed
}

// fuel returns the propellant that the seat may still burn, in kg.
func (p *pilot) fuel(b *ballot) float64 {
	v, terms := b.view, b.terms
	return min(v.Self.Propellant-terms.Reserve.Propellant, b.ownShare(terms.Shared.Propellant, v.Spent.Propellant))
}

// berth returns how far to keep from a charted site, in m: a protected one, or a field of debris.
func (p *pilot) berth(b *ballot, site int) float64 {
	archetype := int(b.view.Chart[site].Archetype)
	switch a := &b.view.Model.Archetypes[archetype]; {
	case b.terms.Protected.Has(archetype):
		return p.Berth * b.terms.KeepAway
	case a.Hazardous():
		return p.Berth * a.Radius
	}
	return 0
}

// escape returns the way to thrust from each site that it can only just keep its berth from, or zero.
// The test is its reachable set, at the closest approach and at the time by which it could stop.
func (p *pilot) escape(b *ballot) (away vec.V) {
	v, here := b.view, b.view.Here()
	rocket := v.Self.Rocket(v.Archetype())
	rocket.Propellant = max(0, p.fuel(b)-2*p.burn()) // what it may burn, with a little to spare
	for site := range v.Chart {
		berth := p.berth(b, site)
		offset, velocity := here.Relative(v.Site(site))
		closest := min(orbit.Closest(offset, velocity), v.Model.Duration-v.Now)
		if closest <= 0 || offset.Plus(closest, velocity).Norm2() >= berth*berth {
			continue
		}
		closing := -offset.Unit().Dot(velocity)
		for _, t := range [...]float64{min(closest, closing*rocket.Mass/rocket.Thrust), closest} {
			if place, _ := v.Site(site).At(v.Model.Mu, v.Now+t); here.Reachable(rocket, t).Escape(place) < berth {
				away = away.Sub(offset.Plus(t, velocity).Unit())
				break
			}
		}
	}
	return away
}
