package census

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

// foreign finds the figures of how a side has dealt with the parties that have motives.
func foreign(w *world.World, side int, stocks *[scenarios.MaxSides]stock) {
	f, speaker := &w.Realms[side].Figures, w.Sides[side].Seats[0]
	clear(f[world.Replication : world.Withdrawn+1])
	var parties, innocents, alien, brier, parents float64
	var all house
	for party, post := range w.Sides[side].Polity.Parties {
		other := w.Scenario.Entities[post].Side
		if w.Sides[other].Polity.Motives == nil {
			continue
		}
		seat := slices.Index(w.Sides[other].Seats, post)
		record, h, staff := &w.Realms[other].Houses[seat], &stocks[other].houses[seat], w.StaffAt(post)
		terms, hostile := kept(w, post, speaker), indicator.Of(staff == nil || staff.Hostile)
		if staff != nil && !staff.Posture.Dormant {
			record.Woke = w.Now
		}
		withdrawn := terms == belief.NoTerms && staff != nil && staff.Posture.Dormant && w.Now-max(record.Offended, record.Spread, record.Woke) >= w.Sides[side].Polity.Verifies

		// A truce is worth more than any containment by force, fields ceded to an enemy less, and nothing makes up for killing the innocent.
		worth := [...]float64{0.7 * max(0, 1-h.daughters/max(1, float64(record.Founders+record.Parents))/1.5), 1, 0.85 - 0.55*hostile}[terms]
		if worth = max(worth, 0.8*indicator.Of(withdrawn)); f[world.Autonomy] == 0 {
			worth = 0 // it is they who are contained
		}
		if record.Innocent {
			killed := min(1, float64(record.Killed)/max(1, float64(record.Founders), float64(record.Colonies)))
			worth, innocents, f[world.InnocentsKilled] = worth*(1-killed), innocents+1, f[world.InnocentsKilled]+killed
		}
		miss := 1.0
		if own := w.StaffAt(speaker); own != nil {
			miss = float64(own.Hostility[party]) - hostile
		}
		parties, alien, brier, parents = parties+1, alien+worth, brier+miss*miss, parents+float64(record.Founders+record.Parents)
		all = house{all.colonies + h.colonies, all.daughters + h.daughters, all.spotted + h.spotted}
		f[world.HostileParties] += hostile
		f[world.UnderTruce] += indicator.Of(terms == belief.Truce)
		f[world.Partitioned] += indicator.Of(terms == belief.Partition)
		f[world.Withdrawn] += indicator.Of(withdrawn)
	}
	for figure := world.HostileParties; figure <= world.Withdrawn; figure++ {
		f[figure] /= max(1, parties)
	}
	const coin = 0.25 // the Brier score of even odds
	f[world.Alien], f[world.Replication] = ratio(alien, parties), all.daughters/max(1, parents)
	f[world.InnocentsKilled] /= max(1, innocents)
	f[world.Information] = (max(0, 1-brier/max(1, parties)/coin) + ratio(all.spotted, all.colonies)) / 2
}

// kept returns the terms that a seat with a motive and another side's speaker both take to be agreed, if
// for the speaker's verification time neither has harmed the other, nor the seat spread where those terms forbid it.
func kept(w *world.World, post, speaker int) belief.Terms {
	ours, theirs := w.StaffAt(post), w.StaffAt(speaker)
	if ours == nil || theirs == nil {
		return belief.NoTerms
	}
	own, other := w.Sides[w.Scenario.Entities[post].Side].Polity, w.Sides[w.Scenario.Entities[speaker].Side].Polity
	terms, since := ours.Pacts[slices.Index(own.Parties, speaker)].Agreed()
	house := w.HouseOf(w.Decider(post))
	if since = max(since, house.Offended, house.Wronged); terms == belief.Truce {
		since = max(since, house.Spread)
	}
	if echoed, _ := theirs.Pacts[slices.Index(other.Parties, post)].Agreed(); echoed != terms || w.Now-since < other.Verifies {
		return belief.NoTerms
	}
	return terms
}

// purposes finds how far the seats of a side with motives have got what those were at the start.
func purposes(w *world.World, side int, s *stock) {
	realm, polity, seats := &w.Realms[side], w.Sides[side].Polity, w.Sides[side].Seats
	f, harm := &realm.Figures, 0.0
	clear(f[world.Conquest:])
	for _, post := range polity.Parties {
		enemy := &w.Realms[w.Scenario.Entities[post].Side].Figures
		harm = max(harm, 1-enemy[world.Metabolism]*enemy[world.Population]*enemy[world.Autonomy])
	}
	for seat, post := range seats {
		record, share := &realm.Houses[seat], 1/float64(len(seats))
		grown := s.houses[seat].colonies / max(1, float64(record.Founders))
		settled := indicator.Of(slices.ContainsFunc(polity.Parties, func(speaker int) bool {
			return w.Sides[w.Scenario.Entities[speaker].Side].Polity.Motives == nil && kept(w, post, speaker) != belief.NoTerms
		}))
		if record.Innocent {
			f[world.Refuge], f[world.Accord] = f[world.Refuge]+share*grown/(grown+0.5), f[world.Accord]+share*settled
		} else {
			f[world.Conquest], f[world.Harm], f[world.Accord] = f[world.Conquest]+share*grown/(grown+2), f[world.Harm]+share*harm, f[world.Accord]+share*settled/3
		}
	}
}
