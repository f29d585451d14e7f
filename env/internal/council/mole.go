package council

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// A mole reaches a seat only along the open links of the communications layer. A stolen key does nothing until
// it signs a policy, and nothing once its seat has rotated its keys.

// conspire has a mole take an order from the side that it works for.
func conspire(w *world.World, mole *world.Entity, letter *world.Letter, note *belief.Note) {
	side, realm := &w.Sides[mole.Side], &w.Realms[mole.Side]
	victim := w.Decider(side.Seats[note.Subject])
	if !reaches(w, mole, victim) {
		severed(w, mole)
		return
	}
	if handler := w.Alive(w.Posts[letter.From.Post]); handler != nil {
		w.HouseOf(handler).Offended = w.Now
	}
	if note.About == belief.Usurp {
		forge(w, mole, victim)
		return
	}
	m, r := side.Polity.Mole, w.Dice.At(letter.ID.With(world.Stealing))
	due := &realm.TheftDue[note.Subject]
	if *due = w.After(m.Theft * r.ExpFloat64()); r.Float64() < m.Noticed {
		alarm := belief.Note{About: belief.Alarm, Subject: int16(side.Networks.Nodes[mole.Post])}
		if party := slices.Index(side.Polity.Parties, int(letter.From.Post)); party != scenarios.None {
			alarm.Signs[party] = belief.Intruded
		}
		messaging.Notify(w, mole, alarm, int(victim.Post))
	}
	w.Schedule(*due, world.Theft, mole, int(note.Subject))
}

func reaches(w *world.World, mole, victim *world.Entity) bool {
	n := w.Sides[mole.Side].Networks
	reached := grid.Reach(&n.Layers[scenarios.Communications], w.Realms[mole.Side].Service.Open[scenarios.Communications], 1<<n.Nodes[mole.Post])
	return victim != nil && reached>>n.Nodes[victim.Post]&1 != 0
}

func handlers(w *world.World, side int16) []int { return w.Sides[w.Sides[side].Polity.Mole.Side].Seats }

// severed tells a mole's handlers that it has no path, and whether that is because it has been revoked.
func severed(w *world.World, mole *world.Entity) {
	node := w.Sides[mole.Side].Networks.Nodes[mole.Post]
	revoked := 1 - w.Realms[mole.Side].Service.Rated[scenarios.Communications][node]
	messaging.Notify(w, mole, belief.Note{About: belief.Severed, Amount: float64(revoked)}, handlers(w, mole.Side)...)
}

// Steal ends a theft from one of the seats of a mole's side.
func Steal(w *world.World, mole *world.Entity, seat int) {
	victim := w.Decider(w.Sides[mole.Side].Seats[seat])
	if !reaches(w, mole, victim) {
		severed(w, mole)
		return
	}
	w.EstateOf(victim).Stolen = w.Minds[victim.Mind].Mandate.Key.Epoch + 1
	w.Note(world.Robbed, mole, victim.Tag(), 0)
	messaging.Notify(w, mole, belief.Note{About: belief.Stolen, Subject: int16(seat)}, handlers(w, mole.Side)...)
}

func forge(w *world.World, mole, victim *world.Entity) {
	stolen := doctrine.Signature{Key: w.Minds[victim.Mind].Mandate.Key.Key, Epoch: w.EstateOf(victim).Stolen - 1}
	letter := messaging.Write(w, mole, world.PolicyTopic)
	letter.Policy = w.Knowledge[mole.Side].Templates[w.Sides[mole.Side].Polity.Mole.Forges].Issue(w.Now, mole.Post, victim.Post, doctrine.Forged, stolen)
	messaging.Send(w, mole, letter, int(victim.Post))
}

// Forged follows a seat's receipt of a forged policy. Either way the seat now knows where it came from.
func Forged(w *world.World, victim *world.Entity, from world.Tag, receipt doctrine.Receipt) {
	side, v := &w.Sides[victim.Side], w.View(victim)
	v.Suspects(side.Networks.Nodes[from.Post])
	if receipt == doctrine.Unauthentic {
		v.Mandate.Unverified = false // it was not its superior's
		messaging.Notify(w, victim, belief.Note{About: belief.Foiled, Subject: int16(v.Number())}, handlers(w, victim.Side)...)
		return
	}
	w.Realms[victim.Side].Violations++
	network.Touch(w, int(victim.Side), w.Now)
	usurped := 0
	for _, post := range side.Seats {
		if network.Usurped(w, w.Decider(post)) {
			usurped++
		}
	}
	for _, end := range side.Networks.Layers[scenarios.Timing].Ends {
		if clock := w.Alive(w.Posts[side.Networks.Posts[end.Node]]); usurped >= side.Polity.Mole.Quorum && end.Supply > 0 && clock != nil {
			w.Schedule(w.Now+w.Horizon, world.Takeover, clock, 0)
		}
	}
}

// Capture puts an entity into another side's hands, and so out of its own side's networks.
func Capture(w *world.World, e *world.Entity, by world.Tag) {
	if estate := w.EstateOf(e); !estate.Captured {
		estate.Captured = true
		w.Note(world.Captured, e, by, 0)
		w.Stir(e)
	}
}
