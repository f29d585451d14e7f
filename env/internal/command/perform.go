package command

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/beam"
	"github.com/solarwar/solarwar/env/internal/drive"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Perform carries on with a burn or a beam. A beam follows its target as now believed, and is
// wasted once the entity has lost the track or its wits.
func Perform(w *world.World, e *world.Entity, kind int) {
	switch task := power.Advance(w, e, kind); {
	case task == nil:
	case kind == belief.Burning:
		drive.Thrust(w, e, task)
	case w.Thinks(e):
		v := w.View(e)
		if line, ok := control.Lead(v, &task.Aim); ok {
			beam.Emit(w, e, task, v.Here().R, line)
		}
	}
}

// Expose ends a cued look, and reports false if nothing came of it.
func Expose(w *world.World, e *world.Entity, part int) (report belief.Report, ok bool) {
	gaze := &w.PlantOf(e).Gaze
	if gaze.Looking = false; !w.Thinks(e) {
		return report, false
	}
	w.Coast(e)
	v := w.View(e)
	line, ok := control.Pointing(v, gaze)
	if !ok {
		return report, false
	}
	gaze.Toward = line.Unit()
	if report, ok = sensing.Look(w, e, part, gaze.Toward); ok && gaze.Sector != scenarios.None {
		v.Model.Surveyed(&report, gaze.Sector, line.Norm())
	}
	return report, ok
}

// Trespasses reports whether a decider is nearer to a protected site than its policy allows.
func Trespasses(w *world.World, e *world.Entity) bool {
	v := w.View(e)
	terms, _ := v.Terms()
	for i := 0; i < len(v.Chart) && terms.KeepAway > 0; i++ {
		if terms.Protected.Has(int(v.Chart[i].Archetype)) && v.Chart[i].Post != e.Post && w.Distance(e, v.Site(i).Moved(w.Mu, w.Now).R, terms.KeepAway) < terms.KeepAway {
			return true
		}
	}
	return false
}
