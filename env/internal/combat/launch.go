// Package combat throws rounds, and resolves their impacts.
// Each exchange conserves mass, momentum and energy, or books what leaves.
package combat

import (
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Launch throws a round in about the given direction. The launcher recoils, and keeps the waste heat.
func Launch(w *world.World, e *world.Entity, part int, direction vec.V) *world.Entity {
	return Throw(w, e, part, direction, w.ArchetypeOf(e).Components[part].Launcher.Speed)
}

// Throw is [Launch] at a speed of up to the launcher's. A salvo leaves as one cohort.
func Throw(w *world.World, e *world.Entity, part int, direction vec.V, speed float64) *world.Entity {
	l, p := w.ArchetypeOf(e).Components[part].Launcher, &e.Parts[part]
	if l.SetsDown {
		speed = 0
	}
	volley := l.Volley(int(p.Rounds))
	drawn, waste := e.LaunchCost(l, volley, speed)
	p.Rounds, p.Uses = p.Rounds-int16(volley), p.Uses+1
	power.Suspend(w, e, part, l.Reload, world.Resumption)
	occasion := rng.Key(part)<<32 | rng.Key(p.Uses)
	direction = rng.Scatter(w.Roll(e, world.Launching, occasion), direction, l.Dispersion)

	w.Coast(e)
	origin := world.Origin{Tag: e.Tag(), Arc: e.Arc, Facing: direction, Commander: e.Commander}
	origin.Settled = e.Estate != 0 && l.Round.Fuze == scenarios.None && !l.Round.Hazardous()
	origin.Lineage, origin.Archetype, origin.Ordinal, origin.Round = e.Lineage.With(occasion), int16(l.Round.Index), uint16(p.Uses), true
	if e.Round && w.Room > 0 {
		origin.Ordinal = uint16(100 + origin.Lineage.Below(900)) // a name that its cousins are unlikely to share
	}
	origin.Arc.V = e.Arc.V.Plus(speed, direction)
	round := w.Spawn(&origin)
	if l.Salvo > 0 {
		round.Members, round.Mass = int32(volley), float64(volley)*round.Mass
	}

	e.Mass -= round.Mass
	power.Draw(w, e, drawn)
	w.Kick(e, direction.Scale(-speed*round.Mass/e.Mass))
	damage.Heat(w, e, w.ArchetypeOf(e).Components[part].Node, waste)

	w.Tallies[e.Side].Stowed -= int32(volley)
	w.Changed = true
	return round
}
