// Package beam carries light from emitters to whatever is truly in its way when it gets there.
// Light in flight is outside the ledger: it is booked out as it leaves, and in where it is absorbed.
package beam

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Emit sends one slice of a beam from a point along a line, which ends where it is focused.
func Emit(w *world.World, e *world.Entity, task *belief.Task, origin, line vec.V) {
	a := w.ArchetypeOf(e)
	b := a.Components[task.Part].Beam
	divergence, core := b.Focus(e.Online(a.Clock) > 0)
	e.Parts[task.Part].Uses++
	pulse := world.Pulse{
		Sent: w.Now, Origin: origin, Direction: line.Unit(), Divergence: max(divergence, task.Aim.Spot/line.Norm()),
		Energy: b.Power * task.Share * task.Slice * core, Dwell: task.Slice, Field: w.EstateOf(e).Duty.Field, Burns: task.Aim.Burns,
	}
	if pulse.Energy > 0 {
		send(w, e, int(task.Part), &pulse, physics.SpotEdge*pulse.Divergence, func(*world.Entity) bool { return true })
	}
}

// Sweep lets the warners in an active sensor's field notice its look, as the end of it reaches them.
func Sweep(w *world.World, e *world.Entity, part int, report *belief.Report) {
	s := w.ArchetypeOf(e).Components[part].Sensor
	// Light that goes out and comes back along one line in the sensor's frame is tilted by v/c each way in ours.
	pulse := world.Pulse{
		Sent: w.Now, Origin: report.Observer.R, Direction: report.Boresight.Plus(2/w.Light, report.Observer.V).Unit(),
		Divergence: s.Derived.Chord, Energy: s.Derived.Draw / s.Derived.SolidAngle, Even: true, Field: report.Field,
	}
	send(w, e, part, &pulse, s.Derived.Chord, func(other *world.Entity) bool {
		return other.Side != e.Side && other.Works(w.ArchetypeOf(other).Warner)
	})
}

// send schedules a pulse's landing on each wanted entity that is within an angle of its axis, or
// could get there before it arrives.
func send(w *world.World, e *world.Entity, part int, pulse *world.Pulse, angle float64, wanted func(*world.Entity) bool) {
	pulse.From = e.Tag()
	id := e.Key.With(world.Shining).With(rng.Key(part)<<32 | rng.Key(e.Parts[part].Uses))
	aside := func(position vec.V) (miss, distance float64) {
		line := position.Sub(pulse.Origin)
		distance = line.Norm()
		return line.Plus(-distance, pulse.Direction).Norm() - angle*distance, distance
	}
	for _, other := range w.Entities.All() {
		if other.Gone || other == e || pulse.Field != belief.Nowhere && other.Field != pulse.Field || w.ArchetypeOf(other).Natural || other.Members > 0 || !wanted(other) {
			continue
		}
		const fastest = 3 * physics.NewtonianLimit // that anything could cross the beam, with room for rounding
		rough, slack := other.Arc.Roughly(w.Mu, pulse.Sent)
		a := w.ArchetypeOf(other)
		if miss, distance := aside(rough); miss > (2+angle)*slack+distance*fastest/w.Light+disc(a, other) {
			continue
		}
		delay, meeting, _ := other.Arc.Arrival(w.Mu, w.Light, pulse.Sent, pulse.Origin)
		// Pulses that are already on their way can push a sail any distance.
		if miss, _ := aside(meeting); miss > disc(a, other) && a.Sail == scenarios.None && miss > disc(a, other)+other.DeltaV(a)*delay ||
			w.Blocked(pulse.Origin, meeting.Sub(pulse.Origin), 1) {
			continue
		}
		handle, p := w.Pulses.New()
		*p = *pulse
		p.To, p.ID = other.Handle, id.With(other.Lineage)
		w.Enqueue(kernel.Event{Time: max(w.Now, pulse.Sent+delay), ID: p.ID, Kind: world.Landing, Subject: handle})
	}
}

// disc returns the radius of the disc with which an entity catches light, in m: that of its
// sail, or else its receiver, or else the quarter of its hull that faces any one way.
func disc(a *scenarios.Archetype, e *world.Entity) float64 {
	switch {
	case e.Online(a.Sail) > 0:
		return a.Components[a.Sail].Sail.Diameter / 2
	case e.Online(a.Receiver) > 0:
		return a.Components[a.Receiver].Receiver.Diameter / 2
	}
	return math.Sqrt(e.HullArea / (4 * math.Pi))
}
