package engine

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/scoring"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Model is a compiled scenario. It is read-only, so worlds share it.
type Model struct {
	world.Model
	Scores     []scoring.Score     // by side
	Conditions []scoring.Condition // by ending

	room    room
	watched []int // the sites that seats ask after at every decision: the fields, or without any all
}

// Compile resolves the parts of a scenario that name entries of registries.
func Compile(s *scenarios.Scenario) (*Model, error) {
	m := &Model{Model: world.Model{Scenario: s}}
	templates, err := templates(s)
	if err != nil {
		return nil, err
	}
	for side := range s.Sides {
		m.Knowledge = append(m.Knowledge, belief.NewModel(s, side, templates))
		m.Controllers[side] = make([]control.Controller, len(s.Archetypes))
	}
	for i := range s.Archetypes {
		m.Plumes = append(m.Plumes, s.Plume(&s.Archetypes[i]))
	}
	m.Sites = s.Sites()
	for site, e := range s.Charted() {
		if len(s.Fields) == 0 || e.Cohort != nil && e.Cohort.Spread > 0 {
			m.watched = append(m.watched, site)
		}
	}
	ticks := 0.0
	for i := range s.Entities {
		e := &s.Entities[i]
		m.Lineages = append(m.Lineages, rng.Name(e.ID))
		if e.Archetype.Opaque {
			m.Opaque = append(m.Opaque, i)
		}
		if err := m.equip(e.Side, e.Archetype, e.Most(), &ticks); err != nil {
			return nil, err
		}
		if t := s.Sides[e.Side].Tracking; t != nil && e.Decides() {
			ticks += e.Most() * s.Duration / t.MaxAge
		}
		if ticks > scenarios.MaxTicks {
			return nil, s.Places[&e.ID].Errorf("periods are so short that an episode has over %g scans, beacons, wakings, jobs and trials of wear", scenarios.MaxTicks)
		}
	}
	for i := range s.Endings {
		condition, err := scoring.Conditions.Build("condition", &s.Endings[i].When, s)
		if err != nil {
			return nil, err
		}
		m.Conditions = append(m.Conditions, condition)
	}
	m.room.plan(s)
	if m.Deciders = m.room.deciders; m.WorldSize() > scenarios.MaxWorldSize {
		return nil, s.Places[&s.Entities].Errorf("one world's entities, tracks and messages in flight would take %d MiB, over the limit of %d",
			m.WorldSize()>>20, scenarios.MaxWorldSize>>20)
	}
	m.Scores, err = scoring.Scores(s)
	return m, err
}

// Vocabulary returns the names that a policy may use in a scenario. places locate the policy's own fields.
func Vocabulary(s *scenarios.Scenario, places config.Places) *doctrine.Vocabulary {
	return &doctrine.Vocabulary{Verbs: control.Verbs.Names(), Archetypes: s.ArchetypeNames().IDs, Policies: s.PolicyNames().IDs, Places: places}
}

func templates(s *scenarios.Scenario) ([]doctrine.Policy, error) {
	vocabulary, charted := Vocabulary(s, s.Places), s.Charted()
	templates := make([]doctrine.Policy, len(s.Policies))
	for i := range templates {
		var err error
		if templates[i], err = s.Policies[i].Template(vocabulary); err != nil {
			return nil, err
		}
		terms := &templates[i].Terms
		if terms.Clearance+terms.KeepAway > 0 && !slices.ContainsFunc(charted, func(e *scenarios.Entity) bool { return terms.Protected.Has(e.Archetype.Index) }) {
			return nil, s.Places[&s.Policies[i].Constraints.Protected].Errorf("beam_clearance and keep_away apply to charted entities, and none is protected")
		}
	}
	return templates, nil
}

// equip builds the controllers of n entities of an archetype and of the rounds that they carry,
// stretches the horizon to their sensors, and counts their periodic events.
func (m *Model) equip(side int, a *scenarios.Archetype, n float64, ticks *float64) (err error) {
	tick := func(period float64) {
		if period > 0 {
			*ticks += n * m.Duration / period
		}
	}
	if controller := &m.Controllers[side][a.Index]; a.Controller != nil {
		switch tracks := a.Controller.Name == "homing" || a.Controller.Name == "sentry"; {
		case tracks && m.Sides[side].Tracking == nil:
			return a.Controller.Errorf("%s has a controller, so its side, %s, needs tracking", a.ID, m.Sides[side].ID)
		case !tracks && control.Controllers[a.Controller.Name] != nil && (m.Room == 0 || a.Fuze != scenarios.None):
			return a.Controller.Errorf("%s is for a unit of a campaign: the scenario needs room, and %s can have no fuze", a.Controller.Name, a.ID)
		}
		if *controller != nil && a.Settled {
			return nil // it is its own descendant
		}
		if *controller == nil {
			*controller, err = control.Controllers.Build("controller", a.Controller, control.Mount{Model: m.Knowledge[side], Archetype: a})
		}
		if err != nil {
			return err
		}
		tick((*controller).Period())
	}
	if m.Room == 0 && (a.Settled || a.Wreck != nil) {
		return m.Places[&m.Room].Errorf("%s holds cargo, makes things or leaves a wreck, so the scenario needs room: the most objects at once", a.ID)
	}
	if a.Becomes != nil {
		if err := m.equip(side, a.Becomes, n, ticks); err != nil {
			return err
		}
	}
	if m.Warners = m.Warners || a.Warner != scenarios.None; a.Powered {
		m.room.plants += int(n)
	}
	for _, c := range a.Components {
		if c.Wear != nil {
			tick(c.Wear.MeanLife / float64(c.Units))
		}
		switch {
		case c.Debris != nil:
			tick(c.Debris.Period)
		case c.Receiver != nil && c.Receiver.Demand != nil:
			gap, _ := c.Receiver.Demand.Gap.Bounds()
			window, _ := c.Receiver.Demand.Window.Bounds()
			tick(gap + window)
		case c.Sensor != nil:
			m.Horizon = max(m.Horizon, c.Sensor.Range/m.Light)
			tick(c.Sensor.Period)
		case c.Radio != nil:
			tick(c.Radio.Beacon)
		case c.Launcher != nil && n > 0:
			rounds := n * float64(c.Launcher.Rounds)
			if c.Launcher.Round.Controller != nil && c.Launcher.Round.Fuze != scenarios.None {
				m.room.guided += int(rounds)
			}
			if err := m.equip(side, c.Launcher.Round, rounds, ticks); err != nil {
				return err
			}
			if _, keepsWatch := m.Controllers[side][c.Launcher.Round.Index].(*control.Sentry); keepsWatch {
				return c.Launcher.Round.Controller.Errorf("%s is a round, which knows only its own target, so it cannot be a sentry", c.Launcher.RoundID)
			}
		}
	}
	return nil
}
