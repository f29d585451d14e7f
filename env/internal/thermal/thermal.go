// Package thermal keeps each entity's heat as one node:
//
//	C dT/dt = load − εAσT⁴
//
// It steps in temperature rather than in time. Between two levels 2% apart the entity radiates
// steadily, at their mean temperature, and reaching the next level is an event. So the ledger closes
// exactly, sensors see the very power that leaves it, and an entity at equilibrium costs nothing.
package thermal

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
)

const level = 1.02

// Settle books an entity's heat up to now.
func Settle(w *world.World, e *world.Entity) {
	dt := w.Now - e.Heat.Since
	w.Ledger.Generated += e.Load * dt
	w.Ledger.Radiated += e.Radiated() * dt
	e.Heat = belief.Store{Value: e.Heat.At(w.Now), Rate: e.Heat.Rate, Since: w.Now}
}

// Deposit adds heat, in J, and plans the entity's course towards equilibrium afresh.
// A deposit of zero does the latter alone, as after a change to its radiators.
func Deposit(w *world.World, e *world.Entity, heat float64) {
	Settle(w, e)
	e.Heat.Value += heat
	w.Ledger.Converted += heat

	a, area := w.ArchetypeOf(e), w.EmittingArea(e)
	now, rest := e.Heat.Value/a.HeatCapacity(), physics.Equilibrium(area, e.Load)
	next := max(now/level, min(now*level, rest))
	if !Overheated(w, e) {
		next = min(next, a.MaxTemperature)
	}
	glow := (now + next) / 2
	radiated := physics.Radiated(area, glow)
	if math.Abs(now-rest) < 1e-6*rest {
		glow, radiated = rest, e.Load
	}

	w.NewPhase(e).Signature = w.Signature(e.CrossSection, area, glow)
	e.Heat.Rate, e.ThermalDue = e.Load-radiated, math.Inf(1)
	if e.Heat.Rate != 0 {
		// The floor keeps time moving where a level takes less than the clock can resolve.
		e.ThermalDue = max(w.Now+(next-now)*a.HeatCapacity()/e.Heat.Rate, math.Nextafter(w.Now, math.Inf(1)))
		w.Schedule(e.ThermalDue, world.ThermalStep, e, 0)
	}
}

// Overheated reports whether an entity has reached its greatest temperature.
func Overheated(w *world.World, e *world.Entity) bool {
	return e.HeatMargin(w.ArchetypeOf(e), w.Now) <= 1e-9*e.Heat.Value
}
