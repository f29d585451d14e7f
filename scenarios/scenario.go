// Package scenarios defines the scenario file, loads and checks it, and embeds the bundled ones.
// A loaded [Scenario] is read-only, is in SI units, and holds priors but never a seed's draws.
package scenarios

import (
	"fmt"
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
)

// Limits on one scenario. The first four size the engine's fixed records.
const (
	MaxSides      = 4
	MaxComponents = 12 // kinds of component in an archetype
	MaxChannels   = 4  // radar, and three passive bands
	MaxClasses    = 8
	MaxArchetypes = 64
	MaxSectors    = 1024
	MaxEntities   = 30000     // counting every round
	MaxWorldSize  = 256 << 20 // bytes
	MaxSteps      = 1e6
	MaxTicks      = 1e7 // scans, beacons and controller periods in an episode, over all entities
)

// TimeLimit is the ending of an episode that is truncated.
const TimeLimit = "time_limit"

// None is the index of something absent.
const None = -1

// Scenario is one task or campaign.
type Scenario struct {
	Header `yaml:"scenario"`
	Library
	Policies []doctrine.Draft `yaml:"policies"`
	Sides    []Side           `yaml:"sides"`
	Entities []Entity         `yaml:"entities"`
	Endings  []Ending         `yaml:"endings"`

	Channels []Channel     `json:"-"` // the ways in which things show
	Fields   []Field       `json:"-"`
	Files    Files         `json:"-"`
	Places   config.Places `json:"-"`
}

// Header names a scenario, and sets its clock and its gravity.
type Header struct {
	ID         string  `yaml:"id"`
	Version    int     `yaml:"version" default:"1" range:"[1,)"`
	Title      string  `yaml:"title,optional" json:"-"`
	Summary    string  `yaml:"summary,optional" json:"-"`
	Duration   float64 `yaml:"duration" unit:"s" range:"(0,)"`
	Interval   float64 `yaml:"decision_interval" unit:"s" range:"(0,)"`
	Mu         float64 `yaml:"central_gm" unit:"m^3/s^2" range:"(0,)" default:"1.32712440018e20 m^3/s^2"`
	Surface    float64 `yaml:"central_radius" unit:"m" range:"(0,)" default:"695700 km"`
	Luminosity float64 `yaml:"central_luminosity" unit:"W" default:"3.828e26 W"`
	Light      float64 `yaml:"signal_speed" unit:"m/s" range:"[299792458,1e15]" default:"1 c"` // above c only to measure what delay costs
	Class      string  `yaml:"max_physics_class" oneof:"P0 P1 P2 P3 P4" default:"P2"`

	// A key that is left out of the JSON when it is zero does not change the rules hash of a scenario without it.
	Date     float64 `yaml:"julian_date,optional" range:"[2378496.5,2469807.5]" json:",omitzero"` // of the start, from 1800 to 2050
	HeatStep float64 `yaml:"heat_step,optional" range:"[0.001,0.25]" json:",omitzero"`            // the share by which a temperature may change at once
	Room     int     `yaml:"room,optional" range:"[1,30000]" json:",omitzero"`                    // for objects, where they can be made
}

// Name returns the id with its version, such as "intercept-v1".
func (h *Header) Name() string { return fmt.Sprintf("%s-v%d", h.ID, h.Version) }

// Steps returns the number of decisions in an episode that runs to its time limit.
func (h *Header) Steps() int { return int(math.Ceil(h.Duration / h.Interval * (1 - 1e-12))) }

// Side is a faction. One without seats, such as civilian traffic, needs only its id.
type Side struct {
	ID          string         `yaml:"id"`
	LinkLoss    rng.Dist       `yaml:"link_loss,optional" range:"[0,1]"`
	Tracking    *Tracking      `yaml:"tracking"`
	Observation []config.Entry `yaml:"observation"`
	Actions     []Head         `yaml:"actions"`
	Score       *Score         `yaml:"score"`
	Forecasts   []Question     `yaml:"forecasts"`
	Baseline    *Baseline      `yaml:"baseline"`
	Networks    *Networks      `yaml:"networks" json:",omitzero"`
	Polity      *Polity        `yaml:"polity" json:",omitzero"`

	Seats []int `json:"-"` // posts
}

// Head is one department's choice: "hold", and then every target of each verb.
type Head struct {
	ID    string         `yaml:"id"`
	Verbs []config.Entry `yaml:"verbs"`
}

// Score is base plus weighted terms, clipped to [0, 1]; or one minus the score of the side it opposes.
type Score struct {
	Opposes string  `yaml:"opposes,optional"`
	Base    float64 `yaml:"base,optional" range:"(,)"`
	Terms   []struct {
		ID      string       `yaml:"id"`
		Weight  float64      `yaml:"weight" range:"(,)"`
		Measure config.Entry `yaml:"measure"`
	} `yaml:"terms"`
}

// Question is something that a side's agents may give a probability for.
type Question struct {
	ID  string       `yaml:"id"`
	Ask config.Entry `yaml:"question"`
}

// Baseline names the method that the scripted agent uses for a seat.
type Baseline struct {
	Method     string       `yaml:"method"`
	Parameters *config.Node `yaml:"parameters"`
}

// Ending terminates an episode at the instant its condition holds.
type Ending struct {
	ID   string       `yaml:"id"`
	When config.Entry `yaml:"when"`
}
