package industry

import (
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Alongside returns the entity at a charted site if it has an estate, and is within a distance of another.
func Alongside(w *world.World, e *world.Entity, site int, reach float64) *world.Entity {
	other := w.Alive(w.Posts[w.Chart[site].Post])
	if w.Coast(e); other == nil || other.Estate == 0 || w.Distance(other, e.Arc.R, reach) > reach {
		return nil
	}
	return other
}

// Hand moves up to so many kg of a good between two entities that are alongside, and returns how many it moved.
func Hand(w *world.World, from, to *world.Entity, good scenarios.Good, amount float64) float64 {
	giver := w.EstateOf(from).Hold.Of(good)
	if amount = min(amount, *giver); amount > 0 {
		*giver -= amount
		*w.EstateOf(to).Hold.Of(good) += amount
		w.Take(from, -amount)
		w.Take(to, amount)
		for _, e := range [...]*world.Entity{from, to} {
			w.NoteGood(e, good, amount)
			w.Stir(e)
		}
	}
	return amount
}

// Tend restores a broken unit of a site out of a tender's catalyst, radiators first, and reports whether it could restore another.
func Tend(w *world.World, tender, site *world.Entity) bool {
	spares := &w.EstateOf(tender).Hold.Catalyst
	if part := broken(w, site, *spares); part != scenarios.None {
		used := Hand(w, tender, site, scenarios.Catalyst, w.ArchetypeOf(site).Components[part].Recipe.Catalyst)
		w.EstateOf(site).Hold.Catalyst, site.Absorbed = w.EstateOf(site).Hold.Catalyst-used, site.Absorbed+used
		w.NotePart(world.Mended, site, part)
		damage.Restore(w, site, part)
	}
	return broken(w, site, *spares) != scenarios.None
}

// broken returns a component that has fewer units than it started with, and that some spares could mend.
func broken(w *world.World, e *world.Entity, spares float64) int {
	a, found := w.ArchetypeOf(e), scenarios.None
	for part := 0; part < len(a.Components) && !e.Overheated; part++ {
		c := &a.Components[part]
		if units, _ := c.Fresh(); c.Recipe != nil && c.Shield == nil && c.Recipe.Catalyst <= spares && int(e.Parts[part].Working) < units {
			if found = part; c.Radiator != nil {
				break
			}
		}
	}
	return found
}
