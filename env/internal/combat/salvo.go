package combat

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/cohort"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// arrive resolves a salvo that has reached a target. Each round that gets through its defences, and whose
// own fuze works, is split off to strike it.
func arrive(w *world.World, salvo, target *world.Entity) {
	w.Coast(salvo)
	_, velocity := target.Arc.At(w.Mu, w.Now)
	messaging.Witness(w, target, salvo, belief.Attacked)
	through := Defend(w, target, salvo, int(salvo.Members), salvo.Arc.V.Sub(velocity).Norm())
	hits, chance := 0, reliability(w, salvo)
	for member := 0; member < through && !target.Gone && !w.Full(); member++ {
		if salvo.Key.With(world.Fuzing).With(rng.Key(member)).Float() < chance {
			hits++
			if salvo.Members == 1 {
				collide(w, salvo, target)
				return
			}
			collide(w, cohort.Split(w, salvo, member, salvo.Arc), target)
		}
	}
	if hits == 0 {
		w.Note(world.Missed, salvo, world.Tag{}, 0)
	}
	damage.Scatter(w, salvo)
}

// chip resolves a hit on a natural cohort. One member takes it, and merges back unless it is shattered.
func chip(w *world.World, round, c *world.Entity, energy float64) {
	if w.Full() {
		return
	}
	member, a := cohort.Split(w, c, int(c.Members)-1, c.Arc), w.ArchetypeOf(c)
	if energy < a.Strength*a.DryMass {
		cohort.Merge(w, member)
		return
	}
	w.Note(world.Destroyed, member, round.Tag(), 0)
	w.Vanish(member)
	w.Stir(c)
}

// burst sets off a stand-off device. Everything within its fuze's radius takes the share that falls on its
// hull, less the charged particles that its magnet turns: all of them, once ∫B dl reaches their rigidity.
func burst(w *world.World, round *world.Entity, fuze *scenarios.Fuze) {
	damage.Scatter(w, round)
	for _, e := range w.Entities.All() {
		a := w.ArchetypeOf(e)
		distance := w.Distance(e, round.Arc.R, fuze.Radius+a.Radius)
		if e.Gone || a.Natural || e.Members > 0 || distance > fuze.Radius+a.Radius {
			continue
		}
		energy := physics.Flux(fuze.Burst.Yield, max(distance, fuze.Radius/2, a.Radius)) * e.HullArea / 4
		if units := float64(e.Online(a.Magnet)); units > 0 {
			energy *= 1 - fuze.Burst.Charged*min(1, units*a.Components[a.Magnet].Magnet.Bending/fuze.Burst.Rigidity)
		}
		e.Culprit = round.Side
		w.Note(world.Struck, round, e.Tag(), energy)
		damage.Strike(w, e, round.Key.With(e.Lineage), energy)
		w.Ledger.Exported.Energy -= damage.Coupling * energy
		damage.Heat(w, e, 0, damage.Coupling*energy)
	}
}

// litter leaves the cloud that a shattered entity's archetype names, out of its debris.
func litter(w *world.World, wreck *world.Entity) {
	cloud := w.ArchetypeOf(wreck).Wreck
	if cloud == nil || !w.HasRoom() {
		return
	}
	origin := world.Origin{Tag: wreck.Tag(), Arc: wreck.Arc, Commander: scenarios.None}
	origin.Lineage, origin.Archetype, origin.Round = wreck.Lineage.With(world.Striking), int16(cloud.Index), true
	e := w.Spawn(&origin)
	held := w.Holdings(e)
	w.Ledger.Exported.Add(world.Balance{Mass: -held.Mass, Momentum: held.Momentum.Scale(-1), Energy: -held.Energy, Heat: -held.Heat})
	e.Charted = true
	w.Realms[wreck.Culprit].Debris++
}
