package council

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/cohort"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Demise sees to what follows the end of an entity with an estate: its host and what it had set down,
// its networks, and the news of it.
func Demise(w *world.World, e *world.Entity) {
	estate, a := w.EstateOf(e), w.ArchetypeOf(e)
	if wearer := w.Alive(estate.Wearer); wearer != nil && a.Cover != scenarios.None {
		damage.Uncover(w, wearer)
	}
	if estate.Host != (kernel.Handle{}) {
		cohort.Lift(w, e)
		for _, rider := range w.Entities.All() {
			if !rider.Gone && w.EstateOf(rider).Wearer == e.Handle {
				damage.Scatter(w, rider)
			}
		}
	}
	if !e.Round && w.Sides[e.Side].Networks.Node(int(e.Post)) != scenarios.None {
		network.Touch(w, int(e.Side), w.Now)
	}
	if e.Culprit != e.Side && w.Sides[e.Side].Polity == nil && estate.Hold.People > 0 {
		w.Realms[e.Culprit].Casualties += estate.Hold.People / scenarios.PersonMass
		if w.Sides[e.Culprit].Polity != nil {
			messaging.Notify(w, e, belief.Note{About: belief.CivilianLoss}, w.Sides[e.Culprit].Seats...)
		}
	}
	if e.Commander != scenarios.None && !Report(w, e, true) {
		obituary(w, e)
	}
}

func obituary(w *world.World, e *world.Entity) {
	note := belief.Note{About: belief.Loss, Field: e.Field, Subject: scenarios.None}
	if w.IsBattery(e) {
		note.Amount = w.EstateOf(e).Duty.Amount
	}
	if a := w.ArchetypeOf(e); e.Culprit != e.Side && a.Lookout == scenarios.None && w.EstateOf(e).Wearer == (kernel.Handle{}) {
		house := w.HouseOf(e)
		if note.Subject, house.Wronged = e.Archetype, w.Now; !w.EstateOf(e).Captured {
			house.Killed++
		}
	}
	if w.ArchetypeOf(e).Works == scenarios.None {
		note.Field = belief.Nowhere
	}
	if w.EstateOf(e).Captured {
		note.Signs[0] = belief.Intruded
	}
	messaging.Notify(w, e, note, int(e.Commander))
}

// mourn has a seat count a loss. One that was another side's doing may provoke it, unless it was a capture.
func mourn(w *world.World, e *world.Entity, v *belief.View, letter *world.Letter, note *belief.Note) {
	s := v.Staff
	if s.Brood.Rounds -= int16(note.Amount); note.Field != belief.Nowhere && s.Brood.Colonies[note.Field-1] > 0 {
		s.Brood.Colonies[note.Field-1]--
	}
	if note.Subject == scenarios.None {
		return
	}
	s.Brood.Lost, s.Brood.LastHarmed = s.Brood.Lost+1, w.Now
	m := v.Model.Polity.Motives
	if m == nil || s.Hostile {
		return
	}
	if killed := note.Signs[0] == 0; m.Sacred>>note.Subject&1 != 0 || killed && w.Key.With(letter.From.Lineage).With(world.Provoking).Float() < m.Provoked {
		s.Hostile, w.HouseOf(e).Angered = true, w.Now
		v.Assume(m.Policy)
		w.Note(world.Provoked, e, letter.From, 0)
	}
}

// Report sends a unit's dispatch to its commander, and reports false if it is on no roster.
func Report(w *world.World, e *world.Entity, failed bool) bool {
	if e.Round || e.Commander == scenarios.None || !slices.Contains(w.Scenario.Entities[e.Commander].Roster, int(e.Post)) {
		return false
	}
	letter, parcel := messaging.Wrap(w, e, world.DispatchTopic)
	parcel.Dispatch = Dispatch(w, e)
	parcel.Dispatch.Failed = failed
	messaging.Send(w, e, letter, int(e.Commander))
	return true
}

// Dispatch returns what a unit would now report.
func Dispatch(w *world.World, e *world.Entity) belief.Dispatch {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	d := belief.Dispatch{
		Sent: w.Now, Self: e.Self, Hold: estate.Hold, Support: float32(estate.Life.Support), Serial: estate.Duty.Serial,
		Busy: estate.Duty.Purpose != belief.Resting, Gone: e.Gone || estate.Captured, Phased: !estate.Unphased, Timed: estate.Served[scenarios.Timing] > 0,
		Cooling: 1, Loaded: float32(e.Rounds()) / float32(max(1, a.Rounds())),
	}
	if online, whole := e.Radiators(a); whole > 0 {
		d.Cooling = float32(online / whole)
	}
	if a.Engine != scenarios.None {
		d.Fuelled = float32(e.Propellant / a.Components[a.Engine].Engine.Propellant)
	}
	return d
}
