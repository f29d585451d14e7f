package combat

import (
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
)

// collide resolves a perfectly inelastic impact. It shatters a target whose strength, in J/kg, it
// exceeds. Otherwise the target takes the round's mass and momentum, and the blow.
func collide(w *world.World, round, target *world.Entity) {
	if fuze := w.ArchetypeOf(round).Components[w.ArchetypeOf(round).Fuze].Fuze; fuze.Burst != nil {
		burst(w, round, fuze)
		return
	}
	w.Coast(round)
	w.Coast(target)
	closing := round.Arc.V.Sub(target.Arc.V)
	energy := physics.ImpactEnergy(round.Mass, target.Mass, closing.Norm())
	a := w.ArchetypeOf(target)
	target.Culprit = round.Side
	w.Note(world.Struck, round, target.Tag(), energy)
	damage.Scatter(w, round)
	switch {
	case a.Natural:
		if target.Members > 0 {
			chip(w, round, target, energy)
		}
		return
	case damage.Shielded(w, target, energy):
		return
	case energy >= a.Strength*target.Mass:
		w.Note(world.Destroyed, target, round.Tag(), 0)
		damage.Scatter(w, target)
		litter(w, target)
		return
	}

	// Take back from the debris what stays with the target.
	w.Ledger.Exported.Add(world.Balance{
		Mass:     -round.Mass,
		Momentum: round.Arc.V.Scale(-round.Mass),
		Energy:   (1-damage.Coupling)*energy - physics.Kinetic(round.Mass, round.Arc.V.Norm()),
	})
	target.Mass, target.Absorbed = target.Mass+round.Mass, target.Absorbed+round.Mass
	w.Kick(target, closing.Scale(round.Mass/target.Mass))

	damage.Strike(w, target, round.Key.With(world.Striking), energy)
	damage.Heat(w, target, 0, damage.Coupling*energy)
}
