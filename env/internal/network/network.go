// Package network keeps what each side's networks deliver in step with the condition of their nodes.
//
// The conditions are sampled on the ticks of the networks' lag, and what follows from them takes effect a tick
// later. So no node feels a change before light could have brought it, nor at a time that tells of another change.
package network

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Start gives a side the service of the start of its episode.
func Start(w *world.World, side int) {
	realm := &w.Realms[side]
	realm.Lag = w.Sides[side].Networks.Lag
	for _, post := range w.Sides[side].Networks.Posts {
		realm.Lag = max(realm.Lag, 2*w.Alive(w.Posts[post]).Arc.R.Norm()/w.Light) // no change crosses it faster than light
	}
	solve(w, side)
	apply(w, side)
	realm.Rated = realm.Service.Usable
}

// Touch has a side's networks sampled at their first tick after a time.
func Touch(w *world.World, side int, t float64) {
	n, realm := w.Sides[side].Networks, &w.Realms[side]
	if n == nil || t <= w.Now && realm.Sampling {
		return
	}
	realm.Sampling = realm.Sampling || t <= w.Now
	w.Enqueue(kernel.Event{Time: (math.Floor(max(t, w.Now)/realm.Lag) + 1) * realm.Lag, ID: rng.Key(side), Kind: world.Sampling, Part: uint8(side)})
}

// Sample works out what the nodes' conditions will deliver.
func Sample(w *world.World, side int) {
	realm := &w.Realms[side]
	realm.Sampling = false
	if solve(w, side); realm.Pending != realm.Service && !realm.Applying {
		realm.Applying = true
		w.Enqueue(kernel.Event{Time: (math.Round(w.Now/realm.Lag) + 1) * realm.Lag, ID: rng.Key(side), Kind: world.Supplying, Part: uint8(side)})
	}
}

// Supply puts the latest sample into effect.
func Supply(w *world.World, side int) {
	w.Realms[side].Applying = false
	apply(w, side)
}

func solve(w *world.World, side int) {
	n := w.Sides[side].Networks
	var nodes [scenarios.MaxNodes]grid.Condition
	revoked := &w.Realms[side].Revoked
	for _, post := range w.Sides[side].Seats {
		if w.Sides[side].Polity != nil && w.StaffAt(post) != nil {
			*revoked |= w.StaffAt(post).Revoked
		}
	}
	for node, post := range n.Posts {
		if e := w.Alive(w.Posts[post]); e != nil && !w.EstateOf(e).Captured {
			nodes[node] = condition(w, e, *revoked>>node&1 != 0)
		}
	}
	for layer := range n.Layers {
		for i := range n.Layers[layer].Ends {
			end := &n.Layers[layer].Ends[i]
			if e := w.Alive(w.Posts[n.Posts[end.Node]]); e != nil {
				nodes[end.Node].Health[layer] *= float32(share(w, e, end.With))
			}
		}
	}
	w.Grid.Solve(n, nodes[:len(n.Posts)], &w.Realms[side].Pending)
}

func share(w *world.World, e *world.Entity, part int) float64 {
	if cohort := w.Placed(e).Cohort; cohort != nil {
		return float64(e.Members) / float64(cohort.Members)
	}
	return e.Share(w.ArchetypeOf(e), part)
}

func condition(w *world.World, e *world.Entity, revoked bool) grid.Condition {
	c, switches := grid.Whole, &w.EstateOf(e).Switches
	c.Cut = Cut(switches, w.Now)
	for layer, span := range switches.Standby {
		if span.Holds(w.Now) {
			c.Standby |= 1 << layer
		}
	}
	if revoked || !e.Works(w.ArchetypeOf(e).Radio) {
		c.Health[scenarios.Communications] = 0
	}
	if revoked || Usurped(w, e) || w.Placed(e).Seat && w.Sides[e.Side].Polity != nil && w.Thinks(e) && w.View(e).Defected() {
		c.Health[scenarios.Trust] = 0
	}
	return c
}

// Cut returns the layers that a node's own switches take it out of at a time.
func Cut(s *belief.Switches, t float64) grid.Layers {
	switch {
	case s.Islanded:
		return grid.Islanded
	case t < s.Dark:
		return grid.Dark
	}
	return 0
}

// Usurped reports whether an entity has taken a forged policy, and not changed its keys since.
func Usurped(w *world.World, e *world.Entity) bool {
	return w.Thinks(e) && w.Minds[e.Mind].Mandate.Current.Version == doctrine.Forged
}

func apply(w *world.World, side int) {
	realm := &w.Realms[side]
	Integrate(w, side)
	realm.Service = realm.Pending
	for node, post := range w.Sides[side].Networks.Posts {
		var served [scenarios.NumLayers]float32
		for layer := range served {
			served[layer] = realm.Service.Served[layer][node]
		}
		if e := w.Alive(w.Posts[post]); e != nil && served != w.EstateOf(e).Served {
			serve(w, e, served)
		}
	}
}

// serve also takes a beam out of phase when the timing stops reaching it.
func serve(w *world.World, e *world.Entity, served [scenarios.NumLayers]float32) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	if w.Sink != nil {
		w.NoteDetail(world.Supplied, e, world.Tag{}, 0, world.Supply{Before: estate.Served, After: served})
	}
	if estate.Served = served; served[scenarios.Timing] == 0 && a.Beam != scenarios.None && a.Clock != scenarios.None {
		estate.Unphased, e.Offline = true, e.Offline|1<<a.Clock
	}
	if w.Stir(e); w.StaffOf(e) != nil {
		w.StaffOf(e).News++
	}
}

// Window is the share of an episode, at its end, over which usable power is averaged.
const Window = 1.0 / 18

// Integrate adds the usable power since it was last called to the mean over the window.
func Integrate(w *world.World, side int) {
	realm := &w.Realms[side]
	realm.Late += realm.Service.Usable * max(0, w.Now-max(realm.Integrated, (1-Window)*w.Duration))
	realm.Integrated = w.Now
}
