package world

import (
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Ledger records what has crossed the boundary of the entities, since the episode began.
type Ledger struct {
	Exported  Balance // as exhaust, debris and light, less what has come in as light and grains
	Impulse   vec.V   // of gravity, kg m/s
	Work      float64 // of gravity, J
	Converted float64 // heat from other energy, J
	Shed      float64 // heat radiated beyond the steady loads, J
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
	c := scenarios.Contents{Mass: a.DryMass + e.Absorbed + e.Propellant + e.Armour + w.EstateOf(e).Hold.Mass(), Energy: e.Energy.At(w.Now)}
	for i := range a.Network.Nodes {
		c.Heat += w.PlantOf(e).HeatIn(&e.Self, i).At(w.Now)
	}
	for i, component := range a.Components {
		if l := component.Launcher; l != nil {
			c.Add(float64(e.Parts[i].Rounds), l.Round.Stowed)
		} else if engine := component.Engine; engine != nil {
			c.Energy += e.Propellant * engine.Fuel()
		}
	}
	if e.Members > 1 {
		c.Add(float64(e.Members-1), a.Stowed)
	}
	return Balance{c.Mass, e.Arc.V.Scale(c.Mass), c.Energy + c.Heat + physics.Kinetic(c.Mass, e.Arc.V.Norm()), c.Heat}
}

// Settle books an entity's steady flows up to now. It must come before any change to them or to its stores.
func (w *World) Settle(e *Entity) {
	if e.Heat.Since == w.Now {
		return
	}
	w.book(&w.Ledger, e)
	e.Energy.Settle(w.Now)
	for i := range w.ArchetypeOf(e).Network.Nodes {
		w.PlantOf(e).HeatIn(&e.Self, i).Settle(w.Now)
	}
}

// book adds to a ledger what has flowed since an entity was last settled.
func (w *World) book(l *Ledger, e *Entity) {
	p, dt := w.PlantOf(e), w.Now-e.Heat.Since
	l.Shed += (w.Radiated(e) - e.Load) * dt
	l.Exported.Energy += p.Outflow * dt
	for _, waste := range p.Waste {
		l.Converted += waste * dt
	}
}

// Radiated returns the power, in W, that leaves an entity as heat: all that its nodes do not keep.
func (w *World) Radiated(e *Entity) float64 {
	p, power := w.PlantOf(e), e.Load
	for i := range w.ArchetypeOf(e).Network.Nodes {
		power += p.Waste[i] - p.HeatIn(&e.Self, i).Rate
	}
	return power
}

// Total returns what the entities hold, plus all that has left them, less all that has entered.
// It stays the same throughout an episode.
func (w *World) Total() (total Balance) {
	l := w.Ledger
	for _, e := range w.Entities.All() {
		if !e.Gone && !w.ArchetypeOf(e).Natural {
			total.Add(w.Holdings(e))
			w.book(&l, e)
		}
	}
	total.Add(l.Exported)
	total.Add(Balance{Momentum: l.Impulse.Scale(-1), Energy: l.Shed - l.Work, Heat: l.Shed - l.Converted})
	return total
}
