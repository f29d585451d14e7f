// Package damage breaks and mends components. Nothing adds up towards a failure: a unit is whole,
// cracked or failed, and an entity can do whatever its working units can.
package damage

import (
	"math"

	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Strike lets a blow, in J, fall on one working unit, picked by the key. A furled radiator or
// collector is out of harm's way. The unit fails if the blow is above its toughness, and may crack if not.
func Strike(w *world.World, e *world.Entity, key rng.Key, energy float64) {
	components, units := w.ArchetypeOf(e).Components, 0
	for i := range components {
		units += int(e.Parts[i].Working)
	}
	pick := key.Below(units)
	for i, c := range components {
		if pick -= int(e.Parts[i].Working); pick >= 0 {
			continue
		}
		switch {
		case (c.Radiator != nil || c.Collector != nil) && e.Online(i) == 0:
		case energy > c.Toughness:
			wound(w, e, i)
		case c.Cracks != nil && energy > c.Cracks.Above && -pick > int(e.Cracked[i]) && e.Cracked[i] < math.MaxUint8: // and it is not cracked already
			e.Cracked[i]++
			w.NotePart(world.Cracked, e, i)
			w.Schedule(w.Now+c.Cracks.MeanLife*w.Dice.At(key).ExpFloat64(), world.Fracture, e, i)
		}
		return
	}
}

// wound fails a unit by force. If another side did it to what a seat has spawned, that breaks any pact.
func wound(w *world.World, e *world.Entity, part int) {
	if house := w.HouseOf(e); house != nil && e.Culprit != e.Side && w.ArchetypeOf(e).Lookout == scenarios.None {
		house.Wronged = w.Now
	}
	Disable(w, e, part)
}

// Fracture fails a cracked unit, unless something else has failed it first.
func Fracture(w *world.World, e *world.Entity, part int) {
	if e.Cracked[part] > 0 {
		e.Cracked[part]--
		Disable(w, e, part)
	}
}

// Disable fails one unit of a component, if any works. A module takes its share of the entity's value with it.
func Disable(w *world.World, e *world.Entity, part int) {
	a := w.ArchetypeOf(e)
	if !e.Works(part) {
		return
	}
	if a.Components[part].Module != nil {
		modules := 0
		for i, c := range a.Components {
			if c.Module != nil {
				modules += int(e.Parts[i].Working)
			}
		}
		loseValue(w, e, e.Value/float64(modules))
	}
	count(w, e, part, -1)
	e.Cracked[part] = uint8(min(int16(e.Cracked[part]), e.Parts[part].Working))
	w.NotePart(world.Disabled, e, part)
	power.Refit(w, e, part)
}

// Mend ends a repair. What has overheated meanwhile is past mending.
func Mend(w *world.World, e *world.Entity, part int) {
	if e.Repairing = false; !e.Overheated {
		count(w, e, part, +1)
		w.NotePart(world.Mended, e, part)
	}
	power.Resume(w, e, part)
}

// Restore adds a unit that has been made or brought.
func Restore(w *world.World, e *world.Entity, part int) {
	count(w, e, part, +1)
	power.Refit(w, e, part)
}

// count changes the working units of a component, and the tallies that follow from them.
func count(w *world.World, e *world.Entity, part int, change int16) {
	tally := &w.Tallies[e.Side]
	tally.Stowed -= launchable(w, e)
	e.Parts[part].Working += change
	tally.Stowed += launchable(w, e)
	tally.Failed -= int32(change)
	w.Stir(e)
	Reckon(w, e)
}

// Reckon counts an entity as a mission kill for as long as it has lost any capability.
func Reckon(w *world.World, e *world.Entity) {
	crippled := !e.Round && (e.Gone || e.Lost(w.ArchetypeOf(e)) != 0)
	switch tally := &w.Tallies[e.Side]; {
	case crippled && !e.Crippled:
		tally.Crippled++
	case e.Crippled && !crippled:
		tally.Crippled--
	}
	e.Crippled, w.Changed = crippled, true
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

// Scatter turns an entity into debris, which leaves the ledger.
func Scatter(w *world.World, e *world.Entity) {
	w.Coast(e)
	w.Settle(e)
	w.Ledger.Exported.Add(w.Holdings(e))
	w.Tallies[e.Side].Stowed -= launchable(w, e)
	loseValue(w, e, e.Value)
	if w.Vanish(e); e.Estate != 0 {
		w.Schedule(w.Now, world.Demise, e, 0)
	}
	Reckon(w, e)
}

// Heat deposits heat, in J, in one of an entity's nodes.
func Heat(w *world.World, e *world.Entity, node int, joules float64) {
	thermal.Deposit(w, e, node, joules)
	CheckHeat(w, e)
}

// CheckHeat fails all of an entity's components but its radiators, once its hull reaches its greatest temperature.
func CheckHeat(w *world.World, e *world.Entity) {
	if !thermal.Overheated(w, e) || e.Overheated {
		return
	}
	e.Overheated = true
	w.Note(world.Overheated, e, world.Tag{}, 0)
	for i, c := range w.ArchetypeOf(e).Components {
		for c.Radiator == nil && e.Works(i) {
			Disable(w, e, i)
		}
	}
}
