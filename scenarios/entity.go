package scenarios

import (
	"slices"

	"github.com/solarwar/solarwar/internal/rng"
)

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
	CommanderID   string    `yaml:"commander,optional" json:",omitzero"`
	Cohort        *Cohort   `yaml:"cohort" json:",omitzero"`

	Archetype              *Archetype `json:"-"`
	Side, Policy, Superior int        `json:"-"`
	ReportsTo, SharesWith  []int      `json:"-"`
	Subordinates           []int      `json:"-"`
	Peers                  []int      `json:"-"` // fellow seats, the superior, the subordinates and fellow subordinates
	Commander              int        `json:"-"`
	Roster                 []int      `json:"-"` // the units that it commands by name
	Settled                bool       `json:"-"` // it is in a network or a chain of command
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

// Placement is an orbit, a named body's, a host's in a field, or an earlier entity's. Vectors are in that orbit's radial,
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

	Body     string   `yaml:"body,optional" json:",omitzero"`
	AmongIDs []string `yaml:"among" json:",omitzero"` // each object takes another of these fields, while they last

	Near  int   `json:"-"`
	Among []int `json:"-"`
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

// Sites returns each post's place in the chart, or None.
func (s *Scenario) Sites() []int {
	sites, charted := slices.Repeat([]int{None}, len(s.Entities)), 0
	for post := range s.Entities {
		if s.Entities[post].Charted {
			sites[post], charted = charted, charted+1
		}
	}
	return sites
}
