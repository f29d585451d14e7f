// Package belief is what one decider knows: itself, the chart, its tracks, its peers as last heard,
// and its authority. It is built only from that decider's sensors and from messages that have
// arrived, and it cannot import the true world. Units are SI, and the frame is the central body's.
package belief

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Belief is a decider's memory. Its slices hold no pointers.
type Belief struct {
	Standing
	Tracks  []Track // by slot; a track keeps its slot for life
	Peers   []Peer
	Shots   []Shot
	Sources []Source
	Modes   []Manoeuvring // by slot, if the side expects manoeuvres
	Sectors []Sector
	Jobs    []Job // by charted site, as last heard, if any asks for power

	// For each slot, a checkpoint and the measurements since, to be replayed around a late one.
	Checkpoints []track.Estimate
	Replay      []Measurement
}

// Standing is the part of a [Belief] that has a fixed size.
type Standing struct {
	Mandate doctrine.Mandate
	Spent   doctrine.Resources // by this decider, over the episode
	Warning Warning
	Acts    uint32 // carried out
	Grants  uint32 // policies that it has issued
	Started uint32 // tracks ever started

	Evicted    uint32 // tracks, detections and shots forgotten for lack of room
	TooLate    uint32 // measurements older than the replay window
	Duplicates uint32 // reports that had already been counted
}

// Warning is the latest light that a decider's warner has caught from another side.
type Warning struct {
	Count   uint32  // so far
	Time    float64 // s
	Fluence float64 // J/m²
	From    vec.V   // the direction of its source
}

// Peer is what a decider last heard from one of its peers.
type Peer struct {
	Post   int16
	Claims uint16 // of its shots, how many were announced and heard
	Status
}

// Status is what a beacon says of its sender.
type Status struct {
	Sent   float64 // s
	Acts   uint32
	Spent  doctrine.Resources
	Arc    orbit.Arc
	Warmth float32 // its temperature, as a share of its greatest
	Lost   uint8   // capabilities
	Left   uint16  // rounds aboard
	Policy int16   // the template that it holds
}

// Shot is a round or a beam that this decider sent, or that a peer has claimed.
type Shot struct {
	Arrival    float64 // s
	Track      uint32  // the id of the track that it was aimed at, or zero
	Slot, Site int16   // one is scenarios.None
	By         int16   // post
	Round      int16   // archetype, or scenarios.None for a beam
	Energy     float32 // of a beam: J that a site's receiver should get, or J/m² on a track
}

// MaxShots is how many shots a decider remembers. Those that arrived first are forgotten first.
const MaxShots = 32

// Site is an entry of the public chart, which holds what was true at the start.
type Site struct {
	Arc                   orbit.Arc
	Latest                orbit.Arc // the same conic at the latest decision, solved once for all who then ask
	Value                 float64
	Post, Side, Archetype int16
}

// Size gives the room that a belief needs.
type Size struct{ Slots, Depth, Modes, Sectors, Jobs, Peers, Shots, Sources int }

// Reset forgets everything, and makes room.
func (b *Belief) Reset(size Size) {
	b.Standing = Standing{}
	b.Tracks, b.Peers = reuse.Zeroed(b.Tracks, size.Slots), reuse.Zeroed(b.Peers, size.Peers)
	b.Shots = slices.Grow(b.Shots[:0], min(size.Shots, MaxShots))
	b.Sources = slices.Grow(b.Sources[:0], size.Sources)
	b.Modes, b.Sectors, b.Jobs = reuse.Zeroed(b.Modes, size.Modes), reuse.Zeroed(b.Sectors, size.Sectors), reuse.Zeroed(b.Jobs, size.Jobs)
	b.Checkpoints, b.Replay = reuse.Zeroed(b.Checkpoints, size.Slots*min(size.Depth, 1)), reuse.Zeroed(b.Replay, size.Slots*size.Depth)
}

// Peer returns the record of the peer at a post, or nil.
func (b *Belief) Peer(post int16) *Peer {
	for i := range b.Peers {
		if b.Peers[i].Post == post {
			return &b.Peers[i]
		}
	}
	return nil
}

// Columns returns pointers to all that a belief holds, for saving and restoring.
func (b *Belief) Columns() []any {
	return []any{&b.Standing, &b.Tracks, &b.Peers, &b.Shots, &b.Sources, &b.Modes, &b.Sectors, &b.Jobs, &b.Checkpoints, &b.Replay}
}

// Remember notes a shot.
func (v *View) Remember(shot Shot) {
	b := v.Belief
	if shot.Round == scenarios.None && shot.Slot != scenarios.None {
		v.Model.Warm(&v.Tracks[shot.Slot], float64(shot.Energy), shot.Arrival)
	}
	if len(b.Shots) < MaxShots {
		b.Shots = append(b.Shots, shot)
		return
	}
	first := 0
	for i := range b.Shots {
		if b.Shots[i].Arrival < b.Shots[first].Arrival {
			first = i
		}
	}
	if b.Shots[first].Arrival > v.Now {
		b.Evicted++
	}
	b.Shots[first] = shot
}

// SideSpent returns what the decider knows that it and its peers have spent.
func (b *Belief) SideSpent() doctrine.Resources {
	spent := b.Spent
	for i := range b.Peers {
		spent = spent.Plus(b.Peers[i].Spent)
	}
	return spent
}

// Unclaimed returns how many rounds the peer is known to have launched at targets that were not heard.
func (p *Peer) Unclaimed() int { return max(0, int(p.Spent.Rounds)-int(p.Claims)) }

// CopyFrom makes the belief equal to another, and shares no memory with it.
func (b *Belief) CopyFrom(other *Belief) {
	b.Standing = other.Standing
	reuse.Copy(&b.Tracks, other.Tracks)
	reuse.Copy(&b.Peers, other.Peers)
	reuse.Copy(&b.Shots, other.Shots)
	reuse.Copy(&b.Sources, other.Sources)
	reuse.Copy(&b.Modes, other.Modes)
	reuse.Copy(&b.Sectors, other.Sectors)
	reuse.Copy(&b.Jobs, other.Jobs)
	reuse.Copy(&b.Checkpoints, other.Checkpoints)
	reuse.Copy(&b.Replay, other.Replay)
}
