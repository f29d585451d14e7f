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
	MaxComponents = 10 // kinds of component in an archetype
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

	Seats []int `json:"-"` // posts
}

// Tracking is what a side's trackers assume.
type Tracking struct {
	Slots        int         `yaml:"slots" range:"[1,256]"`
	Classes      []Class     `yaml:"classes"`
	Speed        float64     `yaml:"speed" unit:"m/s" range:"(0,3e6]"`
	ProcessNoise float64     `yaml:"process_noise,optional" unit:"m^2/s^3"`
	ConfirmAfter int         `yaml:"confirm_after" default:"2" range:"[1,100]"`
	DropAfter    int         `yaml:"drop_after" default:"3" range:"[1,100]"`
	MaxAge       float64     `yaml:"max_age" unit:"s" range:"(0,)"`
	Lateness     float64     `yaml:"max_lateness,optional" unit:"s"`
	Replay       int         `yaml:"replay_depth" default:"4" range:"[1,64]"`
	Filter       string      `yaml:"filter" oneof:"extended unscented" default:"extended"`
	Honesty      float64     `yaml:"source_trust" range:"(0.5,1]" default:"1"` // the prior that another's sensor is sound
	KillChance   float64     `yaml:"kill_chance" range:"[0,1)" default:"0.5"`  // the prior that a shot wrecks its target
	Manoeuvres   *Manoeuvres `yaml:"manoeuvres"`
	Sectors      *Sectors    `yaml:"sectors"`
	Appraisal    *Appraisal  `yaml:"appraisal"`
}

// Appraisal scores a side's tracks at intervals: nothing for an error of Coarse, and one for an error of Fine.
type Appraisal struct {
	Every  float64 `yaml:"every" unit:"s" range:"(0,)"`
	Coarse float64 `yaml:"coarse" unit:"m" range:"(0,)"`
	Fine   float64 `yaml:"fine" unit:"m" range:"(0,)"`
}

// Manoeuvres describe targets that coast and burn by turns, each for a mean time.
type Manoeuvres struct {
	Noise  float64 `yaml:"process_noise" unit:"m^2/s^3" range:"(0,)"`
	Coast  float64 `yaml:"coast_for" unit:"s" range:"(0,)"`
	Burn   float64 `yaml:"burn_for" unit:"s" range:"(0,)"`
	Across bool    `yaml:"across_only,optional"` // they do not burn along the line of sight
}

// Sectors tile the sky about a charted site, in which the side expects objects that it has not seen.
type Sectors struct {
	AroundID string  `yaml:"around"`
	Rows     int     `yaml:"rows" range:"[1,1024]"`
	Columns  int     `yaml:"columns" range:"[1,1024]"`
	Width    float64 `yaml:"width" unit:"m" range:"(0,)"`    // of one, at the site's distance
	Spread   float64 `yaml:"spread" unit:"m" range:"(0,)"`   // of the objects about the site, on each axis
	Turnover float64 `yaml:"turnover" unit:"s" range:"(0,)"` // in which drift half refills a sector that was found empty

	Around int `json:"-"` // in the chart
}

// Count returns the number of sectors, which is zero for none.
func (s *Sectors) Count() int {
	if s == nil {
		return 0
	}
	return s.Rows * s.Columns
}

// Class is a kind of object that a side expects to see. Its id is an archetype's.
type Class struct {
	ID      string  `yaml:"id"`
	Prior   float64 `yaml:"prior" default:"1" range:"[1e-9,1e9]"`
	Hostile bool    `yaml:"hostile,optional"`

	Archetype *Archetype `json:"-"`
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

// Entity places one object, or a drawn number of like ones. Its index in the scenario is its post.
type Entity struct {
	ID            string    `yaml:"id"`
	ArchetypeID   string    `yaml:"archetype"`
	SideID        string    `yaml:"side"`
	Count         *rng.Dist `yaml:"count" range:"[0,30000]"`
	Value         rng.Dist  `yaml:"value,optional"`
	Charted       bool      `yaml:"charted,optional"`
	Cued          *Cue      `yaml:"cued"`
	At            Placement `yaml:"at"`
	Starts        Start     `yaml:"starts" default:"{}"`
	Seat          bool      `yaml:"seat,optional"`
	Baseline      *Baseline `yaml:"baseline"`
	PolicyID      string    `yaml:"policy,optional"`
	Key           string    `yaml:"key,optional"`
	SuperiorID    string    `yaml:"superior,optional"`
	ReportsToIDs  []string  `yaml:"reports_to"`
	SharesWithIDs []string  `yaml:"shares_tracks_with"`

	Archetype              *Archetype `json:"-"`
	Side, Policy, Superior int        `json:"-"`
	ReportsTo, SharesWith  []int      `json:"-"`
	Subordinates           []int      `json:"-"`
	Peers                  []int      `json:"-"` // fellow seats, the superior, the subordinates and fellow subordinates
}

// Cue gives every decider of the other sides a track of an entity at the start, with these errors on each axis.
type Cue struct {
	Error      float64 `yaml:"error" unit:"m" range:"(0,)"`
	SpeedError float64 `yaml:"speed_error" unit:"m/s" range:"(0,3e5]"`
}

// Start is the condition that an entity is found in.
type Start struct {
	Charge       rng.Dist  `yaml:"charge" range:"[0,1]" default:"1"` // the share of its stored energy
	Fuel         rng.Dist  `yaml:"fuel" range:"[0,1]" default:"1"`   // the share of its propellant
	Temperature  *rng.Dist `yaml:"temperature" unit:"K" range:"[3,6000]"`
	Misalignment rng.Dist  `yaml:"misalignment,optional" unit:"rad" range:"[0,0.1]"` // of its sensors, unknown to it
}

// Decides reports whether the entity has a belief of its own.
func (e *Entity) Decides() bool { return e.Seat || e.Archetype.Controller != nil }

// Placement is an orbit, or an offset from an earlier entity. Vectors are in that orbit's radial,
// along-track and normal axes.
type Placement struct {
	Orbit *struct {
		SemiMajorAxis rng.Dist `yaml:"semi_major_axis" unit:"m" range:"(0,1e18]"`
		Eccentricity  rng.Dist `yaml:"eccentricity,optional" range:"[0,1)"`
		Inclination   rng.Dist `yaml:"inclination,optional" unit:"rad" range:"(,)"`
		Node          rng.Dist `yaml:"node,optional" unit:"rad" range:"(,)"`
		Periapsis     rng.Dist `yaml:"periapsis,optional" unit:"rad" range:"(,)"`
		TrueAnomaly   rng.Dist `yaml:"true_anomaly,optional" unit:"rad" range:"(,)"`
	} `yaml:"orbit"`
	NearID string      `yaml:"near,optional"`
	Offset [3]rng.Dist `yaml:"offset,optional" unit:"m" range:"[-1e18,1e18]"`
	Drift  [3]rng.Dist `yaml:"drift,optional" unit:"m/s" range:"[-3e6,3e6]"`
	Facing *[3]float64 `yaml:"facing" range:"(,)"`
	Course *Course     `yaml:"course"`

	Near int `json:"-"`
}

// Course sets an entity moving so that it passes an earlier one.
type Course struct {
	TowardID string   `yaml:"toward"`
	Arrival  rng.Dist `yaml:"arrives_after" unit:"s" range:"(0,)"`
	Miss     rng.Dist `yaml:"miss,optional" unit:"m"`

	Toward int `json:"-"`
}

// Site returns the place of an entity in the chart, or an error if it has none.
func (s *Scenario) Site(id string) (int, error) {
	return namesOf("charted entity", s.Charted(), func(e **Entity) string { return (*e).ID }).Find(id)
}

// Charted returns the charted entities in the chart's order.
func (s *Scenario) Charted() (charted []*Entity) {
	for i := range s.Entities {
		if s.Entities[i].Charted {
			charted = append(charted, &s.Entities[i])
		}
	}
	return charted
}
