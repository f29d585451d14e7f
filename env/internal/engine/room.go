package engine

import (
	"math"
	"slices"
	"unsafe"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// room is what a world's pools are sized for. Entities and plants can never exceed theirs. The rest are
// forecasts: a pool that outgrows one allocates once, and keeps the memory for later episodes.
type room struct {
	entities, plants, deciders, guided, events, phases, letters, deliveries, sightings, pulses int
	minds                                                                                      []belief.Size // by post
}

func (r *room) plan(s *scenarios.Scenario) {
	r.entities = int(s.MostEntities())
	busy, jobs := r.plants, 0 // a powered entity changes often, and leaves superseded events behind it
	if slices.ContainsFunc(s.Entities, func(e scenarios.Entity) bool { return e.Archetype.Demand() != nil }) {
		jobs = len(s.Charted())
	}
	for i := range s.Entities {
		e := &s.Entities[i]
		size := belief.Size{Peers: len(e.Peers), Shots: e.Archetype.Rounds() * (1 + len(e.Peers)), Jobs: jobs, Sources: 8}
		if beams := slices.ContainsFunc(s.Sides[e.Side].Seats, func(post int) bool { return s.Entities[post].Archetype.Beam != scenarios.None }); beams {
			size.Shots = belief.MaxShots
		}
		if e.Seat && !e.Archetype.Powered {
			r.plants++
		}
		if e.Archetype.Beam != scenarios.None || e.Seat && slices.ContainsFunc(s.Archetypes, func(a scenarios.Archetype) bool { return a.Warner != scenarios.None }) {
			r.pulses += 8
		}
		if t := s.Sides[e.Side].Tracking; t != nil {
			size.Slots, size.Sectors = t.Slots, t.Sectors.Count()
			if t.Manoeuvres != nil {
				size.Modes = t.Slots
			}
			if t.Lateness > 0 {
				size.Depth = t.Replay
			}
		}
		if e.Decides() {
			r.deciders += int(e.Most())
		}
		r.minds = append(r.minds, size)
		r.planMail(s, e, size.Slots)
	}
	r.letters++
	r.plants++
	r.events, r.phases = 2*r.entities+r.deliveries+r.pulses+16*busy, 3*r.entities/2+8*busy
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
		if sensor := c.Sensor; sensor != nil {
			// A report is copied when it is passed on.
			period := sensor.Period
			if period == 0 && e.Seat {
				period = s.Interval
			}
			r.sightings += send(1, period, sensor.Latency, e.ReportsTo) * 2 * (slots + 2 + int(sensor.Derived.FalseAlarms))
		} else if c.Beam != nil {
			send(1, s.Interval, 0, e.Peers)
		} else if c.Receiver != nil && c.Receiver.Demand != nil {
			send(3, s.Interval, 0, e.ReportsTo)
		} else if c.Radio != nil {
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
	w.Chart, w.Minds, w.IdleMinds = w.Chart[:0], slices.Grow(w.Minds[:0], r.deciders+r.guided), slices.Grow(w.IdleMinds[:0], r.guided+1)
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
		sizeOf[world.Pulse](r.pulses) + sizeOf[belief.Plant](r.plants) + r.guided*mindSize(command.RoundMind)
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
