package combat

import (
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
)

// coupling is the share of an impact's energy that stays as heat in a target that holds together.
// The rest leaves as flash and ejecta.
const coupling = 0.25

// collide resolves a perfectly inelastic impact. It shatters a target whose strength, in J/kg, it
// exceeds. Otherwise the target takes the round's mass and momentum, and the blow falls on one
// working unit of its components, which fails if the energy is above its toughness.
func collide(w *world.World, round, target *world.Entity) {
	w.Coast(round)
	w.Coast(target)
	closing := round.Arc.V.Sub(target.Arc.V)
	energy := physics.ImpactEnergy(round.Mass, target.Mass, closing.Norm())
	a := w.ArchetypeOf(target)
	target.Culprit = round.Side
	w.Note(world.Struck, round, target.Tag(), energy)
	scatter(w, round)
	if energy >= a.Strength*target.Mass {
		w.Note(world.Destroyed, target, round.Tag(), 0)
		scatter(w, target)
		return
	}

	// Take back from the debris what stays with the target.
	w.Ledger.Exported.Add(world.Balance{
		Mass:     -round.Mass,
		Momentum: round.Arc.V.Scale(-round.Mass),
		Energy:   (1-coupling)*energy - physics.Kinetic(round.Mass, round.Arc.V.Norm()),
	})
	target.Mass, target.Absorbed = target.Mass+round.Mass, target.Absorbed+round.Mass
	w.Kick(target, closing.Scale(round.Mass/target.Mass))

	units := 0
	for i := range a.Components {
		units += int(target.Parts[i].Working)
	}
	pick := round.Key.With(world.Striking).Below(units)
	for i, c := range a.Components {
		if pick -= int(target.Parts[i].Working); pick < 0 {
			if energy > c.Toughness {
				disable(w, target, i)
			}
			break
		}
	}
	Heat(w, target, coupling*energy)
}

// disable fails one unit of a component. A module takes its share of the entity's value with it.
func disable(w *world.World, e *world.Entity, part int) {
	a := w.ArchetypeOf(e)
	if a.Components[part].Module != nil {
		modules := 0
		for i, c := range a.Components {
			if c.Module != nil {
				modules += int(e.Parts[i].Working)
			}
		}
		loseValue(w, e, e.Value/float64(modules))
	}
	tally := &w.Tallies[e.Side]
	tally.Stowed -= launchable(w, e)
	e.Parts[part].Working--
	tally.Stowed += launchable(w, e)
	w.Changed = true
	if w.Sink != nil {
		w.NoteDetail(world.Disabled, e, world.Tag{}, 0, a.Components[part].ID)
	}
}

// launchable counts the rounds in an entity's working launchers.
func launchable(w *world.World, e *world.Entity) (rounds int32) {
	for i := range w.ArchetypeOf(e).Components {
		if e.Works(i) {
			rounds += int32(e.Parts[i].Rounds)
		}
	}
	return rounds
}

func loseValue(w *world.World, e *world.Entity, value float64) {
	e.Value -= value
	w.Tallies[e.Side].LostTo[e.Culprit] += value
}

// scatter turns an entity into debris, which leaves the ledger.
func scatter(w *world.World, e *world.Entity) {
	w.Coast(e)
	thermal.Settle(w, e)
	w.Ledger.Exported.Add(w.Holdings(e))
	w.Tallies[e.Side].Stowed -= launchable(w, e)
	loseValue(w, e, e.Value)
	w.Vanish(e)
}
