package scenarios

import (
	"slices"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/units"
)

// maxFalseAlarms bounds the false detections expected in one look.
const maxFalseAlarms = 100

func (r *resolver) library(root *config.Node) {
	r.require(len(r.Archetypes) <= MaxArchetypes, &r.Archetypes, "more than %d archetypes", MaxArchetypes)
	sources := namesOf("source", r.Sources, func(s *Source) string { return s.ID })
	cite := func(ids []string) {
		for i := range ids {
			r.find(sources, &ids[i])
		}
	}
	for i := range r.Provenance {
		p := &r.Provenance[i]
		r.require(root.Has(p.Path), &p.Path, "path %q leads to no parameter", p.Path)
		cite(p.Sources)
	}
	archetypes, technologies := r.ArchetypeNames(), r.TechnologyNames()
	for i := range r.Technologies {
		t := &r.Technologies[i]
		t.Index = i
		cite(t.Sources)
		r.technology(t, archetypes)
	}
	for i := range r.Archetypes {
		r.Archetypes[i].Index = i
		r.archetype(&r.Archetypes[i], technologies)
	}
	for i := 0; i < len(r.Archetypes) && r.err == nil; i++ {
		r.stow(&r.Archetypes[i], 0)
	}
}

func (r *resolver) technology(t *Technology, archetypes Names) {
	roles := []bool{
		t.Sensor != nil, t.Radio != nil, t.Launcher != nil, t.Engine != nil,
		t.Fuze != nil, t.Radiator != nil, t.Computer != nil, t.Module != nil,
	}
	roles = slices.DeleteFunc(roles, func(given bool) bool { return !given })
	r.require(len(roles) == 1, &t.ID, "%s needs exactly one of sensor, radio, launcher, engine, fuze, radiator, computer and module", t.ID)
	r.require(t.Class < "P2" || len(t.Assumptions) > 0, &t.Class, "a %s technology must state its assumptions", t.Class)
	if t.Sensor != nil {
		r.sensor(t.Sensor)
	}
	if l := t.Launcher; l != nil {
		if i := r.find(archetypes, &l.RoundID); i != None {
			l.Round = &r.Archetypes[i]
		}
	}
}

func (r *resolver) sensor(s *Sensor) {
	if !r.require((s.Passive == nil) != (s.Active == nil), s, "a sensor is either passive or active") {
		return
	}
	r.require(s.Period == 0 || s.Exposure <= s.Period, &s.Exposure, "the exposure is longer than the period")
	r.require(s.FalseAlarm*s.Cells <= maxFalseAlarms, &s.Cells, "these cells give more than %d false alarms a look", maxFalseAlarms)
	var band Channel
	if s.Passive != nil {
		band = s.Passive.Band
		r.require(band[0] < band[1], &s.Passive.Band, "a band is [shortest, longest] wavelength")
	}
	if !slices.Contains(r.Channels, band) {
		r.Channels = append(r.Channels, band)
	}
	r.require(len(r.Channels) <= MaxChannels, s, "more than %d channels; each passive band is one, and all active sensors another", MaxChannels)
	s.derive(slices.Index(r.Channels, band))
}

func (r *resolver) archetype(a *Archetype, technologies Names) {
	r.require(len(a.Components) <= MaxComponents, &a.Components, "more than %d kinds of component", MaxComponents)
	r.require(a.Temperature < a.MaxTemperature, &a.Temperature, "the temperature must be below max_temperature, %g K", a.MaxTemperature)
	a.Engine, a.Fuze, a.Radio, a.Computer = None, None, None, None
	for i := range a.Components {
		c := &a.Components[i]
		index := r.find(technologies, &c.ID)
		if index == None {
			return
		}
		c.Technology = &r.Technologies[index]
		r.require(c.Class <= r.Class, &c.ID, "%s is of class %s, above the scenario's max_physics_class, %s", c.ID, c.Class, r.Class)
		only := func(slot *int, role string) {
			r.require(*slot == None, &c.ID, "%s has more than one kind of %s", a.ID, role)
			*slot = i
		}
		switch {
		case c.Engine != nil:
			only(&a.Engine, "engine")
		case c.Fuze != nil:
			only(&a.Fuze, "fuze")
		case c.Radio != nil:
			only(&a.Radio, "radio")
		case c.Computer != nil:
			only(&a.Computer, "computer")
		case c.Module != nil:
			a.Modules += c.Units
		case c.Sensor != nil:
			r.affords(a, c, c.Sensor.Derived.Draw)
		}
	}
}

func (r *resolver) affords(a *Archetype, c *Component, energy float64) {
	r.require(energy <= a.Energy, &a.Energy, "one use of %s takes %s, more than the stored_energy of %s", c.ID, units.Format(energy, "J"), a.ID)
}

// stow adds up an archetype's contents, after those of the rounds that it carries.
func (r *resolver) stow(a *Archetype, depth int) {
	if a.Stowed.Mass > 0 || !r.require(depth <= len(r.Archetypes), &a.ID, "%s carries itself as a round", a.ID) {
		return
	}
	total := Contents{a.DryMass, a.HeatCapacity() * a.Temperature, a.Energy, 1}
	for _, c := range a.Components {
		if e := c.Engine; e != nil {
			total.Mass += e.Propellant
			total.Energy += e.Propellant * e.SpecificEnergy()
		}
		if l := c.Launcher; l != nil && r.err == nil {
			r.stow(l.Round, depth+1)
			total.Add(float64(l.Rounds), l.Round.Stowed)
			r.affords(a, &c, physics.Kinetic(l.Round.Stowed.Mass, l.Speed)/l.Efficiency)
		}
	}
	a.Stowed = total
}

// Add adds n times the other contents.
func (c *Contents) Add(n float64, other Contents) {
	c.Mass += n * other.Mass
	c.Heat += n * other.Heat
	c.Energy += n * other.Energy
	c.Entities += n * other.Entities
}
