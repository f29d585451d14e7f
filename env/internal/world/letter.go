package world

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

// Topic says which part of a letter is filled in.
type Topic uint8

// The topics.
const (
	StatusTopic   Topic = iota // Status
	ReportTopic                // Report and Sightings
	TrackTopic                 // Track
	ClaimTopic                 // Status, Track and Shot
	PolicyTopic                // Policy
	JobTopic                   // Job
	NoteTopic                  // the parcel's Note, and for a claim Track
	MissionTopic               // its Mission, with Policy and perhaps Track
	PostureTopic               // its Posture, with Policy
	TermsTopic                 // Policy, from a commander
	DispatchTopic              // its Dispatch
	NumTopics
)

// Letter is a message, broadcast once. It lasts until its last delivery.
type Letter struct {
	Topic   Topic
	Class   uint8   // its urgency
	Holders int32   // its deliveries, and whoever is writing or reading it
	ID      rng.Key // the root of its draws
	Handle  kernel.Handle
	From    Tag
	Sent    float64 // s
	Origin  vec.V
	Annex   kernel.Handle // the first of a report's sightings, or else its parcel if it has one

	Waiting uint32  // the nodes that it has yet to be transmitted to
	Bits    float32 // that are left to transmit

	// Only the fields of its topic mean anything.
	Job    belief.Job
	Report belief.Report
	Status belief.Status
	Shot   belief.Shot
	Track  belief.Shared
	Policy doctrine.Policy
}

// Parcel is the part of a letter that only campaigns need. A seat's status has its Bulletin.
type Parcel struct {
	Note     belief.Note
	Mission  belief.Mission
	Posture  belief.Posture
	Dispatch belief.Dispatch
	Bulletin belief.Bulletin
}

// Delivery is a letter on its way to one recipient, or kept by an entity until later.
type Delivery struct {
	ID         rng.Key
	Letter, To kernel.Handle
	Due        float64 // s
	Kept       bool
	Relayed    bool // it follows a path, and is not aimed
}

// Sighting is a detection in a letter. Its origin goes to the sink and never to a belief.
type Sighting struct {
	belief.Detection
	Origin Tag
	Next   kernel.Handle
}

// ParcelOf returns a letter's parcel, or nil.
func (w *World) ParcelOf(letter *Letter) *Parcel {
	if letter.Topic == ReportTopic {
		return nil
	}
	return w.Parcels.Get(letter.Annex)
}
