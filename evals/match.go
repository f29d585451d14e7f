// Package evals plays agents on fixed seeds, and scores them against the truth.
package evals

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// Match is an agent on one side of a game, with an opponent in every other seat.
type Match struct {
	Game            *env.Game
	Side            *env.Side
	Agent, Opponent agents.Spec
	Entry           string // its id in a suite, if it is in one

	Rival *env.Side // another side to score in the same episodes, but for its tracks and forecasts; or nil

	Training   bool // the seeds are training seeds, not evaluation seeds
	SkipTracks bool // leaves out the metrics of tracks, to play faster
}

// Seeds is a run of seeds.
type Seeds struct {
	First uint64 `json:"first"`
	Count int    `json:"count"`
}

// String gives the first seed and the last.
func (s Seeds) String() string { return fmt.Sprintf("%d–%d", s.First, s.First+uint64(s.Count)-1) }

// MaxSeeds limits one match, whose episodes are all kept in memory.
const MaxSeeds = 1_000_000

// Check refuses a run of seeds that cannot be played.
func (s Seeds) Check() error {
	if s.Count < 1 || s.Count > MaxSeeds {
		return config.Invalid("a match has from 1 to %d seeds, not %d", MaxSeeds, s.Count)
	}
	if s.First > math.MaxInt64-uint64(s.Count-1) {
		return config.Invalid("seeds must be below 2^63")
	}
	return nil
}

// Check makes the agents once, so that a fault in their settings shows before any work is done.
func (m *Match) Check() error {
	t, err := m.newTable()
	if err == nil {
		t.close()
	}
	return err
}

// tableSize is how many episodes a worker plays in step, unless its agents want more.
const tableSize = 8

// Play runs a match. The result does not depend on the number of workers; zero means one for each core.
// progress is told of each finished batch of episodes, from any goroutine.
//
// If it is cancelled or fails, it returns the error with the episodes that were finished.
func (m *Match) Play(ctx context.Context, seeds Seeds, workers int, progress func(episodes int)) (Result, error) {
	if err := seeds.Check(); err != nil {
		return Result{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	episodes := make([]Episode, seeds.Count)
	var next atomic.Int64
	var all sync.WaitGroup
	for range min(cmp.Or(workers, runtime.GOMAXPROCS(0)), (seeds.Count+tableSize-1)/tableSize) {
		all.Go(func() {
			t, err := m.newTable()
			if err != nil {
				stop(err)
				return
			}
			defer t.close()
			size := max(tableSize, t.players[0].Episodes(), t.players[1].Episodes())
			for first := int(next.Add(int64(size))) - size; first < len(episodes); first = int(next.Add(int64(size))) - size {
				batch := episodes[first:min(first+size, len(episodes))]
				if err := t.play(ctx, seeds.First+uint64(first), batch); err != nil {
					stop(err)
					return
				}
				if progress != nil {
					progress(len(batch))
				}
			}
		})
	}
	all.Wait()
	return m.Result(episodes), context.Cause(ctx)
}

// table is one goroutine's agents and environments.
type table struct {
	match    *Match
	players  [2]*env.Players
	referees []*referee
	envs     []*env.Env
}

func (m *Match) newTable() (t *table, err error) {
	t = &table{match: m}
	if t.players[0], err = env.NewPlayers(m.Side.Seats, m.Agent.New); err != nil {
		return nil, err
	}
	if t.players[1], err = env.NewPlayers(m.Game.Others(m.Side.Seats), m.Opponent.New); err != nil {
		t.players[0].Close()
		return nil, err
	}
	t.players[0].Hear = func(e *env.Env, forecast []float32) { t.referees[slices.Index(t.envs, e)].hear(forecast) }
	return t, nil
}

func (t *table) close() {
	t.players[0].Close()
	t.players[1].Close()
}

// seat makes sure of at least n environments.
func (t *table) seat(n int) {
	for len(t.envs) < n {
		r := newReferee(t.match)
		t.referees, t.envs = append(t.referees, r), append(t.envs, r.env)
	}
}

func (t *table) play(ctx context.Context, firstSeed uint64, episodes []Episode) error {
	t.seat(len(episodes))
	referees, envs := t.referees[:len(episodes)], t.envs[:len(episodes)]
	for i, r := range referees {
		if err := r.begin(firstSeed+uint64(i), &episodes[i]); err != nil {
			return err
		}
	}
	for slices.ContainsFunc(envs, func(e *env.Env) bool { return !e.Done() }) {
		for _, players := range t.players {
			if err := cmp.Or(context.Cause(ctx), players.Choose(envs...)); err != nil {
				return err
			}
		}
		for _, r := range referees {
			if !r.env.Done() {
				r.step()
			}
		}
	}
	return nil
}
