package industry

import (
	"github.com/solarwar/solarwar/env/internal/cohort"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
)

// Found turns a settler into the colony that its archetype becomes, and returns that; or nil if its host is barren.
// The colony has all the settler's mass, and as feedstock what it does not need for its hull.
func Found(w *world.World, settler *world.Entity) *world.Entity {
	if w.Full() {
		return nil
	}
	lode := cohort.Dig(w, settler)
	if lode.Mass() == 0 {
		return nil
	}
	w.Coast(settler)
	w.Settle(settler)
	origin := world.Origin{Tag: settler.Tag(), Arc: settler.Arc, Facing: settler.Facing, Commander: settler.Commander, Settled: true}
	origin.Lineage, origin.Archetype, origin.Round = settler.Lineage.With(world.Making), int16(w.ArchetypeOf(settler).Becomes.Index), true
	colony := w.Spawn(&origin)
	from, estate := w.EstateOf(settler), w.EstateOf(colony)
	estate.Hold.Feedstock, colony.Mass, colony.Field = estate.Hold.Feedstock+settler.Mass-colony.Mass, settler.Mass, settler.Field
	estate.Lode, estate.Host, estate.Anchored, estate.Daughter = lode, from.Host, true, settler.Round

	before, after := w.Holdings(settler), w.Holdings(colony)
	w.Ledger.Exported.Add(world.Balance{Energy: before.Energy - after.Energy, Heat: before.Heat - after.Heat})
	w.Inherit(colony, settler)
	w.Note(world.Founded, settler, colony.Tag(), 0)
	w.Vanish(settler)
	count(w, colony, from.Parent)
	return colony
}

// count adds a colony to its house, and the daughter that it came from to the fertile ones.
func count(w *world.World, colony *world.Entity, parent kernel.Handle) {
	house := w.HouseOf(colony)
	if house == nil {
		return
	}
	house.Colonies++
	if p := w.Alive(parent); p != nil && w.EstateOf(p).Daughter && !w.EstateOf(p).Fertile {
		w.EstateOf(p).Fertile, house.Parents = true, house.Parents+1
	}
}
