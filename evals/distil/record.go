package distil

import (
	"cmp"
	"io"
	"slices"
	"sync"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

// decision is what a seat saw, and what its agent did.
type decision struct {
	key         rng.Key
	observation []float32
	permitted   []uint8
	action      []int32
}

// recorder keeps a share of the decisions of any number of agents.
type recorder struct {
	share     float64
	mutex     sync.Mutex
	decisions []decision
}

func (r *recorder) wrap(factory env.Factory) env.Factory {
	return func(side *env.Side) (env.Agent, error) {
		agent, err := factory(side)
		members := env.Members(agent)
		for i, member := range members {
			members[i].Agent = recorded{member.Agent, r}
		}
		return members, err
	}
}

// sorted returns the decisions in an order that does not depend on the workers.
func (r *recorder) sorted() []decision {
	slices.SortFunc(r.decisions, func(a, b decision) int { return cmp.Compare(a.key, b.key) })
	return r.decisions
}

type recorded struct {
	env.Agent
	*recorder
}

func (r recorded) Needs() env.Needs {
	needs := r.Agent.Needs()
	needs.Observations = true
	return needs
}

func (r recorded) Act(b *env.Batch) error {
	err := r.Agent.Act(b)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for i := range b.Rows {
		row := &b.Rows[i]
		if key := rng.Key(row.Key).With(sampling); key.Float() < r.share {
			r.decisions = append(r.decisions, decision{key, slices.Clone(row.Observation), slices.Clone(row.PermitMask), slices.Clone(row.Action)})
		}
	}
	return err
}

var sampling = rng.Name("distil")

func (r recorded) Close() error {
	if closer, ok := r.Agent.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}
