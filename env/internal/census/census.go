// Package census finds how each side of a campaign truly stands. It writes only figures, so nothing
// that it learns gets back to a belief.
package census

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

// counts is how many times in an episode a census is taken, after the first.
const counts = 90

// stock is what a side has now.
type stock struct {
	people, cooling, radiating float64
	archives                   int
	houses                     [scenarios.MaxCouncil]house
}

type house struct{ colonies, daughters, spotted float64 }

// Take renews every side's figures, and schedules the next census.
func Take(w *world.World) {
	var stocks [scenarios.MaxSides]stock
	for _, e := range w.Entities.All() {
		if !e.Gone && e.Estate != 0 {
			stocks[e.Side].add(w, e)
		}
	}
	for side := range w.Realms {
		if w.Sides[side].Polity != nil {
			own(w, side, &stocks[side])
			foreign(w, side, &stocks)
			w.Realms[side].Counted = w.Now
		}
	}
	for side := range w.Realms {
		if p := w.Sides[side].Polity; p != nil && p.Motives != nil {
			purposes(w, side, &stocks[side])
		}
	}
	if w.Changed = true; w.Now < w.Duration {
		w.Enqueue(kernel.Event{Time: min(w.Duration, (math.Round(w.Now/w.Duration*counts)+1)/counts*w.Duration), Kind: world.Census})
	}
}

func (s *stock) add(w *world.World, e *world.Entity) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	s.people += estate.Hold.People
	if a.Habitat != scenarios.None && a.Components[a.Habitat].Habitat.Archive && 2*estate.Hold.People >= a.Holds.People {
		s.archives++
	}
	if !e.Round {
		if online, whole := e.Radiators(a); whole > 0 {
			s.cooling, s.radiating = s.cooling+online/whole, s.radiating+1
		}
	}
	if a.Works != scenarios.None && estate.Anchored && e.Commander != scenarios.None {
		h := &s.houses[slices.Index(w.Sides[e.Side].Seats, int(e.Commander))]
		h.colonies, h.daughters = h.colonies+1, h.daughters+indicator.Of(estate.Daughter)
		h.spotted += indicator.Of(estate.Spotted > 0 && w.Now-estate.Spotted < w.Duration/6)
	}
}

// own finds the figures of a side's own condition.
func own(w *world.World, side int, s *stock) {
	realm, n, seats := &w.Realms[side], w.Sides[side].Networks, w.Sides[side].Seats
	f := &realm.Figures
	f[world.PowerShare], f[world.Connected], f[world.ClocksLost] = 1, 1, float64(realm.Service.Clocks)
	manufacturing, clocks := 1.0, 0.0
	if n != nil {
		network.Integrate(w, side)
		usable := realm.Service.Usable
		if late := w.Now - (1-network.Window)*w.Duration; late > w.Interval {
			usable = realm.Late / late
		}
		f[world.PowerShare], f[world.Connected] = ratio(usable, realm.Rated), realm.Service.Delivered(n, scenarios.Communications)
		manufacturing = realm.Service.Delivered(n, scenarios.Manufacturing)
		for _, end := range n.Layers[scenarios.Timing].Ends {
			clocks += indicator.Of(end.Supply > 0)
		}
	}
	keyed, cohesion := 0.0, 0.0
	for _, post := range seats {
		if e := w.Decider(post); e != nil {
			keyed, cohesion = keyed+indicator.Of(!network.Usurped(w, e)), cohesion+float64(w.StaffAt(post).Cohesion)
		}
	}
	const perCloud = 0.005
	realm.Radiating = max(realm.Radiating, s.radiating) // so that losing a damaged unit is no gain
	f[world.Metabolism] = 0.7*min(1, f[world.PowerShare]) + 0.15*ratio(s.cooling, realm.Radiating) + 0.15*manufacturing
	f[world.Population], f[world.Continuity] = ratio(s.people, realm.People), float64(s.archives)
	f[world.Autonomy] = keyed / float64(len(seats)) * ratio(clocks-f[world.ClocksLost], clocks)
	f[world.Legitimacy] = max(0, cohesion/float64(len(seats))-perCloud*float64(realm.Debris))
}

// ratio is 1 where there is nothing to lose.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 1
	}
	return part / whole
}
