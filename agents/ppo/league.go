package ppo

import (
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

// pastSelves is the size of a side's pool. The first is always its latest policy.
const pastSelves = 8

// remember keeps the rest of the pool an even sample of the run so far: after iteration n, each
// member is replaced with a chance of 1/n. Against only the latest, two sides could chase each other in a circle.
func (l *learner) remember(key rng.Key, iteration int) {
	for i, past := range l.past {
		if i == 0 || key.With(rng.Key(i)).Below(iteration) == 0 {
			copy(past.Weights, l.Weights)
		}
	}
}

// league returns the opponents of self-play: a side's past selves in a share of the episodes, and the fixed agent in the rest.
func league(learners []*learner, share float64, fixed env.Factory) env.Factory {
	return func(side *env.Side) (env.Agent, error) {
		var pool env.Pool
		for _, l := range learners {
			for i := 0; l.side == side && i < len(l.past); i++ {
				pool = append(pool, env.Member{Agent: newAgent(l.past[i], side), Weight: share / pastSelves})
			}
		}
		if pool == nil {
			return fixed(side)
		}
		if share == 1 {
			return pool, nil
		}
		agent, err := fixed(side)
		return append(pool, env.Member{Agent: agent, Weight: 1 - share}), err
	}
}
