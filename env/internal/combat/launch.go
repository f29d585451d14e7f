// Package combat throws rounds, and resolves their impacts.
// Each exchange conserves mass, momentum and energy, or books what leaves.
package combat

import (
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// Launch throws a round in about the given direction. The launcher recoils, and keeps the waste heat.
func Launch(w *world.World, e *world.Entity, part int, direction vec.V) *world.Entity {
	l, p := w.ArchetypeOf(e).Components[part].Launcher, &e.Parts[part]
	drawn, waste := e.LaunchCost(l)
	p.Rounds, p.Uses = p.Rounds-1, p.Uses+1
	power.Suspend(w, e, part, l.Reload, world.Resumption)
	occasion := rng.Key(part)<<32 | rng.Key(p.Uses)
	direction = rng.Scatter(w.Roll(e, world.Launching, occasion), direction, l.Dispersion)

	w.Coast(e)
	origin := world.Origin{Tag: e.Tag(), Arc: e.Arc, Facing: direction}
	origin.Lineage, origin.Archetype, origin.Ordinal, origin.Round = e.Lineage.With(occasion), int16(l.Round.Index), uint16(p.Uses), true
	origin.Arc.V = e.Arc.V.Plus(l.Speed, direction)
	round := w.Spawn(&origin)

	e.Mass -= round.Mass
	power.Draw(w, e, drawn)
	w.Kick(e, direction.Scale(-l.Speed*round.Mass/e.Mass))
	damage.Heat(w, e, w.ArchetypeOf(e).Components[part].Node, waste)

	w.Tallies[e.Side].Stowed--
	w.Changed = true
	return round
}
