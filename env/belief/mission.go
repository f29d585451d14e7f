package belief

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

// Purpose is what a mission asks of a unit.
type Purpose uint8

// The purposes. Each uses the mission's tool.
const (
	Resting    Purpose = iota
	Watching           // a field
	Following          // a track, with a passive sensor
	Ranging            // a track, with an active one
	Shining            // a beam on a track
	Throwing           // rounds at a track, after flying into reach if it must
	Inspecting         // a track, from alongside
	Seizing            // likewise
	Closing            // on a field, as far as it can in the time
	Docking            // at a site
	Hauling            // a good from one site to another
	Tending            // a site's damage
	Guarding           // a site
	Making             // more of a component
	Laying             // a round where the unit is
	Phasing            // its clock again
)

// Mission is a seat's policy for one unit. It travels with the seat's terms and, if it has one, its estimate of the target.
type Mission struct {
	Purpose    Purpose
	Field      Field
	Good       scenarios.Good
	Escalation int8
	Verb, Tool int16 // in the registry, and among the technologies
	Site, From int16 // in the chart
	Serial     uint32
	Track      uint32       // the seat's id for the target
	Burns      doctrine.Set // as in an [Aim]
	For, Every float64      // s
	Rest       float64      // s, before it is free again
	Spot       float64      // m
	Amount     float64      // kg
	Thrift     float64      // the share of its Δv that it must keep
}

// Duty is where a unit is in what it is doing.
type Duty struct {
	Mission
	Stage, Misses uint8
	Slices        uint8 // of its voyage that are left
	Alert         bool
	Host          int16   // the member of its field that it makes for, or lies on
	Due           float64 // its next waking; an event at another time has been superseded
	Until         float64 // when its voyage or its stage ends, s
	Lit           uint32  // the warnings that it has acted on
	Goal          orbit.Arc
}

// Dispatch is a unit's report of itself to its commander.
type Dispatch struct {
	Sent    float64
	Self    Self
	Hold    scenarios.Cargo
	Support float32 // as in its [Life]

	Cooling, Loaded, Fuelled float32 // the shares that it has of its radiators, rounds and propellant

	Serial uint32 // of its latest mission
	Busy   bool
	Failed bool // it could not carry that out
	Gone   bool
	Phased bool
	Timed  bool // the side's timing reaches it
}

// Posture is a seat's standing instruction to all that it has spawned. The zero Posture grows, and does nothing else.
type Posture struct {
	Throttle float32
	Brood    int16 // the technology whose rounds a grown colony makes, from 1
	Board    int16 // the site that new settlers make for if they can, from 1
	Cover    Covering
	Far      bool // settlers pick any host in their field, rather than a near one
	Dormant  bool
}

// Covering says when a colony wears a cover.
type Covering uint8

// The coverings.
const (
	Bare Covering = iota
	OnceLit
	Always
)

// Coverings names each [Covering].
var Coverings = [...]string{"never", "once lit", "always"}
