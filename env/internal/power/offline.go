package power

import (
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
)

// Refit follows a change to which of an entity's components are online.
func Refit(w *world.World, e *world.Entity, part int) {
	if w.ArchetypeOf(e).Components[part].Radiator != nil {
		thermal.Disturb(w, e)
	} else {
		Balance(w, e)
	}
}

// Suspend takes a component offline for a time, after which the given event brings it back.
func Suspend(w *world.World, e *world.Entity, part int, duration float64, then kernel.Kind) {
	e.Offline |= 1 << part
	w.Schedule(w.Now+duration, then, e, part)
	Refit(w, e, part)
}

// Resume brings a component back online.
func Resume(w *world.World, e *world.Entity, part int) {
	e.Offline &^= 1 << part
	if e.Round {
		w.Stir(e)
	}
	Refit(w, e, part)
}
