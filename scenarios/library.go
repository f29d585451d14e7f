package scenarios

import (
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
)

// Library is the part of a file that another file can include.
type Library struct {
	Format       int          `yaml:"format" range:"[1,1]"`
	Include      []string     `yaml:"include" json:"-"`
	Sources      []Source     `yaml:"sources" json:"-"`
	Provenance   []Provenance `yaml:"provenance" json:"-"`
	Technologies []Technology `yaml:"technologies"`
	Archetypes   []Archetype  `yaml:"archetypes"`
}

// Source is where figures come from.
type Source struct {
	ID       string `yaml:"id"`
	Citation string `yaml:"citation"`
}

// Provenance says how far one parameter can be trusted.
type Provenance struct {
	Path           string   `yaml:"path"`
	Category       string   `yaml:"category" oneof:"epistemic aleatory scenario fictional numerical"`
	Confidence     string   `yaml:"confidence" oneof:"low medium high"`
	Sources        []string `yaml:"source_ids"`
	Interpretation string   `yaml:"interpretation,optional"`
}

// Archetype is a hull and the components that it carries.
type Archetype struct {
	ID             string        `yaml:"id"`
	DryMass        float64       `yaml:"mass" unit:"kg" range:"(0,)"`
	Radius         float64       `yaml:"radius" unit:"m" range:"(0,)"`
	Strength       float64       `yaml:"strength" unit:"J/kg" range:"(0,)" default:"40 kJ/kg"`
	CrossSection   rng.Dist      `yaml:"radar_cross_section" unit:"m^2" range:"(0,)"`
	Area           rng.Dist      `yaml:"area" unit:"m^2" range:"(0,)"`
	Emissivity     float64       `yaml:"emissivity" range:"(0,1]" default:"0.9"`
	Temperature    float64       `yaml:"temperature" unit:"K" range:"[3,6000]"`
	MaxTemperature float64       `yaml:"max_temperature" unit:"K" range:"[3,6000]" default:"600 K"`
	SpecificHeat   float64       `yaml:"specific_heat" unit:"J/kg/K" range:"(0,)" default:"900 J/kg/K"`
	Energy         float64       `yaml:"stored_energy,optional" unit:"J"`
	Components     []Component   `yaml:"components"`
	Controller     *config.Entry `yaml:"controller"`

	Index                         int      `json:"-"`
	Engine, Fuze, Radio, Computer int      `json:"-"` // components, or None
	Modules                       int      `json:"-"` // units that share the entity's value
	Stowed                        Contents `json:"-"`
}

// Contents are what a fresh entity brings to the ledgers, with all that its magazines hold.
type Contents struct {
	Mass     float64 // kg
	Heat     float64 // J
	Energy   float64 // J, stored and in propellant
	Entities float64 // itself included
}

// HeatCapacity returns the energy that warms the hull by one kelvin, in J/K.
func (a *Archetype) HeatCapacity() float64 { return a.DryMass * a.SpecificHeat }

// Component is a number of units of one technology, which fail one at a time. Its id is the technology's.
type Component struct {
	ID    string `yaml:"id"`
	Units int    `yaml:"count" default:"1" range:"[1,1000]"`

	*Technology `json:"-"`
}

// Technology is a kind of component. It has exactly one of the roles from Sensor on.
type Technology struct {
	ID          string   `yaml:"id"`
	Class       string   `yaml:"physics_class" oneof:"P0 P1 P2 P3 P4"`
	Status      string   `yaml:"status" oneof:"observed demonstrated established_theory extrapolated theoretical speculative fictional" json:"-"`
	Assumptions []string `yaml:"assumptions" json:"-"`
	Sources     []string `yaml:"source_ids" json:"-"`
	Toughness   float64  `yaml:"toughness" unit:"J" default:"1 MJ"`

	Sensor   *Sensor   `yaml:"sensor"`
	Radio    *Radio    `yaml:"radio"`
	Launcher *Launcher `yaml:"launcher"`
	Engine   *Engine   `yaml:"engine"`
	Fuze     *Fuze     `yaml:"fuze"`
	Radiator *Radiator `yaml:"radiator"`
	Computer *struct{} `yaml:"computer"` // an entity that loses all of these decides nothing more
	Module   *struct{} `yaml:"module"`   // carries a share of the entity's value

	Index int `json:"-"`
}

// Sensor looks along its entity's facing, once every period, or when a controller cues it.
type Sensor struct {
	Aperture   float64 `yaml:"aperture" unit:"m" range:"(0,)"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Exposure   float64 `yaml:"exposure" unit:"s" range:"(0,)"`
	Period     float64 `yaml:"period,optional" unit:"s" range:"(0,)"`
	Latency    float64 `yaml:"latency,optional" unit:"s"`
	HalfAngle  float64 `yaml:"half_angle" unit:"rad" range:"[1e-7,3.1416]" default:"180 deg"`
	Range      float64 `yaml:"range" unit:"m" range:"(0,)"`
	Background float64 `yaml:"background,optional" unit:"Hz"`
	Dark       float64 `yaml:"dark_current,optional" unit:"Hz"`
	ReadNoise  float64 `yaml:"read_noise,optional"`
	FalseAlarm float64 `yaml:"false_alarm_probability" range:"(0,0.01]"`
	Cells      float64 `yaml:"cells" range:"[1,)"`
	Jitter     float64 `yaml:"jitter" unit:"rad" range:"(0,0.1]"`
	Glint      float64 `yaml:"glint,optional" range:"[0,3]"`
	Passive    *struct {
		Band          physics.Band `yaml:"band" unit:"m" range:"(0,)"`
		ExpectedRange float64      `yaml:"expected_range,optional" unit:"m" range:"(0,)"`
	} `yaml:"passive"`
	Active *struct {
		Wavelength   float64 `yaml:"wavelength" unit:"m" range:"(0,)"`
		Power        float64 `yaml:"power" unit:"W" range:"(0,)"`
		RangeError   float64 `yaml:"range_error" unit:"m" range:"(0,)"`
		DopplerError float64 `yaml:"doppler_error" unit:"m/s" range:"(0,)"`
	} `yaml:"active"`

	Derived SensorFigures `json:"-"`
}

// Radio lets an entity send and receive. With a beacon period it also sends its status to its peers.
type Radio struct {
	Beacon float64 `yaml:"beacon,optional" unit:"s" range:"(0,)"`
}

// Launcher throws rounds from its magazine, with stored energy.
type Launcher struct {
	RoundID    string  `yaml:"round"`
	Rounds     int     `yaml:"rounds" range:"[1,30000]"`
	Speed      float64 `yaml:"speed" unit:"m/s" range:"(0,2997924.58]"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Dispersion float64 `yaml:"dispersion,optional" unit:"rad" range:"[0,1]"`
	Reload     float64 `yaml:"reload,optional" unit:"s"`
	Escalation int     `yaml:"escalation,optional"`

	Round *Archetype `json:"-"`
}

// Engine burns its own propellant in impulses.
type Engine struct {
	Propellant   float64 `yaml:"propellant" unit:"kg" range:"(0,)"`
	ExhaustSpeed float64 `yaml:"exhaust_speed" unit:"m/s" range:"(0,2997924.58]"`
	Efficiency   float64 `yaml:"efficiency" range:"(0,1]"`
	Soak         float64 `yaml:"heat_soak,optional" range:"[0,1]"` // the share of the waste heat that stays aboard
	Error        float64 `yaml:"execution_error,optional" range:"[0,1]"`
}

// SpecificEnergy returns what a kilogram of propellant releases, in J/kg.
func (e *Engine) SpecificEnergy() float64 { return physics.Kinetic(1, e.ExhaustSpeed) / e.Efficiency }

// Fuze makes an entity a weapon around the time of its planned arrival, after which it scuttles itself.
type Fuze struct {
	Radius      float64  `yaml:"radius,optional" unit:"m"`
	Reliability rng.Dist `yaml:"reliability" range:"[0,1]" default:"1"`
	Window      float64  `yaml:"window" unit:"s" range:"(0,)" default:"1 s"`
}

// Radiator adds to the surface that sheds the entity's heat.
type Radiator struct {
	Area       float64 `yaml:"area" unit:"m^2" range:"(0,)"`
	Emissivity float64 `yaml:"emissivity" range:"(0,1]" default:"0.9"`
}

// Rounds returns how many rounds the archetype's magazines hold when full.
func (a *Archetype) Rounds() (n int) {
	for _, c := range a.Components {
		if c.Launcher != nil {
			n += c.Launcher.Rounds
		}
	}
	return n
}
