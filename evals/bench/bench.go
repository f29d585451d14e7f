// Package bench measures throughput through each interface that users call.
package bench

import (
	"context"
	"runtime"
	"time"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
)

// The interfaces.
const (
	Go   = "go"
	GRPC = "grpc"
)

// Trial is one thing to measure.
type Trial struct {
	Scenario  string `json:"scenario"`
	Interface string `json:"interface"`
	Workers   int    `json:"workers"`
	Batch     int    `json:"batch"`
}

// Result is a trial's figures. An env-step is one world advancing one decision under random
// available actions, with its observations, masks, opponents and resets.
type Result struct {
	Trial
	Rate          float64 `json:"env_steps_per_s"`
	Allocations   float64 `json:"allocations_per_env_step"`
	BytesPerWorld float64 `json:"bytes_per_world"` // live heap, with the world's rows of the frames
}

// Bench is what all trials share.
type Bench struct {
	Game     *env.Game
	Side     string
	Opponent string
	Duration time.Duration // of each trial's timing, at least
}

// Run measures one trial. The whole process is held to as many cores as the trial has workers, so
// over gRPC the client and the transport share them with the worlds.
func (b *Bench) Run(ctx context.Context, t Trial) (Result, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(t.Workers))
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	before := heap()
	worlds, err := b.open(ctx, t)
	if err != nil {
		return Result{}, err
	}
	defer worlds.Close()

	layout := worlds.Layout()
	frame, actions, steps := layout.NewFrame(), layout.NewActions(), uint64(0)
	// A step's cost varies through an episode, so both warming and timing are in whole episodes.
	episode := func() {
		for i := 0; i < layout.Spec.Steps && err == nil; i++ {
			steps++
			layout.Sample(frame, steps, actions)
			if err = ctx.Err(); err == nil {
				err = worlds.Step(actions, frame)
			}
		}
	}
	err = worlds.Reset(env.ResetOptions{Seed: new(uint64(0))}, frame)
	episode()
	warm, warmSteps, start := heap(), steps, time.Now()
	for episode(); err == nil && time.Since(start) < b.Duration; {
		episode()
	}
	elapsed, after := time.Since(start), heap()
	runtime.KeepAlive(frame)

	envSteps := float64(steps-warmSteps) * float64(t.Batch)
	return Result{
		Trial: t, Rate: envSteps / elapsed.Seconds(), Allocations: float64(after.Mallocs-warm.Mallocs) / envSteps,
		BytesPerWorld: max(0, float64(after.HeapAlloc)-float64(before.HeapAlloc)) / float64(t.Batch),
	}, err
}

func heap() (stats runtime.MemStats) {
	runtime.GC()
	runtime.GC() // the first only moves pooled buffers aside
	runtime.ReadMemStats(&stats)
	return stats
}

// open makes a trial's batch. A server and its connection last until the context ends.
func (b *Bench) open(ctx context.Context, t Trial) (env.Worlds, error) {
	options := env.Options{Worlds: t.Batch, Workers: t.Workers, Seats: []string{b.Side}}
	if t.Interface == Go {
		opponent, err := agents.Lookup(b.Opponent)
		if err != nil {
			return nil, err
		}
		return b.Game.NewVector(options, opponent)
	}
	listener, err := rpc.Listen("127.0.0.1:0", "")
	if err != nil {
		return nil, err
	}
	go rpc.NewServer(rpc.Config{Agents: agents.Lookup}).Serve(ctx, listener) //nolint:errcheck // the client reports a dead server
	client, err := rpc.Dial(listener.Addr().String(), "", nil)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { client.Close() })
	return client.NewVector(ctx, b.Game.Scenario.Files, options, b.Opponent)
}
