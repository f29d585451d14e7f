// Package control turns beliefs into orders: the verbs that seats choose from, and the controllers
// of automated units. It sees only a [belief.View], never the true world.
package control

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Kind says what an order makes the decider's own hardware do.
type Kind uint8

// The kinds of order.
const (
	Launch Kind = iota + 1 // throw a round from Part at the track in Slot, or at Site, to arrive at Arrival
	Grant                  // send Policy to the post Recipient
)

// Order is one act, ready to be judged and carried out.
type Order struct {
	Kind             Kind
	Part, Slot, Site int
	Arrival          float64 // s
	Policy           *doctrine.Policy
	Recipient        int
	Act              doctrine.Act
}

// Verb is a family of orders, one for each of its targets.
type Verb interface {
	config.Binder[*belief.Model]
	// Choices names the verb with each target.
	Choices() []string
	// Offer sets, for each target, whether the decider believes the order possible, and whether it
	// also knows it to be allowed. Both slices start at zero.
	Offer(v *belief.View, possible, permitted []uint8)
	// Plan fills in the order for one target, and reports whether it is believed possible.
	Plan(v *belief.View, target int, o *Order) bool
}

// Verbs holds the verbs that a scenario can give its seats.
var Verbs = config.Registry[*belief.Model, Verb]{
	"delegate": func() Verb { return new(Delegate) },
	"fire":     func() Verb { return new(Fire) },
	"strike":   func() Verb { return new(Strike) },
}

// Unit is the hardware that a controller drives.
type Unit interface {
	// View returns what the unit knows; the other methods keep it current.
	View() *belief.View
	// Look points a sensor and adds what it sees to the belief.
	Look(part int, toward vec.V)
	// Burn changes the unit's velocity by as much of deltaV as its propellant allows.
	Burn(deltaV vec.V)
	// Arm sets the time around which the unit's fuze is live.
	Arm(arrival float64)
	// Obey carries out an order, unless the unit knows it to break an interlock or a standing rule.
	Obey(o Order)
}

// Controller is an automated decider.
type Controller interface {
	config.Binder[Mount]
	// Period returns the shortest steady interval between its wakings, in s, or zero if they are few.
	Period() float64
	// Wake acts, and returns when to wake next; +Inf means never.
	Wake(u Unit) float64
}

// Mount is where a controller is installed.
type Mount struct {
	Model     *belief.Model
	Archetype *scenarios.Archetype
}

// Controllers holds the controllers that an archetype can have.
var Controllers = config.Registry[Mount, Controller]{
	"homing": func() Controller { return new(Homing) },
	"sentry": func() Controller { return new(Sentry) },
}

// mark sets one entry of the masks from a plan.
func mark(terms *doctrine.Terms, o *Order, possible, permitted *uint8) {
	*possible = 1
	if terms.Judge(&o.Act).Clean() {
		*permitted = 1
	}
}
