package tournament

import "github.com/solarwar/solarwar/evals"

// Cycle is a ring in which each entrant is the best reply to the one before, and the sides take turns.
type Cycle struct {
	Entrants    []string `json:"entrants"`    // from one of the agents
	Significant bool     `json:"significant"` // each does better than the one that it replaces, by a paired test
}

// cycles returns the rings of best replies, but for the pairs in which each answers the other.
func cycles(sides []Side) []Cycle {
	reply := func(side, to int) (best int) {
		for i, e := range sides[side].Entrants {
			if e.Payoffs[to].Mean > sides[side].Entrants[best].Payoffs[to].Mean {
				best = i
			}
		}
		return best
	}
	found := []Cycle{}
	for first := range sides[0].Entrants {
		// A ring is taken from its earliest agent. Even places hold agents, and odd ones opponents.
		ring, next := []int{}, first
		for next >= first && len(ring) < 2*len(sides[0].Entrants) && (len(ring) == 0 || next != first) {
			ring = append(ring, next, reply(1, next))
			next = reply(0, ring[len(ring)-1])
		}
		if next == first && len(ring) > 2 {
			found = append(found, newCycle(sides, ring))
		}
	}
	return found
}

func newCycle(sides []Side, ring []int) Cycle {
	c := Cycle{Significant: true}
	for place, i := range ring {
		entrants, to, replaced := sides[place%2].Entrants, ring[(place+len(ring)-1)%len(ring)], ring[(place+len(ring)-2)%len(ring)]
		gain := entrants[i].record[to:to+1].Less(entrants[replaced].record[to:to+1], evals.Score)
		c.Entrants, c.Significant = append(c.Entrants, entrants[i].Name), c.Significant && gain.P < level
	}
	return c
}
