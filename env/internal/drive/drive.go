// Package drive changes velocities by throwing propellant, and books the exhaust.
package drive

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// Thrust gives the impulse of one slice of a steady burn.
func Thrust(w *world.World, e *world.Entity, task *belief.Task) {
	r := e.Rocket(w.ArchetypeOf(e))
	burnt := min(r.Propellant, task.Share*r.Thrust/r.ExhaustSpeed*task.Slice)
	Burn(w, e, task.Aim.Offset.Scale(physics.DeltaV(r.ExhaustSpeed, r.Mass, burnt)))
}

// Burn gives an entity about the asked change of velocity, or as much as its propellant allows.
func Burn(w *world.World, e *world.Entity, deltaV vec.V) {
	a := w.ArchetypeOf(e)
	if !e.Works(a.Engine) || e.Propellant == 0 || deltaV == (vec.V{}) {
		return
	}
	c, p := &a.Components[a.Engine], &e.Parts[a.Engine]
	engine := c.Engine
	if p.Uses++; engine.Error > 0 {
		deltaV = deltaV.Plus(engine.Error*deltaV.Norm(), rng.Gaussian(w.Roll(e, world.Burning, rng.Key(p.Uses))))
	}
	speed := deltaV.Norm()
	burnt := physics.Propellant(engine.ExhaustSpeed, e.Mass, speed)
	if burnt >= (1-1e-9)*e.Propellant {
		burnt, speed = e.Propellant, e.DeltaV(a)
		deltaV = deltaV.Unit().Scale(speed)
	}

	// The exhaust leaves with what the craft does not gain, and with the energy that its propellant
	// released. An electric jet's was booked out as it left the bus.
	w.Coast(e)
	e.Mass, e.Propellant = e.Mass-burnt, e.Propellant-burnt
	released, recoil := burnt*engine.Fuel(), deltaV.Scale(-e.Mass)
	soaked := released * (1 - engine.Efficiency) * engine.Soak
	w.Ledger.Exported.Add(world.Balance{
		Mass:     burnt,
		Momentum: recoil.Plus(burnt, e.Arc.V),
		Energy:   physics.Kinetic(burnt, e.Arc.V.Norm()) + recoil.Dot(e.Arc.V) - physics.Kinetic(e.Mass, speed) + released - soaked,
	})
	w.Kick(e, deltaV)
	w.Note(world.Burned, e, world.Tag{}, speed)
	if soaked > 0 {
		damage.Heat(w, e, c.Node, soaked)
	}
	if e.Propellant == 0 {
		damage.Reckon(w, e)
	}
}
