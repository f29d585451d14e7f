package observe

import "github.com/solarwar/solarwar/env/belief"

// budgets gives the share of each shared budget that the seat knows to be left, the share of it
// that the seat itself has spent, and how much of its heat margin lies beyond its reserve.
type budgets struct{ names }

func (b *budgets) Bind(*belief.Model) error {
	b.add("budget", "energy_left", "energy_used", "propellant_left", "propellant_used", "heat_left")
	return nil
}

func (b *budgets) Write(v *belief.View, out []float32) {
	terms, _ := v.Terms()
	side, a := v.SideSpent(), v.Archetype()
	out[0], out[1] = clip(1-side.Energy/terms.Shared.Energy), clip(v.Spent.Energy/terms.Shared.Energy)
	out[2], out[3] = clip(1-side.Propellant/terms.Shared.Propellant), clip(v.Spent.Propellant/terms.Shared.Propellant)
	out[4] = clip((v.Self.HeatMargin(a, v.Now) - terms.HeatMargin) / (a.HeatCapacity() * (a.MaxTemperature - a.Temperature)))
}
