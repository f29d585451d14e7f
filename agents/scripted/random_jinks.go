package scripted

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// randomJinks burns in a random direction, as often as would spread its propellant over the time
// left, times a factor. It turns away from a site that it would pass too near.
type randomJinks struct {
	Common
	pilot
	Calm  float64 `yaml:"calm" default:"1"`  // the factor while nobody is shooting
	Alarm float64 `yaml:"alarm" default:"1"` // and for a while after a warning
	Every int     `yaml:"every,optional"`    // if given, it burns at this rhythm of decisions instead
	Lean  float64 `yaml:"lean,optional"`     // the weight of its first direction, against chance
}

func (j *randomJinks) decide(b *ballot) {
	const alert = 3 // decisions
	v, factor := b.view, j.Calm
	if v.Warning.Count > 0 && v.Now-v.Warning.Time < alert*v.Model.Interval {
		factor = j.Alarm
	}
	key, here, urge := rng.Key(b.Key), v.Here(), -1-j.Lean
	if j.Every == 0 && key.Float() < factor*j.fuel(b)/j.burn()/stepsLeft(v) || j.Every > 0 && step(v)%j.Every == 0 {
		urge = 0
	}
	away := j.escape(b)
	if away != (vec.V{}) {
		axes := here.Axes()
		away = axes.Local(away)
	}
	for target, direction := range j.thrust.is.Directions {
		b.weigh(&j.thrust.Verb, target, because("it is not time to jink", urge), because("chance", key.With(rng.Key(target)).Float()),
			because("habit", j.Lean*max(0, direction.Dot(j.thrust.is.Directions[0]))), because("a site is too near", (4+2*j.Lean)*away.Dot(direction)))
	}
}

// outlook is the armour that it has left, and half its propellant.
func (j *randomJinks) outlook(v *belief.View) float64 {
	a := v.Archetype()
	left := v.Self.Propellant/j.thrust.is.Technology.Engine.Propellant/2 - 1
	if a.Armour != scenarios.None {
		left += v.Self.Armour / a.Components[a.Armour].Armour.Mass
	}
	return left
}
