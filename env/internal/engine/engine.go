// Package engine compiles a scenario, builds its worlds, and runs their events.
package engine

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Revision counts the changes to the engine that have altered any episode. It is part of every rules hash.
const Revision = 1

// Run handles events up to the given time. It stops early, at the instant that an ending's
// condition holds, and returns that ending's index; otherwise it returns scenarios.None.
func (m *Model) Run(w *world.World, until float64) (ending int) {
	for {
		if w.Changed {
			w.Changed = false
			for i, condition := range m.Conditions {
				if condition.Holds(&w.Tallies) {
					return i
				}
			}
		}
		if !w.Queue.Due(until) {
			w.Now, w.Event, w.Cause = until, 0, 0
			return scenarios.None
		}
		event := w.Queue.Pop()
		w.Now, w.Event, w.Cause = event.Time, event.ID, event.Cause
		handle(w, &event)
	}
}

func handle(w *world.World, event *kernel.Event) {
	switch event.Kind {
	case world.Arrival, world.Reopening:
		deliver(w, event)
	case world.Forget:
		w.Release(w.Entities.Get(event.Subject))
	default:
		if e := w.Alive(event.Subject); e != nil {
			befall(w, e, event.Kind, int(event.Part))
		}
	}
}

// deliver hands over a letter that has arrived, or that its holder kept: a report in processing, or an early policy.
func deliver(w *world.World, event *kernel.Event) {
	letter, e := messaging.Collect(w, event.Subject)
	if letter == nil {
		return
	}
	defer messaging.Release(w, letter.Handle)
	switch {
	case e == nil:
	case event.Kind == world.Arrival:
		command.Hear(w, e, letter)
	case letter.Topic == world.ReportTopic:
		messaging.Unpack(w, letter)
		publish(w, e, &letter.Report)
	case w.Thinks(e):
		command.Consider(w, e, letter)
	}
}

// befall handles an event of an entity that still exists.
func befall(w *world.World, e *world.Entity, kind kernel.Kind, part int) {
	switch {
	case kind == world.Scan:
		scan(w, e, part)
	case kind == world.FuzeCheck && e.FuzeDue == w.Now:
		combat.CheckFuze(w, e)
	case kind == world.ThermalStep && e.ThermalDue == w.Now:
		combat.Heat(w, e, 0)
	case kind == world.Reloaded:
		e.Reloading &^= 1 << part
	case kind == world.Retime:
		messaging.Retime(w, e)
	case !w.Thinks(e):
	case kind == world.Beacon:
		command.Beacon(w, e)
		w.Schedule(w.Now+w.ArchetypeOf(e).Components[part].Radio.Beacon, kind, e, part)
	case kind == world.PolicyExpiry && w.View(e).Mandate.Current.Expires == w.Now:
		w.Note(world.Expired, e, world.Tag{}, 0)
	case kind == world.TrackExpiry:
		w.Schedule(w.View(e).Expire(), kind, e, 0)
	case kind == world.Wake:
		command.Wake(w, e)
	}
}

// scan takes a sensor's periodic look.
func scan(w *world.World, e *world.Entity, part int) {
	sensor := w.ArchetypeOf(e).Components[part].Sensor
	w.Schedule(w.Now+sensor.Period, world.Scan, e, part)
	report, ok := sensing.Look(w, e, part, e.Facing)
	switch {
	case ok && sensor.Latency == 0:
		publish(w, e, &report)
	case ok:
		letter := messaging.Report(w, e, &report)
		messaging.Keep(w, e, letter, w.Now+sensor.Latency)
		messaging.Release(w, letter.Handle)
	}
}

// publish gives a report, whose detections are in the world's scratch, to its own entity and to those it reports to.
func publish(w *world.World, e *world.Entity, report *belief.Report) {
	sensing.Perceive(w, e, report)
	if to := w.Placed(e).ReportsTo; len(to) > 0 && !e.Round {
		messaging.Send(w, e, messaging.Report(w, e, report), to...)
	}
}
