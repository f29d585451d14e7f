package combat

import (
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Arm makes a round's fuze live for its window on either side of the planned arrival.
func Arm(w *world.World, round *world.Entity, arrival float64) {
	if a := w.ArchetypeOf(round); a.Fuze != scenarios.None {
		window := a.Components[a.Fuze].Fuze.Window
		round.FuzeUntil = arrival + window
		checkAt(w, round, max(w.Now, arrival-window))
	}
}

func checkAt(w *world.World, round *world.Entity, t float64) {
	round.FuzeDue = t
	w.Schedule(t, world.FuzeCheck, round, 0)
}

// CheckFuze finds the first thing of another side that a live round will touch, whatever it was
// aimed at. It collides if that is now, looks again at that instant if it is later, and scuttles
// the round once its window has closed.
func CheckFuze(w *world.World, round *world.Entity) {
	var victim *world.Entity
	first, reach := round.FuzeUntil, lethalRadius(w, round)
	place, _ := round.Arc.At(w.Mu, w.Now)
	for _, other := range w.Entities.All() {
		if other.Gone || other.Side == round.Side || round.Members > 0 && !exposed(w, other, place, round.FuzeUntil) {
			continue
		}
		when, offset, _ := orbit.Approach(w.Mu, &round.Arc, &other.Arc, w.Now, round.FuzeUntil)
		sooner := when < first || when == first && (victim == nil || other.Key < victim.Key)
		if round.Members > 0 && victim != nil && other.CrossSection != victim.CrossSection {
			sooner = other.CrossSection > victim.CrossSection // of those in reach, its seekers pick the largest
		}
		if sooner && offset.Norm() <= reach+w.ArchetypeOf(other).Radius {
			victim, first = other, when
		}
	}
	const instant = 1e-5 // s
	switch {
	case first > w.Now+instant:
		checkAt(w, round, first)
	case victim != nil && round.Members > 0:
		arrive(w, round, victim)
	case victim != nil:
		collide(w, round, victim)
	default:
		w.Note(world.Missed, round, world.Tag{}, 0)
		damage.Scatter(w, round)
	}
}

// exposed reports whether a salvo at a place could meet an entity by a time. It homes on none that
// is a cloud, another salvo, or part of a host's outline.
func exposed(w *world.World, e *world.Entity, place vec.V, until float64) bool {
	a, reach := w.ArchetypeOf(e), physics.NewtonianLimit*(until-w.Now)
	return (!e.Round || !e.Charted && e.Members == 0) && (!a.Natural || e.Members > 0) && w.Distance(e, place, reach) <= reach
}

// lethalRadius returns how near a round must pass, in m. A fuze that fails leaves only the hull.
// The rounds of a salvo fail one by one, once it has arrived.
func lethalRadius(w *world.World, round *world.Entity) float64 {
	a := w.ArchetypeOf(round)
	c := &a.Components[a.Fuze]
	if round.Members > 0 || round.Works(a.Fuze) && round.Key.With(world.Fuzing).Float() < reliability(w, round) {
		return max(a.Radius, c.Fuze.Radius)
	}
	return a.Radius
}

// reliability returns the chance that a round's fuze works. Each episode draws one for all fuzes of a technology.
func reliability(w *world.World, round *world.Entity) float64 {
	c := &w.ArchetypeOf(round).Components[w.ArchetypeOf(round).Fuze]
	return c.Fuze.Reliability.Draw(w.Dice.At(w.Key.With(world.Fuzing).With(rng.Name(c.ID))))
}
