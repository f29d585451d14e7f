package damage

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Singe burns one unit off each exposed component that absorbs a flux, in W/m², above what it withstands.
// A beam may pick out some technologies, but cannot pass a cover by.
func Singe(w *world.World, e *world.Entity, flux float64, picked doctrine.Set) {
	a := w.ArchetypeOf(e)
	for part := range a.Components {
		c := &a.Components[part]
		if c.Withstands > 0 && flux > c.Withstands && e.Online(part) > 0 && (picked == 0 || picked.Has(c.Index) || c.Cover != nil) {
			wound(w, e, part)
		}
	}
}

// Shielded spends a unit of an entity's shield on a hit, in J, and reports false if it has none that can take it.
func Shielded(w *world.World, e *world.Entity, energy float64) bool {
	a := w.ArchetypeOf(e)
	if e.Online(a.Shield) == 0 || energy > a.Components[a.Shield].Shield.Stops {
		return false
	}
	Disable(w, e, a.Shield)
	return true
}

// Cover puts an entity under another that it has set down, if that is a cover.
func Cover(w *world.World, wearer, cover *world.Entity) {
	if a := w.ArchetypeOf(cover); a.Cover != scenarios.None {
		shade(w, wearer, a.Components[a.Cover].Cover.Shade, 1-a.Absorptance)
	}
}

// Uncover follows the loss of an entity's cover.
func Uncover(w *world.World, wearer *world.Entity) { shade(w, wearer, 0, 0) }

func shade(w *world.World, e *world.Entity, sunlight, beams float64) {
	estate := w.EstateOf(e)
	estate.Shade, estate.Dims = float32(sunlight), float32(beams)
	power.Balance(w, e)
	w.Stir(e)
}
