package scenarios

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/physics"
)

// maxSeats bounds the seats of a side, and the subordinates of a superior: each hears from all the others.
const maxSeats = 64

func (r *resolver) scenario() {
	r.require(r.Duration/r.Interval <= MaxSteps, &r.Interval, "more than %g decisions in an episode", MaxSteps)
	r.require(len(r.Sides) <= MaxSides, &r.Sides, "more than %d sides", MaxSides)
	r.require(len(r.Policies) <= math.MaxInt8, &r.Policies, "more than %d policies", math.MaxInt8)
	r.require(len(r.Endings) <= math.MaxInt8, &r.Endings, "more than %d endings", math.MaxInt8)
	r.require(len(r.Entities) <= MaxEntities, &r.Entities, "more than %d entities", MaxEntities)

	archetypes, sides, policies, posts := r.ArchetypeNames(), r.SideNames(), r.PolicyNames(), r.EntityNames()
	for i := range r.Entities {
		e := &r.Entities[i]
		archetype := r.find(archetypes, &e.ArchetypeID)
		e.Side, e.Policy = r.find(sides, &e.SideID), r.optional(policies, &e.PolicyID)
		if r.err != nil {
			return
		}
		e.Archetype = &r.Archetypes[archetype]
		r.role(i)
		r.placement(i, posts)
	}
	for i := range r.Entities {
		r.links(i, posts)
		r.command(i, posts)
	}
	r.fields(posts)
	for i := 0; i < len(r.Sides) && r.err == nil; i++ {
		side := &r.Sides[i]
		if r.side(side, archetypes); side.Networks != nil {
			r.networks(i, posts)
		}
		if side.Polity != nil && r.err == nil {
			r.polity(i, posts)
		}
	}
	makes := slices.ContainsFunc(r.Entities, func(e Entity) bool {
		return e.Settled || e.Cohort != nil
	})
	r.require(!makes && r.Room == 0 || r.Room >= r.placed(), &r.Room,
		"a campaign needs room: the most objects at once, which is at least the %d that are placed", r.placed())
	for i := range r.Endings {
		r.require(r.Endings[i].ID != TimeLimit, &r.Endings[i].ID, "%s is the name of running out of time; choose another", TimeLimit)
	}
	r.require(len(r.Sides) > 0 && len(r.Sides[0].Seats) > 0, &r.Sides, "the first side needs an entity with seat: true")
	r.require(r.MostEntities() <= MaxEntities, &r.Entities, "more than %d entities, counting rounds", MaxEntities)
}

// Most returns the greatest number of objects that the entity can stand for.
func (e *Entity) Most() float64 {
	if e.Count == nil {
		return 1
	}
	_, most := e.Count.Bounds()
	return math.Round(most)
}

// MostEntities returns how many objects an episode can ever hold, rounds included.
func (s *Scenario) MostEntities() (n float64) {
	if s.Room > 0 {
		return float64(s.Room)
	}
	for i := range s.Entities {
		n += s.Entities[i].Most() * s.Entities[i].Archetype.Stowed.Entities
	}
	return n
}

// placed returns the most objects that an episode starts with, the hosts that they lie on included.
func (s *Scenario) placed() (n int) {
	for i := range s.Entities {
		n += int(s.Entities[i].Most()) * (1 + min(1, len(s.Entities[i].At.AmongIDs)))
	}
	return n
}

func (r *resolver) role(post int) {
	e := &r.Entities[post]
	side := &r.Sides[e.Side]
	r.require(e.Count == nil || !e.Seat && !e.Charted && e.SuperiorID == "", &e.Count,
		"an entity with a count cannot be a seat, be charted or have a superior")
	r.require(e.Policy == None || e.Decides(), &e.PolicyID, "only a seat or an entity with a controller can hold a policy")
	r.require(e.Count == nil || !e.Archetype.Opaque, &e.Count, "an opaque entity cannot have a count")
	r.require(e.Cued == nil || !e.Charted, &e.Cued, "a charted entity is never a track, so it cannot be cued")
	r.require(e.Archetype.Demand() == nil || e.Charted && len(e.ReportsToIDs) > 0, &e.ID,
		"%s asks for power, so it must be charted, and have reports_to: those whom it asks", e.ID)
	if t := e.Starts.Temperature; t != nil {
		_, hottest := t.Bounds()
		r.require(hottest < e.Archetype.MaxTemperature, &e.Starts.Temperature, "it must start below its max_temperature, %g K", e.Archetype.MaxTemperature)
	}
	if !e.Seat {
		r.require(e.Baseline == nil, &e.Baseline, "only a seat has a baseline")
		return
	}
	side.Seats = append(side.Seats, post)
	if e.Baseline == nil {
		e.Baseline = side.Baseline
	}
	r.require(e.Baseline != nil, &e.Seat, "a seat needs a baseline, here or on its side")
	r.require(e.Policy != None, &e.Seat, "a seat needs a policy; without one it may do nothing")
	r.require(e.Archetype.Controller == nil, &e.Seat, "%s has a controller, so it cannot be a seat", e.ArchetypeID)
	r.require(len(side.Seats) <= maxSeats, &e.Seat, "more than %d seats on one side", maxSeats)
}

func (r *resolver) placement(post int, posts Names) {
	at := &r.Entities[post].At
	earlier := func(id *string) int {
		i := r.optional(posts, id)
		r.require(i == None || i < post && r.Entities[i].Count == nil, id, "%s must be listed earlier, and without a count", *id)
		return i
	}
	at.Near = earlier(&at.NearID)
	given := slices.DeleteFunc([]bool{at.Orbit != nil, at.NearID != "", at.Body != "", at.AmongIDs != nil}, func(given bool) bool { return !given })
	r.require(len(given) == 1, at, "give either an orbit, the entity that this one is near, a body, or the fields that it is among")
	r.require(at.Facing == nil || *at.Facing != [3]float64{}, &at.Facing, "facing must be a direction, not zero")
	if o := at.Orbit; o != nil {
		axis, _ := o.SemiMajorAxis.Bounds()
		_, eccentricity := o.Eccentricity.Bounds()
		periapsis := axis * (1 - eccentricity)
		r.require(periapsis > r.Surface, &o.SemiMajorAxis, "this orbit passes inside the central body")
		r.require(r.Mu*(1+eccentricity)/periapsis < physics.NewtonianLimit*physics.NewtonianLimit, &o.SemiMajorAxis,
			"this orbit is faster than 0.01 c, the limit of Newtonian motion")
	}
	if c := at.Course; c != nil {
		r.require(c.TowardID != "", &c.TowardID, "a course needs an entity to head toward")
		c.Toward = earlier(&c.TowardID)
	}
}

func (r *resolver) links(post int, posts Names) {
	e := &r.Entities[post]
	link := func(id *string) int {
		i := r.find(posts, id)
		if i == None {
			return None
		}
		other := &r.Entities[i]
		r.require(i != post && other.Side == e.Side && other.Decides() && other.Count == nil, id,
			"%s must be another seat or controlled entity of the same side, without a count", *id)
		r.require(e.Archetype.Radio != None && other.Archetype.Radio != None, id, "%s and %s each need a radio", e.ID, *id)
		return i
	}
	for i := range e.ReportsToIDs {
		e.ReportsTo = append(e.ReportsTo, link(&e.ReportsToIDs[i]))
	}
	for i := range e.SharesWithIDs {
		e.SharesWith = append(e.SharesWith, link(&e.SharesWithIDs[i]))
	}
	if len(e.SharesWith) > 0 && r.err == nil {
		r.require(e.Decides() && e.Archetype.Components[e.Archetype.Radio].Radio.Beacon > 0, &e.SharesWithIDs,
			"tracks go out with the beacon of a seat or a controlled entity, and %s has none", e.ID)
	}
	if e.Superior = None; e.SuperiorID != "" {
		r.require(e.Decides(), &e.SuperiorID, "only a seat or an entity with a controller can have a superior")
		if e.Superior = link(&e.SuperiorID); e.Superior != None {
			superior := &r.Entities[e.Superior]
			r.acquaint(post, e.Superior)
			if r.require(len(superior.Subordinates) < maxSeats, &e.SuperiorID, "%s has more than %d subordinates", superior.ID, maxSeats) {
				for _, fellow := range superior.Subordinates {
					r.acquaint(post, fellow)
				}
				superior.Subordinates = append(superior.Subordinates, post)
			}
		}
	}
}

func (r *resolver) acquaint(a, b int) {
	if first, second := &r.Entities[a], &r.Entities[b]; a != b && !slices.Contains(first.Peers, b) {
		first.Peers, second.Peers = append(first.Peers, b), append(second.Peers, a)
	}
}

func (r *resolver) side(s *Side, archetypes Names) {
	if r.err != nil {
		return
	}
	for _, a := range s.Seats {
		for _, b := range s.Seats {
			r.acquaint(a, b)
		}
	}
	if len(s.Seats) > 0 {
		r.require(len(s.Observation) > 0 && len(s.Actions) > 0 && s.Score != nil, &s.ID,
			"%s has seats, so it needs an observation, actions and a score", s.ID)
	}
	for i, block := range s.Observation {
		repeated := slices.ContainsFunc(s.Observation[:i], func(earlier config.Entry) bool { return earlier.Name == block.Name })
		r.require(!repeated, &s.Observation[i], "the block %s is listed twice", block.Name)
	}
	if t := s.Tracking; t != nil {
		r.require(len(t.Classes) >= 1 && len(t.Classes) <= MaxClasses, &t.Classes, "tracking needs from 1 to %d classes", MaxClasses)
		for i := range t.Classes {
			if a := r.find(archetypes, &t.Classes[i].ID); a != None {
				t.Classes[i].Archetype = &r.Archetypes[a]
			}
		}
		r.require(t.Manoeuvres == nil || t.Lateness == 0, &t.Lateness, "tracks with manoeuvres cannot replay late reports; leave out max_lateness")
		if a := t.Appraisal; a != nil {
			r.require(a.Fine < a.Coarse, &a.Fine, "fine must be less than coarse")
			r.require(a.Every <= r.Duration && r.Duration/a.Every <= MaxSteps, &a.Every, "an episode needs from 1 to %g appraisals", MaxSteps)
		}
		if sectors := t.Sectors; sectors != nil {
			var err error
			sectors.Around, err = r.Site(sectors.AroundID)
			r.require(err == nil, &sectors.AroundID, "%v", err)
			r.require(sectors.Count() <= MaxSectors, &sectors.Rows, "more than %d sectors", MaxSectors)
		}
	}
}
