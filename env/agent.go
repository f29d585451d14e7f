package env

import (
	"errors"

	"github.com/solarwar/solarwar/env/belief"
)

// Agent decides for the seats of one side. One goroutine uses it at a time. If it is also an
// [io.Closer], it is closed when its work is done.
type Agent interface {
	// Needs says what the agent wants in its batches. It must not change.
	Needs() Needs
	// Act fills in the batch's actions, which start as "hold".
	Act(b *Batch) error
}

// Factory makes an agent for a side.
type Factory func(*Side) (Agent, error)

// Pool is an agent that leaves each episode to one of its members, drawn by weight from the seed.
type Pool []Member

// Member is an agent in a [Pool].
type Member struct {
	Agent
	Weight float64
}

// Members returns the agents that play for one, each weighted by its share of the episodes. None of them is a pool.
func Members(agent Agent) (members Pool) {
	pool, isPool := agent.(Pool)
	if !isPool {
		return Pool{{agent, 1}}
	}
	total := 0.0
	for _, member := range pool {
		total += member.Weight
	}
	for _, member := range pool {
		for _, inner := range Members(member.Agent) {
			members = append(members, Member{inner.Agent, inner.Weight * member.Weight / total})
		}
	}
	return members
}

// Needs implements [Agent]; it is the members' that count.
func (Pool) Needs() Needs { return Needs{} }

// Act implements [Agent]. [Players] asks the members themselves.
func (Pool) Act(*Batch) error { return errors.New("only the members of a pool can act") }

// Needs lets an agent go without what it does not read.
type Needs struct {
	Observations bool
	Memory       int // bytes for each seat, zeroed at each reset and saved in snapshots
	Episodes     int // how many it would like to play at once, where that is free to choose
}

// Batch is a row for each living seat that must decide. It holds no reward, seed or world's id.
type Batch struct {
	Rows     []Row
	Finished []uint64 // handles that will not come again, since the last batch

	Scored bool // someone will hear the forecasts

	// The rows' tensors, contiguous, for agents that work on all at once.
	Observations           []float32
	ActionMask, PermitMask []uint8
	Actions                []int32
	Forecasts              []float32 // a probability for each of the side's questions; NaN, as they start, for none
}

// Row is one seat's decision. Its slices are its parts of the batch's tensors.
type Row struct {
	Seat   *Seat
	Handle uint64      // opaque, and stable for one seat's episode
	First  bool        // this is the episode's first decision
	Key    uint64      // randomness for this decision, whatever the batching
	Belief belief.View // not a copy: writing through it would change the world
	Memory []byte
	// Decision is nil unless someone wants to know why. An agent that can say fills in its model and candidates.
	Decision *Decision

	Observation            []float32
	ActionMask, PermitMask []uint8
	Action                 []int32
	Forecast               []float32

	env *Env
}
