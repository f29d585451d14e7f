package control

import (
	"math/rand/v2"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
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
	Obey(o Order) (done bool)
	// Do carries out an order that no policy governs.
	Do(o Order)
	// Dice returns one of the unit's own streams of draws, which lasts until the next call.
	Dice(stream rng.Key) *rand.Rand
	// HasRoom reports whether the scenario has room for one more volley.
	HasRoom() bool

	Liaison
	Industry
}

// Liaison is how a unit speaks to its commander.
type Liaison interface {
	// Scout points a sensor, and sends on what it sees.
	Scout(part int, toward vec.V)
	// Report says how the unit stands, and sends its track if it has sharpened that.
	Report(failed bool)
	Tell(n belief.Note)
}

// Industry is how a unit makes, moves and mends things. A site must truly be within the reach.
type Industry interface {
	// Make has its works make one of a component's products, or nothing for scenarios.None. At no throttle they sleep.
	Make(part int, throttle float64)
	// Load takes so many kg of a good from a site, or gives it if that is negative, and reports whether any moved.
	Load(site int, good scenarios.Good, amount, reach float64) bool
	// Tend restores one of a site's broken units, and reports whether it could restore another.
	Tend(site int, reach float64) bool
	// Prospect returns the orbit of a member of the unit's field.
	Prospect(host int) orbit.Arc
	// Land anchors the unit to that member, unless it is taken; Lift frees it again.
	Land(host int) bool
	Lift()
	// Found turns the unit into a colony, unless its host is barren.
	Found() bool
	// Board takes over a site, unless its guards stop that.
	Board(site int, reach float64)
}

// Reactive is a controller that is also woken whenever anything happens to its unit.
type Reactive interface{ Reacts() }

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
	"battery": func() Controller { return new(Battery) },
	"colony":  func() Controller { return new(Colony) },
	"crew":    func() Controller { return new(Crew) },
	"settler": func() Controller { return new(Settler) },
	"homing":  func() Controller { return new(Homing) },
	"sentry":  func() Controller { return new(Sentry) },
}
