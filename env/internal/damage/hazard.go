package damage

import (
	"math"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
)

// Coupling is the share of an impact's energy that stays as heat in a target that holds together.
// The rest leaves as flash and ejecta.
const Coupling = 0.25

// Age schedules a component's next trial of wear. Trials come at the rate at which a whole
// component would fail at its hottest, and [Wear] thins them to the true rate.
func Age(w *world.World, e *world.Entity, part int) {
	c := &w.ArchetypeOf(e).Components[part]
	w.Schedule(w.After(c.Wear.MeanLife/float64(c.Units)*w.Dice.At(trial(w, e, part)).ExpFloat64()), world.Wearing, e, part)
}

// trial keys a draw by its instant, which follows from the component's earlier draws alone.
func trial(w *world.World, e *world.Entity, part int) rng.Key {
	return e.Key.With(world.Ageing).With(rng.Key(part)).With(rng.Key(math.Float64bits(w.Now)))
}

// Wear fails a unit, with a chance that falls with the units already lost and with their temperature.
func Wear(w *world.World, e *world.Entity, part int) {
	a := w.ArchetypeOf(e)
	c := &a.Components[part]
	chance := float64(e.Parts[part].Working) / float64(c.Units)
	if c.Wear.Doubles > 0 {
		temperature := w.PlantOf(e).HeatIn(&e.Self, c.Node).At(w.Now) / a.Network.Capacity[c.Node]
		chance *= math.Exp2((temperature - a.MaxTemperature) / c.Wear.Doubles)
	}
	if trial(w, e, part).With(1).Float() < chance {
		Disable(w, e, part)
	}
	Age(w, e, part)
}

// Pelt strikes whatever has components and is inside a debris field with the grains of one period. A hull shows a
// quarter of its area to them on average, and so does each radiator that is spread.
func Pelt(w *world.World, field *world.Entity, part int) {
	debris, radius := w.ArchetypeOf(field).Components[part].Debris, w.ArchetypeOf(field).Radius
	w.Schedule(w.Now+debris.Period, world.Pelting, field, part)
	field.Parts[part].Uses++
	centre, _ := field.Arc.At(w.Mu, w.Now)
	for _, e := range w.Entities.All() {
		if e.Gone || e == field || len(w.ArchetypeOf(e).Components) == 0 || w.Distance(e, centre, radius) > radius {
			continue
		}
		const most = 100 // grains in a period; a denser field would only take longer to leave nothing working
		_, exposed := w.Emitting(e)
		key := e.Key.With(world.Striking).With(field.Lineage).With(rng.Key(field.Parts[part].Uses))
		for grain := range rng.Poisson(w.Dice.At(key), min(most, debris.Flux*debris.Period*exposed/4)) {
			key := key.With(rng.Key(grain))
			energy := debris.Energy.Draw(w.Dice.At(key.With(0)))
			w.Note(world.Struck, field, e.Tag(), energy)
			e.Culprit = field.Side
			Strike(w, e, key, energy)
			w.Ledger.Exported.Energy -= Coupling * energy
			Heat(w, e, 0, Coupling*energy)
		}
	}
}
