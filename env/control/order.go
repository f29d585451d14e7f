// Package control turns beliefs into orders: the verbs that seats choose from, and the controllers
// of automated units. It sees only a [belief.View], never the true world.
package control

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Kind says what an order makes the decider's own hardware do.
type Kind uint8

// The kinds of order.
const (
	Launch    Kind = iota + 1 // throw a round from Part at the Aim, to arrive at Arrival
	Grant                     // send Policy to the post Recipient
	Look                      // take an exposure with Part, at the Aim or of Sector
	Shine                     // run the beam in Part at the Aim, for Duration at Throttle
	Burn                      // run the engine in Part likewise
	Stow                      // take Part offline for Duration
	Mend                      // take Part offline for Duration, and restore a unit
	Pronounce                 // declare Finding of the track in the Aim
	Enact                     // have the staff carry out Work on its Target
	Hurl                      // throw a volley from Part with the velocity in the Aim's offset, to arrive at Arrival
	Inspect                   // whatever is within the Aim's spot of the unit
	Seize                     // likewise
	Rephase                   // set the clock in Part again, at the cost of a radiator
)

// Order is one act, ready to be judged and carried out.
type Order struct {
	Kind Kind
	belief.Aim
	Part, Sector, Recipient int
	Arrival, Duration       float64 // s
	Throttle                float64
	Policy                  *doctrine.Policy
	Finding                 *Declare
	Work                    Staffwork
	Target                  int
	Units                   uint16 // of the roster, that could carry it out
	Act                     doctrine.Act

	terms *doctrine.Terms // that it is planned under
}

func (o *Order) begin(kind Kind, verb int) {
	o.Kind, o.Sector, o.Track, o.Slot, o.Site, o.Peer = kind, scenarios.None, 0, scenarios.None, scenarios.None, scenarios.None
	o.Offset, o.Spot, o.Burns = vec.V{}, 0, 0
	o.Act.Begin(verb)
}

// spend states what an order costs, what of that it takes from the store, and the heat that it
// adds, in J. It reports whether the entity would survive that heat.
func (o *Order) spend(v *belief.View, cost doctrine.Resources, fromStore, heat float64) bool {
	a, self := &o.Act, v.Self
	a.Cost, a.Spent, a.SideSpent = cost, v.Mandate.Spent, v.SideSpent()
	a.Left = doctrine.Resources{Energy: max(0, self.Energy.At(v.Now)-fromStore), Propellant: max(0, self.Propellant-cost.Propellant)}
	if cost.Rounds > 0 {
		a.Left.Rounds = float64(self.Rounds()) - cost.Rounds
	}
	return o.warm(v, heat)
}

// warm states the heat that an order adds, in J, and reports whether the entity would survive it.
func (o *Order) warm(v *belief.View, heat float64) bool {
	o.Act.Warms, o.Act.HeatMargin = true, v.Self.HeatMargin(v.Archetype(), v.Now)-heat
	return o.Act.HeatMargin > 0
}

// suspend states what follows from taking a component offline for a time, and reports whether the
// entity can: a task keeps its supply, and without a radiator it is taken to shed no heat at all.
func (o *Order) suspend(v *belief.View, t *scenarios.Technology, duration float64) bool {
	o.Duration, o.Act.Sheds = duration, t.Load != nil && v.Self.Works(o.Part)
	for i := range v.Plant.Tasks {
		if task := &v.Plant.Tasks[i]; task.Slices > 0 && (t.Collector != nil || t.Storage != nil || int(task.Part) == o.Part) {
			return false
		}
	}
	return t.Radiator == nil || o.warm(v, (v.Self.Load+v.Plant.Warming()+v.Plant.Shed)*duration)
}
