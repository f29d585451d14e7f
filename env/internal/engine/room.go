package engine

import (
	"math"
	"slices"
	"unsafe"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/scenarios"
)

// room is what a world's pools are sized for. Entities and plants can never exceed theirs. The rest are
// forecasts: a pool that outgrows one allocates once, and keeps the memory for later episodes.
type room struct {
	entities, plants, deciders, guided, events, phases, letters, deliveries, sightings, pulses int
	estates, staffs, parcels, realms                                                           int
	minds                                                                                      []belief.Size // by post
}

func (r *room) plan(s *scenarios.Scenario) {
	r.entities, r.minds = int(s.MostEntities()), make([]belief.Size, len(s.Entities))
	busy := r.plants // a powered entity changes often, and leaves superseded events behind it
	has := func(test func(*scenarios.Archetype) bool) bool {
		return slices.ContainsFunc(s.Entities, func(e scenarios.Entity) bool { return test(e.Archetype) })
	}
	shared := belief.Size{}
	if has(func(a *scenarios.Archetype) bool { return a.Demand() != nil }) {
		shared.Jobs = len(s.Charted())
	}
	if has(func(a *scenarios.Archetype) bool { return a.Beam != scenarios.None }) {
		shared.Shots = belief.MaxShots
	}
	for post := range s.Entities {
		e := &s.Entities[post]
		r.planMind(s, post, shared)
		r.planMail(s, e, r.minds[post].Slots)
		if e.Decides() {
			r.deciders += int(e.Most())
		}
		if e.Archetype.Gazes && !e.Archetype.Powered {
			r.plants += int(e.Most())
		}
		if e.Archetype.Beam != scenarios.None || e.Archetype.Gazes {
			r.pulses += 4
		}
	}
	r.letters, r.plants = r.letters+1, r.plants+1
	r.events, r.phases = 7*r.entities/4+r.deliveries+r.pulses+8*busy, 5*r.entities/3+8*busy
	if s.Room > 0 {
		r.planCampaign(s)
	}
}

// planCampaign allows for any object to be one that was made, with a plant, an estate and a belief.
func (r *room) planCampaign(s *scenarios.Scenario) {
	n := s.Room
	r.plants, r.estates, r.realms = n+1, n, len(s.Sides)
	r.events, r.phases, r.deliveries, r.sightings, r.pulses = 6*n, 4*n, 2*n, 2*n, n/4
	r.letters, r.parcels = n/2, n/2
}

// planMind sizes the belief at a post, and counts its sensors among the sources of all who hear them.
func (r *room) planMind(s *scenarios.Scenario, post int, shared belief.Size) {
	e, size := &s.Entities[post], &r.minds[post]
	size.Peers, size.Jobs, size.Shots = len(e.Peers), shared.Jobs, max(shared.Shots, e.Archetype.Rounds()*(1+len(e.Peers)))
	if t := s.Sides[e.Side].Tracking; t != nil {
		size.Slots, size.Sectors = t.Slots, t.Sectors.Count()
		if t.Manoeuvres != nil {
			size.Modes = t.Slots
		}
		if t.Lateness > 0 {
			size.Depth = t.Replay
		}
	}
	if e.Seat && s.Sides[e.Side].Polity != nil {
		r.staffs++
	}
	if e.Commander != scenarios.None { // it knows only its target
		*size = belief.Size{Slots: min(1, size.Slots), Modes: min(1, size.Modes)}
		if e.Archetype.Beam != scenarios.None {
			size.Shots = shared.Shots
		}
	}
	for _, c := range e.Archetype.Components {
		if c.Sensor != nil {
			if size.Sources++; e.Commander != scenarios.None {
				r.minds[e.Commander].Sources++
			}
			for _, hearer := range e.ReportsTo {
				r.minds[hearer].Sources += int(e.Most())
			}
		}
	}
}

// planMail makes room for the letters that an entity's periodic components keep in flight.
func (r *room) planMail(s *scenarios.Scenario, e *scenarios.Entity, slots int) {
	send := func(each int, period, latency float64, to []int) (letters int) {
		if period == 0 || latency == 0 && len(to) == 0 {
			return 0
		}
		farthest := 0.0
		for _, post := range to {
			farthest = max(farthest, s.Span(e, &s.Entities[post]))
		}
		letters = each * int(e.Most()*math.Ceil(min(s.Duration, latency+farthest/s.Light)/period))
		r.letters, r.deliveries = r.letters+letters, r.deliveries+letters*max(1, len(to))
		return letters
	}
	for _, c := range e.Archetype.Components {
		switch sensor := c.Sensor; {
		case sensor != nil:
			period, inView := sensor.Period, slots
			if period == 0 && e.Seat {
				period, inView = s.Interval, 0
			}
			// A report is copied when it is passed on.
			r.sightings += send(1, period, sensor.Latency, e.ReportsTo) * 2 * (inView + 2 + int(sensor.Derived.FalseAlarms))
		case c.Beam != nil:
			send(1, s.Interval, 0, e.Peers)
		case c.Receiver != nil && c.Receiver.Demand != nil:
			send(3, s.Interval, 0, e.ReportsTo)
		case c.Radio != nil:
			send(1, c.Radio.Beacon, 0, e.Peers)
			send(slots, c.Radio.Beacon, 0, e.SharesWith)
		}
	}
}

// Reserve empties a world, and makes the room that an episode should need.
func (m *Model) Reserve(w *world.World) {
	r := &m.room
	w.Queue = slices.Grow(w.Queue[:0], r.events)
	w.Entities.Reset(r.entities)
	w.Phases.Reset(r.phases)
	w.Letters.Reset(r.letters)
	w.Deliveries.Reset(r.deliveries)
	w.Sightings.Reset(r.sightings)
	w.Pulses.Reset(r.pulses)
	w.Plants = append(slices.Grow(w.Plants[:0], r.plants), belief.Plant{})
	w.Posts = slices.Grow(w.Posts[:0], len(r.minds))[:len(r.minds)]
	clear(w.Posts)
	w.Chart, w.Minds, w.IdleMinds = w.Chart[:0], slices.Grow(w.Minds[:0], r.deciders+r.guided+r.estates), slices.Grow(w.IdleMinds[:0], r.guided+r.estates+1)
	w.Staffs = slices.Grow(w.Staffs[:0], r.staffs)
	w.Parcels.Reset(r.parcels)
	w.Estates, w.IdleEstates, w.IdlePlants = slices.Grow(w.Estates[:0], r.estates), slices.Grow(w.IdleEstates[:0], r.estates), slices.Grow(w.IdlePlants[:0], r.plants-1)
	w.Realms = reuse.Zeroed(w.Realms, r.realms)
}

// reserveMinds sizes the beliefs that guided rounds will need, so that a launch allocates nothing.
func (m *Model) reserveMinds(w *world.World) {
	spare := w.Minds[len(w.Minds):][:m.room.guided]
	for i := range spare {
		if cap(spare[i].Tracks) == 0 {
			spare[i].Reset(command.RoundMind)
		}
	}
}

// WorldSize estimates the memory that one world takes, in bytes.
func (m *Model) WorldSize() int {
	r := &m.room
	size := sizeOf[world.World](1) + sizeOf[world.Entity](r.entities) + sizeOf[kernel.Event](r.events) + sizeOf[world.Phase](r.phases) +
		sizeOf[world.Letter](r.letters) + sizeOf[world.Delivery](r.deliveries) + sizeOf[world.Sighting](r.sightings) +
		sizeOf[world.Pulse](r.pulses) + sizeOf[belief.Plant](r.plants) + r.guided*mindSize(command.RoundMind) +
		sizeOf[world.Estate](r.estates) + sizeOf[belief.Staff](r.staffs) + sizeOf[belief.Belief](r.estates) + sizeOf[world.Parcel](r.parcels) + sizeOf[world.Realm](r.realms)
	for post, mind := range r.minds {
		if e := &m.Entities[post]; e.Decides() {
			size += int(e.Most()) * mindSize(mind)
		}
	}
	return size + size/16 // the allocator rounds up
}

func mindSize(s belief.Size) int {
	return sizeOf[belief.Belief](1) + sizeOf[belief.Peer](s.Peers) + sizeOf[belief.Track](s.Slots*(1+min(1, s.Depth))) +
		sizeOf[belief.Measurement](s.Slots*s.Depth) + sizeOf[belief.Manoeuvring](s.Modes) + sizeOf[belief.Sector](s.Sectors) + sizeOf[belief.Job](s.Jobs) + sizeOf[belief.Shot](min(s.Shots, belief.MaxShots))
}

func sizeOf[T any](n int) int {
	var zero T
	return n * int(unsafe.Sizeof(zero))
}
