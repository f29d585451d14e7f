// Package evals plays agents on fixed seeds, and scores them against the truth.
package evals

import (
	"cmp"
	"context"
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
}

// Seeds is a run of evaluation seeds.
type Seeds struct {
	First uint64 `json:"first"`
	Count int    `json:"count"`
}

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
	_, err := m.newTable(0)
	return err
}

// tableSize is how many episodes a worker plays in step, so that agents get batches.
const tableSize = 8

// Play runs a match. The result does not depend on the number of workers; zero means one for each core.
// progress is told of each finished batch of episodes, from any goroutine.
//
// If it is cancelled or fails, it returns the error with the episodes that were finished in order.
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
			t, err := m.newTable(min(tableSize, seeds.Count))
			for err == nil {
				first := int(next.Add(tableSize)) - tableSize
				if first >= len(episodes) {
					return
				}
				batch := episodes[first:min(first+tableSize, len(episodes))]
				if err = t.play(ctx, seeds.First+uint64(first), batch); err == nil && progress != nil {
					progress(len(batch))
				}
			}
			stop(err)
		})
	}
	all.Wait()
	if unfinished := slices.IndexFunc(episodes, func(e Episode) bool { return e.Ending == "" }); unfinished >= 0 {
		return m.result(episodes[:unfinished]), context.Cause(ctx)
	}
	return m.result(episodes), nil
}

// table is one goroutine's agents and environments.
type table struct {
	players  [2]*env.Players
	referees []*referee
	envs     []*env.Env
}

func (m *Match) newTable(size int) (t *table, err error) {
	t = new(table)
	if t.players[0], err = env.NewPlayers(m.Side.Seats, m.Agent.New); err != nil {
		return nil, err
	}
	if t.players[1], err = env.NewPlayers(m.Game.Others(m.Side.Seats), m.Opponent.New); err != nil {
		return nil, err
	}
	for range size {
		r := newReferee(m.Game, m.Side)
		t.referees, t.envs = append(t.referees, r), append(t.envs, r.env)
	}
	return t, nil
}

func (t *table) play(ctx context.Context, firstSeed uint64, episodes []Episode) error {
	referees, envs := t.referees[:len(episodes)], t.envs[:len(episodes)]
	for i, r := range referees {
		if err := r.begin(firstSeed+uint64(i), &episodes[i]); err != nil {
			return err
		}
	}
	for slices.ContainsFunc(envs, func(e *env.Env) bool { return !e.Done() }) {
		if err := cmp.Or(context.Cause(ctx), t.players[0].Choose(envs...), t.players[1].Choose(envs...)); err != nil {
			return err
		}
		for _, r := range referees {
			if !r.env.Done() {
				r.step()
			}
		}
	}
	return nil
}
