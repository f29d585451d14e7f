// Package demand runs the jobs that customers want beamed power for. Each job is drawn from the
// seed alone, so what is asked does not depend on what is delivered.
package demand

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
)

// The stages of a job, each of which is an event.
const (
	announce = iota
	open
	lapse
)

// Start counts all that a customer will ask for, and awaits its first job.
func Start(w *world.World, e *world.Entity) {
	for job := next(w, e, &belief.Job{Due: w.Now}); job.Due <= w.Duration; job = next(w, e, &job) {
		w.Tallies[e.Side].Demanded += job.Value
	}
	w.PlantOf(e).Job.Due = w.Now
	Advance(w, e, lapse)
}

func next(w *world.World, e *world.Entity, last *belief.Job) belief.Job {
	d, r := w.ArchetypeOf(e).Demand(), w.Roll(e, world.Demanding, rng.Key(last.Serial))
	opens := last.Due + d.Gap.Draw(r)
	return belief.Job{Serial: last.Serial + 1, Opens: opens, Due: opens + d.Window.Draw(r), Need: d.Energy.Draw(r), Value: d.Value.Draw(r)}
}

// Advance takes a customer's job through a stage. None is asked for that would outlast the episode.
func Advance(w *world.World, e *world.Entity, stage int) {
	d, job := w.ArchetypeOf(e).Demand(), &w.PlantOf(e).Job
	switch stage {
	case announce:
		forecast, r := *job, w.Roll(e, world.Forecasting, rng.Key(job.Serial))
		forecast.Need *= math.Exp(d.ForecastError * r.NormFloat64())
		forecast.Value *= math.Exp(d.ForecastError * r.NormFloat64())
		forecast.Forecast = true
		tell(w, e, &forecast)
		w.Schedule(job.Opens, world.JobStep, e, open)
	case open:
		tell(w, e, job)
		w.Schedule(job.Due, world.JobStep, e, lapse)
	case lapse:
		if job.Need > 0 {
			w.Note(world.Lapsed, e, world.Tag{}, job.Value)
		}
		if *job = next(w, e, job); job.Due > w.Duration {
			job.Need = 0
			return
		}
		w.Schedule(max(w.Now, job.Opens-d.Notice), world.JobStep, e, announce)
	}
}

// Serve offers energy, in J, to an entity's job, and returns how much of it the job takes.
func Serve(w *world.World, e *world.Entity, offered float64) (taken float64) {
	job := &w.PlantOf(e).Job
	if job.Need == 0 || w.Now < job.Opens {
		return 0
	}
	taken = min(offered, job.Need)
	if job.Need -= taken; job.Need == 0 {
		w.Tallies[e.Side].Served += job.Value
		w.Note(world.Served, e, world.Tag{}, job.Value)
	}
	tell(w, e, job)
	return taken
}

func tell(w *world.World, e *world.Entity, job *belief.Job) {
	letter := messaging.Write(w, e, world.JobTopic)
	letter.Job = *job
	letter.Job.Sent = w.Now
	messaging.Send(w, e, letter, w.Placed(e).ReportsTo...)
}
