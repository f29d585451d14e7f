package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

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
