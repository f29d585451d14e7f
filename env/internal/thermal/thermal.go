// Package thermal keeps each entity's heat, as a network of nodes.
//
// It steps in temperature rather than in time. Until some node has changed by 2%, each one's heat
// changes at a steady rate, and the end of that step is an event. So the ledger closes exactly,
// sensors see the very power that leaves it, and an entity at equilibrium costs nothing.
package thermal

import (
	"math"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/physics"
)

// A step's change shows as a jump of brightness, so where nothing has a sensor it can be larger.
var seen, unseen = heat.Accuracy{Change: 0.02, Error: 0.002}, heat.Accuracy{Change: 0.1, Error: 0.002}

// Deposit adds heat, in J, to one of an entity's nodes.
func Deposit(w *world.World, e *world.Entity, node int, joules float64) {
	w.Settle(e)
	w.PlantOf(e).HeatIn(&e.Self, node).Value += joules
	w.Ledger.Converted += joules
	Disturb(w, e)
}

// Disturb must follow any change to an entity's radiators, its waste heat or its plume. It ends the
// present step at the next instant, so that all the changes of one instant cost one new step.
func Disturb(w *world.World, e *world.Entity) {
	if next := w.After(0); e.ThermalDue != next {
		e.ThermalDue = next
		w.Schedule(next, world.ThermalStep, e, 0)
	}
}

// Step takes the next step of an entity's temperatures, and shows what it will radiate meanwhile.
func Step(w *world.World, e *world.Entity) {
	w.Settle(e)
	a, p := w.ArchetypeOf(e), w.PlantOf(e)
	network := a.Network
	network.Emitting, _ = w.Emitting(e)
	network.Power = p.Waste
	network.Power[0] += e.Load
	var now heat.Values
	for i := range network.Nodes {
		now[i] = p.HeatIn(&e.Self, i).Value / network.Capacity[i]
	}

	rest := max(w.Duration-w.Now, 1) // s; a step needs some length, even at the very end
	accuracy := seen
	if len(w.Channels) == 0 {
		accuracy = unseen
	}
	if w.HeatStep > 0 {
		accuracy = heat.Accuracy{Change: w.HeatStep, Error: w.HeatStep / 10}
	}
	h, change := network.Step(&now, rest, accuracy)
	for i := range network.Nodes {
		p.HeatIn(&e.Self, i).Rate = change[i] * network.Capacity[i] / h
		now[i] += change[i] / 2
	}
	if e.Plant != 0 {
		p.Shed = w.Radiated(e) - e.Load
	}
	show(w, e, &network, &now)

	if margin := e.HeatMargin(a, w.Now); e.Heat.Rate*h > margin && !Overheated(w, e) {
		h = margin / e.Heat.Rate
	}
	// The end of a task that makes heat will end the step anyway.
	if e.ThermalDue = math.Inf(1); h < rest && !p.CoolsBy(a, w.Now+h) {
		e.ThermalDue = w.After(h)
		w.Schedule(e.ThermalDue, world.ThermalStep, e, 0)
	}
}

// show sets an entity's signature. Its nodes glow at their mean temperatures over the step, scaled
// by a hair so that together they emit exactly what the ledger says.
func show(w *world.World, e *world.Entity, network *heat.Network, mean *heat.Values) {
	if len(w.Channels) == 0 {
		return
	}
	emitted := 0.0
	for i := range network.Nodes {
		emitted += physics.Radiated(network.Emitting[i], mean[i])
	}
	scale := math.Sqrt(math.Sqrt(max(1e-8, w.Radiated(e)/emitted)))
	signature := w.Signature(e.CrossSection, network.Emitting[0], scale*mean[0])
	for i := 1; i < network.Nodes; i++ {
		signature.Add(1, w.Signature(0, network.Emitting[i], scale*mean[i]))
	}
	if plume := w.PlantOf(e).Plume; plume > 0 {
		signature.Add(plume, w.Plumes[e.Archetype])
	}
	w.NewPhase(e).Signature = signature
}

// Overheated reports whether an entity's hull has reached its greatest temperature.
func Overheated(w *world.World, e *world.Entity) bool {
	return e.HeatMargin(w.ArchetypeOf(e), w.Now) <= 1e-9*e.Heat.Value
}
