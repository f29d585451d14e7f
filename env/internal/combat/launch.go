// Package combat moves mass about by force: launches, burns, impacts, and the damage that follows.
// Each exchange conserves mass, momentum and energy, or books what leaves.
package combat

import (
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// Launch throws a round in about the given direction. The launcher recoils, and keeps the waste heat.
func Launch(w *world.World, e *world.Entity, part int, direction vec.V) *world.Entity {
	l, p := w.ArchetypeOf(e).Components[part].Launcher, &e.Parts[part]
	drawn, waste := e.LaunchCost(l)
	p.Rounds, p.Uses, e.Reloading = p.Rounds-1, p.Uses+1, e.Reloading|1<<part
	w.Schedule(w.Now+l.Reload, world.Reloaded, e, part)
	occasion := rng.Key(part)<<32 | rng.Key(p.Uses)
	direction = rng.Scatter(w.Roll(e, world.Launching, occasion), direction, l.Dispersion)

	w.Coast(e)
	origin := world.Origin{Tag: e.Tag(), Arc: e.Arc, Facing: direction}
	origin.Lineage, origin.Archetype, origin.Ordinal, origin.Round = e.Lineage.With(occasion), int16(l.Round.Index), uint16(p.Uses), true
	origin.Arc.V = e.Arc.V.Plus(l.Speed, direction)
	round := w.Spawn(&origin)

	e.Mass, e.Energy = e.Mass-round.Mass, e.Energy-drawn
	w.Kick(e, direction.Scale(-l.Speed*round.Mass/e.Mass))
	Heat(w, e, waste)

	tally := &w.Tallies[e.Side]
	tally.Launched, tally.Stowed, w.Changed = tally.Launched+1, tally.Stowed-1, true
	return round
}

// Burn gives an entity about the asked change of velocity, or as much as its propellant allows.
func Burn(w *world.World, e *world.Entity, asked vec.V) {
	a := w.ArchetypeOf(e)
	available := e.DeltaV(a)
	if available == 0 || asked == (vec.V{}) {
		return
	}
	engine, p := a.Components[a.Engine].Engine, &e.Parts[a.Engine]
	p.Uses++
	deltaV := asked.Plus(engine.Error*asked.Norm(), rng.Gaussian(w.Roll(e, world.Burning, rng.Key(p.Uses))))
	speed := min(deltaV.Norm(), available)
	deltaV = deltaV.Unit().Scale(speed)
	burnt := min(e.Propellant, physics.Propellant(engine.ExhaustSpeed, e.Mass, speed))

	// In the frame of the craft before the burn, the jet's work ½ m vₑ² is shared between craft and exhaust.
	w.Coast(e)
	e.Mass, e.Propellant = e.Mass-burnt, e.Propellant-burnt
	work := physics.Kinetic(burnt, engine.ExhaustSpeed)
	waste := burnt*engine.SpecificEnergy() - work
	recoil := deltaV.Scale(-e.Mass)
	w.Ledger.Exported.Add(world.Balance{
		Mass:     burnt,
		Momentum: recoil.Plus(burnt, e.Arc.V),
		Energy: physics.Kinetic(burnt, e.Arc.V.Norm()) + recoil.Dot(e.Arc.V) +
			work - physics.Kinetic(e.Mass, speed) + (1-engine.Soak)*waste,
	})
	w.Kick(e, deltaV)
	w.Note(world.Burned, e, world.Tag{}, speed)
	Heat(w, e, engine.Soak*waste)
}

// Heat deposits heat in an entity. At its greatest temperature, all its components but the radiators fail.
func Heat(w *world.World, e *world.Entity, joules float64) {
	thermal.Deposit(w, e, joules)
	if !thermal.Overheated(w, e) || e.Overheated {
		return
	}
	e.Overheated = true
	w.Note(world.Overheated, e, world.Tag{}, 0)
	for i, c := range w.ArchetypeOf(e).Components {
		for c.Radiator == nil && e.Works(i) {
			disable(w, e, i)
		}
	}
}
