// Package audit is a read-only window on the truth, for referees, recorders and viewers.
// No agent may import it.
package audit

import (
	"fmt"
	"iter"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

type (
	// Sink is told of everything that happens. It must copy what it keeps.
	Sink = world.Sink
	// Record is one happening, with the events that caused it.
	Record = world.Record
	// Tag identifies an entity.
	Tag = world.Tag
	// Decision is the detail of an [Ordered] record.
	Decision = world.Decision
	// Perception is the detail of a [Perceived] record.
	Perception = world.Perception
	// Spot is the detail of a [Lit] record.
	Spot = world.Spot
	// Mail is the detail of a [Heard] record.
	Mail = world.Mail
	// Supply is the detail of a [Supplied] record.
	Supply = world.Supply
	// Topic is what a letter is about, and the detail of a [Dropped] record.
	Topic = world.Topic
	// Balance is an amount of mass, momentum, energy and heat.
	Balance = world.Balance
)

// The kinds of record.
const (
	Ordered    = world.Ordered    // Who chose an act
	Launched   = world.Launched   // Who threw Other, to arrive at the time Amount
	Burned     = world.Burned     // Who changed its speed by Amount
	Struck     = world.Struck     // Who hit Other, releasing Amount joules
	Missed     = world.Missed     // Who scuttled itself, having hit nothing
	Disabled   = world.Disabled   // Who lost a unit of the component whose id is Detail
	Destroyed  = world.Destroyed  // Who was shattered by Other
	Overheated = world.Overheated // Who reached its greatest temperature
	Dropped    = world.Dropped    // Who's message to Other was lost
	Heard      = world.Heard      // Who received a message that Other sent at the time Amount
	Perceived  = world.Perceived  // Who took in a sensor's report
	Granted    = world.Granted    // Who was sent a policy by Other; Detail is a doctrine.Receipt
	Expired    = world.Expired    // Who's policy ran out
	Lit        = world.Lit        // Who caught Amount joules of Other's beam; Detail is a [Spot]
	Warned     = world.Warned     // Who's warner noticed Other's light, of a fluence of Amount
	Dazzled    = world.Dazzled    // Who's sensor whose id is Detail was blinded for a time
	Cracked    = world.Cracked    // a unit of Who's component whose id is Detail will fail later
	Mended     = world.Mended     // Who restored a unit of the component whose id is Detail
	Served     = world.Served     // Who's job, of a value of Amount, was done
	Lapsed     = world.Lapsed     // Who's job, of a value of Amount, passed its deadline
	Declared   = world.Declared   // Who made a declaration of Other, or of nothing, for a log score of Amount
	Trespassed = world.Trespassed // Who ended a step too near a protected site

	Made        = world.Made        // Who finished a product of the component whose id is Detail
	Spoiled     = world.Spoiled     // or it came out unsound
	Founded     = world.Founded     // Who became the colony Other
	Stifled     = world.Stifled     // Who could never work again, and left play
	Intercepted = world.Intercepted // Who stopped Amount of the rounds of Other
	Handled     = world.Handled     // Who gave or took Amount kg of the scenarios.Good in Detail
	Supplied    = world.Supplied    // Who's networks changed what they bring it
	Perished    = world.Perished    // Amount of Who's people died
	Offered     = world.Offered     // Who understood Other's offer, of the belief.Terms in Amount
	Provoked    = world.Provoked    // Who turned hostile on the loss of Other
	Inspected   = world.Inspected   // Who came alongside Other
	Captured    = world.Captured    // Who was taken by Other, or by a mole
	Robbed      = world.Robbed      // Who, a mole, stole the key of Other
	Halted      = world.Halted      // Who was sabotaged, until the time Amount
)

// The topics of letters.
const (
	StatusTopic = world.StatusTopic
	ReportTopic = world.ReportTopic
	TrackTopic  = world.TrackTopic
	ClaimTopic  = world.ClaimTopic
	PolicyTopic = world.PolicyTopic
	JobTopic    = world.JobTopic

	NoteTopic     = world.NoteTopic
	MissionTopic  = world.MissionTopic
	PostureTopic  = world.PostureTopic
	TermsTopic    = world.TermsTopic
	DispatchTopic = world.DispatchTopic
)

// Truth is one world as it really is.
type Truth struct{ w *world.World }

// Of returns the window on a world.
func Of(w *world.World) Truth { return Truth{w} }

// Object is an entity that exists now.
type Object struct {
	Tag
	Arc orbit.Arc
}

// Objects yields every entity that exists, in no meaningful order.
func (t Truth) Objects() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for _, e := range t.w.Entities.All() {
			if !e.Gone && !yield(Object{e.Tag(), e.Arc}) {
				return
			}
		}
	}
}

// Belief fills in what the decider at a post knows. It reports false if there is none, or it is lost.
func (t Truth) Belief(post int, v *belief.View) bool {
	e := t.w.Decider(post)
	if e != nil {
		t.w.ViewInto(v, e)
	}
	return e != nil
}

// Total returns what the entities hold, plus all that has left them, less all that has entered.
// It stays the same throughout an episode.
func (t Truth) Total() Balance { return t.w.Total() }

// Name returns an entity's name, such as "ark", "courier 2" or "raider's decoy 1".
func Name(s *scenarios.Scenario, tag Tag) string {
	placed := &s.Entities[tag.Post]
	switch {
	case tag.Round && placed.Cohort != nil:
		return fmt.Sprintf("%s %d of %s", placed.ArchetypeID, tag.Ordinal, placed.ID)
	case tag.Round && placed.Commander != scenarios.None && placed.Count != nil:
		return fmt.Sprintf("%s's %s %d", placed.CommanderID, s.Archetypes[tag.Archetype].ID, tag.Ordinal)
	case tag.Round:
		return fmt.Sprintf("%s's %s %d", placed.ID, s.Archetypes[tag.Archetype].ID, tag.Ordinal)
	case placed.Count != nil:
		return fmt.Sprintf("%s %d", placed.ID, tag.Ordinal)
	}
	return placed.ID
}
