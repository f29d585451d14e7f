package picture

import (
	"errors"
	"image/color"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/orbit"
)

// chart is what a panel shows of a film, in SI units.
type chart struct {
	*Panel
	film             *film
	x, y             quantity
	origin, observer *actor

	trails []trail
	spots  []spot
	guides []plotter.XYs // faint lines: the sectors, and the edges of places to keep out of
}

// trail is one object's path.
type trail struct {
	points plotter.XYs
	name   string // empty for a round, of which there are too many to label
	colour color.Color
}

// spot is one event.
type spot struct {
	*mark
	at, from plotter.XY // the second only for a ray
}

func newChart(f *film, p *Panel, key *legend) (*chart, error) {
	c := &chart{Panel: p, film: f}
	if err := c.bind(); err != nil {
		return nil, err
	}
	for _, id := range p.Show {
		for _, a := range f.actors {
			if f.is(a, id) {
				c.follow(a, key)
			}
		}
	}
	if len(c.trails) == 0 {
		return nil, errors.New("nothing that it shows is in this episode")
	}
	c.addSectors(key)
	if p.X == "x" {
		c.trails = append(c.trails, trail{plotter.XYs{{}}, "Sun", ink})
	}
	return c, nil
}

// bind resolves the panel's names.
func (c *chart) bind() error {
	var faults []error
	check := func(kind string, known []string, names ...string) {
		for _, name := range names {
			if !slices.Contains(known, name) {
				faults = append(faults, errors.New(config.Unknown(kind, name, known)))
			}
		}
	}
	var present, kinds, events []string
	for _, a := range c.film.actors {
		present = append(present, c.film.name(a))
	}
	for _, e := range c.film.Scenario.Entities {
		kinds = append(kinds, e.ID)
	}
	for _, a := range c.film.Scenario.Archetypes {
		kinds = append(kinds, a.ID)
	}
	for _, m := range marks {
		events = append(events, m.name)
	}
	check("quantity", slices.Sorted(maps.Keys(quantities)), c.X, c.Y)
	check("entity or archetype", kinds, c.Show...)
	check("mark", events, c.Marks...)

	c.x, c.y = quantities[c.X], quantities[c.Y]
	reference := func(n need, kind, name string) *actor {
		if (c.x.needs|c.y.needs)&n != 0 {
			check(kind, present, name)
		}
		return c.film.find(func(a *actor) bool { return c.film.name(a) == name })
	}
	c.origin, c.observer = reference(origin, "origin", c.Origin), reference(observer, "seen_from", c.Observer)
	return errors.Join(faults...)
}

func (c *chart) isMap() bool { return c.x.place && c.y.place }

// coasted returns where the origin would be at a time, had nothing pushed it.
func (c *chart) coasted(t float64) orbit.Arc { return c.origin.poses[0].Moved(c.film.Scenario.Mu, t) }

// point places a pose in the trail that is being added, and reports false if it has no place in the panel.
func (c *chart) point(p *pose, detail any) (plotter.XY, bool) {
	s := &sample{p, c, len(c.trails), detail}
	at := plotter.XY{X: c.x.of(s), Y: c.y.of(s)}
	return at, !math.IsNaN(at.X+at.Y) && (c.Until == 0 || p.Epoch <= c.Until)
}

// follow adds an object's path, and the events that befell it.
func (c *chart) follow(a *actor, key *legend) {
	t := trail{colour: key.colour(c.film, a)}
	if !a.Round {
		t.name = c.film.name(a)
	}
	for i := range a.poses {
		if at, ok := c.point(&a.poses[i], nil); ok {
			t.points = append(t.points, at)
		}
	}
	for _, e := range c.film.events {
		if e.subject != a.Tag || !slices.Contains(c.Marks, e.mark.name) {
			continue
		}
		if at, ok := c.point(a.at(e.Time), e.Detail); ok {
			s := spot{mark: e.mark, at: at}
			if e.mark.glyph == nil {
				s.from, _ = c.point(c.film.actor(e.Other).at(e.Time), nil)
			}
			c.spots = append(c.spots, s)
			key.explain(e.mark)
		}
	}
	if radius := c.berth(a); radius > 0 && c.isMap() {
		c.guides = append(c.guides, circle(t.points[len(t.points)-1], radius))
		key.outlines = "keep out"
	}
	c.trails = append(c.trails, t)
}

// berth returns how far others should keep from an object, in m, because of debris or of a policy.
func (c *chart) berth(a *actor) (radius float64) {
	s := c.film.Scenario
	if archetype := &s.Archetypes[a.Archetype]; archetype.Hazardous() {
		radius = archetype.Radius
	}
	for _, policy := range s.Policies {
		if slices.Contains(policy.Constraints.Protected, c.film.archetype(a)) {
			radius = max(radius, policy.Constraints.KeepAway)
		}
	}
	return radius
}

func circle(centre plotter.XY, radius float64) (points plotter.XYs) {
	const sides = 48
	for i := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		points = append(points, plotter.XY{X: centre.X + radius*cos, Y: centre.Y + radius*sin})
	}
	return points
}

// addSectors outlines those of the observer's side, if the panel is of the sky that they tile.
func (c *chart) addSectors(key *legend) {
	if c.X != "east" || c.Y != "north" {
		return
	}
	tracking := c.film.Scenario.Sides[c.observer.Side].Tracking
	if tracking == nil || tracking.Sectors == nil || tracking.Sectors.AroundID != c.Origin {
		return
	}
	s := tracking.Sectors
	key.outlines = "sectors"
	right, top := float64(s.Columns)*s.Width/2, float64(s.Rows)*s.Width/2
	for column := range s.Columns + 1 {
		x := float64(column)*s.Width - right
		c.guides = append(c.guides, plotter.XYs{{X: x, Y: -top}, {X: x, Y: top}})
	}
	for row := range s.Rows + 1 {
		y := float64(row)*s.Width - top
		c.guides = append(c.guides, plotter.XYs{{X: -right, Y: y}, {X: right, Y: y}})
	}
}
