package scenarios

import (
	"reflect"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/rng"
)

// Archetype is a hull and the components that it carries.
type Archetype struct {
	ID             string        `yaml:"id"`
	DryMass        float64       `yaml:"mass" unit:"kg" range:"(0,)"`
	Radius         float64       `yaml:"radius" unit:"m" range:"(0,)"`
	Opaque         bool          `yaml:"opaque,optional"` // within its radius it blocks all light
	Strength       float64       `yaml:"strength" unit:"J/kg" range:"(0,)" default:"40 kJ/kg"`
	CrossSection   rng.Dist      `yaml:"radar_cross_section" unit:"m^2" range:"(0,)"`
	Area           rng.Dist      `yaml:"area" unit:"m^2" range:"(0,)"`
	Emissivity     float64       `yaml:"emissivity" range:"(0,1]" default:"0.9"`
	Absorptance    float64       `yaml:"absorptance" range:"[0,1]" default:"0.9"`
	Temperature    float64       `yaml:"temperature" unit:"K" range:"[3,6000]"`
	MaxTemperature float64       `yaml:"max_temperature" unit:"K" range:"[3,6000]" default:"600 K"`
	SpecificHeat   float64       `yaml:"specific_heat" unit:"J/kg/K" range:"(0,)" default:"900 J/kg/K"`
	Nodes          []Node        `yaml:"thermal_nodes"`
	Energy         float64       `yaml:"stored_energy,optional" unit:"J"`
	Components     []Component   `yaml:"components"`
	Controller     *config.Entry `yaml:"controller"`

	Natural   bool    `yaml:"natural,optional" json:",omitzero"` // it keeps to its orbit whatever happens, outside the ledger
	Lode      *Lode   `yaml:"lode" json:",omitzero"`
	Holds     Cargo   `yaml:"holds,optional" json:",omitzero"`
	Lifetime  float64 `yaml:"lifetime,optional" unit:"s" range:"(0,)" json:",omitzero"` // after which it disperses
	BecomesID string  `yaml:"becomes,optional" json:",omitzero"`                        // on a host
	WreckID   string  `yaml:"shatters_into,optional" json:",omitzero"`

	Sole    `json:"-"`
	Index   int          `json:"-"`
	Modules int          `json:"-"` // units that share the entity's value
	Powered bool         `json:"-"` // it has steady flows of power, or heat beyond its hull's
	Gazes   bool         `json:"-"` // a sensor of it looks only when cued
	Wears   bool         `json:"-"` // a component of it fails at random
	Network heat.Network `json:"-"` // its capacities and links; the hull is the first node
	Stowed  Contents     `json:"-"`

	Becomes, Wreck *Archetype `json:"-"`
	Settled        bool       `json:"-"` // it holds cargo, makes things, or houses people
	Screen         float64    `json:"-"` // that of its debris
	Guards         int        `json:"-"` // the component that does, or None
	Mends          []int      `json:"-"` // the components that its works keep whole
}

// Sole locates the roles that an archetype has at most one component in. An absent one is None.
type Sole struct {
	Engine, Fuze, Radio, Computer, Storage, Beam, Receiver, Sail, Armour, Warner, Clock int
	Works, Habitat, Lookout, Shield, Magnet, Cover                                      int
}

func noRoles() (s Sole) {
	for _, slot := range reflect.ValueOf(&s).Elem().Fields() {
		slot.SetInt(None)
	}
	return s
}

// claim records a component's role, and reports false if another component has it to itself.
func (s *Sole) claim(role string, component int) bool {
	slot := reflect.ValueOf(s).Elem().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, role) })
	if !slot.IsValid() {
		return true
	}
	defer slot.SetInt(int64(component))
	return slot.Int() == None
}

// Hull names the thermal node that every archetype has.
const Hull = "hull"

// Node is a lump of heat capacity beside the hull's.
type Node struct {
	ID       string  `yaml:"id"`
	Capacity float64 `yaml:"heat_capacity" unit:"J/K" range:"[1,)"`
	Links    []struct {
		To          string  `yaml:"to"`
		Conductance float64 `yaml:"conductance" unit:"W/K" range:"(0,1e12]"`
	} `yaml:"links"`
}

// Component is a number of units of one technology, which fail one at a time. Its id is the technology's.
type Component struct {
	ID     string `yaml:"id"`
	Units  int    `yaml:"count" default:"1" range:"[1,1000]"`
	NodeID string `yaml:"node,optional"`
	Built  *int   `yaml:"built" json:",omitzero"` // at first: its units or, of a launcher, its rounds

	*Technology `json:"-"`
	Node        int `json:"-"` // that takes its waste heat, or that it cools
}

// Fresh returns the working units and the rounds that the component starts with.
func (c *Component) Fresh() (units, rounds int) {
	made := &units
	if units = c.Units; c.Launcher != nil {
		rounds, made = c.Launcher.Rounds, &rounds
	}
	if c.Built != nil {
		*made = *c.Built
	}
	return units, rounds
}

// Whole returns the most that the component can have of what its recipe makes: units, or rounds.
func (c *Component) Whole() int {
	if c.Launcher != nil {
		return c.Launcher.Rounds
	}
	return c.Units
}

// Contents are what a fresh entity brings to the ledgers, with all that its magazines hold.
type Contents struct {
	Mass     float64 // kg
	Heat     float64 // J
	Energy   float64 // J, stored and in propellant
	Entities float64 // itself included
}

// HeatCapacity returns the energy that warms the hull by one kelvin, in J/K.
func (a *Archetype) HeatCapacity() float64 { return a.Network.Capacity[0] }

// Rounds returns how many rounds the archetype's magazines hold when full.
func (a *Archetype) Rounds() (n int) {
	for _, c := range a.Components {
		if c.Launcher != nil {
			n += c.Launcher.Rounds
		}
	}
	return n
}

// Hazardous reports whether the archetype is a field of debris.
func (a *Archetype) Hazardous() bool {
	for i := range a.Components {
		if a.Components[i].Debris != nil {
			return true
		}
	}
	return false
}

// Demand returns the jobs that the archetype asks for, or nil.
func (a *Archetype) Demand() *Demand {
	if a.Receiver == None {
		return nil
	}
	return a.Components[a.Receiver].Receiver.Demand
}

// Emitting returns emissivity times area for each node, in m², for a hull of the given area and
// the radiator units that deployed reports for each component; and the sum of those.
func (a *Archetype) Emitting(hullArea float64, deployed func(component int) int) (byNode heat.Values, total float64) {
	byNode[0], total = a.Emissivity*hullArea, a.Emissivity*hullArea
	for i := range a.Components {
		if c := &a.Components[i]; c.Radiator != nil {
			area := c.Radiator.Emissivity * c.Radiator.Area * float64(deployed(i))
			byNode[c.Node], total = byNode[c.Node]+area, total+area
		}
	}
	return byNode, total
}
