package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// predictiveFire shoots where a track will be if it coasts, with its first beam, and so waits for
// one that is coasting. It leads one that has kept burning the same way. It stops waiting when it would otherwise be left with shots.
type predictiveFire struct {
	Common
	Restless float64 `yaml:"most_restless" range:"[0,1]" default:"0.5"` // the odds of a burn above which it waits
	Hurry    float64 `yaml:"hurry" default:"1"`                         // decisions left for each shot, at which it stops waiting
	Plume    float64 `yaml:"plume,optional"`                            // the weight of a flare, against those odds
	Chance   float64 `yaml:"chance,optional"`                           // the weight of a random draw, which no rhythm of burns can count on
	Trend    float64 `yaml:"trend,optional" unit:"s^2"`                 // the lead for each m/s² of recent acceleration across the line of sight
	Patience float64 `yaml:"patience,optional"`                         // the weight of the square of what that lead leaves to be missed

	lase placed[*control.Lase]
}

func (p *predictiveFire) Bind(seat *env.Seat) error {
	lases := verbs[*control.Lase](seat, nil)
	if len(lases) == 0 {
		return errors.New("needs a lase verb")
	}
	p.lase = lases[0]
	return nil
}

func (p *predictiveFire) decide(b *ballot) {
	v, hurry := b.view, 0.0
	if p.Hurry*v.Self.Energy.At(v.Now)/p.lase.is.Cost() >= stepsLeft(v) {
		hurry = 2
	}
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.Confirmed {
			point, short := p.lead(v, slot)
			b.weigh(&p.lase.Verb, slot*p.lase.is.Points+point, because("no aim point is where it is heading", -p.Patience*short*short),
				because("chance", p.Chance*(rng.Key(b.Key).Float()-0.5)),
				because("the target is coasting", p.Restless-float64(t.Restless)),
				because("its plume shows", -p.Plume*float64(t.Flare)), because("shots would be left over", hurry))
		}
	}
}

// lead returns which of a slot's aim points is nearest to where its trend would take it, and how
// far from there that point is, in units of the verb's lead.
func (p *predictiveFire) lead(v *belief.View, slot int) (point int, short float64) {
	lase := p.lase.is
	if len(v.Modes) == 0 || lase.Points == 1 {
		return 0, 0
	}
	line, _ := v.Here().Relative(&v.Tracks[slot].Arc)
	east, north := line.Unit().Tangents()
	trend := v.Modes[slot].Trend
	ahead := vec.V{X: trend.Dot(east), Y: trend.Dot(north)}.Scale(p.Trend)
	for i := range lase.Points {
		if lase.Point(i).Sub(ahead).Norm2() < lase.Point(point).Sub(ahead).Norm2() {
			point = i
		}
	}
	return point, lase.Point(point).Sub(ahead).Norm() / lase.Lead
}

// outlook is how many shots it will have had, as a share of a full store.
func (p *predictiveFire) outlook(v *belief.View) float64 {
	usable := min(v.Self.Energy.At(v.Now), stepsLeft(v)*p.lase.is.Cost())
	return 2*(usable+v.Spent.Energy)/v.Archetype().Energy - 1
}
