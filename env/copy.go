package env

import "github.com/solarwar/solarwar/internal/reuse"

// CopyFrom makes this the same episode as another of its game, at the same step, with its agents' memory and
// the choices made so far. Once it has held as large a world, it allocates nothing. It keeps its own sink.
func (e *Env) CopyFrom(other *Env) {
	if e.game != other.game {
		panic("CopyFrom needs two environments of one Game")
	}
	e.world.CopyFrom(&other.world.State)
	e.episode, e.handle = other.episode, newHandleRoot(other.episode.AgentKey)
	copy(e.choices, other.choices)
	copy(e.conduct, other.conduct)
	for seat, memory := range other.memory {
		reuse.Copy(&e.memory[seat], memory)
	}
}
