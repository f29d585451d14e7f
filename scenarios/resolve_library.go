package scenarios

import (
	"math"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/units"
)

// maxFalseAlarms bounds the false detections expected in one look.
const maxFalseAlarms = 100

func (r *resolver) library(root *config.Node) {
	r.require(len(r.Archetypes) <= MaxArchetypes, &r.Archetypes, "more than %d archetypes", MaxArchetypes)
	r.require(len(r.Technologies) <= math.MaxInt16, &r.Technologies, "more than %d technologies", math.MaxInt16)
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
		r.successors(&r.Archetypes[i], archetypes)
	}
	for i := 0; i < len(r.Archetypes) && r.err == nil; i++ {
		r.stow(&r.Archetypes[i], 0)
	}
	for i := 0; i < len(r.Archetypes) && r.err == nil; i++ {
		r.industry(&r.Archetypes[i])
	}
}

func (r *resolver) technology(t *Technology, archetypes Names) {
	given, all := t.names()
	r.require(len(given) == 1, &t.ID, "%s needs exactly one of %s", t.ID, strings.Join(all, ", "))
	r.require(t.Derates == nil || t.Derates[0] < t.Derates[1], &t.Derates, "derates is [full power up to, no power from]")
	r.require(t.Derates == nil || t.Tasked(), &t.Derates, "only a beam, or an engine with a thrust, derates")
	r.require(t.Module == nil || t.Repair == 0, &t.Repair, "what a module held is lost for good, so it has no repair_time")
	r.require(t.Class < "P2" || len(t.Assumptions) > 0, &t.Class, "a %s technology must state its assumptions", t.Class)
	r.require(t.Guard == nil || t.Launcher != nil || t.Beam != nil, &t.Guard, "only a launcher or a beam can guard")
	if t.Sensor != nil {
		r.sensor(t.Sensor)
	}
	if t.Works != nil {
		t.Works.Layer = slices.Index(Layers[:], t.Works.FedBy)
		for i := range t.Works.MendsIDs {
			r.find(r.TechnologyNames(), &t.Works.MendsIDs[i])
		}
	}
	if e := t.Engine; e != nil {
		r.require(e.Thrust > 0 || !e.Electric && e.Plume == nil, &e.Thrust, "an electric engine, or one with a plume, needs its thrust")
		r.require(e.Plume == nil || e.Plume.Share*e.Efficiency <= (1-e.Soak)*(1-e.Efficiency), &e.Plume, "the plume outshines the waste heat that the exhaust carries")
	}
	if l := t.Launcher; l != nil {
		if i := r.find(archetypes, &l.RoundID); i != None {
			l.Round = &r.Archetypes[i]
			r.require(!l.Round.Opaque, &l.RoundID, "a round cannot be opaque")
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
	nodes := r.nodes(a)
	a.Sole, a.Guards, a.Settled = noRoles(), None, a.Holds.Mass() > 0
	for i := range a.Components {
		c := &a.Components[i]
		c.Node = max(0, r.optional(nodes, &c.NodeID))
		index := r.find(technologies, &c.ID)
		if index == None {
			return
		}
		c.Technology = &r.Technologies[index]
		r.require(c.Class <= r.Class, &c.ID, "%s is of class %s, above the scenario's max_physics_class, %s", c.ID, c.Class, r.Class)
		if role, _ := c.names(); len(role) == 1 {
			r.require(a.claim(role[0], i), &c.ID, "%s has more than one kind of %s", a.ID, role[0])
		}
		r.require(c.Built == nil || *c.Built <= c.Whole(), &c.Built, "more are built than the %d that it can have", c.Whole())
		if c.Guard != nil && r.require(a.Guards == None, &c.ID, "%s has more than one kind of guard", a.ID) {
			a.Guards = i
		}
		a.Wears, a.Settled = a.Wears || c.Wear != nil, a.Settled || c.Works != nil || c.Habitat != nil
		switch {
		case c.Collector != nil, c.Load != nil, c.Receiver != nil, c.Works != nil, c.Tasked():
			a.Powered = true
		case c.Debris != nil:
			a.Screen = c.Debris.Screen
		case c.Module != nil:
			a.Modules += c.Units
		case c.Sensor != nil:
			a.Gazes = a.Gazes || c.Sensor.Period == 0
			r.affords(a, c, c.Sensor.Derived.Draw)
		}
	}
	supplied := a.Energy > 0 || slices.ContainsFunc(a.Components, func(c Component) bool { return c.Collector != nil })
	for i := range a.Components {
		c := &a.Components[i]
		r.require(supplied || c.Load == nil && c.Works == nil && !(c.Tasked() && c.Draw() > 0), &c.ID, "%s needs power, and %s has no stored_energy or collector", c.ID, a.ID)
	}
}

// successors finds what an archetype can turn into.
func (r *resolver) successors(a *Archetype, archetypes Names) {
	if i := r.optional(archetypes, &a.BecomesID); i != None {
		a.Becomes, a.Settled = &r.Archetypes[i], true
	}
	if i := r.optional(archetypes, &a.WreckID); i != None {
		a.Wreck = &r.Archetypes[i]
	}
	r.require(!a.Natural || len(a.Components) == 0 && a.Controller == nil, &a.Natural, "a natural archetype has no components or controller")
}

// nodes builds an archetype's thermal network, and returns the names in it.
func (r *resolver) nodes(a *Archetype) Names {
	names := namesOf("thermal node", append([]Node{{ID: Hull}}, a.Nodes...), func(n *Node) string { return n.ID })
	if !r.require(len(a.Nodes) < heat.MaxNodes, &a.Nodes, "more than %d thermal nodes beside the hull", heat.MaxNodes-1) {
		return names
	}
	n := &a.Network
	n.Nodes, n.Capacity[0], a.Powered = 1+len(a.Nodes), a.DryMass*a.SpecificHeat, len(a.Nodes) > 0
	for i := range a.Nodes {
		node := &a.Nodes[i]
		n.Capacity[i+1] = node.Capacity
		r.require(node.ID != Hull, &node.ID, "every archetype already has a node called %s", Hull)
		for k := range node.Links {
			link := &node.Links[k]
			if j := r.find(names, &link.To); j != None && r.require(j != i+1, &link.To, "a node cannot link to itself") {
				n.Conductance[i+1][j] += link.Conductance
				n.Conductance[j][i+1] += link.Conductance
			}
		}
	}
	return names
}

func (r *resolver) affords(a *Archetype, c *Component, energy float64) {
	r.require(energy <= a.Energy, &a.Energy, "one use of %s takes %s, more than the stored_energy of %s", c.ID, units.Format(energy, "J"), a.ID)
}

// stow adds up an archetype's contents, after those of the rounds that it carries.
func (r *resolver) stow(a *Archetype, depth int) {
	if a.Stowed.Mass > 0 || !r.require(depth <= len(r.Archetypes), &a.ID, "%s carries itself as a round", a.ID) {
		return
	}
	total := Contents{a.DryMass + a.Holds.Mass(), 0, a.Energy, 1}
	for _, capacity := range a.Network.Capacity {
		total.Heat += capacity * a.Temperature
	}
	for _, c := range a.Components {
		if c.Armour != nil {
			total.Mass += c.Armour.Mass
		}
		if e := c.Engine; e != nil {
			total.Mass += e.Propellant
			total.Energy += e.Propellant * e.Fuel()
		}
		if l := c.Launcher; l != nil && r.err == nil {
			r.stow(l.Round, depth+1)
			_, rounds := c.Fresh()
			total.Add(float64(rounds), l.Round.Stowed)
			r.affords(a, &c, physics.Kinetic(float64(l.Volley(l.Rounds))*l.Round.Stowed.Mass, l.Speed)/l.Efficiency)
			r.require(l.Salvo <= 1 || len(l.Round.Components) == 1 && l.Round.Fuze != None, &l.Salvo, "the rounds of a salvo carry a fuze, and nothing else")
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
