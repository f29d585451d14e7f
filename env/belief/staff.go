package belief

import (
	"cmp"
	"math"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/scenarios"
)

// Desk is a department of a seat's staff, which works on one order at a time.
type Desk uint8

// The desks.
const (
	SensorDesk Desk = iota
	WeaponDesk
	LogisticsDesk
	NetworkDesk
	PoliticalDesk
	IntelligenceDesk
	NumDesks
)

// Desks names each [Desk].
var Desks = [NumDesks]string{"sensors", "weapons", "logistics", "network", "politics", "intelligence"}

// Staff is what a seat of a polity knows beyond its tracks.
type Staff struct {
	Bulletin // what it would say of itself

	Desks    [NumDesks]float64 // until when each is busy, s
	News     uint32            // counts what could change a plan
	Missions uint32
	Idle     uint16 // a bit for each unit of its roster that is believed free
	Revoked  uint32 // a bit for each node

	Recognised bool         // that the other parties can be bargained with
	Protected  doctrine.Set // beyond what its policy protects
	Closed     uint16       // a bit for each field under quarantine
	Concealed  float64      // until when it keeps its evidence to itself, s
	Thrifty    float64      // until when its units keep a reserve of propellant, s
	Thrift     float64      // that share
	Rotated    float64      // when it last changed its keys, s

	Hostility  [scenarios.MaxParties]float32 // the odds that each party is hostile
	AnyHostile float32
	Published  [scenarios.MaxParties]Signs
	Pacts      [scenarios.MaxParties]Pact
	Intrigue   Intrigue
	Posture    Posture
	Brood      Brood

	Dockets [scenarios.MaxDockets]Docket // by slot
	Fields  [scenarios.MaxFields]Watch
	Fellows [scenarios.MaxCouncil]Bulletin // by seat of its side, as last heard
	Roster  [scenarios.MaxRoster]Charge
}

// Bulletin is what a seat tells its fellows with each beacon.
type Bulletin struct {
	Sent               float64
	Cohesion           float32
	Epoch              uint32  // of its key
	Ceiling            int8    // of escalation, under the terms that bind it
	Asks               bool    // for more authority
	Hostile            bool    // of a seat with a motive
	Suspect            int8    // the node that it has seen stealing its key, from 1
	Suspected, Alarmed float64 // the first and the latest time that it did, s
	Served             [scenarios.NumLayers]float32
	Signs              [scenarios.MaxParties]Signs // only its superior reads these
	Found              [scenarios.MaxParties]uint8 // likely hostile tracks of its own, in each party's fields
}

// Docket is what a seat has noted of the track in one slot.
type Docket struct {
	Marks       Marks
	Began, Told float32 // when it was confirmed, and last shared or heard of, s
	Claimed     float32 // until when some unit is known to be on it, s
}

// Marks are what a decider has noted of a track.
type Marks uint8

// The marks.
const (
	Withheld  Marks = 1 << iota // it is not to be shared
	Dismissed                   // as a decoy: no unit is sent to it, and its slot is the first to be reused
	Borrowed                    // it came from another seat
	Inspected
)

// Charge is a unit as its commander knows it.
type Charge struct {
	Dispatch
	Ordered uint32  // the serial of the latest mission that it was sent
	Track   uint32  // that mission's
	Overdue float64 // when it is taken to be free even without a word, s
}

// MaxSurveys limits the kinds of sensor that a side watches fields with.
const MaxSurveys = 4

// Watch is how a field was last watched.
type Watch struct {
	Until [MaxSurveys]float32 // with each of [Model.Surveys], s
	By    uint16              // the bit of the unit
}

// Brood is what a seat has heard from those that it has spawned.
type Brood struct {
	Colonies   [scenarios.MaxFields]uint8
	Founded    uint16
	Lost, Lit  uint16
	Rounds     int16 // that its batteries hold
	Lookouts   uint16
	LastHarmed float64
}

// Intrigue is what a seat knows of its side's mole. Each set has a bit for each seat of the mole's side.
type Intrigue struct {
	Keys, Usurped uint8
	Working       float64 // until when it waits for word of a theft, s
	Lost          bool
}

// Docket returns what the decider has noted of a slot's track. One without a staff notes nothing.
func (v *View) Docket(slot int) *Docket {
	if v.Staff == nil {
		v.unfiled = Docket{}
		return &v.unfiled
	}
	return &v.Staff.Dockets[slot]
}

// Stir notes that something has happened which could change a plan.
func (v *View) Stir() {
	if v.Staff != nil {
		v.Staff.News++
	}
}

// Number returns which seat of its side the decider is.
func (v *View) Number() int { return slices.Index(v.Model.Sides[v.Model.Side].Seats, int(v.Self.Post)) }

// Roster returns the posts of the units that the decider commands by name.
func (v *View) Roster() []int { return v.Model.Entities[v.Self.Post].Roster }

// Defected reports whether the seat has lost so much faith in its side that it withholds its weapons.
func (v *View) Defected() bool { return float64(v.Staff.Cohesion) < v.Model.Polity.Cohesion.Defects }

// Sway changes the seat's cohesion.
func (s *Staff) Sway(by float64) { s.Cohesion = max(0, min(1, s.Cohesion+float32(by))) }

// Party returns which of the side's parties holds a field, or scenarios.None.
func (m *Model) Party(f Field) int {
	if f == Nowhere {
		return scenarios.None
	}
	return slices.Index(m.Polity.Parties, f.In(m.Scenario).Holder)
}

// Report returns the seat's bulletin as of now.
func (v *View) Report() Bulletin {
	s := v.Staff
	b := s.Bulletin
	terms, _ := v.Terms()
	b.Sent, b.Epoch, b.Ceiling, b.Served = v.Now, v.Mandate.Key.Epoch, int8(terms.EscalationCeiling), v.Estate.Served
	if v.Now < s.Concealed {
		clear(b.Signs[:])
		return b
	}
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.Confirmed && s.Dockets[slot].Marks&(Borrowed|Withheld|Dismissed) == 0 && v.Model.Hostile(t) > 0.5 {
			if party := v.Model.Party(t.Field); party != scenarios.None {
				b.Found[party]++
			}
		}
	}
	return b
}

// Hear files a unit's report, and frees the unit if it has finished the latest mission that it was sent.
func (v *View) Hear(unit int, d *Dispatch) {
	s := v.Staff
	c := &s.Roster[unit]
	c.Dispatch, s.News = *d, s.News+1
	switch {
	case d.Gone:
		s.Idle, c.Overdue = s.Idle&^(1<<unit), math.Inf(1)
	case d.Serial == c.Ordered && !d.Busy:
		s.Idle, c.Overdue = s.Idle|1<<unit, math.Inf(1)
	}
}

// Recall frees the units that are overdue, as when an order or its answer was lost.
func (v *View) Recall() {
	s := v.Staff
	for unit := range v.Roster() {
		if c := &s.Roster[unit]; c.Overdue <= v.Now {
			s.Idle, c.Overdue = s.Idle|1<<unit, math.Inf(1)
		}
	}
}

// Suspects notes that a node has been seen working against the seat.
func (v *View) Suspects(node int) {
	s := v.Staff
	s.Suspect, s.Suspected, s.Alarmed = int8(node+1), cmp.Or(s.Suspected, v.Now), v.Now
}

// Protect adds an archetype to those that the seat's terms protect, now and under any later policy.
func (v *View) Protect(archetype int) {
	v.Staff.Protected |= 1 << archetype
	v.Mandate.Current.Terms.Protected |= v.Staff.Protected
}

// Assume has a seat that answers to nobody take up one of the scenario's policies.
func (v *View) Assume(template int) {
	v.Mandate.Current = v.Model.Templates[template].Issue(v.Now, v.Self.Post, v.Self.Post, 0, v.Mandate.Key)
	v.Mandate.Current.Terms.Protected |= v.Staff.Protected
	v.Stir()
}

// File keeps a fellow's bulletin, and learns from its signs if it is a subordinate's.
func (v *View) File(post int, b *Bulletin) {
	s := v.Staff
	held := &s.Fellows[slices.Index(v.Model.Sides[v.Model.Side].Seats, post)]
	if b.Sent < held.Sent {
		return
	}
	if b.Signs != s.Signs && v.Model.Entities[post].Superior == int(v.Self.Post) {
		v.Learn(b.Signs)
	}
	heard := *b
	if heard.Signs, held.Sent = held.Signs, b.Sent; heard != *held {
		*held, s.News = heard, s.News+1
	}
}

// Borrow notes a track that has been adopted. It is another seat's if one sent it, and it is newer than the id known.
func (v *View) Borrow(slot int, known uint32, fromSeat bool) {
	if d := v.Docket(slot); fromSeat {
		if d.Told = float32(v.Now); v.Tracks[slot].ID > known {
			d.Marks |= Borrowed
		}
	}
	v.Stir()
}

// Identify notes what an inspection has found at a track, by its id: an archetype, or scenarios.None for nothing.
func (v *View) Identify(id uint32, archetype int) {
	slot := slices.IndexFunc(v.Tracks, func(t Track) bool { return t.ID == id })
	if slot == scenarios.None {
		return
	}
	t, d := &v.Tracks[slot], v.Docket(slot)
	class := slices.IndexFunc(v.Model.Classes, func(c scenarios.Class) bool { return c.Archetype.Index == archetype })
	if d.Marks |= Inspected; class == scenarios.None {
		d.Marks |= Dismissed
		return
	}
	clear(t.Odds[:])
	t.Odds[class] = 1
}
