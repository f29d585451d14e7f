package scripted

import (
	"errors"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// assignment is asset-based weapon-target assignment.
//
// The seats fire in turn, one shot a step, once the raid is near enough to be well known.
// Each allocates all the side's remaining shots from its own tracks. Claims get lost, so for
// each earlier turn that it has not heard about, it presumes the next shot of its own allocation.
// Each seat keeps to a fixed share of the side's budget, which no lost message can break.
type assignment struct {
	Common
	KillChance float64 `yaml:"kill_chance" range:"(0,1]" default:"0.7"`
	Commit     float64 `yaml:"commit_at" unit:"s"` // the last shot, before the first arrival

	fire         placed[*control.Fire]
	armed, place int // how many seats carry the launcher, and this one's place among them
	raid         raid
}

func (a *assignment) Bind(seat *env.Seat) error {
	fires := verbs[*control.Fire](seat, nil)
	if len(fires) == 0 {
		return errors.New("needs a fire verb")
	}
	a.fire = fires[0]
	for _, other := range seat.Side.Seats {
		if other == seat {
			a.place = a.armed
		}
		if a.fire.is.CarriedBy(other.Archetype) {
			a.armed++
		}
	}
	return nil
}

func (a *assignment) decide(b *ballot) {
	v := b.view
	budget := int(min(b.terms.Shared.Rounds, float64(a.armed*a.fire.is.Launcher.Rounds)))
	turn := int(v.Spent.Rounds)*a.armed + a.place // of this seat's next shot, among the side's
	if turn >= budget || !slices.Contains(b.mask[1:], 1) {
		return
	}
	if last := math.Ceil((firstArrival(v) - a.Commit) / v.Model.Interval); float64(step(v)) < last-float64(budget-1-turn) {
		return
	}
	unheard := max(0, turn-len(v.Shots))
	a.raid.survey(v, a.KillChance)
	a.raid.allocate(v, unheard+budget-turn)

	// Shots go in order of arrival, on which all seats agree; second shots after all the first.
	for depth := range budget {
		for _, t := range a.raid.threats {
			if depth < t.engaged || depth >= t.engaged+t.planned {
				continue
			}
			if unheard--; unheard < 0 {
				b.weigh(&a.fire.Verb, t.slot, because("it is next in the plan", -1/float64(unheard)))
			}
		}
	}
}

// outlook is the share of its sites' value that the raid in sight should leave, after the shots known and those still to come.
func (a *assignment) outlook(v *belief.View) float64 {
	terms, _ := v.Terms()
	a.raid.survey(v, a.KillChance)
	a.raid.allocate(v, max(0, int(min(terms.Shared.Rounds, float64(a.armed*a.fire.is.Launcher.Rounds)))-len(v.Shots)))
	total, lost := 1e-9, 0.0
	for i := range v.Chart {
		if int(v.Chart[i].Side) == v.Model.Side {
			total, lost = total+v.Chart[i].Value, lost+a.raid.loss(v, i)
		}
	}
	if len(a.raid.threats) == 0 {
		return 0 // there is no telling
	}
	return 1 - 2*lost/total
}
