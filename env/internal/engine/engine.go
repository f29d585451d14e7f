// Package engine compiles a scenario, builds its worlds, and runs their events.
package engine

import (
	"github.com/solarwar/solarwar/env/internal/beam"
	"github.com/solarwar/solarwar/env/internal/census"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/council"
	"github.com/solarwar/solarwar/env/internal/intel"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Revision counts the changes to the engine that have altered any episode. It is part of every rules hash.
const Revision = 2

// Run handles events up to the given time. It stops early, at the instant that an ending's
// condition holds, and returns that ending's index; otherwise it returns scenarios.None.
func (m *Model) Run(w *world.World, until float64) (ending int) {
	ending = m.run(w, until)
	for _, site := range m.watched {
		w.Chart[site].Latest = w.Chart[site].Arc.Moved(w.Mu, w.Now)
	}
	return ending
}

// stalled is more events than any scenario has in a thousandth of its duration. Only a forged snapshot gets there.
const stalled = 1 << 22

func (m *Model) run(w *world.World, until float64) (ending int) {
	for handled, since := 1, w.Now; ; handled++ {
		if handled%stalled == 0 {
			if !(w.Now-since > w.Duration/1000) {
				panic("its clock has stalled")
			}
			since = w.Now
		}
		if w.Changed {
			w.Changed = false
			for i, condition := range m.Conditions {
				if condition.Holds(&w.State) {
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
	case world.Landing:
		beam.Land(w, event.Subject)
	case world.Appraisal:
		intel.Appraise(w, int(event.Part))
	case world.Sampling:
		network.Sample(w, int(event.Part))
	case world.Supplying:
		network.Supply(w, int(event.Part))
	case world.Census:
		census.Take(w)
	case world.Demise:
		council.Demise(w, w.Entities.Get(event.Subject))
	case world.Forget:
		w.Release(w.Entities.Get(event.Subject))
	default:
		if e := w.Alive(event.Subject); e != nil {
			befall(w, e, event.Kind, int(event.Part))
		}
	}
}

// deliver hands over a letter that has arrived, or that its holder kept: a report in processing, a note, or an early policy.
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
	case letter.Topic == world.NoteTopic:
		council.Reopen(w, e, letter)
	case w.Thinks(e):
		command.Consider(w, e, letter)
	}
}
