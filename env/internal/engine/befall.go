package engine

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/demand"
	"github.com/solarwar/solarwar/env/internal/industry"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// befall handles an event of an entity that still exists.
func befall(w *world.World, e *world.Entity, kind kernel.Kind, part int) {
	switch kind {
	case world.Installation:
		install(w, e)
	case world.FuzeCheck:
		if e.FuzeDue == w.Now {
			combat.CheckFuze(w, e)
		}
	case world.TaskStep:
		command.Perform(w, e, part)
	case world.StoreLimit:
		if w.PlantOf(e).LimitDue == w.Now {
			power.Balance(w, e)
		}
	case world.Basking:
		if power.Bask(w, e); w.EstateOf(e).Work.Busy {
			industry.Pace(w, e)
		}
	case world.ThermalStep:
		if e.ThermalDue == w.Now {
			thermal.Step(w, e)
			damage.CheckHeat(w, e)
		}
	case world.Pelting:
		damage.Pelt(w, e, part)
	case world.Wearing:
		damage.Wear(w, e, part)
	case world.Fracture:
		damage.Fracture(w, e, part)
	case world.Mending:
		damage.Mend(w, e, part)
	case world.Resumption:
		power.Resume(w, e, part)
	case world.JobStep:
		demand.Advance(w, e, part)
	case world.Retime:
		messaging.Retime(w, e)
	case world.Scan:
		w.Schedule(w.Now+w.ArchetypeOf(e).Components[part].Sensor.Period, world.Scan, e, part)
		if report, ok := sensing.Look(w, e, part, e.Facing); ok {
			process(w, e, &report)
		}
	case world.Exposure:
		if report, ok := command.Expose(w, e, part); ok {
			process(w, e, &report)
		}
	default:
		if !befallEstate(w, e, kind, part) && w.Thinks(e) {
			think(w, e, kind, part)
		}
	}
}

// think handles an event of a decider's own.
func think(w *world.World, e *world.Entity, kind kernel.Kind, part int) {
	switch {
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

// install starts a new entity's flows, its wear and its jobs.
func install(w *world.World, e *world.Entity) {
	a := w.ArchetypeOf(e)
	for i, c := range a.Components {
		if c.Wear != nil {
			damage.Age(w, e, i)
		}
	}
	if slices.ContainsFunc(a.Components, func(c scenarios.Component) bool { return c.Collector != nil }) {
		power.Bask(w, e)
	}
	power.Balance(w, e)
	thermal.Step(w, e)
	if a.Demand() != nil && !e.Round {
		demand.Start(w, e)
	}
}

// process publishes a look's report once its sensor's latency has passed.
func process(w *world.World, e *world.Entity, report *belief.Report) {
	latency := w.Technologies[report.Technology].Sensor.Latency
	if latency == 0 {
		publish(w, e, report)
		return
	}
	letter := messaging.Report(w, e, report)
	messaging.Keep(w, e, letter, w.Now+latency)
	messaging.Release(w, letter.Handle)
}

// publish gives a report, whose detections are in the world's scratch, to its own entity and to those it reports to.
func publish(w *world.World, e *world.Entity, report *belief.Report) {
	sensing.Perceive(w, e, report)
	if to := w.Placed(e).ReportsTo; len(to) > 0 && !e.Round {
		messaging.Send(w, e, messaging.Report(w, e, report), to...)
	}
}
