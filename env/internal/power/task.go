package power

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/world"
)

// Begin starts a burn or a beam, in equal slices of at most the given length.
func Begin(w *world.World, e *world.Entity, kind int, o *control.Order, slice float64) {
	slices := math.Ceil(o.Duration / slice * (1 - 1e-12))
	w.PlantOf(e).Tasks[kind] = belief.Task{
		Slices: int32(slices), Part: int16(o.Part), Slice: o.Duration / slices, Until: w.Now + o.Duration,
		Throttle: o.Throttle, Share: o.Throttle, Aim: o.Aim,
	}
	wait(w, e, kind, 0.5)
	Balance(w, e)
}

// Advance handles a task's event. In the middle of a slice it returns the task, for the caller to
// give the whole slice's impulse or light; that is the leapfrog rule, exact for a steady thrust in
// free space. At the end it starts the next slice, at the power that can then be afforded.
func Advance(w *world.World, e *world.Entity, kind int) *belief.Task {
	task := &w.PlantOf(e).Tasks[kind]
	if task.Slices == 0 || task.Due != w.Now {
		return nil
	}
	if task.Acted = !task.Acted; task.Acted {
		wait(w, e, kind, 1)
		return task
	}
	if task.Slices--; task.Slices > 0 {
		task.Share = min(task.Throttle, w.View(e).Afford(int(task.Part), 1, task.Slice))
		wait(w, e, kind, 0.5)
	}
	Balance(w, e)
	return nil
}

// wait schedules a task's next event, at a share of the way through its present slice.
func wait(w *world.World, e *world.Entity, kind int, through float64) {
	task := &w.PlantOf(e).Tasks[kind]
	task.Due = max(w.Now, task.Until-(float64(task.Slices)-through)*task.Slice)
	w.Schedule(task.Due, world.TaskStep, e, kind)
}
