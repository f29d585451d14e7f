package world

import (
	"math"

	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Phase is a stretch of an entity's past over which it coasted and glowed steadily. An entity keeps
// the phases whose light may still be on its way to a sensor.
type Phase struct {
	Since     float64 // s
	Previous  kernel.Handle
	Arc       orbit.Arc
	Signature scenarios.Signature
}

// NewPhase starts a phase now, as a copy of the last with the entity's present orbit.
func (w *World) NewPhase(e *Entity) *Phase {
	p := w.Phases.Get(e.Phase)
	if math.Nextafter(p.Since, math.Inf(1)) < w.Now { // heat follows a change by one instant
		w.prune(p)
		last, previous := *p, e.Phase
		e.Phase, p = w.Phases.New()
		*p = last
		p.Since, p.Previous = w.Now, previous
	}
	p.Arc = e.Arc
	return p
}

// prune frees the phases that ended before the horizon.
func (w *World) prune(p *Phase) {
	for ; p != nil; p = w.Phases.Get(p.Previous) {
		if p.Since < w.Now-w.Horizon {
			w.freePhases(p.Previous)
			p.Previous = kernel.Handle{}
		}
	}
}

func (w *World) freePhases(h kernel.Handle) {
	for p := w.Phases.Get(h); p != nil; p = w.Phases.Get(h) {
		w.Phases.Free(h)
		h = p.Previous
	}
}

// Seen returns an entity as it appears now from a point: the phase that the arriving light left
// in, and its position and velocity then. The phase is nil if that light shows nothing.
func (w *World) Seen(e *Entity, from vec.V) (p *Phase, r, v vec.V) {
	for p = w.Phases.Get(e.Phase); p != nil; p = w.Phases.Get(p.Previous) {
		// Phases meet end to end, so any of them can tell whether its own start has been seen.
		var delay float64
		if delay, r, v = p.Arc.Retarded(w.Mu, w.Light, w.Now, from); w.Now-delay >= p.Since {
			if e.Gone && p == w.Phases.Get(e.Phase) {
				break // its last phase is its absence
			}
			return p, r, v
		}
	}
	return nil, r, v
}

// Coast brings an entity's orbit up to now, booking gravity's impulse and work. It must come
// before any change of the entity's mass or velocity. It also shortens the arcs that are next solved
// for, but only the entity's own doings may call it, or its rounding would tell of others'.
func (w *World) Coast(e *Entity) {
	if e.Arc.Epoch == w.Now {
		return
	}
	before := e.Arc
	if e.Arc = before.Moved(w.Mu, w.Now); w.ArchetypeOf(e).Natural {
		return
	}
	w.Ledger.Impulse = w.Ledger.Impulse.Plus(e.Mass, e.Arc.V.Sub(before.V))
	w.Ledger.Work += e.Mass * w.Mu * (1/e.Arc.R.Norm() - 1/before.R.Norm())
}

// Kick changes the velocity of an entity that has coasted up to now. The host of one that is anchored takes the impulse instead.
func (w *World) Kick(e *Entity, deltaV vec.V) {
	if w.EstateOf(e).Anchored {
		w.Ledger.Exported.Add(Balance{Momentum: deltaV.Scale(e.Mass), Energy: e.Mass * deltaV.Dot(e.Arc.V.Plus(0.5, deltaV))})
		return
	}
	e.Arc.V, e.Kicked = e.Arc.V.Add(deltaV), w.Now
	w.NewPhase(e)
	if w.ArchetypeOf(e).Radio != scenarios.None && w.Deliveries.Len() > 0 {
		// Messages will now meet it elsewhere. This takes no count of its events, which others' mail would then shift.
		w.Enqueue(kernel.Event{Time: w.Now, ID: e.Key, Kind: Retime, Subject: e.Handle})
	}
}
