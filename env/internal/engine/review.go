package engine

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/census"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/council"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/habitat"
	"github.com/solarwar/solarwar/env/internal/industry"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/ephemeris"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

// befallEstate handles an event that only an entity of a campaign has, and reports false for any other.
func befallEstate(w *world.World, e *world.Entity, kind kernel.Kind, part int) bool {
	switch estate := w.EstateOf(e); kind {
	case world.Review:
		estate.Stirred = false
		review(w, e)
	case world.Completion:
		if estate.Work.Due == w.Now {
			industry.Complete(w, e)
		}
	case world.Suffocation:
		if estate.Life.Due == w.Now {
			habitat.Fail(w, e)
		}
	case world.Theft:
		if w.Realms[e.Side].TheftDue[part] == w.Now {
			council.Steal(w, e, part)
		}
	case world.Takeover:
		council.Capture(w, e, world.Tag{})
	case world.Transmission:
		messaging.Transmit(w, e)
	case world.Dispersal:
		damage.Scatter(w, e)
	case world.Orbiting:
		followMoon(w, e)
	default:
		return false
	}
	return true
}

// review brings all that depends on an entity's condition up to date, and tells its commander.
func review(w *world.World, e *world.Entity) {
	a := w.ArchetypeOf(e)
	if industry.Stifled(w, e) || a.Cover != scenarios.None && !e.Works(a.Cover) || e.Overheated && w.EstateOf(e).Anchored {
		w.Note(world.Stifled, e, world.Tag{}, 0)
		damage.Scatter(w, e)
		return
	}
	if _, reactive := w.Controllers[e.Side][e.Archetype].(control.Reactive); reactive && w.Thinks(e) {
		if command.React(w, e); e.Gone {
			return
		}
	}
	if industry.Review(w, e); a.Habitat != scenarios.None {
		habitat.Review(w, e)
	}
	if !e.Round && w.Sides[e.Side].Networks.Node(int(e.Post)) != scenarios.None {
		network.Touch(w, int(e.Side), w.Now)
	}
	if w.Now > 0 {
		council.Report(w, e, false)
	}
}

// followMoon puts an entity, and its entry in the chart, on the chord of the Moon's next day about the Earth.
func followMoon(w *world.World, e *world.Entity) {
	const day = 86400
	date := ephemeris.Later(w.Date, w.Now)
	earth, offset := ephemeris.Arc(ephemeris.Moon, date), ephemeris.Lunar(date)
	e.Arc = orbit.Arc{Epoch: w.Now, R: earth.R.Add(offset), V: earth.V.Plus(1.0/day, ephemeris.Lunar(date+1).Sub(offset))}
	w.Chart[w.Sites[e.Post]].Arc, w.Chart[w.Sites[e.Post]].Latest = e.Arc, e.Arc
	w.NewPhase(e)
	w.Schedule(w.Now+day, world.Orbiting, e, 0)
}

// establish starts the networks, polities and census of a campaign, once all its entities are placed.
func establish(w *world.World) {
	for _, e := range w.Entities.All() {
		w.Realms[e.Side].People += w.EstateOf(e).Hold.People
		if house := w.HouseOf(e); house != nil && w.ArchetypeOf(e).Becomes != nil {
			house.Founders++
		}
		if w.ArchetypeOf(e).Habitat != scenarios.None {
			habitat.Review(w, e)
		}
	}
	for side := range w.Realms {
		if w.Sides[side].Polity != nil {
			council.Start(w, side)
		}
		if w.Sides[side].Networks != nil {
			network.Start(w, side)
		}
	}
	census.Take(w)
}

// lodge returns the field and the host of one of the objects that a post places among fields.
// The fields are dealt out in an order that is drawn for the post.
func lodge(w *world.World, placed *scenarios.Entity, tag world.Tag) (field belief.Field, host int) {
	var dealt [scenarios.MaxFields]int
	fields := dealt[:copy(dealt[:], placed.At.Among)]
	w.Dice.At(w.Key.With(w.Lineages[tag.Post]).With(world.Placing)).Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
	field = belief.Field(fields[int(tag.Ordinal-1)%len(fields)] + 1)
	members := field.In(w.Scenario).Members
	host = w.Key.With(tag.Lineage).With(world.Splitting).Below(members)
	for tries := 0; w.HostsOf(field).Taken>>host&1 != 0 && tries < members; tries++ {
		host = (host + 1) % members
	}
	return field, host
}
