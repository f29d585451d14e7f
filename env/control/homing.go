package control

import (
	"errors"
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

// Homing guides a round to the track that it was launched at. At each of a few times to go it
// looks with its own seeker, and burns across its path to cancel the miss that it then predicts.
type Homing struct {
	Looks []float64 `yaml:"looks" unit:"s" range:"(0,)"`

	seeker int
}

// Bind finds the seeker.
func (h *Homing) Bind(m Mount) error {
	a := m.Archetype
	h.seeker = slices.IndexFunc(a.Components, func(c scenarios.Component) bool { return c.Sensor != nil })
	if h.seeker == scenarios.None || a.Engine == scenarios.None || a.Fuze == scenarios.None {
		return errors.New("needs a sensor, an engine and a fuze")
	}
	if a.Components[a.Engine].Engine.Thrust > 0 {
		return errors.New("needs an engine that burns in impulses, without a thrust")
	}
	if len(h.Looks) == 0 {
		return errors.New("needs looks: the times to go at which it corrects its course")
	}
	slices.Sort(h.Looks)
	return nil
}

// Period implements [Controller].
func (*Homing) Period() float64 { return 0 }

// Wake implements [Controller].
func (h *Homing) Wake(u Unit) float64 {
	v := u.View()
	if len(v.Shots) == 0 || v.Shots[0].Slot == scenarios.None {
		return math.Inf(1) // it was not aimed at a track
	}
	shot, mu := &v.Shots[0], v.Model.Mu
	target := &v.Tracks[shot.Slot]
	const slack = 1.05 // the predicted arrival shifts a little with each look
	if toGo := shot.Arrival - v.Now; toGo <= slack*h.Looks[len(h.Looks)-1] {
		here := v.Here()
		_, line := here.Sight(&target.Arc, v.Model.Light)
		if u.Look(h.seeker, line.Unit()); target.ID != shot.Track {
			return math.Inf(1) // it has lost the target
		}
		arrival, miss, _ := orbit.Approach(mu, &here.Arc, &target.Arc, v.Now, v.Now+2*toGo)
		if arrival > v.Now {
			u.Burn(miss.Scale(1 / (arrival - v.Now)))
		}
		shot.Arrival = arrival
		u.Arm(arrival)
	}
	for _, look := range slices.Backward(h.Looks) {
		if slack*look < shot.Arrival-v.Now {
			return shot.Arrival - look
		}
	}
	return math.Inf(1)
}
