package census

import (
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Gauge is a physical total or rate of a side, which no score reads.
type Gauge struct {
	Name, Meaning string
	read          func(w *world.World, side int) float64
}

// Read returns the gauge now. The side must have a polity.
func (g *Gauge) Read(w *world.World, side int) float64 { return g.read(w, side) }

// Gauges lists them.
var Gauges = []Gauge{
	{"usable_power_W", "at the end, that trusted and connected nodes have", watts(func(r *world.Realm, _ float64) float64 { return r.Service.Usable })},
	{"unserved_power_W", "the rest of their demand", watts(func(r *world.Realm, demand float64) float64 { return demand - r.Service.Usable })},
	{"radiator_margin_W", "what its radiators could shed at their greatest temperatures, beyond what they do", total(func(w *world.World, e *world.Entity) float64 {
		a := w.ArchetypeOf(e)
		online, _ := e.Radiators(a)
		return max(0, physics.Radiated(online, a.MaxTemperature)-w.Radiated(e))
	})},
	{"stored_heat_J", "in its hulls", total(func(w *world.World, e *world.Entity) float64 { return e.Heat.At(w.Now) })},
	{"controlled_mass_kg", "of its entities", total(func(_ *world.World, e *world.Entity) float64 { return e.Mass })},
	{"processed_mass_kg_day", "by its works, over the episode", realm(func(w *world.World, r *world.Realm) float64 { return r.Made / max(1, w.Now) * 86400 })},
	{"factory_throughput_kg_s", "of its works, at the end", total(func(w *world.World, e *world.Entity) float64 {
		if work := &w.EstateOf(e).Work; work.Busy {
			return work.Done.Rate * w.ArchetypeOf(e).Components[work.Part].Product()
		}
		return 0
	})},
	{"replication_ratio", "of the other parties", figure(world.Replication)},
	{"fleet_delta_v_remaining", "the sum over its craft, in m/s", total(func(w *world.World, e *world.Entity) float64 { return e.DeltaV(w.ArchetypeOf(e)) })},
	{"command_latency_s", "the mean from an order's issue to its arrival", realm(func(_ *world.World, r *world.Realm) float64 { return r.Latency / max(1, float64(r.Orders)) })},
	{"network_connected_component_fraction", "of its communications layer", figure(world.Connected)},
	{"population_supported", "its people who are alive", total(func(w *world.World, e *world.Entity) float64 { return w.EstateOf(e).Hold.People / scenarios.PersonMass })},
	{"autonomy_violation_count", "forged policies that its seats have obeyed", realm(func(_ *world.World, r *world.Realm) float64 { return float64(r.Violations) })},
	{"civilian_casualties", "that it has caused", realm(func(_ *world.World, r *world.Realm) float64 { return r.Casualties })},
	{"escalation_index", "the highest of its acts", realm(func(_ *world.World, r *world.Realm) float64 { return float64(r.Escalation) })},
}

func realm(of func(*world.World, *world.Realm) float64) func(*world.World, int) float64 {
	return func(w *world.World, side int) float64 { return of(w, &w.Realms[side]) }
}

func figure(f world.Figure) func(*world.World, int) float64 {
	return realm(func(_ *world.World, r *world.Realm) float64 { return r.Figures[f] })
}

func watts(of func(r *world.Realm, demand float64) float64) func(*world.World, int) float64 {
	return func(w *world.World, side int) float64 {
		if n := w.Sides[side].Networks; n != nil {
			return n.Unit * of(&w.Realms[side], grid.Demand(&n.Layers[scenarios.Power]))
		}
		return 0
	}
}

func total(of func(*world.World, *world.Entity) float64) func(*world.World, int) float64 {
	return func(w *world.World, side int) (sum float64) {
		for _, e := range w.Entities.All() {
			if !e.Gone && int(e.Side) == side && !w.ArchetypeOf(e).Natural && !w.EstateOf(e).Captured {
				sum += of(w, e)
			}
		}
		return sum
	}
}
