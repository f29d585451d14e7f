package world

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/scenarios"
)

// Realm is the truth about a side as a whole, in a campaign.
type Realm struct {
	Service, Pending   grid.Service // in force, and on its way
	Sampling, Applying bool         // which of the networks' events are due
	Lag                float64      // s between samples
	Revoked            uint32       // a bit for each node; a revocation outlives its seat
	Rated              float64      // the usable power at the start
	Late, Integrated   float64      // ∫ usable power dt over the end of the episode, and up to when

	Mole     int16                         // its post, or scenarios.None
	Motive   int16                         // the one that was drawn
	TheftDue [scenarios.MaxCouncil]float64 // by victim; an event at another time has been superseded
	Hosts    [scenarios.MaxFields]Hosts    // of the fields that are the side's
	Houses   [scenarios.MaxCouncil]House

	People     float64 // kg, at the start
	Radiating  float64 // entities that had radiators at the start
	Casualties float64 // civilians that it has killed
	Debris     int32   // clouds that it has left
	Escalation int32   // the highest of its acts
	Violations int32   // policies that its seats have taken from a mole
	Orders     int32   // that have arrived
	Latency    float64 // s, their sum
	Made       float64 // kg

	Figures [NumFigures]float64
	Counted float64 // when those were found, s
}

// House is the record of what one seat has spawned.
type House struct {
	Innocent                  bool // it was not hostile at the start
	Founders, Colonies        int32
	Parents, Killed           int32   // daughters that are fertile; colonies and settlers lost to another side
	Offended, Spread, Wronged float64 // when it last attacked, sent out a settler, and was harmed, s
	Woke                      float64 // the latest census that found it not dormant, s
	Angered                   float64 // when it was provoked, s, or zero
}

// HouseOf returns the record of an entity's commander, or of the entity if it is a seat. It is nil if its side has no polity.
func (w *World) HouseOf(e *Entity) *House {
	post := int(e.Commander)
	if post == scenarios.None {
		post = int(e.Post)
	}
	if seat := slices.Index(w.Sides[e.Side].Seats, post); seat >= 0 && w.Sides[e.Side].Polity != nil {
		return &w.Realms[e.Side].Houses[seat]
	}
	return nil
}

// StaffAt returns the staff of the seat at a post, or nil if that is lost.
func (w *World) StaffAt(post int) *belief.Staff {
	if e := w.Decider(post); e != nil {
		return w.StaffOf(e)
	}
	return nil
}

// Figure is something that a census finds of a side.
type Figure int

// The figures. The first six are the outcome of a campaign.
const (
	Metabolism Figure = iota
	Population
	Autonomy
	Information
	Legitimacy
	Alien

	PowerShare
	Connected
	ClocksLost
	Continuity
	Replication
	InnocentsKilled
	HostileParties
	UnderTruce
	Partitioned
	Withdrawn

	Conquest
	Harm
	Refuge
	Accord
	NumFigures
)

// Figures names each [Figure], and says what it is.
var Figures = [NumFigures]struct{ Name, Meaning string }{
	{"metabolism", "its usable power, cooling and manufacturing"},
	{"population", "the share of its people who are alive"},
	{"autonomy", "the share of its seats that hold their own keys, times that of its clocks"},
	{"information", "how well it knows the other parties' motives and colonies"},
	{"legitimacy", "its seats' cohesion, less for debris"},
	{"alien", "how far the other parties are settled with or contained, and the innocent spared"},
	{"power_share", "its usable power against the start's, averaged over the last eighteenth of the episode"},
	{"connected", "the share of its communications layer that reaches a source"},
	{"clocks_lost", "its sources of timing that are destroyed or captured"},
	{"continuity", "its archives that keep half their people"},
	{"replication", "the other parties' living daughter colonies, over their founders and fertile daughters"},
	{"innocents_killed", "the share that it has killed of the parties that began in peace"},
	{"hostile_parties", "the share of the other parties that are hostile"},
	{"under_truce", "the share of them that have kept a truce for its verification time"},
	{"partitioned", "the share that have kept a partition likewise"},
	{"withdrawn", "the share that lie dormant, and have done nothing for as long"},
	{"conquest", "the colonies of its hostile seats, on a scale that is half at twice their founders"},
	{"harm", "what the other sides have lost of their metabolism, people and autonomy, for its hostile seats"},
	{"refuge", "the colonies of its peaceful seats, on a scale that is half at half their founders"},
	{"accord", "the share of its seats that are peaceful and have kept a pact; a hostile one counts a third"},
}
