// Package habitat keeps people alive while they have cooling and supplies, and then while a reserve lasts.
package habitat

import (
	"cmp"
	"math"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Review settles how many of an entity's people it can support. A shortfall uses up the reserve at
// its own size, and full support restores it in the time that no support would take.
func Review(w *world.World, e *world.Entity) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	habitat, life := a.Components[a.Habitat].Habitat, &estate.Life
	life.Support = min(e.Share(a, a.Habitat), float64(estate.Served[scenarios.Population]))
	if online, whole := e.Radiators(a); whole > 0 {
		life.Support = min(life.Support, online/whole/(1-habitat.Margin))
	}
	life.Strain.Settle(w.Now)
	life.Strain.Value, life.Strain.Rate, life.Due = max(0, life.Strain.Value), -1, math.Inf(1)
	if excess := estate.Hold.People - supported(w, e); excess > 1e-9*estate.Hold.People {
		life.Strain.Rate = excess / estate.Hold.People
		life.Due = w.After(max(0, habitat.Reserve-life.Strain.Value) / life.Strain.Rate)
		w.Schedule(life.Due, world.Suffocation, e, 0)
	}
}

// supported returns how many kg of people an entity can keep. It is built for those that it starts with, or else for any number.
func supported(w *world.World, e *world.Entity) float64 {
	estate := w.EstateOf(e)
	return estate.Life.Support * cmp.Or(w.ArchetypeOf(e).Holds.People, estate.Hold.People)
}

// Fail ends a reserve. Those whom the habitat cannot support die.
func Fail(w *world.World, e *world.Entity) {
	people := &w.EstateOf(e).Hold.People
	dead := *people - supported(w, e)
	*people, e.Absorbed = *people-dead, e.Absorbed+dead
	w.Note(world.Perished, e, world.Tag{}, dead/scenarios.PersonMass)
	w.Stir(e)
}
