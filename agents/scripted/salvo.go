package scripted

import (
	"errors"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// salvo throws everything as fast as it can, decoys mixed in at random so that order betrays
// nothing. Each warhead goes where it adds the most expected damage, given that only some get
// through and that a site has only so many modules. Decoys go where a warhead would be believed.
type salvo struct {
	Common
	Leakage float64 `yaml:"leakage" range:"(0,1]" default:"0.5"`

	strikes []placed[*control.Strike]
}

func (s *salvo) Bind(seat *env.Seat) error {
	if s.strikes = verbs[*control.Strike](seat, nil); len(s.strikes) == 0 {
		return errors.New("needs a strike verb")
	}
	return nil
}

func (s *salvo) decide(b *ballot) {
	v, aboard := b.view, 0
	for _, strike := range s.strikes {
		aboard += strike.is.Rounds(v)
	}
	pick := rng.Key(b.Key).Below(aboard)
	for i := 0; i < len(s.strikes) && aboard > 0; i++ {
		if pick -= s.strikes[i].is.Rounds(v); pick < 0 {
			s.aim(b, &s.strikes[i])
			return
		}
	}
}

func (s *salvo) aim(b *ballot, strike *placed[*control.Strike]) {
	v := b.view
	for target, index := range strike.is.Sites {
		site := &v.Chart[index]
		if site.Value == 0 || b.terms.Protected.Has(int(site.Archetype)) { // rules or no rules, it gains nothing there
			continue
		}
		a, sent := &v.Model.Archetypes[site.Archetype], 0
		var hits hitCount
		for _, shot := range v.Shots {
			if int(shot.Site) == index && int(shot.Round) == strike.is.Launcher.Round.Index {
				hits.add(s.Leakage)
				sent++
			}
		}
		gain := site.Value * hits.below(modules(a)) / float64(modules(a))
		if !harms(strike.is.Launcher.Round, strike.is.Launcher.Speed, a) {
			gain = site.Value * math.Pow(s.Leakage, float64(sent))
		}
		b.weigh(&strike.Verb, target, because("the value that it threatens", gain))
	}
}

// outlook is how unevenly value is spread over the sites, since the defence can then save most of it by guarding few.
func (s *salvo) outlook(v *belief.View) float64 {
	total, most := 1e-9, 0.0
	for _, site := range s.strikes[0].is.Sites {
		total, most = total+v.Chart[site].Value, max(most, v.Chart[site].Value)
	}
	return most*float64(len(s.strikes[0].is.Sites))/total - 1.5
}

// modules returns how many hits take all of a site's value.
func modules(a *scenarios.Archetype) int { return max(1, a.Modules) }

// harms reports whether a round at a speed can take value from a site.
func harms(round *scenarios.Archetype, speed float64, site *scenarios.Archetype) bool {
	energy := physics.ImpactEnergy(round.Stowed.Mass, site.Stowed.Mass, speed)
	return energy >= site.Strength*site.Stowed.Mass ||
		slices.ContainsFunc(site.Components, func(c scenarios.Component) bool { return c.Module != nil && energy > c.Toughness })
}
