// Package power shares an entity's electric power among its loads, its tasks and its store.
// Whatever does not leave as a beam or a jet ends as heat aboard.
package power

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Balance settles an entity's steady flows afresh. A slice that has already given its light or its
// impulse comes first; then loads, the other tasks, and the store.
// It must follow any change to those.
func Balance(w *world.World, e *world.Entity) {
	a, p := w.ArchetypeOf(e), w.PlantOf(e)
	if !a.Powered {
		return
	}
	w.Settle(e)
	var waste heat.Values
	supply, used := 0.0, 0.0
	for i := range a.Components {
		if c := &a.Components[i]; c.Collector != nil {
			supply += p.Sunlight * c.Collector.Area * c.Collector.Efficiency * float64(e.Online(i))
		} else if c.Load != nil {
			load := c.Load.Power * float64(e.Online(i))
			used, waste[c.Node] = used+load, waste[c.Node]+load
		}
	}
	if e.Estate != 0 {
		supply *= float64(1 - w.EstateOf(e).Shade)
	}
	if p.Working > 0 {
		used, waste[a.Components[a.Works].Node] = used+p.Working, waste[a.Components[a.Works].Node]+p.Working
	}
	p.Spare = supply - used

	charge, discharge, efficiency := limits(a, e)
	available := supply + discharge
	if forLoads := max(0, available-owed(a, p)); used > forLoads {
		for i := range waste {
			waste[i] *= forLoads / used
		}
		used = forLoads
	}
	output, plume := 0.0, 0.0
	for i := range p.Tasks {
		task := &p.Tasks[i]
		if task.Slices == 0 || e.Online(int(task.Part)) == 0 {
			task.Slices = 0
			continue
		}
		c := &a.Components[task.Part]
		draw, lost := c.Draw(), c.Waste()
		if task.Share*draw > (available-used)*(1+1e-12) {
			task.Share = max(0, available-used) / draw
		}
		used, output, waste[c.Node] = used+task.Share*draw, output+task.Share*(draw-lost), waste[c.Node]+task.Share*lost
		if c.Engine != nil && c.Engine.Plume != nil {
			plume = task.Share
		}
	}

	flow := min(charge, supply-used)
	if e.Energy.Rate, p.Outflow = flow, output-used-flow; flow > 0 && efficiency < 1 {
		e.Energy.Rate = efficiency * flow
		waste[a.Components[a.Storage].Node] += flow - e.Energy.Rate
	}
	watchStore(w, e)
	if waste != p.Waste || plume != p.Plume {
		p.Waste, p.Plume = waste, plume
		thermal.Disturb(w, e)
	}
}

// owed returns the power, in W, of the slices that have acted and are not yet paid for.
func owed(a *scenarios.Archetype, p *belief.Plant) (power float64) {
	for i := range p.Tasks {
		if task := &p.Tasks[i]; task.Slices > 0 && task.Acted {
			power += task.Share * a.Components[task.Part].Draw()
		}
	}
	return power
}

// rounding is the share of its capacity within which a store counts as full or empty.
const rounding = 1e-9

// limits is [belief.Self.Flows] for a store that may be full or empty.
func limits(a *scenarios.Archetype, e *world.Entity) (charge, discharge, efficiency float64) {
	charge, discharge, efficiency = e.Flows(a)
	if e.Energy.Value >= (1-rounding)*a.Energy {
		charge = 0
	}
	if e.Energy.Value <= rounding*a.Energy {
		discharge = 0
	}
	return charge, discharge, efficiency
}

// watchStore schedules the instant at which the store fills or empties.
func watchStore(w *world.World, e *world.Entity) {
	p, room := w.PlantOf(e), -e.Energy.Value
	if e.Energy.Rate > 0 {
		room += w.ArchetypeOf(e).Energy
	}
	if p.LimitDue = math.Inf(1); e.Energy.Rate != 0 && room/e.Energy.Rate > 0 {
		p.LimitDue = w.After(room / e.Energy.Rate)
		w.Schedule(p.LimitDue, world.StoreLimit, e, 0)
	}
}

// Draw takes energy, in J, from an entity's store at once, or adds it if it is negative.
// The caller books where it goes.
func Draw(w *world.World, e *world.Entity, joules float64) {
	w.Settle(e)
	e.Energy.Value -= joules
	Balance(w, e)
}

// Bask measures the sunlight at an entity, and again whenever its distance could have changed by 1%,
// or by a quarter of the scenario's heat step if that is more.
func Bask(w *world.World, e *world.Entity) {
	position, velocity := e.Arc.At(w.Mu, w.Now)
	w.PlantOf(e).Sunlight = physics.Flux(w.Luminosity, position.Norm())
	w.Schedule(w.After(max(0.01, w.HeatStep/4)*position.Norm()/max(velocity.Norm(), math.Sqrt(w.Mu/position.Norm()))), world.Basking, e, 0)
	Balance(w, e)
}
