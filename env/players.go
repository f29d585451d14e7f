package env

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/internal/rng"
)

// Players has agents choose for some of a game's seats. One goroutine uses it at a time.
type Players struct {
	// Hear, if not nil, is told of each seat's forecasts. They change nothing in the world.
	Hear func(e *Env, forecast []float32)
	// Explain, if not nil, is given the record of each decision that its agent can explain.
	Explain func(*Decision)

	teams []*team
}

type team struct {
	agent Agent
	needs Needs
	seats []*Seat
	batch Batch

	// It plays the episodes whose draw is in [from, to), as one member of a pool.
	from, to float64
	member   int
	pool     []*team
}

// given is the handle that a seat's agent last had, or zero, and which member of its pool that was.
type given struct {
	handle uint64
	member int
}

// NewPlayers makes an agent for each side among the seats.
func NewPlayers(seats []*Seat, factory Factory) (*Players, error) {
	p := new(Players)
	for _, seats := range bySide(seats) {
		agent, err := factory(seats[0].Side)
		if err != nil {
			p.Close()
			return nil, err
		}
		p.teams = append(p.teams, newTeams(Members(agent), seats)...)
	}
	return p, nil
}

func newTeams(pool Pool, seats []*Seat) []*team {
	sum, teams := 0.0, make([]*team, len(pool))
	for i, member := range pool {
		teams[i] = &team{agent: member.Agent, needs: member.Needs(), seats: seats, from: sum, to: sum + member.Weight, member: i, pool: teams}
		sum, teams[i].batch.Finished = teams[i].to, make([]uint64, 0, 4*maxChunk*len(seats))
	}
	teams[len(teams)-1].to = 1 // whatever the rounding
	return teams
}

// Episodes returns how many episodes the agents would like to play at once; zero if they do not mind.
func (p *Players) Episodes() (n int) {
	for _, t := range p.teams {
		n = max(n, t.needs.Episodes)
	}
	return n
}

// Close closes the agents that need it. Their results are in by then, so a failure changes nothing.
func (p *Players) Close() {
	for _, t := range p.teams {
		if closer, ok := t.agent.(io.Closer); ok {
			closer.Close()
		}
	}
}

// bySide groups seats that are in the game's order.
func bySide(seats []*Seat) (groups [][]*Seat) {
	for i, seat := range seats {
		if i == 0 || seat.Side != seats[i-1].Side {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], seat)
	}
	return groups
}

// Choose asks the agents for their actions in each of the environments that is not done.
func (p *Players) Choose(envs ...*Env) error {
	for _, t := range p.teams {
		if t.gather(envs); len(t.batch.Rows) == 0 {
			continue
		}
		t.batch.Scored = p.Hear != nil
		for i := 0; i < len(t.batch.Rows) && p.Explain != nil; i++ {
			t.batch.Rows[i].Decision = newDecision(&t.batch.Rows[i])
		}
		if err := t.agent.Act(&t.batch); err != nil {
			return fmt.Errorf("the agent for %s: %w", t.seats[0].Side.ID, err)
		}
		t.batch.Finished = t.batch.Finished[:0]
		for i := range t.batch.Rows {
			row := &t.batch.Rows[i]
			if err := row.env.Choose(row.Seat, row.Action); err != nil {
				return fmt.Errorf("the agent for %s: %s", row.Seat.Side.ID, err.Error()) // not the user's input, so not wrapped
			}
			if slices.ContainsFunc(row.Forecast, func(p float32) bool { return p < 0 || p > 1 }) {
				return fmt.Errorf("the agent for %s: the forecast %v is not of probabilities", row.Seat.Side.ID, row.Forecast)
			}
			if p.Hear != nil {
				p.Hear(row.env, row.Forecast)
			}
			if row.Decision != nil && row.Decision.Model != "" {
				p.Explain(row.Decision)
			}
		}
	}
	return nil
}

func (t *team) gather(envs []*Env) {
	b, side, most := &t.batch, t.seats[0].Side, len(envs)*len(t.seats)
	fields, choices, heads := 0, side.MaskSize(), len(side.Heads)
	if t.needs.Observations {
		fields = len(side.Fields)
	}
	b.Rows, b.Observations = reuse.Resized(b.Rows, most), reuse.Resized(b.Observations, most*fields)
	b.ActionMask, b.PermitMask, b.Actions = reuse.Resized(b.ActionMask, most*choices), reuse.Resized(b.PermitMask, most*choices), reuse.Resized(b.Actions, most*heads)
	b.Forecasts = reuse.Resized(b.Forecasts, most*len(side.Questions))

	n := 0
	for _, e := range envs {
		if draw := e.episode.AgentKey.With(^rng.Key(side.Index)).Float(); draw < t.from || draw >= t.to {
			continue
		}
		for _, seat := range t.seats {
			var handle uint64
			if !e.Done() && e.Belief(seat, &b.Rows[n].Belief) {
				handle = uint64(e.handle.With(rng.Key(seat.Index))) | 1
			}
			if last := e.handles[seat.Index]; last.handle != 0 && last.handle != handle && last.member < len(t.pool) {
				told := &t.pool[last.member].batch
				told.Finished = append(told.Finished, last.handle)
			}
			if e.handles[seat.Index] = (given{handle, t.member}); handle == 0 {
				continue
			}
			row := &b.Rows[n]
			row.env, row.Seat, row.First, row.Handle, row.Decision = e, seat, e.Steps() == 0, handle, nil
			row.Key = uint64(e.episode.AgentKey.With(rng.Key(seat.Index)<<32 | rng.Key(e.Steps())))
			if memory := &e.memory[seat.Index]; len(*memory) != t.needs.Memory {
				*memory = make([]byte, t.needs.Memory)
			}
			row.Memory, row.Observation, row.Action = e.memory[seat.Index], part(b.Observations, n, fields), part(b.Actions, n, heads)
			row.ActionMask, row.PermitMask = part(b.ActionMask, n, choices), part(b.PermitMask, n, choices)
			row.Forecast = part(b.Forecasts, n, len(side.Questions))
			side.offer(&row.Belief, row.ActionMask, row.PermitMask, &e.world.Order)
			if t.needs.Observations {
				side.encode(&row.Belief, row.Observation)
			}
			n++
		}
	}
	b.Rows, b.Observations, b.Actions = b.Rows[:n], b.Observations[:n*fields], b.Actions[:n*heads]
	b.ActionMask, b.PermitMask = b.ActionMask[:n*choices], b.PermitMask[:n*choices]
	clear(b.Actions)
	b.Forecasts = reuse.Filled(b.Forecasts, n*len(side.Questions), float32(math.NaN()))
}

// part returns row i of a matrix with the given width.
func part[T any](matrix []T, i, width int) []T { return matrix[i*width : (i+1)*width : (i+1)*width] }
