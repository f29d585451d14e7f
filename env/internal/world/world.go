// Package world is the truth: the fixed [Model], the flat [State], and the few operations on them
// that every system shares. The systems themselves are its sibling packages.
package world

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// World is one episode of a scenario.
type World struct {
	State
	*Model
	*Scratch
	Sink Sink // nil unless someone is watching
}

// Model is what a scenario fixes. It is read-only, so worlds share it.
type Model struct {
	*scenarios.Scenario
	Knowledge   []*belief.Model                          // by side
	Controllers [scenarios.MaxSides][]control.Controller // by side and archetype
	Horizon     float64                                  // s: no sensor sees light older than this
	Plumes      []scenarios.Signature                    // by archetype
	Opaque      []int                                    // the posts that block light
	Sites       []int                                    // by post: its place in the chart
	Lineages    []rng.Key                                // by post

	Deciders int  // the most that are placed
	Warners  bool // some entity can notice an active sensor
}

// State is all that changes. Its slices hold no pointers, but for the beliefs, whose own slices hold none.
type State struct {
	Core
	Queue      kernel.Queue
	Entities   kernel.Pool[Entity]
	Phases     kernel.Pool[Phase]
	Letters    kernel.Pool[Letter]
	Deliveries kernel.Pool[Delivery]
	Sightings  kernel.Pool[Sighting]
	Pulses     kernel.Pool[Pulse]
	Plants     []belief.Plant  // the first is shared by the entities that have none
	Posts      []kernel.Handle // each placed entity; the last, where a post has several
	Chart      []belief.Site
	Minds      []belief.Belief
	IdleMinds  []int32
	IdlePlants []int32

	// These are empty outside a campaign.
	Parcels     kernel.Pool[Parcel]
	Estates     []Estate
	IdleEstates []int32
	Staffs      []belief.Staff
	Realms      []Realm // by side
}

// Core is the part of the state that has a fixed size.
type Core struct {
	Now     float64   // s
	Key     rng.Key   // the root of every draw
	Event   rng.Key   // the one being handled
	Cause   rng.Key   // the one that scheduled it
	Datum   orbit.Arc // the starting orbit of the first object placed
	Ledger  Ledger
	Tallies [scenarios.MaxSides]Tally
	Loss    [scenarios.MaxSides]float64 // each side's chance of losing a message
	Changed bool                        // a tally has changed since the endings were checked
}

// Scratch is working memory that carries nothing from one event to the next, so the worlds that
// one goroutine steps can share it.
type Scratch struct {
	Dice       rng.Dice
	Tracker    belief.Tracker
	Viewpoint  belief.View
	Order      control.Order
	Detections []belief.Detection
	Origins    []Tag // the truth behind each detection, for the sink alone
	Unit       control.Unit
	Cues       []track.Estimate
	Grid       grid.Solver
	Defences   []Defence
}

// Defence is a guard or a screen, and how far off it sees an attacker, in m.
type Defence struct {
	*Entity
	Sight float64
}

// NewScratch returns working memory with room for a typical look.
func NewScratch() *Scratch {
	const detections = 64
	s := &Scratch{Detections: make([]belief.Detection, 0, detections), Origins: make([]Tag, 0, detections), Cues: make([]track.Estimate, 0, detections)}
	s.Defences = make([]Defence, 0, detections)
	s.Tracker.Reserve(detections)
	return s
}

// Plausible checks, in a state from outside, what keeps the event loop and the histories finite.
func (w *World) Plausible() bool {
	ok := w.Now >= 0 && w.Now <= w.Duration && len(w.Posts) == len(w.Scenario.Entities) &&
		w.Entities.Sound() && w.Phases.Sound() && w.Letters.Sound() && w.Deliveries.Sound() && w.Sightings.Sound() && w.Pulses.Sound() && w.Parcels.Sound()
	for i := 0; ok && i < len(w.Queue); i++ {
		ok = w.Queue[i].Time >= w.Now
	}
	for i := 0; ok && i < len(w.Phases.Items); i++ {
		p := &w.Phases.Items[i]
		if ok = int(p.Previous.Index) < len(w.Phases.Items); ok && w.Phases.Get(p.Previous) != nil {
			ok = w.Phases.Get(p.Previous).Since < p.Since
		}
	}
	for i := 0; ok && i < len(w.Entities.Items); i++ {
		e := &w.Entities.Items[i]
		ok = e.Members <= scenarios.MaxSalvo || !e.Round && int(e.Post) < len(w.Scenario.Entities) && e.Post >= 0 && w.Placed(e).Cohort != nil
	}
	return ok
}

// Alive returns an entity, or nil if it is gone.
func (w *World) Alive(h kernel.Handle) *Entity {
	if e := w.Entities.Get(h); e != nil && !e.Gone {
		return e
	}
	return nil
}

// IsBattery reports whether an entity throws its rounds when a raid is called.
func (w *World) IsBattery(e *Entity) bool {
	_, is := w.Controllers[e.Side][e.Archetype].(*control.Battery)
	return is
}

// Placed returns the scenario's entry for an entity's post.
func (w *World) Placed(e *Entity) *scenarios.Entity { return &w.Scenario.Entities[e.Post] }

// ArchetypeOf returns an entity's archetype.
func (w *World) ArchetypeOf(e *Entity) *scenarios.Archetype { return &w.Archetypes[e.Archetype] }

// Decider returns the entity at a post, or nil if it cannot decide.
func (w *World) Decider(post int) *Entity {
	if e := w.Entities.Get(w.Posts[post]); w.Thinks(e) {
		return e
	}
	return nil
}

// Thinks reports whether an entity can decide: it exists, has a belief, and has not lost its computers.
func (w *World) Thinks(e *Entity) bool {
	if e == nil || e.Gone || e.Mind == scenarios.None {
		return false
	}
	computer := w.ArchetypeOf(e).Computer
	return computer == scenarios.None || e.Works(computer)
}

// View returns what an entity that thinks knows now. It lasts until the next call.
func (w *World) View(e *Entity) *belief.View {
	w.ViewInto(&w.Viewpoint, e)
	return &w.Viewpoint
}

// ViewInto is View into the caller's memory.
func (w *World) ViewInto(v *belief.View, e *Entity) {
	v.Point(&w.Minds[e.Mind], w.Knowledge[e.Side], &e.Self, w.PlantOf(e), &w.EstateOf(e).Estate, w.StaffOf(e), w.Chart, w.Now)
}
