// Package intel scores what a side believes against the truth. It writes only tallies, so nothing
// that it learns gets back to a belief.
package intel

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// Pronounce judges a declaration about the object nearest to a track. Each object earns the log
// score of the side's latest word on it, for the share of the episode that is still to come.
func Pronounce(w *world.World, e *world.Entity, t *belief.Track, finding *control.Declare) {
	believed, _ := t.At(w.Mu, w.Now)
	var meant *world.Entity
	nearest := finding.Within
	for _, other := range w.Entities.All() {
		if other.Gone || !other.HiddenFrom(e.Side) {
			continue
		}
		if distance := w.Distance(other, believed, nearest); distance <= nearest {
			meant, nearest = other, distance
		}
	}
	tally := &w.Tallies[e.Side]
	if meant == nil {
		tally.Unfounded++
		w.Note(world.Declared, e, world.Tag{}, 0)
		return
	}
	bits := finding.Right
	if !finding.Archetypes.Has(int(meant.Archetype)) {
		bits = finding.Wrong
	}
	standing := &meant.Verdicts[e.Side]
	tally.Verdicts += (float64(float32(bits)) - float64(*standing)) * meant.Value * (1 - w.Now/w.Duration)
	*standing = float32(bits)
	w.Note(world.Declared, e, meant.Tag(), bits)
}

// Appraise credits a side for how well each of its seats now places each hidden object of value.
// A track counts if the object is within four times its stated error.
func Appraise(w *world.World, side int) {
	appraisal, seats := w.Sides[side].Tracking.Appraisal, w.Sides[side].Seats
	w.Enqueue(kernel.Event{Time: w.Now + appraisal.Every, ID: rng.Key(side), Kind: world.Appraisal, Part: uint8(side)})
	if w.Now == 0 {
		return
	}
	weight := 1 / (float64(len(seats)) * math.Floor(w.Duration/appraisal.Every) * math.Log(appraisal.Coarse/appraisal.Fine))
	for _, object := range w.Entities.All() {
		if object.Gone || object.Value == 0 || !object.HiddenFrom(int16(side)) {
			continue
		}
		truth, _ := object.Arc.At(w.Mu, w.Now)
		for _, post := range seats {
			if seat := w.Decider(post); seat != nil {
				best := max(appraisal.Fine, sharpest(w.View(seat), truth, appraisal.Coarse))
				w.Tallies[side].Known += object.Value * weight * math.Log(appraisal.Coarse/best)
			}
		}
	}
}

// sharpest returns the least error, below a bound, among the confirmed tracks that hold a point.
func sharpest(v *belief.View, point vec.V, bound float64) float64 {
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if stated := v.Error(t); t.Confirmed && stated < bound {
			if position, _ := t.At(v.Model.Mu, v.Now); position.Sub(point).Norm() <= 4*stated {
				bound = stated
			}
		}
	}
	return bound
}
