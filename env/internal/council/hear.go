// Package council is the life of a polity: what its seats and units make of each other's notes, of
// other parties' and of their losses; and the work of a mole.
package council

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Hear takes in a note. One from another side's seat is first put aside to be translated.
func Hear(w *world.World, e *world.Entity, letter *world.Letter) {
	switch note := &w.ParcelOf(letter).Note; {
	case note.About == belief.Steal, note.About == belief.Usurp:
		conspire(w, e, letter, note)
	case note.About == belief.Quarantine && w.Sides[e.Side].Polity == nil:
		messaging.Keep(w, e, letter, w.Now+w.Horizon) // by then its transponder has reached every sensor
	case !w.Thinks(e):
	case note.About == belief.Offer:
		messaging.Keep(w, e, letter, w.Now+w.Sides[e.Side].Polity.Translates)
	case w.StaffOf(e) == nil:
		obey(w, e, letter, note)
	default:
		v := w.View(e)
		v.Stir()
		if heedSpawn(w, e, v, letter, note); heed(w, v, letter, note) {
			network.Touch(w, int(e.Side), w.Now)
		}
	}
}

// Reopen takes up a note that was put aside.
func Reopen(w *world.World, e *world.Entity, letter *world.Letter) {
	note := &w.ParcelOf(letter).Note
	if note.About == belief.Quarantine {
		e.Charted = true
		return
	}
	if !w.Thinks(e) {
		return
	}
	v := w.View(e)
	party := slices.Index(v.Model.Polity.Parties, int(letter.From.Post))
	if party == scenarios.None || note.Amount < v.Staff.Pacts[party].HeardAt {
		return
	}
	pact := &v.Staff.Pacts[party]
	pact.Heard, pact.HeardAt = belief.Terms(note.Subject), note.Amount
	w.Note(world.Offered, e, letter.From, float64(note.Subject))
	var signs [scenarios.MaxParties]belief.Signs
	if signs[party] = belief.Accepted; pact.Heard == belief.NoTerms {
		signs[party] = belief.Refused
	}
	v.Learn(signs)
	v.Stir()
}

// obey has something that a seat has spawned take in a call to raid or to halt.
func obey(w *world.World, e *world.Entity, letter *world.Letter, note *belief.Note) {
	duty := &w.EstateOf(e).Duty
	if note.About == belief.Raid {
		w.View(e).Mandate.Current = letter.Policy
		duty.Purpose, duty.Site, duty.Escalation = belief.Throwing, note.Subject, int8(note.Amount)
	} else {
		duty.Until = max(duty.Until, note.Amount)
		w.Note(world.Halted, e, world.Tag{}, note.Amount)
	}
	w.Stir(e)
}

// heed takes in a note of a seat's fellows or units, and reports whether that has moved its cohesion.
func heed(w *world.World, v *belief.View, letter *world.Letter, note *belief.Note) bool {
	s, costs := v.Staff, &v.Model.Polity.Cohesion
	before := s.Cohesion
	switch note.About {
	case belief.Disclosure:
		v.Learn(note.Signs)
	case belief.Escalation:
		s.Sway(-costs.Escalation * float64(1-s.AnyHostile))
	case belief.Protection:
		if !s.Protected.Has(int(note.Subject)) {
			s.Sway(costs.Measure)
		}
		v.Protect(int(note.Subject))
	case belief.Quarantine:
		s.Closed |= 1 << (note.Field - 1)
		s.Sway(-costs.Measure)
	case belief.CivilianLoss:
		s.Sway(-costs.Civilian)
	case belief.Request:
		s.Fellows[slices.Index(w.Sides[letter.From.Side].Seats, int(letter.From.Post))].Asks = true
	case belief.Claim:
		if slot := w.Tracker.Match(v, &letter.Track); slot != scenarios.None {
			s.Dockets[slot].Claimed = max(s.Dockets[slot].Claimed, float32(note.Amount))
		}
	case belief.Finding:
		v.Learn(note.Signs)
		v.Identify(uint32(note.Amount), int(note.Subject))
	case belief.Alarm:
		v.Suspects(int(note.Subject))
		v.Learn(note.Signs)
	default:
	}
	return s.Cohesion != before
}

// heedSpawn takes in a note of what a seat has spawned, or of its mole.
func heedSpawn(w *world.World, e *world.Entity, v *belief.View, letter *world.Letter, note *belief.Note) {
	brood, intrigue := &v.Staff.Brood, &v.Staff.Intrigue
	switch note.About {
	case belief.Founding:
		brood.Colonies[note.Field-1]++
		brood.Founded++
	case belief.Loss:
		mourn(w, e, v, letter, note)
	case belief.Exposure:
		brood.Lit++
	case belief.Arming:
		brood.Rounds += int16(note.Amount)
	case belief.Posting:
		brood.Lookouts++
	case belief.Stolen:
		intrigue.Keys, intrigue.Working = intrigue.Keys|1<<note.Subject, 0
	case belief.Foiled:
		intrigue.Keys, intrigue.Usurped = intrigue.Keys&^(1<<note.Subject), intrigue.Usurped&^(1<<note.Subject)
	case belief.Severed:
		intrigue.Lost = note.Amount > 0
	default:
	}
}
