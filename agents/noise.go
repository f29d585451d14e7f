package agents

import (
	"io"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

type idle struct{}

func (idle) Needs() env.Needs { return env.Needs{} }

func (idle) Act(*env.Batch) error { return nil }

// noisy replaces an agent's action, with some probability, by a random available one.
type noisy struct {
	env.Agent
	side        *env.Side
	probability float64
}

var noiseStream = rng.Name("noise")

// Close passes on what embedding the interface hides.
func (n noisy) Close() error { return closeAgent(n.Agent) }

func closeAgent(agent env.Agent) error {
	if closer, ok := agent.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

func (n noisy) Act(b *env.Batch) error {
	err := n.Agent.Act(b)
	for i := range b.Rows {
		row := &b.Rows[i]
		if key := rng.Key(row.Key).With(noiseStream); key.Float() < n.probability {
			n.side.Sample(row.ActionMask, uint64(key), row.Action)
			row.Decision = nil // its reasons were for another choice
		}
	}
	return err
}
