package engine

import (
	"math"
	"math/rand/v2"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/cohort"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/thermal"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/ephemeris"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Build draws the start of an episode from a key, reusing the world's memory. It fails if the draws
// put something where the physics cannot hold it.
func (m *Model) Build(w *world.World, key rng.Key) error {
	w.Model, w.Core = &m.Model, world.Core{Key: key}
	m.Reserve(w)
	for side := range m.Sides {
		w.Loss[side] = m.Sides[side].LinkLoss.Draw(w.Dice.At(key.With(world.Posting).With(rng.Name(m.Sides[side].ID))))
	}
	for post := range m.Entities {
		placed := &m.Entities[post]
		lineage, count := rng.Name(placed.ID), 1
		if placed.Count != nil {
			count = int(math.Round(placed.Count.Draw(w.Dice.At(key.With(lineage)))))
		}
		for ordinal := 1; ordinal <= count; ordinal++ {
			err := m.place(w, placed, world.Tag{
				Lineage: lineage.With(rng.Key(ordinal)), Ordinal: uint16(ordinal),
				Side: int16(placed.Side), Archetype: int16(placed.Archetype.Index), Post: int16(post),
			})
			if err != nil {
				return err
			}
		}
	}
	m.reserveMinds(w)
	if m.brief(w); len(w.Realms) > 0 {
		establish(w)
	}
	return nil
}

const maxDraws = 64

func (m *Model) place(w *world.World, placed *scenarios.Entity, tag world.Tag) error {
	r := w.Dice.At(w.Key.With(tag.Lineage).With(world.Placing))
	origin, arrival := locate(w, &placed.At, r)
	// A rare impossible draw is drawn again, so that it cannot end a long run.
	for draws := 1; !(origin.Arc.V.Norm() < physics.NewtonianLimit && origin.Arc.R.Norm() > m.Surface); draws++ {
		if draws == maxDraws {
			return m.Places[&placed.At].Errorf("%d draws in a row leave %s with no course, inside the central body, or faster than 0.01 c", draws, placed.ID)
		}
		origin, arrival = locate(w, &placed.At, r)
	}
	origin.Tag, origin.Commander, origin.Settled = tag, int16(placed.Commander), placed.Settled || placed.At.Among != nil
	field, host := belief.Nowhere, 0
	if placed.At.Among != nil {
		field, host = lodge(w, placed, tag)
		origin.Arc = cohort.Orbit(w, field, host)
		r = w.Dice.At(w.Key.With(tag.Lineage).With(world.Placing))
	}
	value := placed.Value.Draw(r)

	e := w.Spawn(&origin)
	if len(w.Entities.Items) == 1 {
		w.Datum = e.Arc
	}
	w.Posts[e.Post], e.Value, e.Charted = e.Handle, value, placed.Charted
	w.Tallies[e.Side].Value += value
	for side := range m.Sides {
		if e.HiddenFrom(int16(side)) {
			w.Tallies[side].Hidden += value
		}
	}
	if e.Field = field; field != belief.Nowhere {
		cohort.Land(w, e, host)
	}
	if placed.Cohort != nil {
		e.Members = int32(placed.Cohort.Members)
	}
	start(w, e, &placed.Starts)
	if e.Charted {
		w.Chart = append(w.Chart, belief.Site{Arc: e.Arc, Latest: e.Arc, Value: value, Post: e.Post, Side: e.Side, Archetype: e.Archetype})
	}
	if placed.At.Body == ephemeris.Moon {
		followMoon(w, e)
	}
	if placed.At.Course != nil {
		combat.Arm(w, e, arrival)
	}
	if placed.Decides() {
		m.commission(w, e, placed)
	}
	return nil
}

// start draws the condition that an entity is found in.
func start(w *world.World, e *world.Entity, s *scenarios.Start) {
	r := w.Roll(e, world.Starting, 0)
	burnt := e.Propellant * (1 - s.Fuel.Draw(r))
	e.Mass, e.Propellant = e.Mass-burnt, e.Propellant-burnt
	e.Energy.Value *= s.Charge.Draw(r)
	damage.Reckon(w, e)
	if e.Misalignment = float32(s.Misalignment.Draw(r)); s.Temperature != nil {
		w.Temper(e, s.Temperature.Draw(r))
		thermal.Step(w, e)
	}
}

// locate draws an entity's orbit and facing, and when its course, if it has one, arrives.
func locate(w *world.World, at *scenarios.Placement, r *rand.Rand) (origin world.Origin, arrival float64) {
	arc := &origin.Arc
	switch o := at.Orbit; {
	case o != nil:
		*arc = orbit.Elements{
			SemiMajorAxis: o.SemiMajorAxis.Draw(r), Eccentricity: o.Eccentricity.Draw(r), Inclination: o.Inclination.Draw(r),
			Node: o.Node.Draw(r), Periapsis: o.Periapsis.Draw(r), TrueAnomaly: o.TrueAnomaly.Draw(r),
		}.Arc(w.Mu, 0)
	case at.Body != "":
		*arc = ephemeris.Arc(at.Body, w.Date)
	case at.Among != nil:
		*arc = w.Chart[w.Fields[at.Among[0]].Site].Arc // until it is lodged
	default:
		*arc = w.Entities.Get(w.Posts[at.Near]).Arc
	}
	axes := arc.Axes()
	draw := func(d *[3]rng.Dist) vec.V {
		return axes.Inertial(vec.V{X: d[0].Draw(r), Y: d[1].Draw(r), Z: d[2].Draw(r)})
	}
	arc.R, arc.V, origin.Facing = arc.R.Add(draw(&at.Offset)), arc.V.Add(draw(&at.Drift)), axes.Radial
	if at.Facing != nil {
		origin.Facing = axes.Inertial(vec.Of(*at.Facing).Unit())
	}

	if c := at.Course; c != nil {
		arrival = c.Arrival.Draw(r)
		goal, goalVelocity := w.Entities.Get(w.Posts[c.Toward]).Arc.At(w.Mu, arrival)
		velocity, reachable := arc.Transfer(w.Mu, goal, arrival)
		if reachable {
			// Aim aside, across the line on which it will close.
			_, closing := (&orbit.Arc{R: arc.R, V: velocity}).At(w.Mu, arrival)
			aside := rng.Gaussian(r).Across(closing.Sub(goalVelocity).Unit()).Unit()
			velocity, reachable = arc.Transfer(w.Mu, goal.Plus(c.Miss.Draw(r), aside), arrival)
		}
		if arc.V = velocity; !reachable {
			arc.V.X = math.Inf(1)
		}
	}
	return origin, arrival
}

// commission gives a placed entity its belief, its key and its standing policy.
func (m *Model) commission(w *world.World, e *world.Entity, placed *scenarios.Entity) {
	b := w.Educate(e, m.room.minds[e.Post])
	if placed.Seat && w.Sides[e.Side].Polity != nil {
		w.Staffs = append(w.Staffs, belief.Staff{})
		w.EstateOf(e).Staff = int16(len(w.Staffs))
	}
	mandate := &b.Mandate
	mandate.Key.Key, mandate.Subordinate = uint32(rng.Name(placed.SideID).With(rng.Name(placed.Key))), placed.Superior != scenarios.None
	mandate.Current.Template, mandate.Current.Fallback.Template = doctrine.Hold, doctrine.Hold
	if placed.Policy != scenarios.None {
		mandate.Current = m.Knowledge[e.Side].Templates[placed.Policy].Issue(0, e.Post, e.Post, 0, mandate.Key)
		w.Schedule(mandate.Current.Expires, world.PolicyExpiry, e, 0)
	}
	if len(b.Tracks) > 0 && placed.Commander == scenarios.None { // a round or a unit on a mission has no such event, so it keeps its target however long it flies
		w.Schedule(m.Knowledge[e.Side].MaxAge, world.TrackExpiry, e, 0)
	}
	if !placed.Seat {
		w.Schedule(0, world.Wake, e, 0)
	}
}
