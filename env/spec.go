// Package env is the environment: a scenario compiled to a [Game], one episode of it in an [Env],
// and a batch of them in a [Vector]. Agents see beliefs, and never the true world.
package env

import (
	"github.com/solarwar/solarwar/env/internal/observe"
	"github.com/solarwar/solarwar/internal/rng"
)

// ObservationLimit bounds every field of an observation on both sides. Most stay within ±1.
const ObservationLimit = observe.Limit

// Spec describes a game to its players.
type Spec struct {
	Scenario  string     `json:"scenario"`
	Version   int        `json:"version"`
	RulesHash string     `json:"rules_hash"` // changes with anything that could change an episode
	Interval  float64    `json:"decision_interval_s"`
	Steps     int        `json:"max_steps"`
	Sides     []SideSpec `json:"sides"`   // those with seats
	Rules     []string   `json:"rules"`   // the columns of a cost
	Endings   []string   `json:"endings"` // the first is running out of time
}

// SideSpec describes the spaces that a side's seats share.
type SideSpec struct {
	ID        string   `json:"id"`
	Seats     []string `json:"seats"`
	Fields    []string `json:"fields"` // of an observation
	Heads     []Head   `json:"heads"`  // an action is one choice for each
	Outcome   []string `json:"outcome"`
	Questions []string `json:"questions"` // that its agents may forecast
}

// Head is one department's choices. The first is always "hold".
type Head struct {
	ID      string   `json:"id"`
	Choices []string `json:"choices"`
}

// MaskSize returns the length of a mask: an entry for each choice of each head, in order.
func (s *SideSpec) MaskSize() (n int) {
	for i := range s.Heads {
		n += len(s.Heads[i].Choices)
	}
	return n
}

// Sample draws an action: for each head, one of the choices that the mask offers, all equally likely.
func (s *SideSpec) Sample(mask []uint8, key uint64, action []int32) {
	for head := range s.Heads {
		offered := mask[:len(s.Heads[head].Choices)]
		mask = mask[len(offered):]
		count := 0
		for _, m := range offered {
			count += int(m)
		}
		choice := 0
		if count > 1 {
			for skip := rng.Key(key).With(rng.Key(head)).Below(count); skip > 0; skip -= int(offered[choice]) {
				choice++
			}
		}
		action[head] = int32(choice)
	}
}
