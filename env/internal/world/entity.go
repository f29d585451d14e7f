package world

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Entity is one object. Its archetype says which components its parts are.
type Entity struct {
	Gone    bool          // destroyed, and kept only until the news has reached every sensor
	Charted bool          // and so subtracted from what sensors see
	Phase   kernel.Handle // the latest
	Lineage rng.Key       // from its post and its ancestry; the same for every seed
	Kicked  float64       // when its course last changed, s
	belief.Self

	Key        rng.Key // the root of its draws
	Handle     kernel.Handle
	Mind       int32  // in State.Minds, or scenarios.None
	Ordinal    uint16 // among the objects of its post, or the rounds of its launcher, from 1
	Round      bool   // launched, rather than placed; its Post is its launcher's
	Culprit    int16  // the side that last hit it
	Overheated bool
	Crippled   bool                  // it counts as a mission kill
	Plant      int32                 // in State.Plants
	Estate     int32                 // in State.Estates, from 1
	Members    int32                 // of a cohort; zero for a single object
	Commander  int16                 // the post that it answers to, or scenarios.None
	Overruns   uint8                 // of a shared budget, by its subordinates, since its seat was last charged
	Events     uint32                // scheduled so far
	Sent       [NoteTopic + 1]uint32 // by topic; the last counts all of a campaign's

	Verdicts [scenarios.MaxSides]float32 // the log score of each side's latest declaration of it

	Cracked      [scenarios.MaxComponents]uint8 // of its working units, unknown to it
	Misalignment float32                        // of its sensors, rad
	Facing       vec.V
	Value        float64 // what is left of it
	Absorbed     float64 // kg, of what has hit it
	CrossSection float64 // m²
	HullArea     float64 // m²

	// An event whose time no longer matches these has been superseded.
	ThermalDue, FuzeDue float64
	FuzeUntil           float64
}

// Tag identifies an entity in records, even after it is gone. The zero Tag is nothing.
type Tag struct {
	Lineage               rng.Key
	Side, Archetype, Post int16
	Ordinal               uint16
	Round                 bool
}

// Tag returns the entity's tag.
func (e *Entity) Tag() Tag { return Tag{e.Lineage, e.Side, e.Archetype, e.Post, e.Ordinal, e.Round} }

// Origin says who a new entity is.
type Origin struct {
	Tag
	Arc    orbit.Arc // with its epoch now
	Facing vec.V

	Commander int16
	Settled   bool // it needs an estate, whatever its archetype
}

// Spawn creates an entity at its resting temperature, with full stores, and starts its clocks.
// The pool has room for every entity that an episode can hold, so no other entity moves.
func (w *World) Spawn(o *Origin) *Entity {
	a := &w.Archetypes[o.Archetype]
	handle, e := w.Entities.New()
	e.Handle, e.Lineage, e.Key, e.Ordinal, e.Round = handle, o.Lineage, w.Key.With(o.Lineage), o.Ordinal, o.Round
	e.Side, e.Archetype, e.Post, e.Culprit, e.Mind, e.Kicked = o.Side, o.Archetype, o.Post, o.Side, scenarios.None, math.Inf(-1)
	e.Arc, e.Facing, e.Mass, e.Energy = o.Arc, o.Facing, a.Stowed.Mass, belief.Store{Value: a.Energy, Since: w.Now}
	if a.Powered || a.Gazes && !e.Round {
		e.Plant = claim(&w.Plants, &w.IdlePlants)
	}
	if e.Commander = o.Commander; a.Settled || o.Settled || w.Room > 0 && a.Controller != nil && a.Fuze == scenarios.None {
		e.Estate = 1 + claim(&w.Estates, &w.IdleEstates)
		estate := w.EstateOf(e)
		estate.Hold, estate.Served = a.Holds, grid.Whole.Health
		w.Stir(e)
	}
	if a.Lifetime > 0 {
		w.Schedule(w.Now+a.Lifetime, Dispersal, e, 0)
	}
	w.Temper(e, a.Temperature)
	r := w.Roll(e, Building, 0)
	e.CrossSection, e.HullArea = a.CrossSection.Draw(r), a.Area.Draw(r)

	tally := &w.Tallies[e.Side]
	for i, c := range a.Components {
		units, rounds := c.Fresh()
		e.Parts[i].Working = int16(units)
		switch {
		case c.Launcher != nil:
			e.Parts[i].Rounds = int16(rounds)
			tally.Stowed += int32(rounds)
		case c.Engine != nil:
			e.Propellant = c.Engine.Propellant
		case c.Armour != nil:
			e.Armour = c.Armour.Mass
		case c.Debris != nil:
			w.startClock(Pelting, e, i, c.Debris.Period)
		case c.Fuze != nil:
			tally.Armed++
		case c.Sensor != nil && c.Sensor.Period > 0:
			w.startClock(Scan, e, i, c.Sensor.Period)
		case c.Radio != nil && c.Radio.Beacon > 0 && !e.Round && w.Placed(e).Decides():
			w.startClock(Beacon, e, i, c.Radio.Beacon)
		}
	}
	if a.Powered || a.Wears {
		w.Schedule(w.Now, Installation, e, 0)
	}
	_, emitting := w.Emitting(e)
	e.Load = physics.Radiated(emitting, a.Temperature)

	var first *Phase
	e.Phase, first = w.Phases.New()
	*first = Phase{Since: w.Now, Arc: e.Arc, Signature: w.Signature(e.CrossSection, emitting, a.Temperature)}
	if !e.Round {
		first.Since = math.Inf(-1) // it was there before the episode began
	}
	return e
}

// startClock schedules the first tick of a periodic component at a random point in its period.
func (w *World) startClock(kind kernel.Kind, e *Entity, part int, period float64) {
	w.Schedule(w.Now+period*e.Key.With(Phasing).With(rng.Key(part)).Float(), kind, e, part)
}

// PlantOf returns an entity's plant. That of one with none is shared, and must not be changed.
func (w *World) PlantOf(e *Entity) *belief.Plant { return &w.Plants[e.Plant] }

// Temper puts all of a new entity's nodes at one temperature, in K.
func (w *World) Temper(e *Entity, temperature float64) {
	network := &w.ArchetypeOf(e).Network
	for i := range network.Nodes {
		*w.PlantOf(e).HeatIn(&e.Self, i) = belief.Store{Value: network.Capacity[i] * temperature, Since: w.Now}
	}
}

// Emitting returns emissivity times area for each of an entity's nodes, and for all, in m².
func (w *World) Emitting(e *Entity) (heat.Values, float64) {
	return w.ArchetypeOf(e).Emitting(e.HullArea, e.Online)
}

// Educate gives an entity an empty belief.
func (w *World) Educate(e *Entity, size belief.Size) *belief.Belief {
	switch last := len(w.IdleMinds) - 1; {
	case last >= 0:
		e.Mind, w.IdleMinds = w.IdleMinds[last], w.IdleMinds[:last]
	case len(w.Minds) < cap(w.Minds): // an earlier episode's, with its memory
		e.Mind, w.Minds = int32(len(w.Minds)), w.Minds[:len(w.Minds)+1]
	default:
		e.Mind, w.Minds = int32(len(w.Minds)), append(w.Minds, belief.Belief{})
	}
	b := &w.Minds[e.Mind]
	b.Reset(size)
	return b
}

// Inherit gives a new entity with a controller a belief, and the terms and the posture of the one that it came from.
func (w *World) Inherit(e, from *Entity) {
	if w.ArchetypeOf(e).Controller != nil && from.Mind != scenarios.None {
		w.Educate(e, belief.Size{}).Mandate = w.Minds[from.Mind].Mandate
		w.EstateOf(e).Posture = w.EstateOf(from).Posture
	}
}

// Vanish ends an entity whose contents have been booked out of the ledger. Its image lasts until
// light has carried the news to every sensor.
func (w *World) Vanish(e *Entity) {
	e.Gone = true
	w.NewPhase(e)
	if w.ArchetypeOf(e).Fuze != scenarios.None {
		w.Tallies[e.Side].Armed--
	}
	if e.Mind != scenarios.None {
		w.IdleMinds, e.Mind = append(w.IdleMinds, e.Mind), scenarios.None
	}
	w.Changed = true
	w.Schedule(w.Now+w.Horizon, Forget, e, 0)
}

// Release frees an entity that nobody can still see.
func (w *World) Release(e *Entity) {
	w.freePhases(e.Phase)
	if e.Plant != 0 {
		w.IdlePlants = append(w.IdlePlants, e.Plant)
	}
	if e.Estate != 0 {
		w.IdleEstates = append(w.IdleEstates, e.Estate-1)
	}
	w.Entities.Free(e.Handle)
}
