package world

import (
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Ledger records what has crossed the boundary of the entities, since the episode began.
type Ledger struct {
	Exported  Balance // as exhaust, debris and beams
	Impulse   vec.V   // of gravity, kg m/s
	Work      float64 // of gravity, J
	Generated float64 // heat from steady loads, J
	Converted float64 // heat from other energy, J
	Radiated  float64 // J
}

// Balance is an amount of each conserved quantity. Energy includes the heat.
type Balance struct {
	Mass     float64 // kg
	Momentum vec.V   // kg m/s
	Energy   float64 // J
	Heat     float64 // J
}

// Add adds another balance.
func (b *Balance) Add(other Balance) {
	*b = Balance{b.Mass + other.Mass, b.Momentum.Add(other.Momentum), b.Energy + other.Energy, b.Heat + other.Heat}
}

// Holdings counts what an entity has aboard, from its hull, stores and magazines, at its orbit's epoch.
func (w *World) Holdings(e *Entity) Balance {
	a := w.ArchetypeOf(e)
	c := scenarios.Contents{Mass: a.DryMass + e.Absorbed + e.Propellant, Heat: e.Heat.At(w.Now), Energy: e.Energy}
	for i, component := range a.Components {
		if l := component.Launcher; l != nil {
			c.Add(float64(e.Parts[i].Rounds), l.Round.Stowed)
		} else if engine := component.Engine; engine != nil {
			c.Energy += e.Propellant * engine.SpecificEnergy()
		}
	}
	return Balance{c.Mass, e.Arc.V.Scale(c.Mass), c.Energy + c.Heat + physics.Kinetic(c.Mass, e.Arc.V.Norm()), c.Heat}
}

// Total returns what the entities hold, plus all that has left them, less all that has entered.
// It stays the same throughout an episode.
func (w *World) Total() Balance {
	l := &w.Ledger
	total, heatOut := l.Exported, l.Radiated-l.Generated
	for _, e := range w.Entities.All() {
		if !e.Gone {
			total.Add(w.Holdings(e))
			heatOut += (e.Radiated() - e.Load) * (w.Now - e.Heat.Since)
		}
	}
	total.Add(Balance{Momentum: l.Impulse.Scale(-1), Energy: heatOut - l.Work, Heat: heatOut - l.Converted})
	return total
}
