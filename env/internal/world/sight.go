package world

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// HiddenFrom reports whether a side must find the entity with its sensors.
func (e *Entity) HiddenFrom(side int16) bool { return e.Side != side && !e.Charted }

// Distance returns how far an entity now is from a point, or +Inf if that is plainly beyond a limit.
func (w *World) Distance(e *Entity, point vec.V, limit float64) float64 {
	if rough, slack := e.Arc.Roughly(w.Mu, w.Now); rough.Sub(point).Norm2() > (limit+slack)*(limit+slack) {
		return math.Inf(1)
	}
	position, _ := e.Arc.At(w.Mu, w.Now)
	return position.Sub(point).Norm()
}

// Blocked reports whether the central body or an opaque entity lies on a line from a point. The
// light leaves that point now if sense is 1, and arrives there now if it is −1.
func (w *World) Blocked(point, line vec.V, sense float64) bool {
	if orbit.Hides(point.Scale(-1), w.Surface, line) {
		return true
	}
	for _, post := range w.Opaque {
		e := w.Entities.Get(w.Posts[post])
		if e == nil {
			continue
		}
		phase, centre, _ := w.Seen(e, point)
		if phase == nil && e.Gone {
			continue
		}
		if sense > 0 {
			_, centre, _ = e.Arc.Arrival(w.Mu, w.Light, w.Now, point)
		}
		if orbit.Hides(centre.Sub(point), w.ArchetypeOf(e).Radius, line) {
			return true
		}
	}
	return false
}

// Pulse is a slice of light on its way to one entity that it may fall on.
type Pulse struct {
	ID                rng.Key
	From              Tag
	To                kernel.Handle
	Sent              float64 // s
	Origin, Direction vec.V
	Divergence        float64 // rad, RMS
	Energy            float64 // J
	Dwell             float64 // s
	// An active sensor fills its field evenly. Then Divergence is that field's chord, and Energy is in J/sr.
	Even bool

	Field belief.Field // that it is aimed into, and so the only place where it can meet anything
	Burns doctrine.Set
}
