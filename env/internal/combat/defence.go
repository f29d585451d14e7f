package combat

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Defend takes some attackers, which are about to reach a target at a speed, through its defences: each guard that
// covers it, the farthest-seeing first, and then each screen that it is inside. It returns how many get through.
func Defend(w *world.World, target, attacker *world.Entity, attackers int, speed float64) int {
	place, _ := target.Arc.At(w.Mu, w.Now)
	layers, cued := w.Defences[:0], false
	for _, e := range w.Entities.All() {
		if e.Gone || e.Side != target.Side && !e.Round {
			continue
		}
		a := w.ArchetypeOf(e)
		within := func(reach float64) bool { return w.Distance(e, place, reach) <= reach }
		switch {
		case a.Screen > 0 && within(a.Radius):
			layers = append(layers, world.Defence{Entity: e})
		case e.Side != target.Side:
		case e.Online(a.Guards) > 0 && within(a.Components[a.Guards].Guard.Reach):
			layers = append(layers, world.Defence{Entity: e, Sight: sight(w, e, attacker)})
		case e.Online(a.Lookout) > 0 && !cued:
			cued = within(a.Components[a.Lookout].Lookout.Reach) && sight(w, e, attacker) > 0
		}
	}
	slices.SortFunc(layers, func(a, b world.Defence) int { return cmp.Or(cmp.Compare(b.Sight, a.Sight), cmp.Compare(a.Key, b.Key)) })
	for i := 0; i < len(layers) && attackers > 0; i++ {
		e, r := layers[i].Entity, w.Dice.At(attacker.Key.With(world.Guarding).With(layers[i].Lineage))
		kills := 0
		if screen := w.ArchetypeOf(e).Screen; screen > 0 {
			for range attackers {
				if r.Float64() < screen {
					kills++
				}
			}
		} else {
			kills = shoot(w, e, r, attackers, layers[i].Sight/max(1, speed), cued)
		}
		if attackers -= kills; kills > 0 {
			w.Note(world.Intercepted, e, attacker.Tag(), float64(kills))
		}
	}
	w.Defences = layers
	return attackers
}

// sight returns the distance at which an entity's passive sensors would first see an attacker, in m.
func sight(w *world.World, e, attacker *world.Entity) (distance float64) {
	signature, a := &w.Phases.Get(attacker.Phase).Signature, w.ArchetypeOf(e)
	for part := range a.Components {
		if s := a.Components[part].Sensor; s != nil && s.Passive != nil && e.Online(part) > 0 {
			receiver := s.Receiver(s.Sky(e.Arc.R, e.Arc.R.Unit()))
			distance = max(distance, min(s.Range, math.Sqrt(s.Counts(float64(signature[s.Derived.Channel]), 1)/receiver.CountsFor(s.Derived.Threshold))))
		}
	}
	return distance
}

// shoot has a guard fire at one attacker after another for as long as its warning, and its rounds or its cooling, last.
func shoot(w *world.World, e *world.Entity, r *rand.Rand, attackers int, warning float64, cued bool) (kills int) {
	a := w.ArchetypeOf(e)
	c := &a.Components[a.Guards]
	if !cued && !w.EstateOf(e).Duty.Alert {
		warning *= c.Guard.Unready
	}
	most := warning / c.Guard.Cycle
	if c.Launcher != nil {
		most = min(most, float64(e.Parts[a.Guards].Rounds))
	} else {
		most = min(most, e.HeatMargin(a, w.Now)/2/(c.Waste()*c.Guard.Cycle))
	}
	shots := 0
	for ; float64(shots+1) <= most && kills < attackers; shots++ {
		if r.Float64() < c.Guard.KillChance {
			kills++
		}
	}
	if shots > 0 {
		expend(w, e, c, shots)
	}
	return kills
}

// expend books a guard's shots: the rounds that leave it, or the waste of the sunlight that it beams.
func expend(w *world.World, e *world.Entity, c *scenarios.Component, shots int) {
	n := float64(shots)
	if w.Stir(e); c.Launcher == nil {
		waste := n * c.Waste() * c.Guard.Cycle
		w.Ledger.Exported.Energy -= waste
		damage.Heat(w, e, c.Node, waste)
		return
	}
	round := &c.Launcher.Round.Stowed
	e.Parts[w.ArchetypeOf(e).Guards].Rounds -= int16(shots)
	w.Tallies[e.Side].Stowed -= int32(shots)
	w.Take(e, -n*round.Mass)
	w.Ledger.Exported.Add(world.Balance{Energy: n * (round.Energy + round.Heat), Heat: n * round.Heat})
}
