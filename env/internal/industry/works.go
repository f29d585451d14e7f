// Package industry makes and mends things by their recipes, moves cargo, and founds colonies.
// What is dug up, or comes along a network, is booked into the ledger as it arrives.
package industry

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Make sets an entity's works on a component, or on nothing for scenarios.None. Work on the same one is kept.
func Make(w *world.World, e *world.Entity, part int, throttle float64) {
	work := &w.EstateOf(e).Work
	busy, same := part != scenarios.None, work.Busy && int(work.Part) == part
	if work.Busy == busy && (same || !busy) && work.Throttle == throttle {
		return
	}
	if !same {
		work.Done = belief.Store{Since: w.Now}
	}
	work.Busy, work.Part, work.Throttle = busy, int16(part), throttle
	Pace(w, e)
}

// Pace settles the rate of an entity's works afresh. It must follow any change to what limits them.
func Pace(w *world.World, e *world.Entity) {
	a, estate, p := w.ArchetypeOf(e), w.EstateOf(e), w.PlantOf(e)
	work, pace := &estate.Work, 0.0
	draw := a.Components[a.Works].Works.Upkeep * float64(e.Online(a.Works)) * work.Throttle
	if draw > 0 {
		draw = max(0, min(draw, e.Rejectable(a)))
	}
	if work.Busy {
		pace, work.Limit = estate.Pace(a, &e.Self, p, int(work.Part))
		pace *= work.Throttle
		draw = pace * a.Components[work.Part].Recipe.Energy
	}
	if pace != work.Done.Rate || pace == 0 {
		work.Done.Settle(w.Now)
		if work.Done.Rate, work.Due = pace, math.Inf(1); pace > 0 {
			work.Due = w.After(max(0, 1-work.Done.Value) / pace)
			w.Schedule(work.Due, world.Completion, e, 0)
		}
	}
	if draw != p.Working {
		p.Working = draw
		power.Balance(w, e)
	}
}

// Complete ends the work in hand. What comes out unsound goes back to feedstock, and its catalyst with it.
func Complete(w *world.World, e *world.Entity) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	part := int(estate.Work.Part)
	c := &a.Components[part]
	estate.Work.Busy, estate.Work.Done = false, belief.Store{Since: w.Now}
	if w.Stir(e); !estate.CanMake(a, &e.Self, part) {
		return // it was mended meanwhile, or its stock was taken
	}
	mass, catalyst := c.Product(), c.Recipe.Catalyst
	switch {
	case estate.Stocked(c):
		estate.Hold.Feedstock, estate.Hold.Catalyst = estate.Hold.Feedstock-(mass-catalyst), estate.Hold.Catalyst-catalyst
	case a.Components[a.Works].Works.Layer == scenarios.None:
		estate.Lode.Feedstock, estate.Lode.Catalyst = estate.Lode.Feedstock-(mass-catalyst), estate.Lode.Catalyst-catalyst
		fallthrough
	default:
		w.Take(e, mass)
	}
	estate.Work.Made++
	w.Realms[e.Side].Made += mass
	if w.Roll(e, world.Making, rng.Key(estate.Work.Made)).Float64() >= c.Recipe.Yield-c.Recipe.Haste*estate.Work.Throttle {
		estate.Hold.Feedstock += mass
		w.NotePart(world.Spoiled, e, part)
		return
	}
	w.NotePart(world.Made, e, part)
	fit(w, e, part)
}

// fit puts a new product in its place, where it stays offline until it is tested.
func fit(w *world.World, e *world.Entity, part int) {
	c := &w.ArchetypeOf(e).Components[part]
	if c.Launcher == nil {
		e.Absorbed += c.Product()
		damage.Restore(w, e, part)
	} else {
		round := &c.Launcher.Round.Stowed
		e.Parts[part].Rounds++
		w.Tallies[e.Side].Stowed++
		w.Ledger.Exported.Add(world.Balance{Energy: -round.Energy - round.Heat, Heat: -round.Heat})
	}
	if c.Recipe.Test > 0 {
		power.Suspend(w, e, part, c.Recipe.Test, world.Resumption)
	}
}

// Review has an entity heal what needs only time, gives idle works the first thing that they mend, and paces them.
func Review(w *world.World, e *world.Entity) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	for part := 0; part < len(a.Components) && a.Controller != nil && !e.Repairing && !e.Overheated; part++ {
		if c := &a.Components[part]; c.Repair > 0 && int(e.Parts[part].Working) < c.Units {
			e.Repairing = true
			power.Suspend(w, e, part, c.Repair, world.Mending)
		}
	}
	if a.Works == scenarios.None {
		return
	}
	for i := 0; i < len(a.Mends) && !estate.Work.Busy; i++ {
		if estate.CanMake(a, &e.Self, a.Mends[i]) {
			Make(w, e, a.Mends[i], 1)
		}
	}
	Pace(w, e)
}

// Stifled reports whether an entity on a host has lost every radiator, and so can never work or mend itself again.
func Stifled(w *world.World, e *world.Entity) bool {
	a := w.ArchetypeOf(e)
	if a.Works == scenarios.None || !w.EstateOf(e).Anchored {
		return false
	}
	for part := range a.Components {
		if a.Components[part].Radiator != nil && e.Works(part) {
			return !e.Works(a.Works)
		}
	}
	return true
}
