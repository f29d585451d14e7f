package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// predictiveFire shoots where a track will be if it coasts, with its first beam, and so waits for
// one that is coasting. It stops waiting when it would otherwise be left with shots.
type predictiveFire struct {
	Common
	Restless float64 `yaml:"most_restless" range:"[0,1]" default:"0.5"` // the odds of a burn above which it waits
	Hurry    float64 `yaml:"hurry" default:"1"`                         // decisions left for each shot, at which it stops waiting
	Plume    float64 `yaml:"plume,optional"`                            // the weight of a flare, against those odds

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
			b.weigh(&p.lase.Verb, slot*p.lase.is.Points,
				because("the target is coasting", p.Restless-float64(t.Restless)),
				because("its plume shows", -p.Plume*float64(t.Flare)), because("shots would be left over", hurry))
		}
	}
}

// outlook is how many shots it will have had, as a share of a full store.
func (p *predictiveFire) outlook(v *belief.View) float64 {
	usable := min(v.Self.Energy.At(v.Now), stepsLeft(v)*p.lase.is.Cost())
	return 2*(usable+v.Spent.Energy)/v.Archetype().Energy - 1
}
