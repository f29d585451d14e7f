package ppo

import (
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

// shard is a few worlds that one worker plays for a whole rollout, while they stay in its cache.
// They come in runs of twins, which play the same seeds side by side; one that ends first waits for the rest.
type shard struct {
	vector          *env.Vector
	worlds, twins   int
	frame           *env.Frame
	teacher         *env.Players // nil if the run never imitates
	actions, advice [][]int32
	over            []bool       // the worlds to restart
	steps           [][]decision // [step][world × seat]; the last is only for its values
	breaches        []int        // of each world, in its episode so far
	borne           []int        // and those that each seat bears
	results         results
}

const shardWorlds = 32

// open makes the learner's worlds.
func (l *learner) open(game *env.Game, opponent, teacher env.Factory) error {
	for first := 0; first < l.Worlds; first += shardWorlds {
		worlds := min(shardWorlds, l.Worlds-first)
		vector, err := game.NewVector(env.Options{Worlds: worlds, Seats: []string{l.side.ID}, Autoreset: env.Disabled, State: l.state != nil, Workers: 1}, opponent)
		if err != nil {
			return err
		}
		layout, rows := vector.Layout(), worlds*l.seats
		all := l.newDecisions((l.Horizon+1)*rows, len(layout.State))
		s := &shard{
			vector: vector, worlds: worlds, twins: l.Twins, frame: layout.NewFrame(), actions: layout.NewActions(), advice: layout.NewActions(),
			over: make([]bool, worlds), steps: slices.Collect(slices.Chunk(all, rows)), breaches: make([]int, worlds), borne: make([]int, rows),
		}
		l.shards = append(l.shards, s)
		for i := range l.Horizon * rows {
			l.decisions = append(l.decisions, &all[i])
		}
		if l.Imitate > 0 {
			if s.teacher, err = env.NewPlayers(l.side.Seats, teacher); err != nil {
				return err
			}
		}
	}
	return nil
}

// step advances the worlds, and marks for a restart the twins that have all shown their last observations.
func (s *shard) step() error {
	for first := 0; first < s.worlds; first += s.twins {
		over := true
		for twin := range s.twins {
			over = over && s.frame.Ended(first+twin)
		}
		for twin := range s.twins {
			s.over[first+twin] = over
		}
	}
	return s.vector.Step(s.actions, s.frame)
}

func (s *shard) restart(seed *uint64) error {
	if !slices.Contains(s.over, true) {
		return nil
	}
	return s.vector.Reset(env.ResetOptions{Seed: seed, Mask: s.over}, s.frame)
}

// seed starts the worlds on consecutive seeds, one for each run of twins.
func (s *shard) seed(first uint64) error {
	err := s.vector.Reset(env.ResetOptions{Seed: &first}, s.frame)
	for world := 0; world < s.worlds && err == nil; world++ {
		clear(s.over)
		s.over[world] = true
		err = s.restart(new(first - uint64(world%s.twins)))
	}
	return err
}

// warmUp plays one episode's length, restarting each run of twins at another step, so that every rollout sees
// every stage of an episode. It plays at random within the policy's mask, and returns what it saw.
func (l *learner) warmUp(key rng.Key, steps int) (*moments, error) {
	seen := &moments{sum: make([]float64, len(l.Fields)), squares: make([]float64, len(l.Fields))}
	for i, s := range l.shards {
		key, g := key.With(rng.Key(i)), &s.frame.Groups[0]
		if err := s.seed(uint64(key)>>3 + shardWorlds); err != nil {
			return nil, err
		}
		for t := range steps {
			for row := range s.worlds * l.seats {
				mask := l.offered(g.ActionMask[row*l.choices:], g.PermitMask[row*l.choices:])
				l.side.Sample(mask, uint64(key.With(rng.Key(t)).With(rng.Key(row))), s.actions[0][row*len(l.heads):])
			}
			if err := s.step(); err != nil {
				return nil, err
			}
			for world := range s.over {
				turn := world/s.twins*len(l.shards) + i
				s.over[world] = s.over[world] || turn*steps/(s.worlds/s.twins*len(l.shards)) == t
			}
			if err := s.restart(nil); err != nil {
				return nil, err
			}
			seen.add(g.Observations)
		}
	}
	return seen, nil
}
