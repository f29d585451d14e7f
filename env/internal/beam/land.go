package beam

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/demand"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// Land resolves a pulse on an entity, by where that entity really is.
func Land(w *world.World, handle kernel.Handle) {
	pulse := *w.Pulses.Get(handle)
	e := w.Alive(pulse.To)
	if e == nil {
		w.Pulses.Free(handle)
		return
	}
	delay, position, _ := e.Arc.Arrival(w.Mu, w.Light, pulse.Sent, pulse.Origin)
	const instant = 1e-3                  // s
	if pulse.Sent+delay > w.Now+instant { // it has drawn away meanwhile
		w.Enqueue(kernel.Event{Time: pulse.Sent + delay, ID: pulse.ID, Kind: world.Landing, Subject: handle})
		return
	}
	w.Pulses.Free(handle)

	line := position.Sub(pulse.Origin)
	distance := line.Norm()
	spot, miss := physics.Spot(pulse.Divergence*distance), line.Plus(-distance, pulse.Direction).Norm()
	if pulse.Even {
		if miss <= float64(spot) {
			warn(w, e, &pulse, pulse.Energy/(distance*distance))
		}
		return
	}
	a := w.ArchetypeOf(e)
	radius := disc(a, e)
	caught := pulse.Energy * spot.On(radius, miss) * float64(1-w.EstateOf(e).Dims)
	if caught == 0 {
		return
	}
	if w.Sink != nil {
		w.NoteDetail(world.Lit, e, pulse.From, caught, world.Spot{Radius: float64(spot), Miss: miss})
	}
	fluence := caught / (math.Pi * radius * radius)
	warn(w, e, &pulse, fluence)
	dazzle(w, e, &pulse, fluence)
	switch {
	case e.Online(a.Sail) > 0:
		push(w, e, pulse.Direction, caught)
	case e.Online(a.Receiver) > 0:
		receive(w, e, caught, pulse.Dwell)
	default:
		e.Culprit = pulse.From.Side
		damage.Singe(w, e, a.Absorptance*fluence/pulse.Dwell, pulse.Burns)
		lit := min(radius, float64(spot))
		scorch(w, e, &pulse, a.Absorptance*caught, math.Pi*lit*lit)
	}
}

// warn tells an entity's warner of another side's light, which gives its source away.
func warn(w *world.World, e *world.Entity, pulse *world.Pulse, fluence float64) {
	a := w.ArchetypeOf(e)
	if pulse.From.Side == e.Side || e.Online(a.Warner) == 0 || fluence < a.Components[a.Warner].Warner.Threshold {
		return
	}
	w.Tallies[pulse.From.Side].Located++
	w.Note(world.Warned, e, pulse.From, fluence)
	if w.Thinks(e) {
		warning := &w.Minds[e.Mind].Warning
		*warning = belief.Warning{Count: warning.Count + 1, Time: w.Now, Fluence: fluence, From: pulse.Direction.Scale(-1)}
		w.Stir(e)
	}
}

// dazzle blinds, for a time, each sensor that has the source in its field.
func dazzle(w *world.World, e *world.Entity, pulse *world.Pulse, fluence float64) {
	for i, c := range w.ArchetypeOf(e).Components {
		s := c.Sensor
		if s == nil || s.Dazzle == nil || fluence < s.Dazzle.Fluence || e.Online(i) == 0 {
			continue
		}
		boresight := e.Facing
		if s.Period == 0 && !e.Round {
			boresight = w.PlantOf(e).Gaze.Toward
		}
		if s.MayCover(boresight, pulse.Direction.Scale(-1), 1, 0) {
			w.NotePart(world.Dazzled, e, i)
			power.Suspend(w, e, i, s.Dazzle.Recovery, world.Resumption)
		}
	}
}

// push gives a sail the momentum of the light that it catches, and the heat of what it absorbs.
// One that would be pushed past the limit of Newtonian motion tears instead.
func push(w *world.World, e *world.Entity, direction vec.V, caught float64) {
	c := &w.ArchetypeOf(e).Components[w.ArchetypeOf(e).Sail]
	w.Coast(e)
	impulse, absorbed := direction.Scale(physics.LightPush(caught, c.Sail.Absorptance)), caught*c.Sail.Absorptance
	if e.Arc.V.Plus(1/e.Mass, impulse).Norm() >= physics.NewtonianLimit {
		damage.Disable(w, e, w.ArchetypeOf(e).Sail)
		return
	}
	work := impulse.Dot(e.Arc.V.Plus(0.5/e.Mass, impulse))
	w.Ledger.Exported.Add(world.Balance{Momentum: impulse.Scale(-1), Energy: -work - absorbed})
	w.Kick(e, impulse.Scale(1/e.Mass))
	damage.Heat(w, e, c.Node, absorbed)
}

// receive puts a beam to work on the entity's job, and then into its store.
func receive(w *world.World, e *world.Entity, caught, dwell float64) {
	a := w.ArchetypeOf(e)
	c := &a.Components[a.Receiver]
	offered := caught * c.Receiver.Efficiency
	worked := demand.Serve(w, e, offered)
	charge, _, efficiency := e.Flows(a)
	charged := max(0, min(offered-worked, charge*dwell, (a.Energy-e.Energy.At(w.Now))/efficiency))
	stored := efficiency * charged
	lost := (worked+charged)/c.Receiver.Efficiency - worked - stored
	w.Ledger.Exported.Energy -= stored + lost
	if stored > 0 {
		power.Draw(w, e, -stored)
	}
	if lost > 0 {
		damage.Heat(w, e, c.Node, lost)
	}
}

// scorch resolves light that a hull absorbs over an area. As much as the surface could radiate
// during the dwell, at the hottest that it can stand, only warms the hull. The rest boils off
// armour while there is any, and then falls as a blow.
func scorch(w *world.World, e *world.Entity, pulse *world.Pulse, absorbed, area float64) {
	a := w.ArchetypeOf(e)
	bearable, armoured := a.MaxTemperature, e.Armour > 0 && e.Works(a.Armour)
	if armoured {
		bearable = a.Components[a.Armour].Armour.Temperature
	}
	excess := max(0, absorbed-physics.Radiated(a.Emissivity*area, bearable)*pulse.Dwell)
	if armoured && excess > 0 {
		ablation := a.Components[a.Armour].Armour.Ablation
		spent := min(excess, e.Armour*ablation)
		boiled := min(e.Armour, excess/ablation)
		w.Coast(e)
		w.Ledger.Exported.Add(world.Balance{Mass: boiled, Momentum: e.Arc.V.Scale(boiled), Energy: physics.Kinetic(boiled, e.Arc.V.Norm())})
		e.Mass, e.Armour, absorbed, excess = e.Mass-boiled, e.Armour-boiled, absorbed-spent, excess-spent
	}
	if excess > 0 {
		damage.Strike(w, e, pulse.ID, excess)
	}
	w.Ledger.Exported.Energy -= absorbed
	damage.Heat(w, e, 0, absorbed)
}
