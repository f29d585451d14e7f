package council

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Contact has a unit inspect the nearest hidden thing within a reach, and perhaps seize it, which takes it out of play.
// What an inspection shows of a house's intent is drawn once, so a second adds nothing.
func Contact(w *world.World, e *world.Entity, reach float64, seize bool) {
	w.Coast(e)
	var found *world.Entity
	for _, other := range w.Entities.All() {
		if other.Gone || !other.HiddenFrom(e.Side) || other.Estate == 0 {
			continue
		}
		if distance := w.Distance(other, e.Arc.R, reach); distance <= reach {
			found, reach = other, distance
		}
	}
	note := belief.Note{About: belief.Finding, Subject: scenarios.None, Amount: float64(w.EstateOf(e).Duty.Track)}
	if found != nil {
		note.Subject = found.Archetype
		w.Note(world.Inspected, e, found.Tag(), 0)
		if party := slices.Index(w.Sides[e.Side].Polity.Parties, int(found.Commander)); party != scenarios.None {
			note.Signs[party] = appearance(w, found)
		}
	}
	messaging.Notify(w, e, note, int(e.Commander))
	if seize && found != nil && found.Commander != scenarios.None && combat.Defend(w, found, e, 1, 0) > 0 {
		Capture(w, found, e.Tag())
		found.Culprit = e.Side
		damage.Scatter(w, found)
	}
}

func appearance(w *world.World, e *world.Entity) belief.Signs {
	motives, house := w.Sides[e.Side].Polity.Motives, w.HouseOf(e)
	if motives == nil || house == nil {
		return 0
	}
	armed := !house.Innocent || house.Angered > 0 && w.Now >= house.Angered+w.Horizon // by then the news has reached it
	if truthful := w.Key.With(w.Lineages[e.Commander]).With(world.Provoking).Float() < motives.Inspection; armed == truthful {
		return belief.LookedArmed
	}
	return belief.LookedUnarmed
}

// Board has a settler take over a site of another side that it has docked with, unless the site's guards stop it.
func Board(w *world.World, e, site *world.Entity) {
	if house := w.HouseOf(e); house != nil {
		house.Offended = w.Now
	}
	if messaging.Witness(w, site, e, belief.Attacked); combat.Defend(w, site, e, 1, 0) == 0 {
		damage.Scatter(w, e)
		return
	}
	Capture(w, site, e.Tag())
}
